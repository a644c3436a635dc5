// The second lesson, for someone who knows the moves: holding the geese's line, and breaking it.
import { TOP_LEVEL } from '@fox-geese/engine/levels';
import { say } from '@fox-geese/text';
import { html, nothing } from 'lit';
import { engine } from '../../engine/engine.ts';
import { navigate } from '../../platform/address.ts';
import { startGame } from '../../round/start.ts';
import { progress } from '../../storage/progress.ts';
import { icon } from '../../ui/icons.ts';
import { gameAt } from '../../ui/scene.ts';
import { type DrillPage, drillBoard, drillPage, renderPage } from '../drill/drill-view.ts';
import { tableJudge } from '../drill/judges.ts';
import { action } from '../frame.ts';
import { Lesson, type LessonView } from './lesson.ts';
import { t } from './messages.ts';
import { LESSON_GAME, steps } from './strategy-steps.ts';

function closingPage(): DrillPage {
  const challenge = (): void => startGame(gameAt(LESSON_GAME), { computer: 'fox', level: TOP_LEVEL });
  return {
    tone: 'good',
    heading: t('end'),
    text: [t('closing')],
    actions: [
      action('target', t('puzzles'), () => navigate('#/puzzles')),
      action('play', t('play'), challenge, true),
    ],
  };
}

export class StrategyLesson extends Lesson {
  readonly steps = steps.map(({ id, scene, task }) => ({
    id,
    start: gameAt(LESSON_GAME, scene).toJSON(),
    judge: tableJudge(engine, task),
  }));

  #page(): DrillPage {
    const { index, drill } = this;
    const step = steps[index];
    const question =
      step.task === 'move' || drill.atStart ? t(`${step.id}.question`) : t(`${step.id}.onward`);
    if (drill.state.phase !== 'solved')
      return drillPage(drill, { heading: t(`${step.id}.title`), text: [question] });
    if (this.closing) return closingPage();
    const isLast = index === steps.length - 1;
    const next = action(isLast ? 'check' : 'next', t(isLast ? 'finish' : 'next'), () => this.goOn(), true);
    const again = action('again', t('again'), () => this.open(index));
    return { tone: 'good', heading: t('wellDone'), text: [t(`${step.id}.moral`)], actions: [again, next] };
  }

  view(): LessonView {
    const outline = steps.map(({ id }, index) => {
      const title = t.sentence(`${id}.title`);
      const isDone = progress().steps.includes(id);
      return html`<button class="button quiet" aria-pressed=${index === this.index} aria-label=${isDone ? t('finishedStep', { title }) : nothing} @click=${() => this.open(index)}>
        <b>${isDone ? icon('check') : index + 1}</b>${say(title)}
      </button>`;
    });
    return {
      title: t(this.drill.side),
      board: drillBoard(this.drill),
      panel: html`${renderPage(this.#page(), this.drill)}<div class="outline" role="group" aria-label=${t('steps')}>${outline}</div>`,
    };
  }
}
