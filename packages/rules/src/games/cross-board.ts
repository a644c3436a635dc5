import type { GameDescription, Heading, PieceDescription, RulesChange } from '../description.ts';
import { anyWay, crossBoard, fox, goose, neverBack, option, orthogonally, startOption } from './parts.ts';

const seventeen = '7/7/G5G/G2f2G/GGGGGGG/2GGG2/2GGG2';
const foxWith = (f: Partial<PieceDescription>): RulesChange => ({ pieces: { f } });
const flock = (setup: string, moves: readonly Heading[]): RulesChange => ({
  setup,
  pieces: { G: { moves } },
});

export const crossGames: GameDescription[] = [
  {
    id: 'renard',
    name: 'Renard et les Poules',
    aliases: ['Le Renard et les Poules', 'Marelle Quintuple', 'Fox and Hens', 'The Fox and the Hens'],
    board: crossBoard,
    zones: { home: 'c1-e1' },
    pieces: {
      f: { ...fox, moves: anyWay, jumps: anyWay },
      G: { name: 'hen', count: [0, 32], moves: neverBack },
    },
    setup: seventeen,
    first: 'fox',
    goals: [
      { kind: 'reach', piece: 'f', zone: 'home' },
      { kind: 'reduce', to: 0 },
    ],
    penalty: { kind: 'owe', zone: 'home' },
    passes: ['geese'],
    options: [
      option('fox', 'The fox', {
        any: ['Moves along any line'],
        orthogonal: ['Never moves diagonally', foxWith({ moves: orthogonally, jumps: orthogonally })],
        'diagonal-capture': ['Moves diagonally only to capture', foxWith({ moves: orthogonally })],
      }),
      option('jumps', 'Jumps', {
        single: ['One a turn'],
        multi: ['May be chained', foxWith({ chains: true })],
      }),
    ],
  },
  {
    id: 'cross',
    name: 'Old Fox and Geese',
    aliases: ['Fox and Geese on the cross', 'Fuchs und Gänse'],
    board: crossBoard,
    pieces: {
      f: { ...fox, moves: anyWay, jumps: anyWay, chains: true },
      G: { ...goose, moves: anyWay },
    },
    setup: '7/7/7/3f3/GGGGGGG/2GGG2/2GGG2',
    first: 'fox',
    goals: [{ kind: 'reduce', to: 5 }],
    options: [
      option('geese', 'Geese', {
        13: ['13, moving along any line'],
        15: ['15, never backward', flock('7/7/7/G2f2G/GGGGGGG/2GGG2/2GGG2', neverBack)],
        17: ['17, only forward or sideways', flock(seventeen, ['forward', 'sideways'])],
      }),
      startOption('fox', { placing: { piece: 'f' }, first: 'geese' }),
    ],
  },
  {
    id: 'asalto',
    name: 'Asalto',
    aliases: ['Assault', 'German Tactics', 'Officers and Sepoys', 'Belagerungsspiel'],
    board: crossBoard,
    zones: { fortress: 'c5-e7' },
    pieces: {
      f: { name: 'officer', moves: anyWay, jumps: anyWay, chains: true },
      G: { name: 'soldier', moves: neverBack },
    },
    setup: '7/2f1f2/GG3GG/GGGGGGG/GGGGGGG/2GGG2/2GGG2',
    first: 'geese',
    goals: [
      { kind: 'reduce', to: 8 },
      { kind: 'fill', zone: 'fortress' },
    ],
    penalty: { kind: 'compulsory' },
    options: [startOption('officers', { placing: { piece: 'f', zones: ['fortress', 'fortress'] } })],
  },
];
