import type { WrittenGuide } from '../guide.ts';
import { PENTAGAMES } from './checkerboard.ts';

export const diamond: WrittenGuide = {
  sections: {
    setUp: {
      title: 'The set-up',
      text: [
        'Turn a chessboard so that it stands on its corner, with a1 nearest the hounds. Only the dark squares are used.',
        'Four hounds start at that tip, on a1, b2, a3 and c1. The fox starts at the far tip, h8, and moves first.',
      ],
      diagram: { line: 'h8-g7 a3-b4 g7-f6 c1-d2', caption: 'The hounds fan out as the board widens.' },
    },
    moves: {
      title: 'The moves',
      text: [
        'The fox steps to any empty dark square next to it. On the turned board that is up, down, left or right.',
        'A hound steps forward or sideways, never back. Nobody jumps and nobody is captured.',
      ],
      diagram: {
        scene: { turn: 'geese', f: 'f6', G: 'a1 c3 a5 e1' },
        reach: 'c3',
        line: 'c3-d4 f6-e7 d4-c5',
        caption: 'A hound has up to three ways to go.',
      },
    },
    nineSidewaysMoves: {
      title: 'Nine sideways moves at most',
      text: [
        'The hounds may make nine sideways moves in a row between them. Then one of them must go forward, which starts the count again. If none can, they lose.',
      ],
      diagram: {
        scene: { turn: 'geese', f: 'f6', G: 'a1 c3 a5 e1', fields: { sideways: 8 } },
        line: 'c3-b4 f6-e5 b4-c5',
        refuses: { after: 2, move: 'b4-c3' },
        ends: { counter: 9 },
        caption: 'One sideways move is left. Use it, then try another.',
      },
    },
    foxWins: {
      title: 'How the fox wins',
      text: ['The fox wins by reaching a1, the hounds’ own tip. No other square counts.'],
      diagram: {
        scene: { turn: 'fox', f: 'c3', G: 'b4 d4 d2 f2' },
        marks: 'a1',
        line: 'c3-b2 d2-c3 b2-a1',
        ends: { winner: 'fox' },
        caption: 'Every hound has gone too far to turn back.',
      },
    },
    houndsWin: {
      title: 'How the hounds win',
      text: ['The hounds win by leaving the fox no move.'],
      diagram: {
        scene: { turn: 'geese', f: 'g7', G: 'e7 f6 g5 f8' },
        line: 'g5-h6 g7-h8 f6-g7',
        ends: { winner: 'geese' },
        caption: 'The fox is chased back into its own corner.',
      },
    },
  },
  options: {},
  reconstructed:
    'We could not see the source’s diagram, so the set-up is ours. So is the limit on sideways moves, without which one hound could sit on a1 for ever.',
  solved: {
    winner: 'geese',
    moves: 18,
    text: 'Without the hound on a1 they would lose, which is why we chose four.',
  },
  history: ['A cousin of Fox and Geese on the same board, in which the fox has a single square to aim for.'],
  sources: PENTAGAMES,
};
