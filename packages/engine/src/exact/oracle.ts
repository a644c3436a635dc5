import { FOX, FOX_SIDE, GEESE_SIDE, movesOf, type Position, type Side } from '@fox-geese/rules';
import { familyIndex, LAYER_STRIDE, type Losses } from '../tables/format.ts';
import { type Proof, pointsOf, type Value, WON } from './proof.ts';

/** The proof of a game in which the winner of every position is known. */
export interface Oracle extends Proof {
  winner(position: Position): Side;
}

/** A value as seen from one ply before. */
export const earlier = (value: Value): Value => value - ((value >> 31) | 1);

/** Solved positions with the fox on the board and to move, and no goal reached. */
export interface SolvedTable {
  /** Without distances, only the sign of a value means anything. */
  distances: boolean;
  /** `search` works the value out from the fox's moves, for a table that holds only some positions. */
  value(position: Position, search: (position: Position) => Value): Value;
}

/**
 * Reaches from any position to those in the table, by the rules' own moves. The game that led there does not
 * matter, because these games cannot stall: every move of the geese side goes forward or adds to a bounded counter.
 */
export function makeOracle(table: SolvedTable): Oracle {
  function value(position: Position): Value {
    const goal = position.variant.goal(position);
    if (goal) return goal.winner === 'geese' ? WON : -WON;
    return position.turn === FOX_SIDE && position.counts[FOX]
      ? table.value(position, search)
      : search(position);
  }

  function search(position: Position): Value {
    const sign = position.turn === GEESE_SIDE ? 1 : -1;
    let best = -WON;
    for (const move of movesOf(position)) {
      position.make(move);
      best = Math.max(best, sign * earlier(value(position)));
      position.unmake();
      if (best > 0 && !table.distances) break;
    }
    return sign * best;
  }

  return {
    winner: (position) => (value(position) > 0 ? 'geese' : 'fox'),
    plies: table.distances ? (position) => WON - Math.abs(value(position)) : undefined,
  };
}

const MOST_REMEMBERED = 50_000;

/** Answers from a table's kept layers, and remembers what searching the layers between them has found. */
export function largeBoardTable({ ranks, diagram, families }: Losses): SolvedTable {
  const remembered = new Map<number, Value>();
  return {
    distances: false,
    value(position, search) {
      const fox = position.variant.board.squares.indexOf(position.pieceSquares[0]);
      const flock = pointsOf(position, GEESE_SIDE).sort((a, b) => a - b);
      const sum = flock.reduce((sum, point) => sum + Math.floor(point / (ranks / 2)), 0);
      if (sum % LAYER_STRIDE === 0)
        return diagram.has(families[familyIndex(ranks, flock.length, sum, fox)], flock) ? WON : -WON;

      // The key is the position itself and no hash of it, so what is remembered stays proven.
      const key = flock.reduce((key, point) => key * 73 + point, fox + 1);
      let value = remembered.get(key);
      if (value === undefined) {
        value = search(position);
        if (remembered.size === MOST_REMEMBERED) remembered.clear();
        remembered.set(key, value);
      }
      return value;
    },
  };
}
