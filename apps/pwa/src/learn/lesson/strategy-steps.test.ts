import { analyse } from '@fox-geese/engine';
import { Game, makeSetup, parseSetup, parseSquare, parseVariant } from '@fox-geese/rules';
import { expect, test } from 'vitest';
import { LESSON_GAME, strategySteps as steps } from './exercises.ts';

const stepNamed = (id) => steps.find((step) => step.id === id);

function after(id, ...moves) {
  const game = new Game(LESSON_GAME, { position: stepNamed(id).position });
  for (const move of moves) game.play(move);
  return game;
}

async function winningMoves(game) {
  const { exact, moves } = await analyse(game);
  expect(exact).toBe(true);
  return moves.flatMap(({ move, winner }) => (winner === game.turn ? [move] : [])).sort();
}

/** The step's position with the fox elsewhere, and to move: what it would do if the geese stood still. */
function foxOn(id, square) {
  const variant = parseVariant(LESSON_GAME);
  const setup = parseSetup(variant, stepNamed(id).position);
  const pieces = new Map([...setup.pieces].filter(([, letter]) => letter !== 'f')).set(
    parseSquare(square),
    'f',
  );
  return new Game(LESSON_GAME, { position: makeSetup(variant, { ...setup, pieces, turn: 'fox' }) });
}

/** By step: what its words say, put to the exact engine. */
const claims = {
  async close() {
    expect(await winningMoves(after('close'))).toEqual(['d4-c5']);
    expect(await winningMoves(foxOn('close', 'd6'))).toEqual(['d6-c5']);
    expect(after('close', 'd4-c5').moves()).toEqual(['d6-c7', 'd6-e7']);
  },
  async 'far-end'() {
    expect(await winningMoves(after('far-end'))).toEqual(['f2-e3', 'h2-g3']);
    expect(foxOn('far-end', 'c3').moves()).toEqual(['c3-b4', 'c3-d4']);
  },
  async straggler() {
    expect(await winningMoves(after('straggler'))).toEqual(['g1-f2', 'g1-h2']);
    expect(await winningMoves(foxOn('straggler', 'd6'))).toEqual([]);
  },
  async flank() {
    expect(await winningMoves(after('flank'))).toEqual(['f4-g5']);
    expect(await winningMoves(foxOn('flank', 'f6'))).toContain('f6-g5');
    expect(await winningMoves(after('flank', 'f4-g5', 'f6-e5'))).toEqual(['e3-f4']);
  },
  async pen() {
    const { moves } = await analyse(after('pen'));
    expect(moves.filter(({ plies, winner }) => winner === 'geese' && plies <= 3)).toMatchObject([
      { move: 'e5-f6' },
    ]);
    for (const reply of after('pen', 'e5-f6').moves())
      expect(after('pen', 'e5-f6', reply, 'f6-g7').result).toEqual({ winner: 'geese', reason: 'no-move' });
  },
  async gap() {
    expect(await winningMoves(after('gap'))).toEqual(['d4-e3']);
    expect(
      await winningMoves(new Game(LESSON_GAME, { position: stepNamed('gap').position.replace(/f$/, 'g') })),
    ).toEqual(['f2-e3']);
  },
  async 'two-doors'() {
    expect(await winningMoves(after('two-doors'))).toEqual(['e5-f4']);
    expect(await winningMoves(foxOn('two-doors', 'f4'))).toEqual(expect.arrayContaining(['f4-e3', 'f4-g3']));
    for (const reply of after('two-doors', 'e5-f4').moves()) {
      const wins = await winningMoves(after('two-doors', 'e5-f4', reply));
      expect(wins.includes('f4-e3') || wins.includes('f4-g3')).toBe(true);
    }
  },
  async 'step-back'() {
    expect(await winningMoves(after('step-back'))).toEqual(['d4-c5']);
    expect(after('step-back').moves()).toContain('d4-e3');
    expect(await winningMoves(foxOn('step-back', 'c5'))).toContain('c5-b4');
    expect(await winningMoves(after('step-back', 'd4-c5', 'c3-b4'))).toEqual(['c5-d4']);
    expect(await winningMoves(after('step-back', 'd4-c5', 'c3-b4', 'c5-d4', 'f2-e3'))).toContain('d4-c3');
  },
};

test.each(steps)('the step $id says only what is true', ({ id }) => claims[id]());

test('the closing words are true: the geese win with best play', async () => {
  expect(await analyse(new Game(LESSON_GAME))).toMatchObject({ exact: true, winner: 'geese' });
});
