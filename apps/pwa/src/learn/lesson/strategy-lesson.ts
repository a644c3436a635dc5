// The second lesson, for someone who knows the moves: holding the geese's line, and breaking it.
import { TOP_LEVEL } from '@fox-geese/engine/levels';
import { html, nothing, type TemplateResult } from 'lit';
import { engine } from '../../engine/engine.ts';
import { navigate } from '../../platform/address.ts';
import { startGame } from '../../round/start.ts';
import { progress } from '../../storage/progress.ts';
import { gameAt } from '../../ui/scene.ts';
import { type DrillPage, drillBoard, drillPage, renderPage } from '../drill/drill-view.ts';
import { tableJudge } from '../drill/judges.ts';
import { action } from '../frame.ts';
import type { Lesson, LessonPlace } from './lesson.ts';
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

function page({ index, drill, closing, open, goOn }: LessonPlace): DrillPage {
  const step = steps[index];
  const question = step.task === 'move' || drill.atStart ? t(`${step.id}.question`) : t(`${step.id}.onward`);
  if (drill.state.phase !== 'solved')
    return drillPage(drill, { heading: t(`${step.id}.title`), text: [question] });
  if (closing) return closingPage();
  const next =
    index < steps.length - 1
      ? action('next', t('next'), goOn, true)
      : action('check', t('finish'), goOn, true);
  const again = action('again', t('again'), () => open(index));
  return { tone: 'good', heading: t('wellDone'), text: [t(`${step.id}.moral`)], actions: [again, next] };
}

function outline({ index: current, open }: LessonPlace): TemplateResult {
  const finished = progress().steps;
  return html`<ol class="outline" aria-label=${t('steps')}>
    ${steps.map(
      ({ id }, index) => html`<li class=${finished.includes(id) ? 'finished' : ''}>
        <button aria-label=${finished.includes(id) ? t('finishedStep', { title: t.sentence(`${id}.title`) }) : nothing} aria-current=${index === current ? 'step' : 'false'} @click=${() => open(index)}>
          ${t(`${id}.title`)}
        </button>
      </li>`,
    )}
  </ol>`;
}

export const strategyLesson = (): Lesson => ({
  variant: LESSON_GAME,
  remembered: true,
  steps: steps.map(({ id, scene, task }) => ({
    id,
    start: gameAt(LESSON_GAME, scene).toJSON(),
    judge: tableJudge(engine, task),
  })),
  view: (place) => ({
    title: t(place.drill.side),
    board: drillBoard(place.drill),
    panel: html`${renderPage(page(place), place.drill)}${outline(place)}`,
  }),
});
