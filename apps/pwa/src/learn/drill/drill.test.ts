import * as released from '@fox-geese/engine';
import { coach } from '@fox-geese/engine/coach';
import { Game } from '@fox-geese/rules';
import { expect, test } from 'vitest';
import { Drill } from './drill.ts';
import { searchJudge, tableJudge } from './judges.ts';

const engine = { ...released, ...coach };
const wall = '8/8/8/8/8/2f5/1G1G1G1G/8 g';
const gap = '8/8/8/8/3f4/G1G5/5G1G/8 f';
const corner = '8/2G1G1f1/8/4G1G1/8/8/8/8 g';

async function drillAt(position, goal, using = engine) {
  const drill = new Drill(
    new Game('classic', { position }).toJSON(),
    tableJudge(using, goal),
    using,
    () => {},
    0,
  );
  await drill.ask();
  return drill;
}

test.each(['f2-e3', 'h2-g3'])('any winning move solves it: %s', async (move) => {
  const drill = await drillAt(wall, 'move');
  await drill.answer(move);
  expect(drill).toMatchObject({ state: { phase: 'solved' }, flawed: false });
});

test('a losing move is answered, played out to its end, and taken back', async () => {
  const drill = await drillAt(wall, 'move');
  await drill.answer('d2-e3');
  expect(drill.state).toMatchObject({
    phase: 'wrong',
    move: 'd2-e3',
    refutation: { flaw: { kind: 'through', square: 'd2' } },
  });
  expect(drill.marking.pliesAfter.get('d2-e3')).toBe(3);
  await drill.showWhy();
  expect(drill.game.result.winner).toBe('fox');
  expect(drill.game.history).toHaveLength(4);
  await drill.ask();
  expect(drill).toMatchObject({ state: { phase: 'asking' }, flawed: true });
  expect(drill.game.history).toEqual([]);
});

test('trying again stops a line that is being shown', async () => {
  const drill = await drillAt(wall, 'move');
  await drill.answer('f2-g3');
  await Promise.all([drill.showWhy(), drill.ask()]);
  expect(drill.state.phase).toBe('asking');
  expect(drill.game.history).toEqual([]);
});

test('a win is played out against the engine, and a slip on the way goes back only one move', async () => {
  const drill = await drillAt(gap, 'win');
  await drill.answer('d4-e3');
  const reached = drill.game.history;
  expect(reached).toHaveLength(2);
  await drill.answer(drill.game.moves().find((move) => !drill.marking.right.includes(move)));
  expect(drill.state.phase).toBe('wrong');
  await drill.ask();
  expect(drill.game.history).toEqual(reached);
  while (drill.state.phase === 'asking') await drill.answer(drill.marking.right[0]);
  expect(drill.state.phase).toBe('solved');
  expect(drill.game.result.winner).toBe('fox');
});

test('where the quickest win is asked for, a slower one is handed back', async () => {
  const drill = await drillAt(corner, 'quickest');
  await drill.answer('c7-b8');
  expect(drill.state).toEqual({ phase: 'asking', slower: 'c7-b8' });
  expect(drill.game.history).toEqual([]);
});

test('hints give the piece and then the move, or the move at once for a lone piece', async () => {
  const [geese, fox] = [await drillAt(wall, 'move'), await drillAt(gap, 'move')];
  for (const drill of [geese, fox]) drill.hint();
  expect([geese.state.help, fox.state.help, geese.flawed]).toEqual(['piece', 'move', true]);
  geese.hint();
  expect(geese.state.help).toBe('move');
});

test('an estimate never judges an answer', async () => {
  const analyse = async () => ({ exact: false, score: 0, moves: [], warning: 'The table is missing.' });
  const drill = await drillAt(wall, 'move', { ...engine, analyse });
  expect(drill.state).toMatchObject({ phase: 'failed', error: { message: 'The table is missing.' } });
});

test('a win by search is played to its end, and a move that is too slow is refuted', async () => {
  const game = { variant: 'renard', position: '2G1G2/2f1G2/GGGGGGG/GGGG2G/2G4/7/7 f', moves: ['c6-d6'] };
  const puzzle = await engine.puzzleAt(game, { goal: 'finish' });
  const drill = new Drill(game, searchJudge(engine, puzzle), engine, () => {}, 0);
  await drill.ask();
  await drill.answer('c3-d3');
  expect(drill.state).toMatchObject({ phase: 'wrong', refutation: { line: ['d6xf4'] } });
  await drill.ask();
  await drill.answer('g4-f4');
  expect([drill.state.phase, drill.marking.demand]).toEqual(['asking', { goal: 'finish', plies: 1 }]);
  await drill.answer(drill.marking.right[0]);
  expect([drill.state.phase, drill.game.result.winner]).toEqual(['solved', 'geese']);
});
