// Counts the shipped table of Bagh Chal, against Lim and Nievergelt (ICGA Journal 27(3), 2004).
import { GEESE_SIDE, Position, parseVariant, SQUARE_LIMIT } from '@fox-geese/rules';
import type { Endgame } from '../src/exact/endgame.ts';
import { materialsOf, Slices } from '../src/solver/slices.ts';

/** By goats taken: draws, tigers' wins and goats' wins with the tigers to move, and then with the goats. */
export const publishedCounts = [
  [9468, 146, 23_867, 2812, 60, 30_609],
  [197_537, 6452, 129_186, 80_706, 88, 252_381],
  [1_353_969, 465_721, 286_005, 1_199_231, 23_941, 882_523],
  [2_918_104, 6_260_219, 291_642, 6_226_358, 1_928_496, 1_315_111],
  [1_569_409, 30_469_634, 149_127, 8_045_787, 23_229_230, 913_153],
];

/** The same from a table, with mirror images counted once. */
export function countsOf(endgame: Endgame, taken: number): number[] {
  const variant = parseVariant('bagh-chal');
  const [slice] = new Slices(
    variant,
    materialsOf(variant, false).filter((some) => some.taken === taken),
  ).list;
  const position = new Position(variant);
  const cells = new Uint8Array(SQUARE_LIMIT);
  const counts = Array(6).fill(0);
  position.counter = taken;
  for (let number = 0; number < slice.size; number++) {
    const arrangement = slice.fill(cells, number);
    if (arrangement.rooms.some((_, room) => slice.numberOf(cells, arrangement, room) < number)) continue;
    for (const square of variant.board.squares) {
      if (position.cells[square] === cells[square]) continue;
      if (position.cells[square]) position.remove(square);
      if (cells[square]) position.put(cells[square], square);
    }
    for (const turn of [0, 1] as const) {
      position.turn = turn;
      const sign = endgame.probe(position);
      counts[3 * turn + (sign === 0 ? 0 : (sign === 1) === (turn === GEESE_SIDE) ? 2 : 1)]++;
    }
  }
  return counts;
}
