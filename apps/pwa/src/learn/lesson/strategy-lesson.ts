// The second lesson, for someone who knows the moves: holding the geese's line, and breaking it.
import { TOP_LEVEL } from '@fox-geese/engine/levels';
import { Game } from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { engine } from '../../engine/engine.ts';
import { startGame } from '../../round/start.ts';
import { progress } from '../../storage/progress.ts';
import { action } from '../../ui/controls.ts';
import { icon } from '../../ui/icons.ts';
import { drillBoard, drillPage } from '../drill/drill-view.ts';
import { tableJudge } from '../drill/judges.ts';
import { type PanelPage, panelPage } from '../frame.ts';
import { LESSON_GAME, strategySteps } from './exercises.ts';
import type { LessonScreen, LessonStep } from './lesson-screen.ts';
import { t } from './messages.ts';

function pageOf(screen: LessonScreen): PanelPage {
  const { index, drill, closing } = screen;
  const { id, task } = strategySteps[index];
  const text = task === 'move' || drill.atStart ? t(`${id}.question`) : t(`${id}.onward`);
  if (drill.state.phase !== 'solved') return drillPage(drill, { heading: t(`${id}.title`), text });
  if (closing) {
    const challenge = (): void => startGame(new Game(LESSON_GAME), { computer: 'fox', level: TOP_LEVEL });
    const actions = [
      action('target', t('puzzles'), '#/puzzles'),
      action('play', t('play'), challenge, 'primary'),
    ];
    return { tone: 'good', heading: t('end'), text: t('closing'), actions };
  }
  const isLast = index === strategySteps.length - 1;
  const actions = [
    action('again', t('again'), () => screen.open(index)),
    action(isLast ? 'check' : 'next', t(isLast ? 'finish' : 'next'), () => screen.open(index + 1), 'primary'),
  ];
  return { tone: 'good', heading: t('wellDone'), text: t(`${id}.moral`), actions };
}

function outline(screen: LessonScreen): TemplateResult {
  const steps = strategySteps.map(({ id }, index) => {
    const title = t(`${id}.title`);
    const isDone = progress().steps.includes(id);
    return html`<button class="button quiet" aria-pressed=${index === screen.index} aria-label=${isDone ? t('finishedStep', { title }) : nothing} @click=${() => screen.open(index)}>
      <b>${isDone ? icon('check') : index + 1}</b>${title}
    </button>`;
  });
  return html`<div class="extra ruled"><div class="ways" role="group" aria-label=${t('steps')}>${steps}</div></div>`;
}

export const strategyLesson = strategySteps.map(
  ({ id, position, task }): LessonStep => ({
    id,
    start: new Game(LESSON_GAME, { position }),
    judge: tableJudge(engine, task),
    view: (screen) => ({
      title: t(screen.drill.side),
      board: drillBoard(screen.drill),
      panel: [panelPage(pageOf(screen)), outline(screen)],
    }),
  }),
);
