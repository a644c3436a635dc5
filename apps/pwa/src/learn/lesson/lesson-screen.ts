import { type Game, orRefusal, parseVariant } from '@fox-geese/rules';
import type { TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { engine } from '../../engine/engine.ts';
import { action, messagePage, tool } from '../../ui/controls.ts';
import { addressOf, isHouse } from '../../ui/game-names.ts';
import { playSound, wakeSoundOn } from '../../ui/sounds.ts';
import { Drill } from '../drill/drill.ts';
import type { Judge } from '../drill/judges.ts';
import { boardFrame, type FrameParts, StudyScreen } from '../frame.ts';
import { finishStep, progress } from '../progress.ts';
import { firstLesson, strategyLesson } from './lessons.ts';
import { t } from './messages.ts';

export interface LessonStep {
  /** What follows `#/lesson/`. It is also what is stored once the step is finished. */
  id: string;
  start: Game;
  judge: Judge;
  view(screen: LessonScreen): Pick<FrameParts, 'title' | 'board' | 'panel'>;
}

/** `#/lesson/<game>` is a game's first lesson. `#/lesson` and `#/lesson/<step>` are the one on strategy. */
function lessonNamed(name?: string): LessonStep[] {
  if (!name || strategyLesson.some(({ id }) => id === name)) return strategyLesson;
  // A written lesson is in the game's usual rules, whatever options were named.
  const variant = orRefusal(() => parseVariant(addressOf(parseVariant(name))));
  return variant instanceof Error ? [] : firstLesson(variant);
}

/** Any lesson, one step at a time. */
export class LessonScreen extends StudyScreen {
  steps: LessonStep[] = [];
  index = 0;
  drill!: Drill;
  /** Whether the last step is behind them. */
  @state() closing = false;

  protected override enter(): void {
    this.steps = lessonNamed(this.params[0]);
    const named = this.steps.findIndex(({ id }) => id === this.params.join('/'));
    const unfinished = this.steps.findIndex(({ id }) => !progress().steps.includes(id));
    if (this.steps.length > 0) this.open(named >= 0 ? named : Math.max(0, unfinished));
    wakeSoundOn(this);
    this.signal.addEventListener('abort', () => this.drill?.stop());
  }

  /** The closing words come after the last step. */
  open(index: number): void {
    this.closing = index === this.steps.length;
    if (this.closing) return;
    const { id, start, judge } = this.steps[index];
    this.index = index;
    this.setAddress(`#/lesson/${id}`);
    this.drill?.stop();
    this.drill = new Drill(start.toJSON(), judge, engine, () => {
      this.requestUpdate();
      if (this.drill.state.phase !== 'solved') return;
      playSound('win');
      if (!isHouse(parseVariant(start.variant))) finishStep(id);
    });
    this.drill.ask();
  }

  protected override render(): TemplateResult {
    const { index, steps, drill } = this;
    if (!drill) return messagePage(t('missing'), '', action('learn', t('allLessons'), '#/learn', 'primary'));
    const goTo = (step: number, name: 'previous' | 'next', label: string): TemplateResult =>
      tool(name, label, () => this.open(step), { bare: true, disabled: !steps[step] });
    return boardFrame({
      ...steps[index].view(this),
      variant: drill.game.variant,
      subtitle: t('place', { step: index + 1, steps: steps.length }),
      tools: [goTo(index - 1, 'previous', t('back')), goTo(index + 1, 'next', t('skip'))],
    });
  }
}
