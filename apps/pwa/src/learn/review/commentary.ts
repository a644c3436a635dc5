import type { MoveMark } from '@fox-geese/board/move-list';
import type { Assessment, MoveReview, Review } from '@fox-geese/engine/client';
import { type Game, type Outcome, opponent, type Side, sideNoun, variantOf } from '@fox-geese/rules';
import { type Sentence, say } from '@fox-geese/text';
import { describeAssessment } from '../assessment.ts';
import type { PanelPage } from '../frame.ts';
import { t } from './messages.ts';

/** More better moves than this are neither named nor drawn. */
export const MOST_BETTER = 3;

export const isError = (move?: MoveReview): move is MoveReview =>
  move?.verdict === 'mistake' || move?.verdict === 'blunder';

const nameOf = ({ verdict }: MoveReview): Sentence =>
  t.sentence(verdict === 'blunder' ? 'blunder' : 'mistake');

const nounOf = (game: Game, side: Side): Sentence => sideNoun(variantOf(game), side);

/** By ply. An estimated error is marked with a wave, and never as a proven one is. */
export function moveMarks({ moves }: Review): Map<number, MoveMark> {
  const markOf = (move: MoveReview): MoveMark => {
    const sign = move.verdict === 'blunder' ? '??' : '?';
    return move.exact
      ? { text: sign, label: say(nameOf(move)), tone: 'bad' }
      : { text: `≈${sign}`, label: t('likely', { verdict: nameOf(move) }) };
  };
  return new Map(moves.flatMap((move, index) => (isError(move) ? [[index + 1, markOf(move)] as const] : [])));
}

function commentOnError(game: Game, review: Review, ply: number, outcome: Outcome | null): PanelPage {
  const { move, side, exact, better } = review.moves[ply - 1];
  const values = {
    move,
    verdict: nameOf(review.moves[ply - 1]),
    side: nounOf(game, side),
    better: better.length > MOST_BETTER ? [...better.slice(0, MOST_BETTER), t.sentence('others')] : better,
  };
  const decisive = review.turningPoint === ply - 1 && outcome?.winner === opponent(side);
  const hadWin = review.positions[ply - 1].winner === side;
  const guess = decisive ? 'probablyLost' : 'looksWrong';
  const proof = decisive ? 'lost' : hadWin ? 'threwWin' : 'threwDraw';
  const text = t(exact ? (hadWin ? 'couldWin' : 'couldDraw') : 'prefers', values);
  return { heading: t(exact ? proof : guess, values), text, proven: exact, tone: 'bad' };
}

/** The story of a game that no one move decided. */
function summarise(game: Game, { positions, moves }: Review, outcome: Outcome | null): string {
  const { winner } = positions[positions.length - 1];
  if (!winner || winner === 'draw' || positions.some((position) => position.winner !== winner))
    return t(moves.some(isError) ? 'someMistakes' : 'noMistakes');
  const sides = { side: nounOf(game, winner), other: nounOf(game, opponent(winner)) };
  return t(outcome?.winner === winner ? 'neverSlipped' : 'stillWinning', sides);
}

function commentOnMove(game: Game, judged: MoveReview, before: Assessment): string {
  const { move, side, verdict, exact } = judged;
  const values = { move, side: nounOf(game, side) };
  if (verdict === 'forced') return t('onlyMove', values);
  if (!exact) return t(verdict === 'best' ? 'looksBest' : 'looksSound', values);
  if (before.winner === 'draw') return t('keepsDraw', values);
  if (before.winner !== side) return t('hopeless', values);
  return t(verdict === 'best' ? 'best' : 'keepsWin', values);
}

/** How one side played. A count that is not all proven is marked with a wave. */
export function describePlay({ moves }: Review, side: Side): string {
  const own = moves.filter((move) => move.side === side);
  const proven = String(own.every(({ exact }) => exact));
  const errors = (['blunder', 'mistake'] as const).flatMap((kind) => {
    const count = own.filter(({ verdict }) => verdict === kind).length;
    return count > 0 ? t.sentence(`${kind}s`, { count }) : [];
  });
  return errors.length > 0 ? t('play', { proven, errors }) : t('flawless', { proven });
}

/** Who is winning once `ply` moves have been played. */
export function describePosition(game: Game, { moves, positions }: Review, ply: number): string {
  const turn = moves[ply]?.side ?? game.turn;
  const score = turn === 'fox' ? positions[ply].score : -positions[ply].score;
  return describeAssessment(variantOf(game), turn, { ...positions[ply], score });
}

/** What to say once `ply` moves have been played. */
export function commentAt(game: Game, review: Review, ply: number, outcome: Outcome | null): PanelPage {
  const { moves, positions, turningPoint } = review;
  if (isError(moves[ply - 1])) return commentOnError(game, review, ply, outcome);
  let text = t('began');
  if (ply === moves.length && turningPoint === undefined) text = summarise(game, review, outcome);
  else if (ply > 0) text = commentOnMove(game, moves[ply - 1], positions[ply - 1]);
  return { heading: describePosition(game, review, ply), text, proven: !!positions[ply].winner };
}
