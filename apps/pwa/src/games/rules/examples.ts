// The diagrams that were set by hand. Their captions are in notes.ts, and any other diagram is found by playing.

export interface Example {
  /** The start by default. */
  position?: string;
  /** The moves that "Show me" plays, with spaces between. */
  line: string;
  /** Whether every way that the first piece can go is drawn, and not just the first move. */
  allWays?: boolean;
}

const line = (line: string, position?: string): Example => ({ line, position });
const ways = (line: string, position: string): Example => ({ line, position, allWays: true });

/** By game, and then by the key of a section or by the option that is shown in use. */
export const examples: Record<string, Record<string, Example>> = {
  classic: {
    setUp: line('d8-e7 a1-b2 e7-d6 c1-d2'),
    f: ways('e5-d4 h2-g3 d4-c5', '8/8/8/4f3/8/8/1G1G1G1G/8 f'),
    G: ways('f2-e3 d6-c5', '8/8/3f4/8/8/8/1G1G1G1G/8 g'),
    fox: line('e3-d2 f2-e3 d2-c1', '8/8/8/8/1G6/2G1f3/5G1G/8 f'),
    geese: line('e5-f6 g7-f8 f6-g7', '8/2G1G1f1/8/4G1G1/8/8/8/8 g'),
    'start=free': line('@h8 h8-g7'),
    'far-row=lose': line('g7-h8 c5-d4', '1G1G1G2/6G1/8/2f5/8/8/8/8 g'),
  },
  polish: {
    'start=free': line('@b10 b10-c9'),
  },
  'koti-keliya': {
    'start=free': line('@l12 l12-k11'),
    'reach=2': ways('f6-h4', '12/12/12/12/12/12/5f6/4G7/1G1G8/12/7G1G1G/12 f'),
  },
  diamond: {
    sideways: line('c3-b4 f6-e5 b4-c5', '8/8/5f2/G7/8/2G5/8/G3G3 g sideways=8'),
    fox: line('c3-b2 d2-c3 b2-a1', '8/8/8/8/1G1G4/2f5/3G1G2/8 f'),
    geese: line('g5-h6 g7-h8 f6-g7', '5G2/4G1f1/5G2/6G1/8/8/8/8 g'),
  },
  renard: {
    penalty: line('d5-d6 @d1 d2-d3', '7/7/3f3/3G3/1GG1GG1/2GGG2/2G1G2 f'),
    fox: line('d3xd1', '7/7/7/1G3G1/1GGfGG1/2GGG2/2G1G2 f'),
    geese: line('e6-e7', '2Gf3/2GGG2/2GGG2/3G3/7/7/7 g'),
    'fox=diagonal-capture': ways('d6xf4', '7/3f3/4G2/7/1GGGGG1/3G3/7 f'),
    'jumps=multi': line('d5xd3xf3', '7/7/3f3/3G3/1GG1G2/2GGG2/2GGG2 f'),
  },
  cross: {
    G: ways('d4-d3', '3f3/7/7/3G3/1G3G1/2GGG2/2GGG2 g'),
    fox: line('c5xe3', '7/7/2f4/3G3/1GG4/2GGG2/7 f'),
    geese: line('e6-e7', '2Gf3/2GGG2/2GGG2/3G3/7/7/7 g'),
    'geese=17': line('d4-d5 c3-c4 d5-d6 e3-e4'),
    'start=free': line('@d6 a3-a4'),
  },
  asalto: {
    captures: line('d6xd4xf4', '4f2/3f3/3G3/G3G2/GGGGGG1/2GGG2/2GGG2 f'),
    geese: line('d4-d5', '2GGG2/2GGG2/2G1G2/3G3/1f3f1/7/7 g'),
    fox: line('c6xc4', '7/2f1f2/2G4/G5G/1GGGG2/2GG3/7 f'),
    'start=free': line('@c5 @e5 d4-d5'),
  },
  schapendief: {
    G: line('b5-b6 g5-f5 b6-out', '9/1G4f2/3S5/2G4d1/4G4/9 g'),
    d: ways('e4xc4', '4f4/9/2G1d4/7G1/1G4G2/4S4 f'),
    S: line('e3xe4 e5xe4', '9/4f4/4d4/2G1S2G1/1G4G2/9 g'),
    score: line('b6-out g4-f5 c6-out', '1GS6/9/6f2/7d1/9/9 g'),
    'start=free': line('@b3 @e4 @h5 a2-a3'),
    'rules=plain': ways('e4xf3', '9/7d1/3Gf4/3G1S3/1G7/9 f'),
  },
  buffalo: {
    G: line('e2-e3', '11/11/6f4/2d8/2G5G2/4G6/11 g'),
    d: line('e6-b3', '11/4d3f2/11/11/11/1G7G1/7G3 f'),
    f: ways('f5xe4', '11/11/5f5/1d2G6/1G9/9G1/11 f'),
    geese: line('b5-b6 h5-g6 b6-b7', '11/11/1G5f3/7d3/7G1d1/9G1/11 g'),
    fox: line('f5xe4', '11/11/5f5/1d2G6/1G7d1/9G1/11 f'),
  },
  'bagh-chal': {
    'repetition=forbidden': line('a1-b1 c3-c4 b1-a1', 'fGGGf/GG1GG/G1G1G/GG1GG/f1GGf f taken=4'),
  },
};
