// Ways in which a table could be left with no way forward.
import { Game, makeSquare, moveDetails, pick, seededRandom } from '@fox-geese/rules';
import { expect, it } from 'vitest';
import { shuffled } from './testing/gestures.ts';
import { everyKind, Scenario } from './testing/scenario.ts';

it.each(everyKind)('records a game that is begun again by putting the pieces home, on %s', async (model) => {
  const scene = await Scenario.ready({ model });
  scene.play('d8-c7 a1-b2 c7-d8 b2-a1');
  scene.wait(3000);
  scene.play('d8-e7 c1-d2');
  expect(scene.view).toMatchObject({ game: { moves: ['d8-e7', 'c1-d2'] }, question: null, mismatch: null });
});

it('forgets a burst that the players have refused and put back, when they make its moves again', async () => {
  const scene = await Scenario.ready({ model: 'open', variant: 'cross' });
  const burst = (moves) => {
    for (const move of moves.split(' ')) scene.shift(move.slice(0, 2), move.slice(3), 200);
    scene.wait(4000);
  };
  scene.play('d4-d5');
  burst('c3-c4 d5-d6 a3-a4 d6-c5 a4-b4 c5-d6 b4-a4 d6-c6');
  scene.answer('None of these');
  burst('c6-d5 c4-c3 a4-a3');
  scene.events = [];
  burst('c3-c4 d5-d6');
  expect(scene.story).toEqual(['move c3-c4', 'move d5-d6']);
});

it('keeps a long game that is abandoned for one with the same first move', async () => {
  const scene = await Scenario.ready({ model: 'open' });
  scene.play('d8-c7 a1-b2 c7-b6 g1-h2 b6-a5 h2-g3 a5-b4');
  await scene.setUp();
  scene.play('d8-c7');
  expect(scene.moves).toEqual(['d8-c7']);
  expect([...scene.records.values()]).toEqual([expect.stringContaining('a5-b4 *')]);
});

it.each([0, 1, 2, 3])(
  'settles by play alone a capture that drags the chief onto a buffalo (%i)',
  async (seed) => {
    const [game, random] = [new Game('buffalo'), seededRandom(seed)];
    const captures = () => moveDetails(game).filter(({ captures }) => captures.length > 0);
    while (captures().length === 0) game.play(pick(game.moves(), random));
    const scene = await Scenario.ready({ model: 'open', variant: 'buffalo', columns: 11 });
    await scene.resume(game);
    const [capture] = captures();
    const play = (move) => {
      scene.make(move, true);
      game.play(move.text);
      scene.wait(3000);
    };
    play(capture);
    expect(scene.choices).toContain(capture.text);
    play(moveDetails(game).toSorted((a, b) => a.path[0] - b.path[0])[0]);
    expect(scene.view.mismatch).toBeNull();
    play(moveDetails(game).findLast(({ path, captures }) => path[0] === capture.path[1] && !captures.length));
    expect(scene.view).toMatchObject({ game: { moves: game.history }, question: null });
  },
);

it('starts no new game when a capture half made looks like the opening, and its victim like a first move', async () => {
  const scene = await Scenario.ready({ model: 'open', variant: 'adugo' });
  const moves = 'c3-b4 d2-c3 b4-a4 d3-d4 a4-a5 d4-d3 a5-b4 d3-d4 b4-a4 d4-d3 a4-b4 d3-d4 b4-a4 d4-d3';
  scene.play(`${moves} a4-a5 d3-d4 a5-b4 d4-d3`);
  scene.put('d2', scene.lift('b4'));
  scene.wait(900);
  scene.put('d4', scene.lift('c3'));
  scene.wait(500);
  scene.lift('d4');
  scene.wait(4000);
  scene.answer('b4xd2');
  expect(scene.moves).toHaveLength(19);
  expect(scene.moves.at(-1)).toBe('b4xd2');
  expect(scene.records.size).toBe(0);
});

it.each(['cross:geese=17', 'adugo'])(
  'goes on with %s after every piece has been off the board',
  async (variant) => {
    const scene = await Scenario.ready({ model: 'open', variant });
    const [game, random] = [new Game(variant), seededRandom(3)];
    const play = (count) => {
      for (; count > 0; count--) {
        const { text } = pick(
          moveDetails(game).filter(({ kind }) => kind === 'step'),
          random,
        );
        scene.play(text);
        game.play(text);
      }
    };
    play(14);
    const pieces = shuffled(scene.piecesOf(game), random);
    for (const [square] of pieces) {
      scene.lift(makeSquare(square));
      scene.wait(100 + 700 * random());
    }
    scene.wait(20_000);
    for (const [square, piece] of pieces) {
      scene.put(makeSquare(square), piece);
      scene.wait(300 + 900 * random());
    }
    expect(scene.story.at(-1)).toBe('ready');
    play(2);
    expect(scene.moves).toEqual(game.history);
  },
);

it('shows its doubt about a recorded move before it sends anyone to mend the pieces', async () => {
  const scene = await Scenario.ready({ model: 'dgt', variant: 'bagh-chal' });
  scene.put('d4', 'G');
  scene.wait(1400);
  const goat = scene.lift('d4');
  scene.wait(300);
  scene.put('c3', goat);
  scene.wait(400);
  scene.lift('e1');
  scene.lift('a5');
  for (let tries = 0; tries < 100 && !scene.view.mismatch; tries++) scene.wait(100);
  expect(scene.moves).toEqual(['@d4']);
  expect(scene.view.mismatch).not.toBeNull();
  expect(scene.choices).toContain('@c3 instead of @d4');
});

it('reads moves while a sensor flickers on, after it has once stayed dark', async () => {
  const scene = await Scenario.ready({ model: 'open' });
  const blink = (darkMs, lightMs) => {
    const goose = scene.lift('g1');
    scene.wait(darkMs);
    scene.put('g1', goose);
    scene.wait(lightMs);
  };
  for (let count = 0; count < 4; count++) blink(120, 600);
  blink(1200, 120);
  scene.shift('d8', 'c7', 0);
  for (let count = 0; count < 8; count++) blink(120, 120);
  expect(scene.moves).toEqual(['d8-c7']);
});

it('keeps a last position that looks like a turned opening, so its last move can still change', async () => {
  const scene = await Scenario.ready({ model: 'open', variant: 'hare-and-hounds' });
  scene.play('b2-b3 c2-b2 b3-c2');
  const hare = scene.lift('c2');
  scene.wait();
  scene.put('c2', hare);
  scene.wait(3000);
  expect(scene.view).toMatchObject({ phase: 'over', game: { moves: ['b2-b3', 'c2-b2', 'b3-c2'] } });
});
