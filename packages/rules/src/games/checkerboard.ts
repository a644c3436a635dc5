import type { GameDescription, GoalDescription, RulesDescription } from '../description.ts';
import { diagonally, fox, goose, option, orthogonally, startOption } from './parts.ts';

const foxHome: GoalDescription = { kind: 'reach', piece: 'f', zone: 'home' };
const onFarRow = { placing: { piece: 'f', zones: ['far-row'] } } as const;

/** One piece must get past a row of geese, on a board whose top right corner is `corner`. */
function chase(corner: string, setup: string, hunter: { name: string } = fox): RulesDescription {
  const size = Number(corner.slice(1));
  return {
    board: { kind: 'checkered', files: size, ranks: size },
    zones: { home: `a1-${corner[0]}1`, 'far-row': `a${size}-${corner}` },
    pieces: {
      f: { ...hunter, moves: diagonally },
      G: { ...goose, count: [1, size / 2], moves: ['diagonally-forward'] },
    },
    setup,
    first: 'fox',
    goals: [foxHome, { kind: 'gather', zone: 'far-row' }],
  };
}

export const checkerboardGames: GameDescription[] = [
  {
    id: 'classic',
    name: 'Fox and Geese',
    aliases: ['Fox and Hounds', 'Wolf and Sheep', 'Devil and Tailors', 'Vargen och Fåren'],
    ...chase('h8', '3f4/8/8/8/8/8/8/G1G1G1G1'),
    options: [
      startOption('fox', onFarRow),
      option('far-row', 'Geese that all reach the far row', {
        win: ['Win'],
        lose: ['Lose', { goals: [foxHome] }],
      }),
    ],
  },
  {
    id: 'polish',
    name: 'Polish Fox and Geese',
    aliases: ['Fox and Geese 10x10'],
    ...chase('j10', '5f4/10/10/10/10/10/10/10/10/G1G1G1G1G1'),
    options: [startOption('fox', onFarRow)],
  },
  {
    id: 'koti-keliya',
    name: 'Koti Keliya',
    aliases: ['Fox and Geese 12x12'],
    ...chase('l12', '5f6/12/12/12/12/12/12/12/12/12/12/G1G1G1G1G1G1', { name: 'leopard' }),
    options: [
      startOption('leopard', onFarRow),
      option('reach', 'The leopard moves', {
        1: ['One square'],
        2: ['One or two squares', { pieces: { f: { range: [1, 2] } } }],
      }),
    ],
  },
  {
    id: 'diamond',
    name: 'The Fox and the Hounds',
    aliases: ['Diamond Fox and Hounds'],
    board: { kind: 'checkered', files: 8, ranks: 8, tilted: true },
    zones: { home: 'a1' },
    pieces: {
      f: { ...fox, moves: orthogonally },
      G: { name: 'hound', count: [1, 4], moves: ['forward', 'sideways'] },
    },
    setup: '7f/8/8/8/8/G7/1G6/G1G5',
    first: 'fox',
    goals: [foxHome],
    sidewaysLimit: 9,
  },
];
