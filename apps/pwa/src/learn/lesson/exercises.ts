// Each game's first lesson. A game's id and an exercise's are stored once it is finished, so they never change.
import type { Variant } from '@fox-geese/rules';
import { findJump, findStep, findWin, type Moment } from '../../ui/find-scene.ts';
import type { Scene } from '../../ui/scene.ts';
import type { Exercise, Feat } from './exercise.ts';
import { houseTasks, tasks } from './first-messages.ts';

/** `id` is also the key of its words. */
const exercise = (
  id: Parameters<typeof tasks>[0],
  feat: Feat,
  scene?: Scene,
  replies?: string,
): Exercise => ({ id, words: tasks.sentence(id), feat, scene, replies });

const takesOne = { takes: 1 };
const looseOnTheCross = 'd4 b3 c3 e3 f3 c2 d2 e2 c1 d1 e1';
const pennedOnTheCross: Scene = { turn: 'geese', f: 'd7', G: 'c7 c6 d6 e6 c5 d5 e5 d4' };
const fortressAlmostFull: Scene = { turn: 'geese', f: 'b3 f3', G: 'c5 e5 c6 d6 e6 c7 d7 e7 d4' };

export const writtenExercises: Record<string, Exercise[]> = {
  classic: [
    exercise('fox', 'move'),
    exercise('foxBack', 'move', { turn: 'fox', f: 'd4', G: 'a3 c3 e3 g3' }),
    exercise('slip', 'win', { turn: 'fox', f: 'e5', G: 'a3 c3 g3 h2' }, 'a3-b4 g3-h4 b4-a5'),
    exercise('goose', 'move', { turn: 'geese', f: 'd6', G: 'a1 c1 e1 g1' }),
    exercise('trap', 'win', { turn: 'geese', f: 'f8', G: 'c7 e7 f6 g5' }),
    exercise('chase', 'win', { turn: 'geese', f: 'g7', G: 'c7 e7 e5 g5' }, 'g7-f8'),
  ],
  polish: [
    exercise('wallOfFive', { lands: 'f4' }, { turn: 'geese', f: 'f6', G: 'b4 d4 e3 h4 j4' }),
    exercise('trap', 'win', { turn: 'geese', f: 'h10', G: 'c9 e9 g9 h8 i7' }),
    exercise('slip', 'win', { turn: 'fox', f: 'f4', G: 'b4 d4 h4 j4 i3' }, 'b4-a5 j4-i5'),
  ],
  'koti-keliya': [
    exercise('leopard', 'win', { turn: 'fox', f: 'f4', G: 'b4 d4 h4 j4 l4 k3' }, 'b4-a5 l4-k5'),
    exercise('wallOfSix', { lands: 'h6' }, { turn: 'geese', f: 'h8', G: 'b6 d6 f6 g5 j6 l6' }),
    exercise('trapLeopard', 'win', { turn: 'geese', f: 'j12', G: 'c11 e11 g11 i11 j10 k9' }),
  ],
  diamond: [
    exercise('corner', 'win', { turn: 'fox', f: 'c3', G: 'b4 d4 d2 f2' }, 'f2-g3'),
    exercise('sideways', { lands: 'd4' }, { turn: 'geese', f: 'e5', G: 'a1 c5 b4 d2' }),
    exercise('trap', 'win', { turn: 'geese', f: 'h8', G: 'e7 f6 g5 d6' }),
  ],
  renard: [
    exercise('jumpHen', takesOne, { turn: 'fox', f: 'd5', G: looseOnTheCross }),
    exercise('henhouse', 'win', { turn: 'fox', f: 'd3', G: 'b4 f4 b3 c3 e3 f3 c2 d2 e2 c1 e1' }),
    exercise('extraHen', 'move', {
      turn: 'geese',
      f: 'd6',
      G: 'd4 b3 c3 e3 f3 c2 d2 e2',
      fields: { owed: 1 },
    }),
    exercise('trap', 'win', pennedOnTheCross),
  ],
  cross: [
    exercise('jumpGoose', takesOne, { turn: 'fox', f: 'd5', G: looseOnTheCross }),
    exercise('twoJumps', { takes: 2 }, { turn: 'fox', f: 'd5', G: 'd4 e3 b3 c3 c2 d2 e2 c1 d1 e1' }),
    exercise('guardGoose', { lands: 'd3' }, { turn: 'geese', f: 'd5', G: looseOnTheCross }),
    exercise('trap', 'win', pennedOnTheCross),
  ],
  asalto: [
    exercise('march', { lands: 'c5 d5 e5' }),
    exercise(
      'mustJump',
      { takes: 2 },
      { turn: 'fox', f: 'd6 e7', G: 'd5 e4 a4 a3 b3 c3 d3 e3 f3 c2 d2 e2 c1 d1 e1' },
    ),
    exercise('fortress', 'win', fortressAlmostFull),
  ],
  schapendief: [
    exercise('sheep', 'exit', { turn: 'geese', f: 'h5', d: 'h3', S: 'd3', G: 'b5 c2 e2' }, 'h5-g5'),
    exercise('shepherd', takesOne, { turn: 'geese', f: 'h6', d: 'e4', S: 'd3', G: 'b2 c3 g2' }),
    exercise('sheepDog', takesOne, { turn: 'fox', f: 'h6', d: 'e4', S: 'e1', G: 'c4 b2 g2 h3' }),
    exercise('thief', takesOne, { turn: 'fox', f: 'e5', d: 'h5', S: 'e1', G: 'd4 b2 g2 h3' }),
  ],
  buffalo: [
    exercise('river', 'win', { turn: 'geese', f: 'h5', d: 'h4 j3', G: 'b5 h3 j2' }, 'h5-g6'),
    exercise('block', { lands: 'c4' }, { turn: 'fox', f: 'i6', d: 'e6', G: 'c3 h1 j1' }),
    exercise('chief', takesOne, { turn: 'fox', f: 'f5', d: 'b4', G: 'b3 e4 j2' }),
  ],
  'two-foxes': [
    exercise('twoFoxes', takesOne, { turn: 'fox', f: 'c6 e7', G: 'c5 a4 g4 b3 c3 d3 e3 f3 c2 d2 e2' }),
    exercise(
      'hensForward',
      { lands: 'c5 d5 e5' },
      { turn: 'geese', f: 'c7 e7', G: 'c4 d4 e4 b3 c3 d3 e3 f3 c2 d2 e2' },
    ),
    exercise('fortress', 'win', fortressAlmostFull),
  ],
  'jeu-de-renard': [
    exercise('placeFox', 'move'),
    exercise('jumpHen', takesOne, { turn: 'fox', f: 'e5', G: 'd4 a3 g3 b2 d2 f2 h2' }),
    exercise('trapJumper', 'win', { turn: 'geese', f: 'h8', G: 'f6 h6 c5 e3' }),
  ],
  'hare-and-hounds': [
    exercise('hare', 'win', { turn: 'fox', f: 'c4', G: 'a3 a4 b4' }, 'b4-b5'),
    exercise('hounds', 'move', { turn: 'geese', f: 'b5', G: 'a2 b1 c2' }),
    exercise('trapHare', 'win', { turn: 'geese', f: 'b5', G: 'a4 c4 b3' }),
  ],
  'catch-the-hare': [
    exercise('jumpHunter', takesOne, { turn: 'fox', f: 'c4', G: 'a1 b1 c1 d1 e1 a2 b2 d2 e2 a3 c3 e3' }),
    exercise(
      'guardHunter',
      { lands: 'c2' },
      { turn: 'geese', f: 'c4', G: 'a1 b1 c1 d1 e1 a2 b2 d2 e2 a3 c3 e3' },
    ),
    exercise('trapHare', 'win', { turn: 'geese', f: 'a5', G: 'a4 a3 b5 c5 c3 c4 b2 c2 d2 d3' }),
  ],
  adugo: [
    exercise('jumpDog', takesOne, { turn: 'fox', f: 'c4', G: 'a1 b1 c1 d1 e1 a2 b2 d2 e2 a3 b3 c3 d3 e3' }),
    exercise(
      'den',
      { lands: 'b6 c6 d6' },
      { turn: 'fox', f: 'c4', G: 'a1 b1 c1 d1 e1 a2 b2 c2 d2 e2 a3 c3 e3' },
      'a3-a4',
    ),
    exercise('trapJaguar', 'win', { turn: 'geese', f: 'a7', G: 'b6 c5 e7 c6 b4 c4 d4 b3 c3 d3' }),
  ],
  'bagh-chal': [
    exercise('placeGoat', 'move'),
    exercise('jumpGoat', takesOne, { turn: 'fox', f: 'a1 a5 e5 e1', G: 'b2' }),
    exercise('guardGoat', { lands: 'c1' }, { turn: 'geese', f: 'a1 a5 e5 e3', G: 'b1' }),
    exercise('trapTigers', 'win', {
      turn: 'geese',
      f: 'a1 a5 e5 e1',
      G: 'b1 c1 d1 a2 b2 d2 e2 a3 e3 a4 b4 d4 e4 b5 c5 d5',
    }),
  ],
  'aadu-puli-attam': [
    exercise('placeGoat', 'move'),
    exercise('jumpGoat', takesOne, { turn: 'fox', f: 'c5 c4 d4', G: 'c3' }),
    exercise('guardGoat', { lands: 'c2' }, { turn: 'geese', f: 'c5 c4 d4', G: 'c3' }),
    exercise('trapThreeTigers', 'win', { turn: 'geese', f: 'c5 c4 d4', G: 'a4 b4 e4 f4 b3 c3 d3 e3 c2' }),
  ],
};

/** Rules with no written lesson get each side's move, jumps, and each side's win, as far as they are found. */
export function exercisesOf(variant: Variant): Exercise[] {
  if (variant.game.id in writtenExercises) return writtenExercises[variant.game.id];
  const { count, jumps, chains } = variant.pieces.f ?? {};
  const values = { foxes: count?.[1], penalty: variant.rules.penalty?.kind ?? 'none' };
  const found = (id: Parameters<typeof houseTasks>[0], feat: Feat, moment?: Moment): Exercise[] =>
    moment ? [{ id, words: houseTasks.sentence(id, values), feat, scene: moment.scene }] : [];
  return [
    ...found('fox', 'move', findStep(variant, 'f')),
    ...found('jump', { takes: 1 }, jumps && findJump(variant, 1)),
    ...found('chain', { takes: 2 }, chains ? findJump(variant, 2) : undefined),
    ...found('foxWins', 'win', findWin(variant, 'fox')),
    ...found('goose', 'move', findStep(variant, 'G')),
    ...found('geeseWin', 'win', findWin(variant, 'geese')),
  ];
}
