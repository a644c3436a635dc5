import type { GameDescription } from '../description.ts';
import { anyWay, crossBoard, fox, goose, neverBack, orthogonally, startOption } from './parts.ts';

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
    setup: '7/7/G5G/G2f2G/GGGGGGG/2GGG2/2GGG2',
    first: 'fox',
    goals: [
      { kind: 'reach', piece: 'f', zone: 'home' },
      { kind: 'reduce', to: 0 },
    ],
    penalty: { kind: 'owe', zone: 'home' },
    passes: ['geese'],
    options: [
      {
        id: 'fox',
        label: 'The fox',
        choices: [
          { id: 'any', label: 'Moves along any line' },
          {
            id: 'orthogonal',
            label: 'Never moves diagonally',
            change: { pieces: { f: { moves: orthogonally, jumps: orthogonally } } },
          },
          {
            id: 'diagonal-capture',
            label: 'Moves diagonally only to capture',
            change: { pieces: { f: { moves: orthogonally } } },
          },
        ],
      },
      {
        id: 'jumps',
        label: 'Jumps',
        choices: [
          { id: 'single', label: 'One a turn' },
          { id: 'multi', label: 'May be chained', change: { pieces: { f: { chains: true } } } },
        ],
      },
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
      {
        id: 'geese',
        label: 'Geese',
        choices: [
          { id: '13', label: '13, moving along any line' },
          {
            id: '15',
            label: '15, never backward',
            change: { setup: '7/7/7/G2f2G/GGGGGGG/2GGG2/2GGG2', pieces: { G: { moves: neverBack } } },
          },
          {
            id: '17',
            label: '17, only forward or sideways',
            change: {
              setup: '7/7/G5G/G2f2G/GGGGGGG/2GGG2/2GGG2',
              pieces: { G: { moves: ['forward', 'sideways'] } },
            },
          },
        ],
      },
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
