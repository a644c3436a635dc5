// The diagrams that were set by hand. Their captions are in notes.ts, and any other diagram is found by playing.
import type { Scene } from '../../ui/scene.ts';

export interface Example {
  /** The start by default. */
  scene?: Scene | string;
  /** The moves that "Show me" plays, with spaces between. */
  line: string;
  /** Whether every way that the first piece can go is drawn, and not just the first move. */
  allWays?: boolean;
}

const line = (line: string, scene?: Scene): Example => ({ line, scene });
const ways = (line: string, scene: Scene): Example => ({ line, scene, allWays: true });

/** By game, and then by the key of a section or by the option that is shown in use. */
export const examples: Record<string, Record<string, Example>> = {
  classic: {
    setUp: line('d8-e7 a1-b2 e7-d6 c1-d2'),
    f: ways('e5-d4 h2-g3 d4-c5', { turn: 'fox', f: 'e5', G: 'b2 d2 f2 h2' }),
    G: ways('f2-e3 d6-c5', { turn: 'geese', f: 'd6', G: 'b2 d2 f2 h2' }),
    fox: line('e3-d2 f2-e3 d2-c1', { turn: 'fox', f: 'e3', G: 'b4 c3 f2 h2' }),
    geese: line('e5-f6 g7-f8 f6-g7', { turn: 'geese', f: 'g7', G: 'c7 e7 e5 g5' }),
    'start=free': line('@h8 h8-g7'),
    'far-row=lose': line('g7-h8 c5-d4', { turn: 'geese', f: 'c5', G: 'b8 d8 f8 g7' }),
  },
  polish: {
    setUp: line('f10-e9 a1-b2 e9-f8 c1-d2'),
    f: ways('f6-e5 j4-i5 e5-d6', { turn: 'fox', f: 'f6', G: 'b4 d4 f4 h4 j4' }),
    fox: line('e3-d2 f2-e3 d2-c1', { turn: 'fox', f: 'e3', G: 'b4 c3 f2 h2 j2' }),
    geese: line('g7-h8 i9-h10 h8-i9', { turn: 'geese', f: 'i9', G: 'c9 e9 g9 g7 i7' }),
    'start=free': line('@b10 b10-c9'),
  },
  'koti-keliya': {
    setUp: line('f12-g11 a1-b2 g11-f10 c1-d2'),
    f: ways('f8-g7 l6-k7 g7-h8', { turn: 'fox', f: 'f8', G: 'b6 d6 f6 h6 j6 l6' }),
    fox: line('g3-f2 h2-g3 f2-e1', { turn: 'fox', f: 'g3', G: 'b4 d4 e3 h2 j2 l2' }),
    geese: line('i9-j10 k11-j12 j10-k11', { turn: 'geese', f: 'k11', G: 'c11 e11 g11 i11 i9 k9' }),
    'start=free': line('@l12 l12-k11'),
    'reach=2': ways('f6-h4', { turn: 'fox', f: 'f6', G: 'b4 d4 e5 h2 j2 l2' }),
  },
  diamond: {
    setUp: line('h8-g7 a3-b4 g7-f6 c1-d2'),
    G: ways('c3-d4 f6-e7 d4-c5', { turn: 'geese', f: 'f6', G: 'a1 c3 a5 e1' }),
    sideways: line('c3-b4 f6-e5 b4-c5', {
      turn: 'geese',
      f: 'f6',
      G: 'a1 c3 a5 e1',
      fields: { sideways: 8 },
    }),
    fox: line('c3-b2 d2-c3 b2-a1', { turn: 'fox', f: 'c3', G: 'b4 d4 d2 f2' }),
    geese: line('g5-h6 g7-h8 f6-g7', { turn: 'geese', f: 'g7', G: 'e7 f6 g5 f8' }),
  },
  renard: {
    setUp: line('d4-d5 b3-b4 d5-e5 f3-f4'),
    G: ways('d4-e5', { turn: 'geese', f: 'd7', G: 'd4 b3 f3 c2 d2 e2 c1 e1' }),
    captures: line('d5xd3', { turn: 'fox', f: 'd5', G: 'd4 b3 c3 e3 f3 c2 d2 e2 c1 e1' }),
    penalty: line('d5-d6 @d1 d2-d3', { turn: 'fox', f: 'd5', G: 'd4 b3 c3 e3 f3 c2 d2 e2 c1 e1' }),
    fox: line('d3xd1', { turn: 'fox', f: 'd3', G: 'b4 f4 b3 c3 e3 f3 c2 d2 e2 c1 e1' }),
    geese: line('e6-e7', { turn: 'geese', f: 'd7', G: 'c7 c6 d6 e6 c5 d5 e5 d4' }),
    'fox=diagonal-capture': ways('d6xf4', { turn: 'fox', f: 'd6', G: 'e5 b3 c3 d3 e3 f3 d2' }),
    'jumps=multi': line('d5xd3xf3', { turn: 'fox', f: 'd5', G: 'd4 e3 b3 c3 c2 d2 e2 c1 d1 e1' }),
  },
  cross: {
    setUp: line('d4-d5 a3-a4 d5-e5 g3-g4'),
    G: ways('d4-d3', { turn: 'geese', f: 'd7', G: 'd4 b3 f3 c2 d2 e2 c1 d1 e1' }),
    captures: line('d5xd3xf3', { turn: 'fox', f: 'd5', G: 'd4 e3 b3 c3 c2 d2 e2 c1 d1 e1' }),
    fox: line('c5xe3', { turn: 'fox', f: 'c5', G: 'd4 b3 c3 c2 d2 e2' }),
    geese: line('e6-e7', { turn: 'geese', f: 'd7', G: 'c7 c6 d6 e6 c5 d5 e5 d4' }),
    'geese=17': line('d4-d5 c3-c4 d5-d6 e3-e4'),
    'start=free': line('@d6 a3-a4'),
  },
  asalto: {
    setUp: line('b5-c5 e6-d6 f5-e5'),
    G: ways('d4-c4 c7-d6', { turn: 'geese', f: 'c7 e7', G: 'd4 b3 c3 d3 e3 f3 c2 d2 e2 d1' }),
    captures: line('d6xd4xf4', {
      turn: 'fox',
      f: 'd6 e7',
      G: 'd5 e4 a4 a3 b3 c3 d3 e3 f3 c2 d2 e2 c1 d1 e1',
    }),
    geese: line('d4-d5', { turn: 'geese', f: 'b3 f3', G: 'c5 e5 c6 d6 e6 c7 d7 e7 d4' }),
    fox: line('c6xc4', { turn: 'fox', f: 'c6 e6', G: 'c5 a4 g4 b3 c3 d3 e3 c2 d2' }),
    'start=free': line('@c5 @e5 d4-d5'),
  },
  schapendief: {
    setUp: line('a2-a3 e6-d5 e1-e2'),
    G: line('b5-b6 g5-f5 b6-out', { turn: 'geese', f: 'g5', d: 'h3', S: 'd4', G: 'b5 c3 e2' }),
    d: ways('e4xc4', { turn: 'fox', f: 'e6', d: 'e4', S: 'e1', G: 'c4 b2 g2 h3' }),
    S: line('e3xe4 e5xe4', { turn: 'geese', f: 'e5', d: 'e4', S: 'e3', G: 'b2 c3 g2 h3' }),
    score: line('b6-out g4-f5 c6-out', { turn: 'geese', f: 'g4', d: 'h3', S: 'c6', G: 'b6' }),
    'start=free': line('@b3 @e4 @h5 a2-a3'),
    'rules=plain': ways('e4xf3', { turn: 'fox', f: 'e4', d: 'h5', S: 'f3', G: 'd4 d3 b2' }),
  },
  buffalo: {
    setUp: line('a1-a2 d6-a3 k1-k2'),
    G: line('e2-e3', { turn: 'geese', f: 'g5', d: 'c4', G: 'c3 e2 i3' }),
    d: line('e6-b3', { turn: 'fox', f: 'i6', d: 'e6', G: 'b2 h1 j2' }),
    f: ways('f5xe4', { turn: 'fox', f: 'f5', d: 'b4', G: 'b3 e4 j2' }),
    geese: line('b5-b6 h5-g6 b6-b7', { turn: 'geese', f: 'h5', d: 'h4 j3', G: 'b5 h3 j2' }),
    fox: line('f5xe4', { turn: 'fox', f: 'f5', d: 'b4 j3', G: 'b3 e4 j2' }),
  },
  'bagh-chal': {
    'repetition=forbidden': line('a1-b1 c3-c4 b1-a1', {
      turn: 'fox',
      f: 'a1 a5 e5 e1',
      G: 'c1 d1 a2 b2 d2 e2 a3 c3 e3 a4 b4 d4 e4 b5 c5 d5',
      fields: { taken: 4 },
    }),
  },
};
