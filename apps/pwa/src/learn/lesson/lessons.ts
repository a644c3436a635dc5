// The two kinds of lesson, as steps for the lesson screen.

import type { Arrow, Mark } from '@fox-geese/board';
import { TOP_LEVEL } from '@fox-geese/engine/levels';
import { Game, opponent, type Side, sideName, sides, type Variant } from '@fox-geese/rules';
import { say } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { engine } from '../../engine/engine.ts';
import { startGame } from '../../round/start.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { action, button, icon } from '../../ui/controls.ts';
import { addressOf, sidePicture, titleOf } from '../../ui/game-names.ts';
import { goalRings, plain, plainEnding } from '../../ui/plain-words.ts';
import { type Drill, movablePieces } from '../drill/drill.ts';
import { drillBoard, drillPage } from '../drill/drill-view.ts';
import { tableJudge } from '../drill/judges.ts';
import { type PanelPage, panelPage } from '../frame.ts';
import { progress } from '../progress.ts';
import { type Exercise, exerciseJudge } from './exercise.ts';
import { exercisesOf, LESSON_GAME, strategySteps } from './exercises.ts';
import type { LessonScreen, LessonStep } from './lesson-screen.ts';
import { first, t } from './messages.ts';

/** Rings on where to go or, where any move will do, a mark on each piece to tap. */
function ringsOf({ feat }: Exercise, { game, side, state }: Drill): Mark[] {
  if (state.phase === 'solved') return [];
  if (feat === 'win') return goalRings(game, side);
  if (feat === 'move') return movablePieces(game).map((square) => ({ square }));
  const squares = typeof feat === 'object' && 'lands' in feat ? feat.lands.split(' ') : [];
  return squares.map((square) => ({ square, kind: 'fill' }));
}

function playAs(variant: Variant, side: Side): void {
  // A beginner's next games are gentle too. Anyone else keeps the level that they chose.
  if (settings().newcomer) changeSettings({ newcomer: false, level: 0 });
  startGame(new Game(variant.id), { computer: opponent(side), level: 0 });
}

function wordsOf(
  { words }: Exercise,
  { drill: { game, state }, closing }: LessonScreen,
): [heading: string, text: string] {
  if (closing) return [first('ready'), first('chooseSide')];
  if (state.phase === 'solved')
    return [first('wellDone'), game.result ? say(plainEnding(game, game.result)) : ''];
  const { refused, slower } = state.phase === 'asking' ? state : {};
  if (refused) return [plain('refused'), say(refused)];
  return slower
    ? [first('tryAgain'), plain(slower.startsWith('@') ? 'tapRing' : 'followArrow')]
    : ['', say(words)];
}

function buttons(variant: Variant, screen: LessonScreen): unknown {
  const playButton = (side: Side): unknown =>
    action(sidePicture(variant.id, side), sideName(variant, side), () => playAs(variant, side), 'primary');
  if (screen.closing) return sides.map(playButton);
  return screen.drill.state.phase === 'solved'
    ? button([first('next'), icon('next')], () => screen.open(screen.index + 1), 'primary')
    : action('hint', plain('showMe'), () => screen.drill.hint());
}

function view(variant: Variant, exercise: Exercise, screen: LessonScreen): ReturnType<LessonStep['view']> {
  const { drill, closing } = screen;
  const { state, side, marking } = drill;
  const [heading, text] = wordsOf(exercise, screen);
  // A good move is shown once the learner has asked for one, or has tried one that leads nowhere.
  const helps = state.phase === 'asking' && (state.help || state.slower) && !state.refused;
  const arrows: Arrow[] = helps && marking ? [{ move: marking.right[0], kind: 'hint' }] : [];
  const game = closing ? new Game(variant.id) : undefined;
  return {
    title: titleOf(variant),
    board: drillBoard(drill, { plain: true, game, arrows, marks: ringsOf(exercise, drill) }),
    panel: html`<plain-words class=${state.phase === 'solved' ? 'good' : ''} .picture=${sidePicture(variant.id, side)} .heading=${heading} .text=${text}></plain-words>
      <div class="large-buttons">${buttons(variant, screen)}</div>`,
  };
}

/** A game's first lesson, as a child sees it. It ends in a real game against level 0. */
export const firstLesson = (variant: Variant): LessonStep[] =>
  exercisesOf(variant).map((exercise) => {
    const start = new Game(variant.id, { position: exercise.position });
    const id = `${addressOf(variant)}/${exercise.id}`;
    return {
      id,
      start,
      judge: exerciseJudge(exercise, start.turn),
      view: (screen) => view(variant, exercise, screen),
    };
  });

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

/** The second lesson, for someone who knows the moves: holding the geese's line, and breaking it. */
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
