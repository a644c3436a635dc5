// However the pieces came to be as they are, honest players who follow the prompts are soon playing again.
import { copyGame, moveDetails, pick, seededRandom, variants } from '@fox-geese/rules';
import { expect, it } from 'vitest';
import { Scenario } from './testing/scenario.ts';

const MOST_PROMPTS = 6;

/** Says whether the table came to want nothing more. */
function followPrompts(scene: Scenario, random): boolean {
  for (let prompts = 0; prompts <= MOST_PROMPTS; prompts++) {
    scene.wait(11_000);
    const { question, mismatch } = scene.view;
    if (question) scene.answer(pick(scene.choices, random));
    else if (!mismatch) return true;
    else {
      for (const square of mismatch.clear) scene.lift(square);
      for (const { square, piece } of mismatch.fill) scene.put(square, piece);
    }
  }
  return false;
}

function meddle(scene: Scenario, random): void {
  const game = copyGame(scene.view.game);
  const squares = game.board.points.map(({ name }) => name);
  const held = squares.filter((square) => scene.board.pieces[scene.cell(square)]);
  const move = pick(moveDetails(game), random);
  pick(
    [
      () => move && scene.make(move, true),
      () => move && scene.make(move, true),
      () => held.length > 0 && scene.shift(pick(held, random), pick(squares, random), 0),
      () => held.length > 0 && scene.lift(pick(held, random)),
      () => scene.view.question && scene.answer(pick(scene.choices, random)),
      () => scene.command({ type: 'takeback', plies: scene.moves.length }),
    ],
    random,
  )();
  scene.wait(pick([0, 100, 700, 2500], random));
}

const seeds = Number(process.env.DEAD_END_SEEDS ?? 1);
const cases = variants.flatMap(({ id }, index) =>
  Array.from({ length: 2 * seeds }, (_, turn) => [id, turn % 2 ? 'open' : 'dgt-10x10', 100 * turn + index]),
);

it.each(cases.filter(([id, model]) => model === 'open' || !['koti-keliya', 'buffalo'].includes(id)))(
  'gets %s on %s going again after any meddling (%i)',
  async (variant, model, seed) => {
    const random = seededRandom(seed);
    const scene = await Scenario.ready({ model, variant, columns: 12 });
    for (let round = 0; round < 8 && !scene.view.outcome; round++) {
      for (let count = 0; count < 4; count++) meddle(scene, random);
      expect(followPrompts(scene, random)).toBe(true);
      const before = scene.moves;
      const move = pick(moveDetails(copyGame(scene.view.game)), random);
      if (!move) break;
      scene.make(move);
      scene.wait(4000);
      const wanted = String([...before, move.text]);
      const choice = scene.view.question?.choices.find(({ moves }) => String(moves).startsWith(wanted));
      if (choice) scene.answer(choice.label);
      expect(scene.moves.slice(0, before.length + 1)).toEqual([...before, move.text]);
    }
  },
);
