import type { GameData } from '@fox-geese/rules';
import type { Sentence } from '@fox-geese/text';
import type { TemplateResult } from 'lit';
import type { Drill } from '../drill/drill.ts';
import type { Judge } from '../drill/judges.ts';

interface LessonStep {
  /** What follows `#/lesson/`. It is also what is stored once the step is finished. */
  id: string;
  start: GameData;
  judge: Judge;
}

/** Where the learner is in a lesson, and the ways on. */
export interface LessonPlace {
  index: number;
  drill: Drill;
  /** Whether the last step is behind them. */
  closing: boolean;
  /** Why the board refused their last try, if it did. */
  refusal?: Sentence;
  setRefusal(reason?: Sentence): void;
  open(index: number): void;
  /** Goes to the next step or, from the last, to the closing words. */
  goOn(): void;
}

/** Some exercises, and how to present them. */
export interface Lesson {
  variant: string;
  steps: readonly LessonStep[];
  /** Whether finished steps are stored. */
  remembered: boolean;
  view(place: LessonPlace): { title: string; board: TemplateResult; panel: TemplateResult };
}
