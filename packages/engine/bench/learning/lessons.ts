import { GOOSE, PIECE_LIMIT, parseVariant, type Variant } from '@fox-geese/rules';
import { networkNameOf } from '../../src/evaluation/network.ts';

/** A game to learn, and the sizes of its network's two layers. */
export interface Lesson {
  name: string;
  variant: Variant;
  width: number;
  hidden: number;
}

function lesson(id: string, width: number, hidden: number): Lesson {
  const variant = parseVariant(id);
  return { name: networkNameOf(variant), variant, width, hidden };
}

export const lessons: readonly Lesson[] = [
  lesson('bagh-chal', 128, 32),
  lesson('aadu-puli-attam', 64, 32),
  lesson('adugo', 64, 32),
  lesson('asalto', 64, 32),
  lesson('two-foxes', 64, 32),
  lesson('jeu-de-renard', 64, 16),
  lesson('catch-the-hare', 64, 32),
  lesson('buffalo', 64, 32),
  lesson('schapendief', 64, 32),
  lesson('schapendief:rules=plain', 32, 16),
  lesson('koti-keliya:reach=2', 32, 16),
  lesson('cross', 64, 32),
  lesson('cross:geese=15', 64, 16),
  lesson('cross:geese=17', 64, 16),
  lesson('renard', 64, 32),
  lesson('renard:fox=orthogonal', 64, 16),
  lesson('renard:fox=diagonal-capture', 64, 16),
];

/** Which of the first layer's rows stands for what. Those of a piece are one for each point. */
export interface Rows {
  /** By piece, or -1. A lone fox needs none, since the board is seen from it. */
  first: number[];
  counter: number;
  /** A counter beyond these counts as the nearer. */
  counters: [least: number, most: number];
  phase: number;
  count: number;
}

export function rowsOf({ board, pieces, rules, goals }: Variant): Rows {
  let count = 0;
  const take = (rows: number): number => {
    count += rows;
    return count - rows;
  };
  const first = Array.from({ length: PIECE_LIMIT }, (_, piece) => {
    const most = pieces['  fGdS'[piece] as 'f']?.count[1] ?? 0;
    return most > (piece < GOOSE ? 1 : 0) ? take(board.squares.length) : -1;
  });
  const fatal = rules.reserve ? rules.reserve - Math.max(...goals.map(({ to }) => to)) : 0;
  const counters: Rows['counters'] = rules.score ? [-14, 14] : [0, rules.penalty?.kind === 'owe' ? 4 : fatal];
  const counter = take(counters[1] - counters[0] + 1);
  const phase = take((rules.reserve ?? 1) + 1);
  return { first, counter, counters, phase, count };
}
