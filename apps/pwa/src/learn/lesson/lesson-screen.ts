import { parseVariant, RulesError } from '@fox-geese/rules';
import type { Sentence } from '@fox-geese/text';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { engine } from '../../engine/engine.ts';
import { progress } from '../../storage/progress.ts';
import { messagePage, tool } from '../../ui/controls.ts';
import { playSound, wakeSoundOn } from '../../ui/sounds.ts';
import { Drill } from '../drill/drill.ts';
import { boardFrame } from '../frame.ts';
import { finishStep } from '../progress.ts';
import { StudyScreen } from '../study-screen.ts';
import { firstLesson } from './first-lesson.ts';
import type { Lesson } from './lesson.ts';
import { t } from './messages.ts';
import { strategyLesson } from './strategy-lesson.ts';
import { steps as strategySteps } from './strategy-steps.ts';
import './lesson.css';

/** `#/lesson/<game>` is a game's first lesson. `#/lesson` and `#/lesson/<step>` are the one on strategy. */
function lessonNamed(name: string | undefined): Lesson | undefined {
  if (!name || strategySteps.some(({ id }) => id === name)) return strategyLesson();
  try {
    return firstLesson(parseVariant(name));
  } catch (error) {
    if (error instanceof RulesError) return undefined;
    throw error;
  }
}

/** Any lesson, one step at a time. */
@customElement('lesson-screen')
export class LessonScreen extends StudyScreen {
  #lesson?: Lesson;
  #index = 0;
  #drill?: Drill;
  @state() private closing = false;
  @state() private refusal?: Sentence;

  override connectedCallback(): void {
    super.connectedCallback();
    const lesson = lessonNamed(this.params[0]);
    this.#lesson = lesson;
    if (!lesson) return;
    const finished = progress().steps;
    const named = lesson.steps.findIndex(({ id }) => id === this.params.join('/'));
    const unfinished = lesson.steps.findIndex(({ id }) => !finished.includes(id));
    this.#open(lesson, named >= 0 ? named : Math.max(0, unfinished));
    wakeSoundOn(this);
    this.signal.addEventListener('abort', () => this.#drill?.stop());
  }

  #open(lesson: Lesson, index: number): void {
    const { id, start, judge } = lesson.steps[index];
    this.#drill?.stop();
    this.#index = index;
    this.closing = false;
    const drill: Drill = new Drill(start, judge, engine, () => {
      if (drill.state.phase === 'solved') {
        playSound('win');
        if (lesson.remembered) finishStep(id);
      }
      this.refusal = undefined;
      this.requestUpdate();
    });
    this.#drill = drill;
    drill.ask();
    this.setAddress(`#/lesson/${id}`);
  }

  protected override render(): TemplateResult {
    const lesson = this.#lesson;
    const drill = this.#drill;
    if (!lesson || !drill)
      return messagePage(
        t('missing'),
        '',
        html`<a class="button primary" href="#/learn">${t('allLessons')}</a>`,
      );
    const index = this.#index;
    const isLast = index === lesson.steps.length - 1;
    const open = (step: number): void => this.#open(lesson, step);
    const { title, board, panel } = lesson.view({
      index,
      drill,
      closing: this.closing,
      refusal: this.refusal,
      setRefusal: (reason) => {
        this.refusal = reason;
      },
      open,
      goOn: () => {
        if (isLast) this.closing = true;
        else open(index + 1);
      },
    });
    return boardFrame({
      variant: lesson.variant,
      title,
      subtitle: t('place', { step: index + 1, steps: lesson.steps.length }),
      tools: [
        tool('previous', t('back'), () => open(index - 1), { bare: true, disabled: index === 0 }),
        tool('next', t('skip'), () => open(index + 1), { bare: true, disabled: isLast }),
      ],
      board: html`${keyed(drill, board)}`,
      panel,
    });
  }
}
