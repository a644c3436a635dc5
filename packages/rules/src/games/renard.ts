import { crossBoard, ranksOf } from '../board.ts';
import { canJump } from '../generate.ts';
import { fromOf, kindOf, PLACE, STEP, toOf } from '../move.ts';
import { EMPTY, FOX, FOX_SIDE, GEESE_SIDE, GOOSE } from '../piece.ts';
import { type GameDefinition, type Goal, option, type Placement } from '../rules.ts';
import { anyDirection, neverBackward, orthogonal } from '../square.ts';
import { foxAndGeese, foxIsHome } from './shared.ts';

const board = crossBoard();
const coop = ranksOf(board, 1);
const owedHen: Placement = { piece: GOOSE, squares: coop, text: 'on c1, d1 or e1' };
const foxThrough: Goal = { winner: 'fox', text: 'The fox got past the hens' };
const noHens: Goal = { winner: 'fox', text: 'The fox took the last hen' };

export const renard: GameDefinition = {
  id: 'renard',
  name: 'Renard et les Poules',
  aliases: ['Le Renard et les Poules', 'Marelle Quintuple', 'Fox and Hens'],
  options: [
    option('fox', 'The fox', [
      ['any', 'Moves along any line'],
      ['orthogonal', 'Never moves diagonally'],
      ['diagonal-capture', 'Moves diagonally only to capture'],
    ]),
    option('jumps', 'Jumps', [
      ['single', 'One a turn'],
      ['multi', 'May be chained'],
    ]),
  ],
  rules: ({ fox, jumps }) => ({
    board,
    start: '7/7/G5G/G2f2G/GGGGGGG/2GGG2/2GGG2 f',
    sides: { ...foxAndGeese, geese: { name: 'hens', plural: true } },
    pieces: {
      f: {
        name: 'fox',
        plural: 'foxes',
        count: [1, 1],
        slide: { directions: fox === 'any' ? anyDirection : orthogonal },
        jump: {
          directions: fox === 'orthogonal' ? orthogonal : anyDirection,
          chain: jumps === 'multi' ? 'free' : 'none',
          endsOn: coop,
        },
      },
      G: {
        name: 'hen',
        plural: 'hens',
        count: [0, board.squares.length - 1],
        slide: { directions: neverBackward },
      },
    },
    counter: { name: 'owed', range: [0, 1_000_000], label: 'Hens owed' },
    // Set between placing an owed hen and the move that follows it.
    phase: { name: 'placed', range: [0, 1] },
    passes: ['geese'],
    placement: ({ turn, counter, phase, cells }) =>
      turn === GEESE_SIDE && counter > 0 && !phase && coop.some((square) => cells[square] === EMPTY)
        ? owedHen
        : undefined,
    after(position, move) {
      const kind = kindOf(move);
      position.phase = kind === PLACE ? 1 : 0;
      if (kind === PLACE) {
        position.counter--;
        position.turn = GEESE_SIDE;
      } else if (position.turn !== FOX_SIDE) {
        const missed =
          kind === STEP
            ? canJump(position, FOX, fromOf(move))
            : jumps === 'multi' && !foxIsHome(position) && canJump(position, FOX, toOf(move));
        if (missed) position.counter++;
      }
    },
    goal: (position) =>
      foxIsHome(position) ? foxThrough : position.counts[GOOSE] === 0 ? noHens : undefined,
  }),
};
