import type { WrittenGuide } from '../guide.ts';

const HORN = 'Fred Horn’s article on De Schapendief and Buffalo, at abstractgames.org';

export const schapendief: WrittenGuide = {
  sections: {
    setUp: {
      title: 'The set-up',
      text: [
        'The board is nine squares wide and six deep, with the grasslands beyond its far edge.',
        'Sixteen sheep and their shepherd start at the near end, and move first. The thief waits at the far end, with three dogs in the field between.',
      ],
      diagram: { line: 'a2-a3 e6-d5 e1-e2', caption: 'The flock sets out for the grasslands.' },
    },
    sheep: {
      title: 'The sheep',
      text: [
        'A sheep steps straight forward to an empty square. From the far row it may leave for the grasslands, which takes a move and earns the shepherd one counter.',
      ],
      diagram: {
        scene: { turn: 'geese', f: 'g5', d: 'h3', S: 'd4', G: 'b5 c3 e2' },
        line: 'b5-b6 g5-f5 b6-out',
        ends: { counter: 1 },
        caption: 'One step more, and then out to safety.',
      },
    },
    dogs: {
      title: 'The dogs',
      text: [
        'A dog moves exactly two squares left or right, and the square between must be empty. So it never leaves its row.',
        'If it lands on a sheep it captures it, which costs the shepherd one counter. A dog cannot take the shepherd.',
      ],
      diagram: {
        scene: { turn: 'fox', f: 'e6', d: 'e4', S: 'e1', G: 'c4 b2 g2 h3' },
        reach: 'e4',
        line: 'e4xc4',
        ends: { counter: -1 },
        caption: 'The sheep on c4 is just two squares away.',
      },
    },
    thiefShepherd: {
      title: 'The thief and the shepherd',
      text: [
        'Each steps one square in any direction, and captures by landing on a piece. The thief takes sheep, and can take the shepherd himself, which costs five counters. The shepherd takes dogs, but never the thief.',
        'The shepherd may leave from the far row too. He earns nothing for it, but is safe.',
      ],
      diagram: {
        scene: { turn: 'geese', f: 'e5', d: 'e4', S: 'e3', G: 'b2 c3 g2 h3' },
        line: 'e3xe4 e5xe4',
        ends: { counter: -5 },
        caption: 'This dog is bait: taking it costs the shepherd dearly.',
      },
    },
    countingUp: {
      title: 'Counting up',
      text: [
        'The game ends when no sheep and no shepherd are left on the board. If the shepherd’s count is above zero he wins. Below zero the thief wins, and zero is a draw.',
        'A side with no move passes. The game also ends, and is counted in the same way, if the same position comes up for the third time, or each side makes fifty moves with no capture, no piece placed and no sheep going forward. We added that rule so that every game ends.',
      ],
      diagram: {
        scene: { turn: 'geese', f: 'g4', d: 'h3', S: 'c6', G: 'b6' },
        line: 'b6-out g4-f5 c6-out',
        ends: { winner: 'geese', counter: 1 },
        caption: 'The count is level, so the last sheep decides it.',
      },
    },
  },
  options: {
    start: {
      text: [
        'The thief may choose where his dogs begin: one anywhere on row 3, then one on row 4, then one on row 5. The shepherd’s side still makes the first move.',
      ],
      diagram: {
        variant: 'schapendief:start=free',
        line: '@b3 @e4 @h5 a2-a3',
        caption: 'Place the three dogs.',
      },
    },
    rules: {
      text: [
        'The usual captures here are Fred Horn’s completion of the rules. In the plainer form only the dogs take sheep: the thief can capture just the shepherd, and the shepherd captures nothing.',
      ],
      diagram: {
        variant: 'schapendief:rules=plain',
        scene: { turn: 'fox', f: 'e4', d: 'h5', S: 'f3', G: 'd4 d3 b2' },
        reach: 'e4',
        line: 'e4xf3',
        refuses: { after: 0, move: 'e4xd4' },
        caption: 'The sheep are safe from the thief. The shepherd is not.',
      },
    },
  },
  reconstructed:
    'We could not see the source’s diagram. The numbers of pieces, the six rows and the dogs’ rows come from the source. The width of the board and the starting squares are ours. A careful thief nearly always wins here, so play twice, swapping sides, and compare the counters.',
  history: [
    '“The Sheep Thief” is a Dutch game by B. Jacobs of Groningen, from 1900. Fred Horn later filled the gaps in its rules.',
    'Alex Randolph’s Buffalo, from 1975, is remarkably like it: in both, a man and his dogs try to stop a herd from crossing the board. The two games are thought to have been invented independently.',
  ],
  sources: HORN,
};

export const buffalo: WrittenGuide = {
  sections: {
    setUp: {
      title: 'The set-up',
      text: [
        'The prairie is eleven squares wide and seven deep. A river cuts off the first row, and another the last.',
        'Eleven buffaloes line the near bank, and move first. The chief and his four dogs wait in front of the far river.',
      ],
      diagram: { line: 'a1-a2 d6-a3 k1-k2', caption: 'A buffalo sets out, and a dog runs to stop it.' },
    },
    buffaloes: {
      title: 'The buffaloes',
      text: [
        'A buffalo steps one square straight forward, if that square is empty. Anything in front of it stops it. Buffaloes do not capture.',
      ],
      diagram: {
        scene: { turn: 'geese', f: 'g5', d: 'c4', G: 'c3 e2 i3' },
        line: 'e2-e3',
        refuses: { after: 0, move: 'c3-c4' },
        caption: 'The buffalo on c3 is held up by the dog.',
      },
    },
    dogs: {
      title: 'The dogs',
      text: [
        'A dog runs any distance in a straight or diagonal line, over empty squares, like a chess queen. It never captures, and never crosses a river.',
      ],
      diagram: {
        scene: { turn: 'fox', f: 'i6', d: 'e6', G: 'b2 h1 j2' },
        line: 'e6-b3',
        refuses: { after: 0, move: 'e6-e7' },
        caption: 'Tap the dog to see how far it can run.',
      },
    },
    chief: {
      title: 'The chief',
      text: [
        'The chief steps one square in any direction, like a chess king, and captures a buffalo by landing on it. He too must stay between the rivers.',
      ],
      diagram: {
        scene: { turn: 'fox', f: 'f5', d: 'b4', G: 'b3 e4 j2' },
        reach: 'f5',
        line: 'f5xe4',
        caption: 'The dogs hold the herd. Only the chief can thin it.',
      },
    },
    buffaloesWin: {
      title: 'How the buffaloes win',
      text: ['One buffalo across the far river is enough.'],
      diagram: {
        scene: { turn: 'geese', f: 'h5', d: 'h4 j3', G: 'b5 h3 j2' },
        line: 'b5-b6 h5-g6 b6-b7',
        ends: { winner: 'geese' },
        caption: 'Nobody may stand beyond the river, so only the chief could stop it now.',
      },
    },
    chiefWins: {
      title: 'How the chief wins',
      text: ['The chief wins when no buffalo can move, or when none is left.'],
      diagram: {
        scene: { turn: 'fox', f: 'f5', d: 'b4 j3', G: 'b3 e4 j2' },
        line: 'f5xe4',
        ends: { winner: 'fox' },
        caption: 'Two are held by the dogs, and the chief takes the third.',
      },
    },
  },
  options: {},
  history: [
    'Alex Randolph’s game came out first as Prairie (Pelikan, 1975), then as Trespass (Lakeside, 1979) and Buffalo (Piatnik, 1999).',
    'It is remarkably like De Schapendief, a Dutch game from 1900. The two are thought to have been invented independently: the older one was known only in the Netherlands.',
  ],
  sources: `${HORN}; geekyhobbies.com for the editions; theboardgamejournal.com and brettspiele.digital for the set-up`,
};
