import { crossBoard } from '../board.ts';
import { GOOSE } from '../piece.ts';
import { type GameDefinition, type Goal, option, startOption } from '../rules.ts';
import { anyDirection, type Direction, forward, neverBackward, sideways } from '../square.ts';
import { foxAndGeese, placeFoxes } from './shared.ts';

const board = crossBoard();
const tooFew: Goal = { winner: 'fox', text: 'Too few geese are left to pen the fox' };

/** Ranks 5 and 4 with the fox and without it, and the way the geese move. */
const flocks: Record<string, { fixed: string; free: string; directions: readonly Direction[] }> = {
  13: { fixed: '7/3f3', free: '7/7', directions: anyDirection },
  15: { fixed: '7/G2f2G', free: '7/G5G', directions: neverBackward },
  17: { fixed: 'G5G/G2f2G', free: 'G5G/G5G', directions: [...forward, ...sideways] },
};

export const cross: GameDefinition = {
  id: 'cross',
  name: 'Old Fox and Geese',
  aliases: ['Fox and Geese on the cross', 'Fuchs und Gänse'],
  options: [
    option('geese', 'Geese', [
      ['13', '13, moving along any line'],
      ['15', '15, never backward'],
      ['17', '17, only forward or sideways'],
    ]),
    startOption('fox'),
  ],
  rules: ({ geese, start }) => ({
    board,
    start: `7/7/${flocks[geese][start === 'free' ? 'free' : 'fixed']}/GGGGGGG/2GGG2/2GGG2 f`,
    sides: foxAndGeese,
    pieces: {
      f: {
        name: 'fox',
        plural: 'foxes',
        count: [1, 1],
        slide: { directions: anyDirection },
        jump: { directions: anyDirection, chain: 'free' },
      },
      G: {
        name: 'goose',
        plural: 'geese',
        count: [0, Number(geese)],
        slide: { directions: flocks[geese].directions },
      },
    },
    placement: start === 'free' ? placeFoxes(1, board.squares, 'on an empty point') : undefined,
    goal: (position) => (position.counts[GOOSE] <= 5 ? tooFew : undefined),
  }),
};
