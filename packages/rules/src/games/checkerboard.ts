import { checkerboard, ranksOf } from '../board.ts';
import { kindOf, PLACE } from '../move.ts';
import { FOX_SIDE, GEESE_SIDE, GOOSE } from '../piece.ts';
import type { Position } from '../position.ts';
import { type GameDefinition, type Goal, type Options, option, type Rules, startOption } from '../rules.ts';
import { diagonal, diagonallyForward, rankOf } from '../square.ts';
import { foxAndGeese, foxIsHome, placeFoxes } from './shared.ts';

const geeseAcross: Goal = { winner: 'geese', text: 'The geese all reached the far row' };

function allGeeseOn(position: Position, rank: number): boolean {
  for (let index = 0; index < position.counts[GOOSE]; index++)
    if (rankOf(position.squareOf(GEESE_SIDE, index)) !== rank) return false;
  return true;
}

function checkerboardRules(
  size: number,
  foxRank: string,
  options: Options,
  fox = { name: 'fox', plural: 'foxes' },
): Rules {
  const foxThrough: Goal = { winner: 'fox', text: `The ${fox.name} got past the geese` };
  const board = checkerboard(size);
  const free = options.start === 'free';
  const farRowWins = options['far-row'] !== 'lose';
  return {
    board,
    start: `${free ? size : foxRank}/${`${size}/`.repeat(size - 2)}${'G1'.repeat(size / 2)} f`,
    sides: { ...foxAndGeese, fox: { name: fox.name, plural: false } },
    pieces: {
      f: { ...fox, count: [1, 1], slide: { directions: diagonal, range: [1, Number(options.reach ?? 1)] } },
      G: { name: 'goose', plural: 'geese', count: [1, size / 2], slide: { directions: diagonallyForward } },
    },
    ...(free && {
      placement: placeFoxes(1, ranksOf(board, size), `on a dark square of rank ${size}`),
      after(position, move) {
        if (kindOf(move) === PLACE) position.turn = FOX_SIDE;
      },
    }),
    goal(position) {
      if (foxIsHome(position)) return foxThrough;
      return farRowWins && allGeeseOn(position, size - 1) ? geeseAcross : undefined;
    },
  };
}

export const classic: GameDefinition = {
  id: 'classic',
  name: 'Fox and Geese',
  aliases: ['Fox and Hounds', 'Wolf and Sheep', 'Devil and Tailors', 'Vargen och Fåren'],
  options: [
    startOption('fox'),
    option('far-row', 'Geese that all reach the far row', [
      ['win', 'Win'],
      ['lose', 'Lose'],
    ]),
  ],
  rules: (options) => checkerboardRules(8, '3f4', options),
};

export const polish: GameDefinition = {
  id: 'polish',
  name: 'Polish Fox and Geese',
  aliases: ['Fox and Geese 10x10'],
  options: [startOption('fox')],
  rules: (options) => checkerboardRules(10, '5f4', options),
};

export const kotiKeliya: GameDefinition = {
  id: 'koti-keliya',
  name: 'Koti Keliya',
  aliases: ['Fox and Geese 12x12'],
  options: [
    startOption('leopard'),
    option('reach', 'The leopard moves', [
      ['1', 'One square'],
      ['2', 'One or two squares'],
    ]),
  ],
  rules: (options) => checkerboardRules(12, '5f6', options, { name: 'leopard', plural: 'leopards' }),
};
