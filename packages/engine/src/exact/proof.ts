// What solved games, endgames and plans have in common.
import {
  type Move,
  makeMove,
  movesOf,
  type Position,
  resultOf,
  type Side,
  type SideIndex,
  type Square,
  sides,
  type Winner,
} from '@fox-geese/rules';
import type { Assessment, MoveAnalysis } from '../types.ts';

/** What is proven of a variant. It takes any legal position, finished ones included, and leaves it as it was. */
export interface Proof {
  /** Who wins under all the rules, the game so far included, if that is proven. */
  winner(position: Position): Winner | undefined;
  /** How long the game lasts, the winner hurrying and the loser delaying, if that is known. */
  plies?(position: Position): number | undefined;
  /** The moves to choose among, where a win that is kept might otherwise never be had. */
  bestMoves?(position: Position): Move[] | undefined;
}

/** `WON` less the plies to go where the geese win, and the negative of that where the fox wins. */
export type Value = number;
export const WON: Value = 1000;

export function after<T>(position: Position, move: Move, ask: (position: Position) => T): T {
  position.make(move);
  const answer = ask(position);
  position.unmake();
  return answer;
}

/** Who has won, if the game is over. */
export const endingOf = (position: Position): Winner | undefined => resultOf(position)?.winner;

export const squaresOf = (position: Position, side: SideIndex): Square[] =>
  Array.from({ length: position.sideCounts[side] }, (_, index) => position.squareOf(side, index));

/** The same as places in `board.squares`, by which the tables and plans number them. */
export const pointsOf = (position: Position, side: SideIndex): number[] =>
  squaresOf(position, side).map((square) => position.variant.board.squares.indexOf(square));

export const provenFor = (side: Side, winner: Winner, plies?: number): Assessment => ({
  winner,
  ...(plies !== undefined && { plies }),
  score: winner === 'draw' ? 0 : winner === side ? 1 : -1,
});

const hasteOf = ({ score, plies }: Assessment): number => (plies ? score / plies : 0);

/** Wins first, the quickest of them first, and the quickest losses last. */
export const bestFirst = (a: Assessment, b: Assessment): number =>
  b.score - a.score || hasteOf(b) - hasteOf(a);

/** The moves of an unfinished position whose winner is proven, best first. Always playing the first of its wins does win. */
export function provenMoves(proof: Proof | undefined, position: Position): MoveAnalysis[] {
  if (!proof) return [];
  const best = proof.bestMoves?.(position)?.map((move) => makeMove(move, position)) ?? [];
  const lead = ({ move }: MoveAnalysis): number => Number(best.includes(move));
  return movesOf(position)
    .flatMap((move) => {
      const winner = after(position, move, () => proof.winner(position));
      const plies = after(position, move, () => proof.plies?.(position));
      const known =
        winner && provenFor(sides[position.turn], winner, plies === undefined ? plies : plies + 1);
      return known ? { move: makeMove(move, position), ...known } : [];
    })
    .sort((a, b) => bestFirst(a, b) || lead(b) - lead(a) || (a.move < b.move ? -1 : 1));
}
