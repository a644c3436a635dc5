// @vitest-environment happy-dom
import {
  copyGame,
  Game,
  makeShape,
  moveDetails,
  parseVariant,
  pick,
  RulesError,
  seededRandom,
  variantOf,
  variants,
} from '@fox-geese/rules';
import { leaflets } from '@fox-geese/rules/leaflets';
import { inEnglish } from '@fox-geese/text';
import { describe, expect, test } from 'vitest';
import { plainEnding, plainRefusal } from '../../ui/plain-words.ts';
import { Drill } from '../drill/drill.ts';
import { exerciseJudge } from './exercise.ts';
import { exercisesOf, writtenExercises } from './exercises.ts';

const NOTATION_OR_JARGON = /\b[a-l]\d|@|[{}]|undefined|\b(ply|plies|rank|file|variant|huff|engine|notation)/i;

function expectPlain(sentence) {
  const words = inEnglish(sentence);
  expect(words).not.toMatch(NOTATION_OR_JARGON);
  expect(words.split(' ').length, words).toBeLessThanOrEqual(16);
}

/** Every game that the lesson accepts as an answer, played through the drill that the screen uses. */
async function answersTo(variant, exercise, made = []) {
  const start = new Game(variant, { position: exercise.position });
  const drill = new Drill(start.toJSON(), exerciseJudge(exercise, start.turn), {}, () => {}, 0);
  await drill.ask();
  for (const move of made) await drill.answer(move);
  if (drill.state.phase === 'solved') return [{ game: copyGame(drill.game), made, side: drill.side }];
  expect(drill.state.phase).toBe('asking');
  expect(drill.marking.right, `${exercise.id} after ${made}`).not.toEqual([]);
  const onward = drill.marking.right.map((move) => answersTo(variant, exercise, [...made, move]));
  return (await Promise.all(onward)).flat();
}

async function checkExercise(variant, exercise) {
  const { feat, words, replies } = exercise;
  const moves = 1 + (replies?.split(' ').length ?? 0);
  expectPlain(words);
  const answers = await answersTo(variant, exercise);
  for (const { game, made, side } of answers) {
    const last = made.at(-1);
    expect([made.length, game.history.at(-1)]).toEqual([moves, last]);
    if (feat === 'win') expect(game.result.winner).toBe(side);
    if (feat === 'exit') expect(last).toMatch(/-out$/);
    if (feat.takes) expect(last.split('x').length - 1).toBe(feat.takes);
    if (feat.lands) expect(feat.lands.split(' ')).toContain(last.match(/[a-l]\d+$/)[0]);
    if (game.result) expectPlain(plainEnding(game, game.result));
  }
  for (const reply of replies?.split(' ') ?? [])
    expect(answers.flatMap(({ game }) => game.history)).toContain(reply);
  return answers;
}

describe.each(variants)('the first lesson in $id', ({ id }) => {
  const exercises = writtenExercises[id];

  test('is short, gives a turn at both sides, and has no id twice', () => {
    expect(exercises.length).toBeLessThanOrEqual(6);
    expect(new Set(exercises.map(({ position }) => new Game(id, { position }).turn)).size).toBe(2);
    expect(new Set(exercises.map((exercise) => exercise.id)).size).toBe(exercises.length);
  });

  test.each(exercises)('$id is legal, and every accepted answer reaches its goal', async (exercise) => {
    const [{ game }] = await checkExercise(id, exercise);
    if (/^(trap|chase)/.test(exercise.id)) expect(game.result.reason).toBe('no-move');
    if (exercise.id.startsWith('guard')) {
      const before = new Game(id, { position: exercise.position.replace(' g', ' f') });
      const jumps = (position) => position.moves().filter((move) => move.includes('x'));
      expect(jumps(before)).toHaveLength(1);
      expect(jumps(game)).not.toContain(jumps(before)[0]);
    }
  });

  test('every refusal and ending in it is told without notation', () => {
    const random = seededRandom(3);
    const game = new Game(id);
    const { squares } = variantOf(game).board;
    while (!game.result) {
      const [{ kind, path }] = moveDetails(game);
      const to = pick(squares, random) + pick([0, 0, 1], random);
      try {
        game.inspect(
          makeShape(kind === 'place' ? { kind, path: [to] } : { kind: 'step', path: [path[0] ?? to, to] }),
        );
      } catch (error) {
        expect(error).toBeInstanceOf(RulesError);
        expectPlain(plainRefusal(error.sentence));
      }
      game.play(pick(game.moves(), random));
    }
    expect(inEnglish(plainEnding(game, game.result))).not.toMatch(NOTATION_OR_JARGON);
  });
});

test.each([
  'house',
  ...leaflets.map(({ variant }) => variant),
  'house:board=checker12,jumps=none,geese-goal=far-row,start=free',
  'house:setup=2fff2.3f3.7.7.7.7.3G3,fox-wins-at=0,capture=huff,fox-goal=home',
])('%s gets a lesson whose steps can all be done', async (variant) => {
  const exercises = exercisesOf(parseVariant(variant));
  expect(exercises.map(({ id }) => id)).toEqual(expect.arrayContaining(['fox', 'goose']));
  for (const exercise of exercises) await checkExercise(variant, exercise);
});

test('a move that leads nowhere is handed back, and the board is left as it was', async () => {
  const slip = writtenExercises.classic.find(({ id }) => id === 'slip');
  const drill = new Drill(
    new Game('classic', { position: slip.position }).toJSON(),
    exerciseJudge(slip, 'fox'),
    {},
    () => {},
    0,
  );
  await drill.ask();
  expect(drill.marking.right).toEqual(['e5-d4', 'e5-f4']);
  await drill.answer('e5-d6');
  expect([drill.state, drill.game.history]).toEqual([{ phase: 'asking', slower: 'e5-d6' }, []]);
});
