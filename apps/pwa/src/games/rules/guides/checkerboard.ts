import type { Passage, WrittenGuide } from '../guide.ts';

export const PENTAGAMES = 'Pentagames (1990), as retold on the web';

const freeStart = (fox: string, variant: string, line: string): Passage<string> => ({
  text: [
    `Instead of starting on its usual square, the ${fox} may be placed on any dark square of the top row. It then makes the first move as well.`,
  ],
  diagram: { variant, line, caption: `Place the ${fox}, then move it.` },
});

export const classic: WrittenGuide = {
  sections: {
    setUp: {
      title: 'The set-up',
      text: [
        'Any chess or draughts board will do. Only the dark squares are used.',
        'Four geese fill the bottom row. The fox starts at the top, on d8, and moves first. After that the two sides take turns, moving one piece each time.',
      ],
      diagram: {
        line: 'd8-e7 a1-b2 e7-d6 c1-d2',
        caption: 'The fox heads down. The geese set off to meet it.',
      },
    },
    fox: {
      title: 'The fox',
      text: [
        'The fox steps one square diagonally, forward or backward, to an empty square.',
        'Nobody jumps in this game, and nobody is ever captured.',
      ],
      diagram: {
        scene: { turn: 'fox', f: 'e5', G: 'b2 d2 f2 h2' },
        reach: 'e5',
        line: 'e5-d4 h2-g3 d4-c5',
        caption: 'The fox has four ways to go, and can always turn back.',
      },
    },
    geese: {
      title: 'The geese',
      text: [
        'A goose steps one square diagonally, but only forward, up the board.',
        'A goose can never come back, so once the fox is behind it, it is of no more use.',
      ],
      diagram: {
        scene: { turn: 'geese', f: 'd6', G: 'b2 d2 f2 h2' },
        reach: 'f2',
        line: 'f2-e3 d6-c5',
        refuses: { after: 2, move: 'e3-f2' },
        caption: 'Move a goose, then the fox. Now try to bring the goose back.',
      },
    },
    foxWins: {
      title: 'How the fox wins',
      text: ['The fox wins by reaching the bottom row, where the geese began. Any square of it will do.'],
      diagram: {
        scene: { turn: 'fox', f: 'e3', G: 'b4 c3 f2 h2' },
        marks: 'a1 c1 e1 g1',
        line: 'e3-d2 f2-e3 d2-c1',
        ends: { winner: 'fox' },
        caption: 'The geese have left a gap, and the fox slips through.',
      },
    },
    geeseWin: {
      title: 'How the geese win',
      text: [
        'The geese win by penning the fox, so that on its turn it has no move. The edge of the board helps them.',
        'They also win if all four reach the top row. If they have no move before that, they lose.',
      ],
      diagram: {
        scene: { turn: 'geese', f: 'g7', G: 'c7 e7 e5 g5' },
        line: 'e5-f6 g7-f8 f6-g7',
        ends: { winner: 'geese' },
        caption: 'The fox is driven to the top row and shut in.',
      },
    },
  },
  options: {
    start: freeStart('fox', 'classic:start=free', '@h8 h8-g7'),
    'far-row': {
      text: [
        'Normally, geese that all reach the top row have won. The commoner rule elsewhere is harsher: they have run out of moves, so they lose.',
      ],
      diagram: {
        variant: 'classic:far-row=lose',
        scene: { turn: 'geese', f: 'c5', G: 'b8 d8 f8 g7' },
        line: 'g7-h8 c5-d4',
        ends: { winner: 'fox' },
        caption: 'With “Lose”, the last goose arrives and the geese are stuck.',
      },
    },
  },
  solved: {
    winner: 'geese',
    moves: 22,
    text: 'In practice, one careless step is enough to let the fox through.',
  },
  history: [
    'This is perhaps the simplest game of the family. It goes by many names: Fox and Hounds, Wolf and Sheep, Devil and Tailors and, in Sweden, Vargen och Fåren.',
    'It shares its English name with an older game on a cross-shaped board, which you will find here as Old Fox and Geese.',
  ],
  sources: `${PENTAGAMES}; Wikipedia; Fred Horn’s article at abstractgames.org`,
};

export const polish: WrittenGuide = {
  sections: {
    setUp: {
      title: 'The set-up',
      text: [
        'This is Fox and Geese on the dark squares of a 10×10 board. Five geese fill the bottom row. The fox starts on f10 and moves first.',
      ],
      diagram: {
        line: 'f10-e9 a1-b2 e9-f8 c1-d2',
        caption: 'A wider field, and one more goose to cover it.',
      },
    },
    moves: {
      title: 'The moves',
      text: [
        'The fox steps one square along any diagonal. A goose steps one square diagonally forward, and never back.',
        'Pieces move only to empty squares. There is no jumping and no capturing.',
      ],
      diagram: {
        scene: { turn: 'fox', f: 'f6', G: 'b4 d4 f4 h4 j4' },
        reach: 'f6',
        line: 'f6-e5 j4-i5 e5-d6',
        caption: 'The fox comes up to the line, and turns away to try elsewhere.',
      },
    },
    foxWins: {
      title: 'How the fox wins',
      text: ['The fox wins by reaching any square of the bottom row.'],
      diagram: {
        scene: { turn: 'fox', f: 'e3', G: 'b4 c3 f2 h2 j2' },
        marks: 'a1 c1 e1 g1 i1',
        line: 'e3-d2 f2-e3 d2-c1',
        ends: { winner: 'fox' },
        caption: 'Once the fox is past, no goose can turn to follow it.',
      },
    },
    geeseWin: {
      title: 'How the geese win',
      text: [
        'The geese win when the fox has no move, or when all five stand on the top row. If they have no move before that, they lose.',
      ],
      diagram: {
        scene: { turn: 'geese', f: 'i9', G: 'c9 e9 g9 g7 i7' },
        line: 'g7-h8 i9-h10 h8-i9',
        ends: { winner: 'geese' },
        caption: 'The fox is pressed against the top edge.',
      },
    },
  },
  options: { start: freeStart('fox', 'polish:start=free', '@b10 b10-c9') },
  solved: { winner: 'geese', moves: 36 },
  history: [
    'In France the game is played on the board of Polish draughts, with a fifth goose to fill the row.',
  ],
  sources: PENTAGAMES,
};

export const kotiKeliya: WrittenGuide = {
  sections: {
    setUp: {
      title: 'The set-up',
      text: [
        'The board has twelve squares a side, and only the dark ones are used. A leopard takes the place of the fox. It starts on f12 and moves first.',
        'Six pieces, which we call geese as in the other games, fill the bottom row.',
      ],
      diagram: { line: 'f12-g11 a1-b2 g11-f10 c1-d2', caption: 'The largest board of the family.' },
    },
    moves: {
      title: 'The moves',
      text: [
        'The leopard steps one square along any diagonal. A goose steps one square diagonally forward, and never back.',
        'Pieces move only to empty squares. There is no jumping and no capturing.',
      ],
      diagram: {
        scene: { turn: 'fox', f: 'f8', G: 'b6 d6 f6 h6 j6 l6' },
        reach: 'f8',
        line: 'f8-g7 l6-k7 g7-h8',
        caption: 'The leopard prowls along the line, looking for a gap.',
      },
    },
    leopardWins: {
      title: 'How the leopard wins',
      text: ['The leopard wins by reaching any square of the bottom row.'],
      diagram: {
        scene: { turn: 'fox', f: 'g3', G: 'b4 d4 e3 h2 j2 l2' },
        marks: 'a1 c1 e1 g1 i1 k1',
        line: 'g3-f2 h2-g3 f2-e1',
        ends: { winner: 'fox' },
        caption: 'One gap is all that it needs.',
      },
    },
    geeseWin: {
      title: 'How the geese win',
      text: [
        'The geese win when the leopard has no move, or when all six stand on the top row. If they have no move before that, they lose.',
      ],
      diagram: {
        scene: { turn: 'geese', f: 'k11', G: 'c11 e11 g11 i11 i9 k9' },
        line: 'i9-j10 k11-j12 j10-k11',
        ends: { winner: 'geese' },
        caption: 'The leopard is caged at the top of the board.',
      },
    },
  },
  options: {
    start: freeStart('leopard', 'koti-keliya:start=free', '@l12 l12-k11'),
    reach: {
      text: [
        'In the form that Parker described in 1909, the leopard may slide one or two squares in a straight line. It still cannot pass over a goose.',
      ],
      diagram: {
        variant: 'koti-keliya:reach=2',
        scene: { turn: 'fox', f: 'f6', G: 'b4 d4 e5 h2 j2 l2' },
        reach: 'f6',
        line: 'f6-h4',
        caption: 'Up to two squares, unless a goose is in the way.',
      },
    },
  },
  solved: {
    winner: 'geese',
    moves: 52,
    text: 'We worked this out ourselves, and have found no published result. It is for the one-square leopard only.',
  },
  history: [
    'Koti Keliya, “the Leopard Game”, comes from Sri Lanka. H. Parker described it in 1909. In his account the six pieces are cattle or dogs, and the leopard may move two squares.',
  ],
  sources: `${PENTAGAMES}; H. Parker, Ancient Ceylon (1909), as quoted by the Ludii portal`,
};
