import { checkerboard, tilt } from '../board.ts';
import { fromOf, type Move, toOf } from '../move.ts';
import { FOX, FOX_SIDE, GEESE_SIDE } from '../piece.ts';
import type { GameDefinition, Goal } from '../rules.ts';
import { diagonal, STRIDE, squareAt } from '../square.ts';
import { foxAndGeese } from './shared.ts';

const SIDEWAYS_LIMIT = 9;
const FORWARD = STRIDE + 1;
const den = squareAt(0, 0);
const foxHome: Goal = { winner: 'fox', text: 'The fox reached a1' };

const isSideways = (move: Move): boolean => toOf(move) - fromOf(move) !== FORWARD;

export const diamond: GameDefinition = {
  id: 'diamond',
  name: 'The Fox and the Hounds',
  aliases: ['Diamond Fox and Hounds'],
  options: [],
  rules: () => ({
    board: tilt(checkerboard(8)),
    start: '7f/8/8/8/8/G7/1G6/G1G5 f',
    sides: { ...foxAndGeese, geese: { name: 'hounds', plural: true } },
    pieces: {
      f: { name: 'fox', plural: 'foxes', count: [1, 1], slide: { directions: diagonal } },
      G: {
        name: 'hound',
        plural: 'hounds',
        count: [1, 4],
        slide: { directions: diagonal.filter((step) => step !== -FORWARD) },
      },
    },
    counter: {
      name: 'sideways',
      range: [0, SIDEWAYS_LIMIT],
      label: 'Sideways moves left',
      shown: (made) => SIDEWAYS_LIMIT - made,
    },
    forbids: (position, move) =>
      position.turn === GEESE_SIDE && position.counter === SIDEWAYS_LIMIT && isSideways(move)
        ? 'the hounds have made nine sideways moves in a row and must go forward'
        : undefined,
    after(position, move) {
      if (position.turn === FOX_SIDE) position.counter = isSideways(move) ? position.counter + 1 : 0;
    },
    goal: (position) => (position.cells[den] === FOX ? foxHome : undefined),
  }),
};
