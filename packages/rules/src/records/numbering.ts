import { orRefusal } from '../error.ts';
import { copyGame, type GameData } from '../game.ts';
import type { Side } from '../piece.ts';

/** Where a ply stands among the numbered moves. A side may move twice running, so its index does not tell. */
export interface Numbering {
  number: number;
  /** Whether it is the first ply with that number. */
  opens: boolean;
  side: Side;
}

/** Numbers a ply by `side`, in a game that `leader` began. */
export function numberAfter(previous: Numbering | undefined, side: Side, leader: Side): Numbering {
  const opens = side === leader && previous?.side !== leader;
  return { number: (previous?.number ?? 0) + (opens ? 1 : 0), opens, side };
}

/** Numbers a game's plies, as far as they are legal. */
export function numberMoves(data: GameData): Numbering[] {
  const game = copyGame(data, 0);
  const leader = game.turn;
  const numbered: Numbering[] = [];
  for (const move of data.moves) {
    const side = game.turn;
    if (orRefusal(() => game.play(move))) break;
    numbered.push(numberAfter(numbered.at(-1), side, leader));
  }
  return numbered;
}
