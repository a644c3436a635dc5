import type { Arrow, BoardEventMap, Mark } from '@fox-geese/board';
import { type Game, opponent, outcomeSentences, sideNoun, variantOf } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { action, t as app } from '../../ui/controls.ts';
import { originOf } from '../../ui/find-position.ts';
import { sidePicture } from '../../ui/game-names.ts';
import { plainRefusal } from '../../ui/plain-words.ts';
import { playSound, wakeSound } from '../../ui/sounds.ts';
import { winnerMoves } from '../assessment.ts';
import type { PanelPage } from '../frame.ts';
import { describeFailure, t as shared } from '../messages.ts';
import { describeFlaw, flawMarks } from '../show-why.ts';
import type { Drill, DrillState } from './drill.ts';

const t = catalogue('drill', {
  loses: '{move} loses',
  tooSlow: '{move} does not win in time',
  losesPiece: '{move} loses a piece',
  answers: 'After {move}, {side, form, the} {side, agree, plural {answer} other {answers}} {reply}.',
  answersAndWins:
    'After {move}, {side, form, the} {side, agree, plural {answer} other {answers}} {reply} and {side, agree, plural {win} other {wins}} whatever you do.',
  answersAndWinsIn:
    'After {move}, {side, form, the} {side, agree, plural {answer} other {answers}} {reply} and {side, agree, plural {win} other {wins}} in {moves, plural, one {# move} other {# moves}}.',
  slower: '{move} also wins, but there is a quicker way.',
  lookAt: 'Look at the piece on {square}.',
  play: 'Play {move}.',
  hint: 'Hint',
  showMove: 'Show the move',
});

type DrillMarks = { arrows?: Arrow[]; marks?: Mark[] };
type WrongAnswer = Extract<DrillState, { phase: 'wrong' }>;

const failings = { win: 'loses', hold: 'loses', finish: 'tooSlow', keep: 'losesPiece' } as const;

/** A wrong move with its answer, the points at which it fails, or a hint. */
function drawingOf({ state, marking }: Drill): DrillMarks {
  if (state.phase === 'wrong') {
    const { move, refutation, shown } = state;
    const answer = refutation.line.slice(0, 1).map((move) => ({ move }));
    return shown ? { marks: flawMarks(refutation) } : { arrows: [{ move, kind: 'loss' }, ...answer] };
  }
  if (state.phase !== 'asking' || !state.help || !marking) return {};
  const [move] = marking.right;
  return state.help === 'move'
    ? { arrows: [{ move, kind: 'hint' }] }
    : { marks: [{ square: originOf(move), kind: 'hint' }] };
}

/** The learner's move, whether it was tapped or made on a real board. */
export function answerDrill(drill: Drill, move: string): void {
  wakeSound();
  playSound('move');
  drill.answer(move);
}

function refuse(drill: Drill, why: BoardEventMap['illegalmove']['detail']): void {
  playSound('refused');
  drill.refuse(plainRefusal(why));
}

/** `own` is what the screen draws in place of the drill's. A new drill gets a new board, so that no piece slides. */
export function drillBoard(drill: Drill, own: DrillMarks & { game?: Game; plain?: boolean } = {}): unknown {
  const { arrows = [], marks = [] } = drawingOf(drill);
  const board = html`<fox-geese-board
    bare
    ?no-coordinates=${own.plain}
    .game=${own.game ?? drill.game}
    .orientation=${drill.side}
    .movable=${drill.state.phase === 'asking' ? drill.side : 'none'}
    .marks=${own.marks ?? marks}
    .arrows=${own.arrows ?? arrows}
    @proposemove=${({ detail }: BoardEventMap['proposemove']) => answerDrill(drill, detail.move)}
    @illegalmove=${({ detail }: BoardEventMap['illegalmove']) => refuse(drill, detail)}
    @pieceselect=${({ detail }: BoardEventMap['pieceselect']) => detail.square && drill.refuse()}
  ></fox-geese-board>`;
  return keyed(drill, board);
}

function explain({ game, side, marking }: Drill, { move, refutation, shown }: WrongAnswer): string {
  const variant = variantOf(game);
  if (!shown && game.result) return app('sentence', { text: outcomeSentences(game, game.result).why });
  // A side that has placed a piece may still have its move to make, and then there is no answer to name yet.
  if (shown || game.turn === side || refutation.line.length === 0) return describeFlaw(variant, refutation);
  const values = { move, reply: refutation.line[0], side: sideNoun(variant, opponent(side)) };
  const plies = marking?.pliesAfter?.get(move);
  if (plies) return t('answersAndWinsIn', { ...values, moves: winnerMoves(plies, true) });
  return t(failings[marking?.demand.goal ?? 'win'] === 'loses' ? 'answersAndWins' : 'answers', values);
}

/** The page for a drill that is not yet solved. `question` is what the screen asks, with its own buttons. */
export function drillPage(drill: Drill, question: PanelPage): PanelPage {
  const { state, marking } = drill;
  const again = action('again', app('tryAgain'), () => drill.ask(), 'primary');
  if (state.phase === 'failed') {
    const text = describeFailure(state.error);
    return { tone: 'bad', heading: shared('engineStopped'), text, actions: again };
  }
  if (state.phase === 'wrong') {
    const canShow = !state.shown && state.refutation.line.length > 0;
    const showWhy = canShow ? action('play', app('showWhy'), () => drill.showWhy()) : nothing;
    const heading = t(failings[marking?.demand.goal ?? 'win'], { move: state.move });
    return { tone: 'bad', heading, text: explain(drill, state), actions: [showWhy, again] };
  }

  const { help, slower } = state.phase === 'asking' ? state : {};
  const best = marking?.right[0] ?? '';
  let text = slower ? t('slower', { move: slower }) : question.text;
  if (help) text = help === 'piece' ? t('lookAt', { square: originOf(best) }) : t('play', { move: best });
  const hint = action('hint', t(help ? 'showMove' : 'hint'), help !== 'move' && (() => drill.hint()));
  const emblem = sidePicture(drill.game.variant, drill.side);
  return { heading: question.heading, text, emblem, actions: [hint, question.actions] };
}
