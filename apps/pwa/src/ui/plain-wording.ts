// What first lessons and gentle games say. It names no square, and uses no word that a child of six lacks.
import type { BoardEventMap } from '@fox-geese/board';
import { type Game, type Outcome, outcomeSentences } from '@fox-geese/rules';
import { catalogue, type Sentence } from '@fox-geese/text';

export const plain = catalogue('plain', {
  readAloud: 'Read aloud',
  showMe: 'Show me',
  followArrow: 'Follow the arrow.',
  tapRing: 'Tap the ring.',
  pass: 'You cannot move. Tap Pass.',
  refused: 'Not that way',
  sentence: '{text, capital}.',
  gotHome: 'The fox got home.',

  lightSquare: 'Stay on the dark squares.',
  occupied: 'Someone is there already.',
  blocked: 'Someone is in the way.',
  noLine: 'Follow the lines on the board.',
  mustCapture: 'You can jump, so you must.',
  goOn: 'Keep jumping!',
  place: 'Put your piece on a blue dot.',
  other: 'The board shows where you can go.',
});

/** The refusals that name a square, and what is said instead. */
const reworded: Record<string, Parameters<typeof plain>[0]> = {
  lightSquare: 'lightSquare',
  occupied: 'occupied',
  blocked: 'blocked',
  noLine: 'noLine',
  mustCapture: 'mustCapture',
  goOn: 'goOn',
  placeFirst: 'place',
  placeElsewhere: 'place',
};

/** The refusals that a child can follow as they are. */
const alreadyPlain = 'turn heading oneSquare crooked exactly atMost sideways cannotTake'.split(' ');

/** Why a move was refused. */
export function plainRefusal({ code, values }: BoardEventMap['illegalmove']['detail']): Sentence {
  const key = code.replace('illegal.', '');
  return alreadyPlain.includes(key)
    ? plain.sentence('sentence', { text: { code, values } as Sentence })
    : plain.sentence(reworded[key] ?? 'other');
}

/** Why a game ended. */
export function plainEnding(game: Game, outcome: Outcome): Sentence {
  const { why } = outcomeSentences(game, outcome);
  return why.code === 'rules.reachedSquare'
    ? plain.sentence('gotHome')
    : plain.sentence('sentence', { text: why });
}
