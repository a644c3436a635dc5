import type { WrittenGuide } from '../guide.ts';

const stalledDraw = (piece: string): string =>
  `The game is a draw if the same position comes up for the third time, or each side makes fifty moves with no capture, no piece placed and no ${piece} going forward. The sources have no such rule: we added it so that every game ends.`;

const BOARD =
  'The board is a cross of 33 points. Pieces stand on the points and move along the lines, so they can go diagonally only where a diagonal is drawn.';

export const renard: WrittenGuide = {
  sections: {
    setUp: {
      title: 'The set-up',
      text: [
        BOARD,
        'Seventeen hens fill the bottom three rows, with two more up each side. The fox starts in the centre and moves first.',
      ],
      diagram: { line: 'd4-d5 b3-b4 d5-e5 f3-f4', caption: 'The hens advance together.' },
    },
    hens: {
      title: 'The hens',
      text: [
        'A hen steps to the next empty point: forward, diagonally forward or sideways, but never back. Hens do not capture.',
        'If no hen can move, the hens pass.',
      ],
      diagram: {
        scene: { turn: 'geese', f: 'd7', G: 'd4 b3 f3 c2 d2 e2 c1 e1' },
        reach: 'd4',
        line: 'd4-e5',
        caption: 'From the centre a hen has five ways to go.',
      },
    },
    fox: {
      title: 'The fox',
      text: [
        'The fox steps along any line, in any direction. It captures a hen next to it by jumping over her to the empty point straight beyond, along a line. It takes one hen a turn.',
      ],
      diagram: {
        scene: { turn: 'fox', f: 'd5', G: 'd4 b3 c3 e3 f3 c2 d2 e2 c1 e1' },
        line: 'd5xd3',
        caption: 'The hen on d4 has nobody behind her.',
      },
    },
    missedCaptureCosts: {
      title: 'A missed capture costs a hen',
      text: [
        'The fox need not capture. But if it steps when it could have jumped, the hens are owed one more hen.',
        'They start their turn by placing her on c1, d1 or e1, and then move as usual. If those points are full, the debt waits. Only one hen is placed each turn, and there may come to be more than seventeen.',
      ],
      diagram: {
        scene: { turn: 'fox', f: 'd5', G: 'd4 b3 c3 e3 f3 c2 d2 e2 c1 e1' },
        line: 'd5-d6 @d1 d2-d3',
        ends: { counter: 0 },
        caption: 'The fox walks away, so the hens place one and then move.',
      },
    },
    foxWins: {
      title: 'How the fox wins',
      text: ['The fox wins by reaching the bottom row, or by taking the last hen.'],
      diagram: {
        scene: { turn: 'fox', f: 'd3', G: 'b4 f4 b3 c3 e3 f3 c2 d2 e2 c1 e1' },
        marks: 'd1',
        line: 'd3xd1',
        ends: { winner: 'fox' },
        caption: 'One jump, and the fox is in the henhouse.',
      },
    },
    hensWin: {
      title: 'How the hens win',
      text: ['The hens win by leaving the fox no step and no jump.', stalledDraw('hen')],
      diagram: {
        scene: { turn: 'geese', f: 'd7', G: 'c7 c6 d6 e6 c5 d5 e5 d4' },
        line: 'e6-e7',
        ends: { winner: 'geese' },
        caption: 'Every way out is blocked, and no hen can be jumped.',
      },
    },
  },
  options: {
    fox: {
      text: [
        'The fox can be weakened in two ways. It may be kept off the diagonals altogether, for steps and for jumps. Or it may be allowed on them only to capture.',
      ],
      diagram: {
        variant: 'renard:fox=diagonal-capture',
        scene: { turn: 'fox', f: 'd6', G: 'e5 b3 c3 d3 e3 f3 d2' },
        reach: 'd6',
        line: 'd6xf4',
        refuses: { after: 0, move: 'd6-c5' },
        caption: 'This fox may jump along a diagonal, but not step along one.',
      },
    },
    jumps: {
      text: [
        'With chained jumps the fox may jump again from where it lands, turning as it likes, and may stop at any landing. Stopping while it could go on also costs it a hen. Landing on the bottom row ends the chain, and the game.',
      ],
      diagram: {
        variant: 'renard:jumps=multi',
        scene: { turn: 'fox', f: 'd5', G: 'd4 e3 b3 c3 c2 d2 e2 c1 d1 e1' },
        line: 'd5xd3xf3',
        ends: { counter: 0 },
        caption: 'Two hens in one move.',
      },
    },
  },
  proven:
    'The hens win with best play, under every option. We proved this ourselves, and have found no published result.',
  history: [
    '“The Fox and the Hens” is a French form of the game on the cross, also called Marelle Quintuple. Our rules follow Moulidars, whose account our source dates to 1840.',
  ],
  sources:
    'the Ludii portal, ruleset 988. Where its program and its written rules differ, we follow the writing',
};

export const cross: WrittenGuide = {
  sections: {
    setUp: {
      title: 'The set-up',
      text: [
        BOARD,
        'Thirteen geese fill the bottom three rows. The fox starts in the centre and moves first.',
      ],
      diagram: { line: 'd4-d5 a3-a4 d5-e5 g3-g4', caption: 'The geese creep up the sides.' },
    },
    moves: {
      title: 'The moves',
      text: [
        'Fox and geese alike step along any line to the next empty point. The geese never capture: they win by weight of numbers.',
      ],
      diagram: {
        scene: { turn: 'geese', f: 'd7', G: 'd4 b3 f3 c2 d2 e2 c1 d1 e1' },
        reach: 'd4',
        line: 'd4-d3',
        caption: 'With thirteen geese, a goose may even go back.',
      },
    },
    foxCaptures: {
      title: 'The fox captures',
      text: [
        'The fox captures a goose next to it by jumping over it to the empty point straight beyond, along a line.',
        'It may jump again from where it lands, turning as it likes. It never has to jump, and may stop at any landing.',
      ],
      diagram: {
        scene: { turn: 'fox', f: 'd5', G: 'd4 e3 b3 c3 c2 d2 e2 c1 d1 e1' },
        line: 'd5xd3xf3',
        caption: 'Two geese in one move.',
      },
    },
    foxWins: {
      title: 'How the fox wins',
      text: ['The fox wins when only five geese or fewer are left. Getting past them is not enough.'],
      diagram: {
        scene: { turn: 'fox', f: 'c5', G: 'd4 b3 c3 c2 d2 e2' },
        line: 'c5xe3',
        ends: { winner: 'fox' },
        caption: 'Six geese are left, and one is loose.',
      },
    },
    geeseWin: {
      title: 'How the geese win',
      text: [
        'The geese win by leaving the fox no step and no jump. If they have no move themselves, they lose.',
        stalledDraw('goose'),
      ],
      diagram: {
        scene: { turn: 'geese', f: 'd7', G: 'c7 c6 d6 e6 c5 d5 e5 d4' },
        line: 'e6-e7',
        ends: { winner: 'geese' },
        caption: 'The goose on d5 matters: without it the fox could jump out.',
      },
    },
  },
  options: {
    geese: {
      text: [
        'More geese come at the price of less freedom. Fifteen geese, with two more on a4 and g4, may never move backward. Seventeen, with two more again on a5 and g5, move only straight forward or sideways.',
      ],
      diagram: {
        variant: 'cross:geese=17',
        line: 'd4-d5 c3-c4 d5-d6 e3-e4',
        refuses: { after: 1, move: 'c3-d4' },
        caption: 'Seventeen geese, which may not use the diagonals.',
      },
    },
    start: {
      text: ['The fox may be placed on any empty point. That is its first turn, so the geese move next.'],
      diagram: {
        variant: 'cross:start=free',
        line: '@d6 a3-a4',
        caption: 'Place the fox, then move a goose.',
      },
    },
  },
  proven: 'The geese win with best play, whether there are 13, 15 or 17 of them. We proved this ourselves.',
  history: [
    'A fox game is mentioned in the Icelandic saga of Grettir, which is thought to have been written after 1300. The household accounts of Edward IV of England (1461–83) record two foxes and twenty-six hounds of gilded silver, enough for two sets.',
    'Later players raised the flock to seventeen, and took away its backward move.',
  ],
  sources:
    'Wikipedia; setupgroup.com; R. C. Bell, Board and Table Games from Many Civilizations, as quoted on the web',
};

export const asalto: WrittenGuide = {
  sections: {
    setUp: {
      title: 'The set-up',
      text: [
        BOARD,
        'The nine points at the top are the fortress, held by two officers on c6 and e6. Twenty-four soldiers fill every point outside it, and move first.',
      ],
      diagram: { line: 'b5-c5 e6-d6 f5-e5', caption: 'The assault begins.' },
    },
    moves: {
      title: 'The moves',
      text: [
        'A soldier steps to the next empty point: forward, diagonally forward or sideways, but never back. Soldiers do not capture.',
        'An officer steps along any line, in any direction, and may leave the fortress.',
      ],
      diagram: {
        scene: { turn: 'geese', f: 'c7 e7', G: 'd4 b3 c3 d3 e3 f3 c2 d2 e2 d1' },
        reach: 'd4',
        line: 'd4-c4 c7-d6',
        caption: 'From the centre a soldier has five ways to go.',
      },
    },
    officersMustCapture: {
      title: 'Officers must capture',
      text: [
        'An officer captures a soldier next to him by jumping over him to the empty point straight beyond, along a line.',
        'If a capture is there, the officers must make one, and must go on jumping for as long as they can. They may choose any complete chain, not only the longest. Soldiers can use this to lure them out.',
      ],
      diagram: {
        scene: { turn: 'fox', f: 'd6 e7', G: 'd5 e4 a4 a3 b3 c3 d3 e3 f3 c2 d2 e2 c1 d1 e1' },
        line: 'd6xd4xf4',
        refuses: { after: 0, move: 'e7-e6' },
        caption: 'Try a quiet step first. Only the double jump is allowed.',
      },
    },
    soldiersWin: {
      title: 'How the soldiers win',
      text: [
        'The soldiers win by filling all nine points of the fortress, or by leaving the officers no move.',
      ],
      diagram: {
        scene: { turn: 'geese', f: 'b3 f3', G: 'c5 e5 c6 d6 e6 c7 d7 e7 d4' },
        line: 'd4-d5',
        ends: { winner: 'geese' },
        caption: 'The officers are outside, and one point is left to fill.',
      },
    },
    officersWin: {
      title: 'How the officers win',
      text: [
        'The officers win when fewer than nine soldiers are left, too few to fill the fortress. They also win if the soldiers have no move.',
        stalledDraw('soldier'),
      ],
      diagram: {
        scene: { turn: 'fox', f: 'c6 e6', G: 'c5 a4 g4 b3 c3 d3 e3 c2 d2' },
        line: 'c6xc4',
        ends: { winner: 'fox' },
        caption: 'Nine soldiers become eight.',
      },
    },
  },
  options: {
    start: {
      text: ['The officers may be placed on any two points of the fortress. Then the soldiers move.'],
      diagram: {
        variant: 'asalto:start=free',
        line: '@c5 @e5 d4-d5',
        caption: 'Place both officers.',
      },
    },
  },
  history: [
    'Asalto is a late form of the old game on the cross. It is also known as German Tactics and, since the Indian rebellion against British rule, as Officers and Sepoys.',
    'Accounts differ on the details, and these rules are what they have in common. At the table, an officer who missed a capture was “huffed” off the board. Here the capture is simply compulsory.',
  ],
  sources:
    'Wikipedia; setupgroup.com; R. C. Bell, Board and Table Games from Many Civilizations, as quoted on the web',
};
