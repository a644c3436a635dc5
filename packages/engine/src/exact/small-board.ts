import {
  FOX,
  GEESE_SIDE,
  GOOSE,
  movesOf,
  type Piece,
  Position,
  sideIndexOf,
  toOf,
  type Variant,
} from '@fox-geese/rules';
import { Pacer } from '../pacer.ts';
import { choose } from '../solver/slices.ts';
import { earlier, type SolvedTable } from './oracle.ts';
import { pointsOf, WON } from './proof.ts';

// Here a square is its index among the board's 32, and a flock is a mask of the geese's squares.
const SQUARES = 32;
const MOST_GEESE = 4;
/** Below every value, and a loss on the spot from one ply before: the geese have no such move. */
const NO_MOVE = -WON - 1;

const highestBit = (mask: number): number => 31 - Math.clz32(mask);
/** It avoids a branch, which the values would keep mispredicting. */
const excess = (a: number, b: number): number => (a - b) & ((b - a) >> 31);

/** By `count` and `square`: how many flocks of up to `count` geese, the empty one included, fit below the square. */
const countFlocks = (count: number, square: number): number =>
  count < 0 ? 0 : choose(square, count) + countFlocks(count - 1, square);

/**
 * Solves one fox against up to four geese on 32 squares, with distances, and far faster than the general
 * solver. A goose goes either forward or sideways to a higher count, so one pass from the far end settles everything.
 */
export async function solveSmallBoard(variant: Variant): Promise<SolvedTable> {
  const { squares } = variant.board;
  const depths = squares.map((square) => variant.depths[square]);
  const counts = (variant.counter?.range[1] ?? 0) + 1;
  const flocksBelow = Int32Array.from({ length: (MOST_GEESE + 1) * 64 }, (_, at) =>
    countFlocks(at >> 6, at & 63),
  );
  /** For each flock and sideways count, a row of values with the fox to move from each square. */
  const values = new Int16Array(countFlocks(MOST_GEESE, SQUARES) * counts * SQUARES);
  const geeseToMove = new Int16Array(SQUARES);

  /** The rules are asked for the moves and goals, with only these pieces on the board. */
  function alone(piece: Piece, mask: number): Position {
    const position = new Position(variant);
    for (const [index, square] of squares.entries()) if (mask & (1 << index)) position.put(piece, square);
    position.turn = sideIndexOf(piece);
    return position;
  }
  const [gooseSteps, foxSteps] = [GOOSE, FOX].map((piece) =>
    squares.map((_, from) => movesOf(alone(piece, 1 << from)).map((step) => squares.indexOf(toOf(step)))),
  );
  const isHome = squares.map((_, fox) => variant.goal(alone(FOX, 1 << fox))?.winner === 'fox');

  function rowOf(flock: number, sideways: number): number {
    let index = 0;
    for (let room = MOST_GEESE; flock; flock ^= 1 << highestBit(flock))
      index += flocksBelow[room-- * 64 + highestBit(flock)];
    return (index * counts + sideways) * SQUARES;
  }

  /** Fills `geeseToMove` with the best of their moves, and returns whether they have any. */
  function moveGeese(flock: number, sideways: number): boolean {
    let canMove = false;
    geeseToMove.fill(NO_MOVE);
    for (let rest = flock; rest; rest ^= 1 << highestBit(rest)) {
      const from = highestBit(rest);
      for (const to of gooseSteps[from]) {
        const count = depths[to] > depths[from] ? 0 : sideways + 1;
        if (flock & (1 << to) || count === counts) continue;
        const row = rowOf(flock ^ (1 << from) ^ (1 << to), count);
        for (let fox = 0; fox < SQUARES; fox++)
          geeseToMove[fox] += excess(values[row + fox], geeseToMove[fox]);
        canMove = true;
      }
    }
    return canMove;
  }

  function solve(flock: number, sideways: number): void {
    const areAcross = !moveGeese(flock, sideways) && variant.goal(alone(GOOSE, flock))?.winner === 'geese';
    for (let fox = 0; fox < SQUARES; fox++)
      geeseToMove[fox] = flock & (1 << fox) ? -NO_MOVE : isHome[fox] ? -WON : earlier(geeseToMove[fox]);
    const row = rowOf(flock, sideways);
    for (let fox = 0; fox < SQUARES; fox++) {
      const steps = foxSteps[fox];
      let best = -NO_MOVE;
      for (let way = 0; way < steps.length; way++) best -= excess(best, geeseToMove[steps[way]]);
      values[row + fox] = flock & (1 << fox) ? NO_MOVE : isHome[fox] ? -WON : areAcross ? WON : earlier(best);
    }
  }

  // Every flock, by how far its geese have come in all.
  const layers: number[][] = [];
  (function extend(flock: number, depth: number, first: number, room: number): void {
    layers[depth] ??= [];
    layers[depth].push(flock);
    for (let square = first; room > 0 && square < SQUARES; square++)
      extend(flock | (1 << square), depth + depths[square], square + 1, room - 1);
  })(0, 0, 0, MOST_GEESE);
  const pacer = new Pacer();
  for (const layer of layers.reverse())
    for (let sideways = counts - 1; sideways >= 0; sideways--) {
      for (const flock of layer) solve(flock, sideways);
      if (pacer.due) await pacer.pause();
    }
  return {
    distances: true,
    value(position) {
      const flock = pointsOf(position, GEESE_SIDE).reduce((mask, point) => mask | (1 << point), 0);
      return values[rowOf(flock, position.counter) + squares.indexOf(position.pieceSquares[0])];
    },
  };
}
