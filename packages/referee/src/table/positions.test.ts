// Games that do not begin at the opening.
import { makeCommand } from '@fox-geese/match/table-messages';
import { Game, livePosition, parseVariant, pick, seededRandom, variants } from '@fox-geese/rules';
import { expect, it } from 'vitest';
import { orientationsOf } from '../sensing/orientation.ts';
import { Scenario } from '../testing/scenario.ts';

const moves = 'd8-c7 a1-b2 c7-b6 g1-h2 b6-c5 e1-d2'.split(' ');
const midGame = new Game('classic', { moves });
const newGame = { type: 'new-game', variant: 'classic', computer: null } as const;

function positionsAt(scene: Scenario): string[] {
  let heard: string[];
  scene.session
    .attach(({ positions }) => (heard = positions))
    .receive(makeCommand({ type: 'watch', topics: ['positions'] }));
  return heard;
}

it.each([0, 2, 3])(
  'plays on from a position that is set up the %ith way round, and after a restart',
  async (way) => {
    const scene = await Scenario.ready({ model: 'open' });
    scene.command({ ...newGame, position: midGame.position });
    expect(scene.view.mismatch).toMatchObject({ clear: expect.arrayContaining(['a1', 'e1', 'g1', 'd8']) });
    scene.orientation = orientationsOf(livePosition(midGame).variant.board, scene.board)[way];
    await scene.setUp(midGame);
    scene.play('c5-d4');
    await scene.restart();
    scene.play('b2-c3');
    scene.command({ type: 'resign', side: 'fox' });
    expect([...scene.records.values()]).toEqual([expect.stringContaining(midGame.position)]);
    expect(scene.moves).toEqual(['c5-d4', 'b2-c3']);
    await scene.setUp();
    expect(scene.view).toMatchObject({ phase: 'playing', position: new Game().position });
  },
);

it('takes up an adjourned game with its moves and the time that was left', async () => {
  const scene = await Scenario.ready({ model: 'dgt' });
  const [clock, leftMs] = [
    { initialMs: 300_000, incrementMs: 0 },
    { fox: 40_000, geese: 70_000 },
  ];
  scene.command({ ...newGame, moves, clock, leftMs });
  scene.wait(100_000);
  expect(scene.view).toMatchObject({ phase: 'setup', clock: { leftMs, running: null } });
  await scene.setUp(midGame);
  scene.play('c5-d4');
  expect(scene.view).toMatchObject({
    game: { moves: [...moves, 'c5-d4'] },
    clock: { leftMs: { geese: 70_000 }, running: { side: 'geese' } },
  });
});

it('refuses a position or a move that the rules do not allow, and keeps its game', async () => {
  const scene = await Scenario.ready({ model: 'open' });
  scene.play('d8-c7');
  expect(scene.command({ ...newGame, position: '8/8 f' })).toMatch(/ranks/);
  expect(scene.command({ ...newGame, moves: ['d8-d7'] })).toMatch(/light square/);
  expect([scene.moves, scene.records.size]).toEqual([['d8-c7'], 0]);
});

it('offers the pieces as they stand, lying as the last game did, on a board that knows only occupancy', async () => {
  const scene = new Scenario({ model: 'open' });
  scene.orientation = orientationsOf(livePosition(midGame).variant.board, scene.board)[1];
  await scene.setUp();
  scene.command(newGame);
  await scene.setUp(midGame);
  expect(positionsAt(scene)[0]).toBe(midGame.position);
});

it.each(
  variants
    .map(({ id }) => parseVariant(id))
    .filter(({ board }) => board.files <= 8 && board.ranks <= 8)
    .map(({ id }) => id),
)('reads a position of %s from a board that has never been set up', async (variant) => {
  const [game, random] = [new Game(variant), seededRandom(7)];
  // By then one side has more pieces, which is all that tells the kinds apart.
  for (let ply = 0; ply < 14 && !game.result; ply++) game.play(pick(game.moves(), random));
  const scene = new Scenario({ model: 'dgt', variant });
  await scene.setUp(game);
  expect(positionsAt(scene).map((position) => position.split(' ')[0])).toContain(game.position.split(' ')[0]);
});

it('says that the pieces stand mirrored, where an opening is set up on the other colour', async () => {
  const scene = await Scenario.ready({ model: 'open' });
  expect(scene.view.mirrored).toBe(false);
  scene.command(newGame);
  scene.orientation = { a1: 63, fileStep: -1, rankStep: -8 };
  await scene.setUp();
  expect(scene.view).toMatchObject({ phase: 'playing', mirrored: true });
});
