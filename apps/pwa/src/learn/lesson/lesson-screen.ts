import { parseVariant, RulesError } from '@fox-geese/rules';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { progress } from '../../storage/progress.ts';
import { messagePage, tool } from '../../ui/controls.ts';
import { addressOf } from '../../ui/game-names.ts';
import { wakeSoundOn } from '../../ui/sounds.ts';
import { boardFrame, StudyScreen } from '../frame.ts';
import { FirstLesson } from './first-lesson.ts';
import type { Lesson } from './lesson.ts';
import { t } from './messages.ts';
import { StrategyLesson } from './strategy-lesson.ts';
import { steps as strategySteps } from './strategy-steps.ts';
import './lesson.css';

/** `#/lesson/<game>` is a game's first lesson. `#/lesson` and `#/lesson/<step>` are the one on strategy. */
function lessonNamed(name: string | undefined, changed: () => void): Lesson | undefined {
  if (!name || strategySteps.some(({ id }) => id === name)) return new StrategyLesson(changed);
  try {
    // A written lesson is in the game's usual rules, whatever options were named.
    const lesson = new FirstLesson(parseVariant(addressOf(parseVariant(name))), changed);
    return lesson.steps.length > 0 ? lesson : undefined;
  } catch (error) {
    if (error instanceof RulesError) return undefined;
    throw error;
  }
}

/** Any lesson, one step at a time. */
@customElement('lesson-screen')
export class LessonScreen extends StudyScreen {
  #lesson?: Lesson;

  override connectedCallback(): void {
    super.connectedCallback();
    const lesson = lessonNamed(this.params[0], () => {
      const address = `#/lesson/${lesson?.steps[lesson.index].id}`;
      if (address !== this.address) this.setAddress(address);
      this.requestUpdate();
    });
    this.#lesson = lesson;
    if (!lesson) return;
    const named = lesson.steps.findIndex(({ id }) => id === this.params.join('/'));
    const unfinished = lesson.steps.findIndex(({ id }) => !progress().steps.includes(id));
    lesson.open(named >= 0 ? named : Math.max(0, unfinished));
    wakeSoundOn(this);
    this.signal.addEventListener('abort', () => lesson.drill.stop());
  }

  protected override render(): TemplateResult {
    const lesson = this.#lesson;
    const way = html`<a class="button primary" href="#/learn">${t('allLessons')}</a>`;
    if (!lesson) return messagePage(t('missing'), '', way);
    const { index, steps, drill } = lesson;
    const { title, board, panel } = lesson.view();
    const goTo = (step: number, name: 'previous' | 'next', label: string): TemplateResult =>
      tool(name, label, () => lesson.open(step), { bare: true, disabled: !steps[step] });
    return boardFrame({
      variant: drill.game.variant,
      title,
      subtitle: t('place', { step: index + 1, steps: steps.length }),
      tools: [goTo(index - 1, 'previous', t('back')), goTo(index + 1, 'next', t('skip'))],
      board: html`${keyed(drill, board)}`,
      panel,
    });
  }
}
