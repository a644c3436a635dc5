import type { GameData } from '@fox-geese/rules';
import type { TemplateResult } from 'lit';
import { engine } from '../../engine/engine.ts';
import { playSound } from '../../ui/sounds.ts';
import { Drill } from '../drill/drill.ts';
import type { Judge } from '../drill/judges.ts';
import { finishStep } from '../progress.ts';

export interface LessonStep {
  /** What follows `#/lesson/`. It is also what is stored once the step is finished. */
  id: string;
  start: GameData;
  judge: Judge;
}

export type LessonView = { title: string; board: TemplateResult; panel: TemplateResult };

/** Some exercises, and where the learner is in them. Each kind of lesson presents them in its own way. */
export abstract class Lesson {
  abstract readonly steps: readonly LessonStep[];
  /** Whether finished steps are stored. */
  protected remembered = true;
  index = 0;
  drill!: Drill;
  /** Whether the last step is behind them. */
  protected closing = false;

  constructor(protected readonly changed: () => void) {}

  abstract view(): LessonView;

  open(index: number): void {
    const { id, start, judge } = this.steps[index];
    this.drill?.stop();
    this.index = index;
    this.closing = false;
    this.drill = new Drill(start, judge, engine, () => {
      if (this.drill.state.phase === 'solved') {
        playSound('win');
        if (this.remembered) finishStep(id);
      }
      this.changed();
    });
    this.drill.ask();
  }

  /** Goes to the next step or, from the last, to the closing words. */
  protected goOn(): void {
    if (this.index < this.steps.length - 1) this.open(this.index + 1);
    else this.closing = true;
    this.changed();
  }
}
