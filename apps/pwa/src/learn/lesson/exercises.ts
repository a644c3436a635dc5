// The steps of the lessons. A game's id and an exercise's are stored once it is finished, so they never change.
import type { Variant } from '@fox-geese/rules';
import { findJump, findStep, findWin, type Moment } from '../../ui/find-position.ts';
import type { TableTask } from '../drill/judges.ts';
import type { Exercise, Feat } from './exercise.ts';
import { houseTasks, tasks } from './messages.ts';

/** `id` is also the key of its words. */
const exercise = (
  id: Parameters<typeof tasks>[0],
  feat: Feat,
  position?: string,
  replies?: string,
): Exercise => ({ id, words: tasks.sentence(id), feat, position, replies });

const takesOne = { takes: 1 };
const pennedOnTheCross = '2Gf3/2GGG2/2GGG2/3G3/7/7/7 g';
const fortressAlmostFull = '2GGG2/2GGG2/2G1G2/3G3/1f3f1/7/7 g';

/** Each game's first lesson. */
export const writtenExercises: Record<string, Exercise[]> = {
  classic: [
    exercise('fox', 'move'),
    exercise('foxBack', 'move', '8/8/8/8/3f4/G1G1G1G1/8/8 f'),
    exercise('slip', 'win', '8/8/8/4f3/8/G1G3G1/7G/8 f', 'a3-b4 g3-h4 b4-a5'),
    exercise('goose', 'move', '8/8/3f4/8/8/8/8/G1G1G1G1 g'),
    exercise('trap', 'win', '5f2/2G1G3/5G2/6G1/8/8/8/8 g'),
    exercise('chase', 'win', '8/2G1G1f1/8/4G1G1/8/8/8/8 g', 'g7-f8'),
  ],
  polish: [
    exercise('wallOfFive', { lands: 'f4' }, '10/10/10/10/5f4/10/1G1G3G1G/4G5/10/10 g'),
    exercise('trap', 'win', '7f2/2G1G1G3/7G2/8G1/10/10/10/10/10/10 g'),
    exercise('slip', 'win', '10/10/10/10/10/10/1G1G1f1G1G/8G1/10/10 f', 'b4-a5 j4-i5'),
  ],
  'koti-keliya': [
    exercise('leopard', 'win', '12/12/12/12/12/12/12/12/1G1G1f1G1G1G/10G1/12/12 f', 'b4-a5 l4-k5'),
    exercise('wallOfSix', { lands: 'h6' }, '12/12/12/12/7f4/12/1G1G1G3G1G/6G5/12/12/12/12 g'),
    exercise('trapLeopard', 'win', '9f2/2G1G1G1G3/9G2/10G1/12/12/12/12/12/12/12/12 g'),
  ],
  diamond: [
    exercise('corner', 'win', '8/8/8/8/1G1G4/2f5/3G1G2/8 f', 'f2-g3'),
    exercise('sideways', { lands: 'd4' }, '8/8/8/2G1f3/1G6/8/3G4/G7 g'),
    exercise('trap', 'win', '7f/4G3/3G1G2/6G1/8/8/8/8 g'),
  ],
  renard: [
    exercise('jumpHen', takesOne, '7/7/3f3/3G3/1GG1GG1/2GGG2/2GGG2 f'),
    exercise('henhouse', 'win', '7/7/7/1G3G1/1GGfGG1/2GGG2/2G1G2 f'),
    exercise('extraHen', 'move', '7/3f3/7/3G3/1GG1GG1/2GGG2/7 g owed=1'),
    exercise('trap', 'win', pennedOnTheCross),
  ],
  cross: [
    exercise('jumpGoose', takesOne, '7/7/3f3/3G3/1GG1GG1/2GGG2/2GGG2 f'),
    exercise('twoJumps', { takes: 2 }, '7/7/3f3/3G3/1GG1G2/2GGG2/2GGG2 f'),
    exercise('guardGoose', { lands: 'd3' }, '7/7/3f3/3G3/1GG1GG1/2GGG2/2GGG2 g'),
    exercise('trap', 'win', pennedOnTheCross),
  ],
  asalto: [
    exercise('march', { lands: 'c5 d5 e5' }),
    exercise('mustJump', { takes: 2 }, '4f2/3f3/3G3/G3G2/GGGGGG1/2GGG2/2GGG2 f'),
    exercise('fortress', 'win', fortressAlmostFull),
  ],
  schapendief: [
    exercise('sheep', 'exit', '9/1G5f1/9/3S3d1/2G1G4/9 g', 'h5-g5'),
    exercise('shepherd', takesOne, '7f1/9/4d4/2GS5/1G4G2/9 g'),
    exercise('sheepDog', takesOne, '7f1/9/2G1d4/7G1/1G4G2/4S4 f'),
    exercise('thief', takesOne, '9/4f2d1/3G5/7G1/1G4G2/4S4 f'),
  ],
  buffalo: [
    exercise('river', 'win', '11/11/1G5f3/7d3/7G1d1/9G1/11 g', 'h5-g6'),
    exercise('block', { lands: 'c4' }, '11/4d3f2/11/11/2G8/11/7G1G1 f'),
    exercise('chief', takesOne, '11/11/5f5/1d2G6/1G9/9G1/11 f'),
  ],
  'two-foxes': [
    exercise('twoFoxes', takesOne, '4f2/2f4/2G4/G5G/1GGGGG1/2GGG2/7 f'),
    exercise('hensForward', { lands: 'c5 d5 e5' }, '2f1f2/7/7/2GGG2/1GGGGG1/2GGG2/7 g'),
    exercise('fortress', 'win', fortressAlmostFull),
  ],
  'jeu-de-renard': [
    exercise('placeFox', 'move'),
    exercise('jumpHen', takesOne, '8/8/8/4f3/3G4/G5G1/1G1G1G1G/8 f'),
    exercise('trapJumper', 'win', '7f/8/5G1G/2G5/8/4G3/8/8 g'),
  ],
  'hare-and-hounds': [
    exercise('hare', 'win', '3/GGf/G2/3/3 f', 'b4-b5'),
    exercise('hounds', 'move', '1f1/3/3/G1G/1G1 g'),
    exercise('trapHare', 'win', '1f1/G1G/1G1/3/3 g'),
  ],
  'catch-the-hare': [
    exercise('jumpHunter', takesOne, '5/2f2/G1G1G/GG1GG/GGGGG f'),
    exercise('guardHunter', { lands: 'c2' }, '5/2f2/G1G1G/GG1GG/GGGGG g'),
    exercise('trapHare', 'win', 'fGG2/G1G2/G1GG1/1GGG1/5 g'),
  ],
  adugo: [
    exercise('jumpDog', takesOne, '5/5/5/2f2/GGGGG/GG1GG/GGGGG f'),
    exercise('den', { lands: 'b6 c6 d6' }, '5/5/5/2f2/G1G1G/GGGGG/GGGGG f', 'a3-a4'),
    exercise('trapJaguar', 'win', 'f3G/1GG2/2G2/1GGG1/1GGG1/5/5 g'),
  ],
  'bagh-chal': [
    exercise('placeGoat', 'move'),
    exercise('jumpGoat', takesOne, 'f3f/5/5/1G3/f3f f'),
    exercise('guardGoat', { lands: 'c1' }, 'f3f/5/4f/5/fG3 g'),
    exercise('trapTigers', 'win', 'fGGGf/GG1GG/G3G/GG1GG/fGGGf g'),
  ],
  'aadu-puli-attam': [
    exercise('placeGoat', 'move'),
    exercise('jumpGoat', takesOne, '2f3/2ff2/2G3/6/6 f'),
    exercise('guardGoat', { lands: 'c2' }, '2f3/2ff2/2G3/6/6 g'),
    exercise('trapThreeTigers', 'win', '2f3/GGffGG/1GGGG1/2G3/6 g'),
  ],
};

/** Rules with no written lesson get each side's move, jumps, and each side's win, as far as they are found. */
export function exercisesOf(variant: Variant): Exercise[] {
  if (variant.game.id in writtenExercises) return writtenExercises[variant.game.id];
  const { count, jumps, chains } = variant.pieces.f ?? {};
  const values = { foxes: count?.[1], penalty: variant.rules.penalty?.kind ?? 'none' };
  const found = (id: Parameters<typeof houseTasks>[0], feat: Feat, moment?: Moment): Exercise[] =>
    moment ? [{ id, words: houseTasks.sentence(id, values), feat, position: moment.position }] : [];
  return [
    ...found('fox', 'move', findStep(variant, 'f')),
    ...found('jump', { takes: 1 }, jumps && findJump(variant, 1)),
    ...found('chain', { takes: 2 }, chains ? findJump(variant, 2) : undefined),
    ...found('foxWins', 'win', findWin(variant, 'fox')),
    ...found('goose', 'move', findStep(variant, 'G')),
    ...found('geeseWin', 'win', findWin(variant, 'geese')),
  ];
}

export const LESSON_GAME = 'classic';

/** The second lesson. An id is stored once its step is finished. What their words claim, the tests put to the engine. */
export const strategySteps = [
  { id: 'close', position: '8/8/3f4/G3G1G1/3G4/8/8/8 g', task: 'move' },
  { id: 'far-end', position: '8/8/8/8/8/2f5/1G1G1G1G/8 g', task: 'move' },
  { id: 'straggler', position: '8/8/3f4/8/1G1G1G2/8/8/6G1 g', task: 'move' },
  { id: 'flank', position: '8/8/5f2/8/1G1G1G2/4G3/8/8 g', task: 'move' },
  { id: 'pen', position: '8/2G1G1f1/8/4G1G1/8/8/8/8 g', task: 'quickest' },
  { id: 'gap', position: '8/8/8/8/3f4/G1G5/5G1G/8 f', task: 'win' },
  { id: 'two-doors', position: '8/8/8/4f3/8/8/1G1G1G2/2G5 f', task: 'win' },
  { id: 'step-back', position: '8/8/8/8/3f4/2G3G1/3G1G2/8 f', task: 'win' },
] as const satisfies { id: string; position: string; task: TableTask }[];
