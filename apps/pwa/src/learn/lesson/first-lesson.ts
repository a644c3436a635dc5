// A game's first lesson, as a child sees it. It ends in a real game against level 0.
import type { Arrow, BoardEventMap, Mark } from '@fox-geese/board';
import {
  makeSquare,
  moveDetails,
  opponent,
  parseVariant,
  type Side,
  sideName,
  type Variant,
} from '@fox-geese/rules';
import { say } from '@fox-geese/text';
import { html, type TemplateResult } from 'lit';
import { startGame } from '../../round/start.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { addressOf, isHouse, titleOf } from '../../ui/game-names.ts';
import { goalRings } from '../../ui/goal-rings.ts';
import { icon } from '../../ui/icons.ts';
import { sidePicture } from '../../ui/pictures.ts';
import { plain, plainEnding, plainRefusal } from '../../ui/plain-wording.ts';
import '../../ui/plain-words.ts';
import { gameAt } from '../../ui/scene.ts';
import { playSound } from '../../ui/sounds.ts';
import type { Drill } from '../drill/drill.ts';
import { type Exercise, exerciseJudge } from './exercise.ts';
import { writtenExercises } from './exercises.ts';
import { t } from './first-messages.ts';
import { houseExercises } from './house-exercises.ts';
import type { Lesson, LessonPlace } from './lesson.ts';

/** Rings on where to go or, where any move will do, a mark on each piece to tap. */
function ringsOf({ feat }: Exercise, { game, side, state }: Drill): Mark[] {
  if (state.phase === 'solved') return [];
  if (feat === 'win') return goalRings(game, side);
  if (feat === 'move') {
    const origins = moveDetails(game).flatMap(({ kind, path }) => (kind === 'place' ? [] : path.slice(0, 1)));
    return [...new Set(origins)].map((square) => ({ square: makeSquare(square) }));
  }
  const squares = typeof feat === 'object' && 'lands' in feat ? feat.lands.split(' ') : [];
  return squares.map((square) => ({ square, kind: 'fill' }));
}

/** A good move, once the learner has asked for one or has tried one that leads nowhere. */
function helpOf({ drill: { state, marking }, refusal }: LessonPlace): Arrow[] {
  const isWanted = state.phase === 'asking' && (state.help || state.slower) && !refusal;
  return isWanted && marking ? [{ move: marking.right[0], kind: 'hint' }] : [];
}

function wordsOf(exercise: Exercise, place: LessonPlace): [heading: string, text: string] {
  const { game, state } = place.drill;
  if (place.closing) return [t('ready'), t('chooseSide')];
  if (state.phase === 'solved')
    return [t('wellDone'), game.result ? say(plainEnding(game, game.result)) : ''];
  if (place.refusal) return [plain('refused'), say(place.refusal)];
  if (state.phase === 'asking' && state.slower)
    return [t('tryAgain'), plain(state.slower.startsWith('@') ? 'tapRing' : 'followArrow')];
  return ['', say(exercise.words)];
}

function playAs(variant: Variant, side: Side): void {
  // A beginner's next games are gentle too. Anyone else keeps the level that they chose.
  if (settings().newcomer) changeSettings({ newcomer: false, level: 0 });
  startGame(gameAt(variant.id), { computer: opponent(side), level: 0 });
}

function buttonsOf(variant: Variant, { drill, closing, goOn }: LessonPlace): unknown {
  if (closing)
    return (['fox', 'geese'] as const).map(
      (side) =>
        html`<button class="button primary" @click=${() => playAs(variant, side)}>${sidePicture(variant.id, side)}${sideName(variant, side)}</button>`,
    );
  return drill.state.phase === 'solved'
    ? html`<button class="button primary" @click=${goOn}>${t('next')}${icon('next')}</button>`
    : html`<button class="button" @click=${() => drill.hint()}>${icon('hint')}${plain('showMe')}</button>`;
}

function boardOf(variant: Variant, exercise: Exercise, place: LessonPlace): TemplateResult {
  const { drill } = place;
  const answer = ({ detail }: BoardEventMap['proposemove']): void => {
    playSound('move');
    drill.answer(detail.move);
  };
  const refuse = ({ detail }: BoardEventMap['illegalmove']): void => {
    playSound('refused');
    place.setRefusal(plainRefusal(detail));
  };
  return html`<fox-geese-board
    bare
    no-coordinates
    .game=${place.closing ? gameAt(variant.id) : drill.game}
    .orientation=${drill.side}
    .movable=${drill.state.phase === 'asking' ? drill.side : 'none'}
    .marks=${ringsOf(exercise, drill)}
    .arrows=${helpOf(place)}
    @proposemove=${answer}
    @illegalmove=${refuse}
    @pieceselect=${({ detail }: BoardEventMap['pieceselect']) => detail.square && place.setRefusal()}
  ></fox-geese-board>`;
}

/** A written lesson is in the game's usual rules, whatever options were named. */
export function firstLesson(named: Variant): Lesson | undefined {
  const variant = parseVariant(addressOf(named));
  const exercises = writtenExercises[variant.game.id] ?? houseExercises(variant);
  if (exercises.length === 0) return undefined;
  return {
    variant: variant.id,
    remembered: !isHouse(variant),
    steps: exercises.map((exercise) => {
      const game = gameAt(variant.id, exercise.scene);
      return {
        id: `${addressOf(variant)}/${exercise.id}`,
        start: game.toJSON(),
        judge: exerciseJudge(exercise, game.turn),
      };
    }),
    view(place) {
      const { drill, index } = place;
      const [heading, text] = wordsOf(exercises[index], place);
      return {
        title: titleOf(variant),
        board: boardOf(variant, exercises[index], place),
        panel: html`<plain-words class=${drill.state.phase === 'solved' ? 'good' : ''} .picture=${sidePicture(variant.id, drill.side)} .heading=${heading} .text=${text}></plain-words>
          <div class="large-buttons">${buttonsOf(variant, place)}</div>`,
      };
    },
  };
}
