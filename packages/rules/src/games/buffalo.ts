import { grid, ranksOf } from '../board.ts';
import { GOOSE } from '../piece.ts';
import type { GameDefinition, Goal } from '../rules.ts';
import { anyDirection, forward } from '../square.ts';

const board = grid(11, 7);
const farBank = ranksOf(board, 7);
const within = { squares: ranksOf(board, 2, 6), text: 'between the rivers' };
const crossed: Goal = { winner: 'geese', text: 'A buffalo crossed the far river' };
const noneLeft: Goal = { winner: 'fox', text: 'The chief took the last buffalo' };

export const buffalo: GameDefinition = {
  id: 'buffalo',
  name: 'Buffalo',
  aliases: ['Prairie', 'Trespass', 'Bison'],
  options: [],
  rules: () => ({
    board,
    start: '11/3ddfdd3/11/11/11/11/GGGGGGGGGGG g',
    sides: { fox: { name: 'chief', plural: false }, geese: { name: 'buffaloes', plural: true } },
    pieces: {
      f: {
        name: 'chief',
        plural: 'chiefs',
        count: [1, 1],
        slide: { directions: anyDirection, captures: [GOOSE] },
        within,
      },
      d: {
        name: 'dog',
        plural: 'dogs',
        count: [0, 4],
        slide: { directions: anyDirection, range: [1, board.files] },
        within,
      },
      G: { name: 'buffalo', plural: 'buffaloes', count: [0, 11], slide: { directions: forward } },
    },
    goal({ cells, counts }) {
      for (const square of farBank) if (cells[square] === GOOSE) return crossed;
      return counts[GOOSE] === 0 ? noneLeft : undefined;
    },
  }),
};
