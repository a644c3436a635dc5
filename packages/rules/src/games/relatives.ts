import type { GameDescription } from '../description.ts';
import { alquerque, alquerqueRows, anyWay, crossBoard, diagonally, fox, neverBack, option } from './parts.ts';

/** Both sides go along any line, and the first also jumps. */
const roaming = (jumper: string, flock: string): GameDescription['pieces'] => ({
  f: { name: jumper, moves: anyWay, jumps: anyWay },
  G: { name: flock, moves: anyWay },
});

export const relatives: GameDescription[] = [
  {
    id: 'two-foxes',
    name: 'Two Foxes',
    aliases: ['El Zorro'],
    board: crossBoard,
    zones: { fortress: 'c5-e7' },
    pieces: {
      f: { ...fox, moves: anyWay, jumps: anyWay },
      G: { name: 'hen', moves: neverBack },
    },
    setup: '2f1f2/7/7/GGGGGGG/GGGGGGG/2GGG2/2GGG2',
    first: 'fox',
    goals: [
      { kind: 'reduce', to: 8 },
      { kind: 'fill', zone: 'fortress' },
    ],
    passes: ['geese'],
  },
  {
    id: 'jeu-de-renard',
    name: 'Jeu de Renard',
    aliases: ['Jeu du Renard'],
    board: { kind: 'checkered', files: 8, ranks: 8 },
    pieces: {
      f: { ...fox, moves: diagonally, jumps: diagonally },
      G: { name: 'hen', moves: ['diagonally-forward'] },
    },
    setup: '3f4/8/8/8/8/G1G1G1G1/1G1G1G1G/G1G1G1G1',
    placing: { piece: 'f' },
    first: 'geese',
    goals: [{ kind: 'reduce', to: 0 }],
  },
  {
    id: 'hare-and-hounds',
    name: 'Hare and Hounds',
    aliases: ['Jeu Militaire', 'Military Game', 'French Military Game'],
    board: {
      kind: 'points',
      scenery: true,
      lines: 'a2-a4 b1-b5 c2-c4 a2-c2 a3-c3 a4-c4 a2-c4 c2-a4 b1-a2 b1-c2 a4-b5 c4-b5'.split(' '),
    },
    zones: { home: 'a2 b1 c2' },
    pieces: {
      f: { name: 'hare', moves: anyWay },
      G: { name: 'hound', moves: neverBack },
    },
    setup: '3/3/3/GfG/1G1',
    first: 'fox',
    goals: [{ kind: 'reach', piece: 'f', zone: 'home' }],
    stallWinner: 'fox',
  },
  {
    id: 'catch-the-hare',
    name: 'Catch the Hare',
    aliases: ['Cercar la Liebre'],
    board: alquerque,
    pieces: roaming('hare', 'hunter'),
    setup: '5/5/G1f1G/GGGGG/GGGGG',
    first: 'geese',
    goals: [{ kind: 'reduce', to: 9 }],
  },
  {
    id: 'adugo',
    name: 'Adugo',
    aliases: ['Jogo da Onça', 'Jaguar and Dogs'],
    board: {
      kind: 'points',
      lines: [...`${alquerqueRows} c1-c7 a3-e7 e3-a7 b6-d6`.split(' '), 'a7 c7 e7'],
      scenery: true,
    },
    zones: { den: 'a6-e7' },
    pieces: roaming('jaguar', 'dog'),
    setup: '5/5/5/5/GGfGG/GGGGG/GGGGG',
    first: 'fox',
    goals: [{ kind: 'reduce', to: 9 }],
  },
  {
    id: 'bagh-chal',
    name: 'Bagh Chal',
    aliases: ['Bagha Chal', 'Tigers and Goats'],
    board: alquerque,
    pieces: roaming('tiger', 'goat'),
    setup: 'f3f/5/5/5/f3f',
    reserve: 20,
    first: 'geese',
    goals: [{ kind: 'reduce', to: 15 }],
    options: [
      option('repetition', 'Repeating a position', {
        draw: ['Draws the third time'],
        forbidden: ['Is forbidden', { repetition: 'forbidden' }],
      }),
    ],
  },
  // Four lines fan out from the apex, and a rectangle crosses them.
  {
    id: 'aadu-puli-attam',
    name: 'Aadu Puli Attam',
    aliases: ['Pulijudam', 'Puli Meka', 'Lambs and Tigers'],
    board: {
      kind: 'points',
      lines: 'c5 b4-b1,c5-c1,c5 d4-d1,c5 e4-e1,a2-a4,f2-f4,a4-f4,a3-f3,a2-f2,b1-e1'.split(','),
      // biome-ignore format: a rank to a row
      places: {
      c5: [0, 42],
      a4: [-21, 21], b4: [-9, 21], c4: [-3, 21], d4: [3, 21], e4: [9, 21], f4: [21, 21],
      a3: [-21, 14], b3: [-12, 14], c3: [-4, 14], d3: [4, 14], e3: [12, 14], f3: [21, 14],
      a2: [-21, 7], b2: [-15, 7], c2: [-5, 7], d2: [5, 7], e2: [15, 7], f2: [21, 7],
      b1: [-18, 0], c1: [-6, 0], d1: [6, 0], e1: [18, 0],
    },
      scenery: true,
    },
    pieces: roaming('tiger', 'goat'),
    setup: '2f3/2ff2/6/6/6',
    reserve: 15,
    first: 'geese',
    goals: [{ kind: 'reduce', to: 10 }],
  },
];
