import type { GameDescription } from '../description.ts';
import { anyWay, option } from './parts.ts';

export const herdGames: GameDescription[] = [
  {
    id: 'schapendief',
    name: 'De Schapendief',
    aliases: ['The Sheep Thief', 'De Schafendief'],
    board: { kind: 'grid', files: 9, ranks: 6, scenery: true },
    zones: { 'rank-3': 'a3-i3', 'rank-4': 'a4-i4', 'rank-5': 'a5-i5', 'last-rank': 'a6-i6' },
    pieces: {
      f: { name: 'thief', plural: 'thieves', moves: anyWay, takes: ['G', 'S'] },
      d: { name: 'dog', moves: ['sideways'], range: [2, 2], takes: ['G'] },
      G: { name: 'sheep', plural: 'sheep', moves: ['forward'], exits: 'last-rank' },
      S: { name: 'shepherd', moves: anyWay, takes: ['d'], exits: 'last-rank' },
    },
    leaders: { geese: 'S' },
    setup: '4f4/5d3/4d4/3d5/GGGG1GGGG/GGGGSGGGG',
    first: 'geese',
    goals: [],
    passes: ['fox', 'geese'],
    score: { saved: { G: 1 }, lost: { G: 1, S: 5 } },
    options: [
      option('start', 'Start', {
        fixed: ['Dogs already placed'],
        free: ['Place the dogs first', { placing: { piece: 'd', zones: ['rank-3', 'rank-4', 'rank-5'] } }],
      }),
      option('rules', 'Captures', {
        horn: ['The thief takes sheep, the shepherd takes dogs'],
        plain: ['The thief takes only the shepherd', { pieces: { f: { takes: ['S'] }, S: { takes: [] } } }],
      }),
    ],
  },
  {
    id: 'buffalo',
    name: 'Buffalo',
    aliases: ['Buffalo Chess', 'Prairie', 'Trespass', 'Bison'],
    board: { kind: 'grid', files: 11, ranks: 7, scenery: true },
    zones: { 'between-rivers': 'a2-k6', 'far-bank': 'a7-k7' },
    pieces: {
      f: { name: 'chief', moves: anyWay, takes: ['G'], within: 'between-rivers' },
      d: { name: 'dog', moves: anyWay, range: [1, 11], within: 'between-rivers' },
      G: { name: 'buffalo', plural: 'buffaloes', moves: ['forward'] },
    },
    setup: '11/3ddfdd3/11/11/11/11/GGGGGGGGGGG',
    first: 'geese',
    goals: [
      { kind: 'reach', piece: 'G', zone: 'far-bank' },
      { kind: 'reduce', to: 0 },
    ],
  },
];
