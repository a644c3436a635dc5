import { crossBoard, ranksOf } from '../board.ts';
import { FOX, FOX_SIDE, GOOSE } from '../piece.ts';
import { type GameDefinition, type Goal, startOption } from '../rules.ts';
import { anyDirection, fileOf, neverBackward } from '../square.ts';
import { allHold, placeFoxes } from './shared.ts';

const board = crossBoard();
const fortress = ranksOf(board, 5, 7).filter((square) => Math.abs(fileOf(square) - 3) <= 1);
const stormed: Goal = { winner: 'geese', text: 'The soldiers filled the fortress' };
const tooFew: Goal = { winner: 'fox', text: 'Too few soldiers are left to fill the fortress' };

export const asalto: GameDefinition = {
  id: 'asalto',
  name: 'Asalto',
  aliases: ['Assault', 'German Tactics', 'Officers and Sepoys', 'Belagerungsspiel'],
  options: [startOption('officers')],
  rules: ({ start }) => ({
    board,
    start:
      start === 'free'
        ? '7/7/GG3GG/GGGGGGG/GGGGGGG/2GGG2/2GGG2 f'
        : '7/2f1f2/GG3GG/GGGGGGG/GGGGGGG/2GGG2/2GGG2 g',
    sides: { fox: { name: 'officers', plural: true }, geese: { name: 'soldiers', plural: true } },
    pieces: {
      f: {
        name: 'officer',
        plural: 'officers',
        count: [2, 2],
        slide: { directions: anyDirection },
        jump: { directions: anyDirection, chain: 'forced' },
      },
      G: { name: 'soldier', plural: 'soldiers', count: [0, 24], slide: { directions: neverBackward } },
    },
    ...(start === 'free' && {
      placement: placeFoxes(2, fortress, 'in the fortress'),
      after(position) {
        if (position.counts[FOX] < 2) position.turn = FOX_SIDE;
      },
    }),
    goal(position) {
      if (position.counts[GOOSE] < fortress.length) return tooFew;
      return allHold(position, fortress, GOOSE) ? stormed : undefined;
    },
  }),
};
