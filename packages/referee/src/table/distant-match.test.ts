import { makeCommand } from '@fox-geese/match/table-messages';
import { Game, makeSquare, moveDetails, pick, seededRandom } from '@fox-geese/rules';
import { expect, it } from 'vitest';
import { CameraScene, odds } from '../testing/camera-scene.ts';
import { Scenario } from '../testing/scenario.ts';

async function seated(side: 'fox' | 'geese' | null) {
  const scene = await Scenario.ready({ model: 'open' });
  const tell = (moves: string, more = {}) =>
    scene.command({
      type: 'seat',
      id: 'far',
      epoch: 0,
      side,
      game: { variant: 'classic', moves: moves.split(' ').filter(Boolean) },
      outcome: null,
      ...more,
    });
  return { scene, tell };
}

it("lights a distant opponent's move until a hand has made it, across a restart", async () => {
  const { scene, tell } = await seated('geese');
  tell('d8-c7');
  await scene.restart();
  scene.wait();
  expect(scene.view).toMatchObject({
    distant: 'far',
    computerMove: 'd8-c7',
    computer: null,
    phase: 'playing',
  });
  expect(scene.lights('d8 c7')).toBe(true);
  scene.shift('d8', 'e7', 4000);
  expect(scene.view.mismatch?.reason).toMatch(/^Your opponent's move is/);
  scene.play('e7-c7 c1-d2');
  tell('d8-c7');
  expect(scene.moves).toEqual(['d8-c7', 'c1-d2']);
});

it('holds to a move that the match has, whatever hands do next', async () => {
  const { scene, tell } = await seated('fox');
  tell('');
  scene.play('d8-c7 c7-e7');
  tell('d8-c7');
  expect(scene.view).toMatchObject({ game: { moves: ['d8-c7'] }, mismatch: { clear: ['e7'] } });
  expect(scene.command({ type: 'takeback', plies: 1 })).toMatch(/not for this screen/);
});

it('follows an agreed takeback and a resignation, and leaves the record to the match', async () => {
  const { scene, tell } = await seated('fox');
  tell('');
  scene.play('d8-c7');
  tell('d8-c7 c1-d2');
  tell('', { epoch: 1 });
  expect(scene.view).toMatchObject({ game: { moves: [] }, computerMove: null, mismatch: { clear: ['c7'] } });
  scene.play('c7-d8 d8-e7');
  tell('d8-e7', { epoch: 2, outcome: { winner: 'fox', reason: 'resignation' } });
  expect(scene.view.phase).toBe('over');
  scene.play('e7-d8');
  expect(scene.view).toMatchObject({ distant: null, players: { geese: { kind: 'here' } }, phase: 'playing' });
  expect(scene.records.size).toBe(0);
});

it('refuses a match whose moves are not legal', async () => {
  const { scene, tell } = await seated('fox');
  expect(tell('d8-d7')).toMatch(/light square/);
  expect(scene.view.distant).toBeNull();
});

it('says that a move may not be sent for as long as its piece is in the hand again', async () => {
  const { scene, tell } = await seated('fox');
  tell('');
  scene.shift('d8', 'c7', 600);
  expect(scene.view).toMatchObject({ game: { moves: ['d8-c7'] }, inDoubt: true });
  scene.wait();
  expect(scene.view.inDoubt).toBe(false);
  const fox = scene.lift('c7');
  for (const ms of [100, 1200]) {
    scene.wait(ms);
    expect(scene.view).toMatchObject({
      game: { moves: ['d8-c7'] },
      inDoubt: true,
      mismatch: null,
      lifted: null,
    });
  }
  scene.put('e7', fox);
  scene.wait(2000);
  expect(scene.view).toMatchObject({ game: { moves: ['d8-e7'] }, inDoubt: false });
});

it('tells screens when a move has stood long enough, and never if the board has gone first', async () => {
  for (const isUnplugged of [false, true]) {
    const { scene, tell } = await seated('fox');
    tell('');
    scene.shift('d8', 'c7', 600);
    const heard = [];
    scene.session.attach(({ view }) => heard.push(view.inDoubt));
    if (isUnplugged) scene.device.unplug();
    await scene.clock.run(10_000);
    expect([scene.moves, heard[0], heard.includes(false)]).toEqual([['d8-c7'], true, !isUnplugged]);
  }
});

it('asks before it lets a move go that a camera only thinks likely', () => {
  const scene = new CameraScene('classic');
  const game = { variant: 'classic', moves: [] };
  scene.command({ type: 'seat', id: 'far', epoch: 0, side: 'fox', game, outcome: null });
  scene.misread.set('c7', odds('dark', 0.9)).set('e7', odds('empty', 0.9));
  scene.play('d8-c7', 5000);
  expect(scene.view).toMatchObject({ game: { moves: [] }, inDoubt: true });
  scene.command({ type: 'answer', question: scene.view.question.id, choice: 0 });
  scene.watch(2000);
  expect(scene.view).toMatchObject({ game: { moves: ['d8-c7'] }, inDoubt: false, question: null });
});

it('sends no capture that may be only a piece in the hand, before a reload or after', async () => {
  const scene = await Scenario.ready({ model: 'open', variant: 'buffalo', columns: 11 });
  const [game, random] = [new Game('buffalo'), seededRandom(0)];
  const capture = () => moveDetails(game).find(({ captures }) => captures.length > 0);
  while (!capture()) game.play(pick(game.moves(), random));
  const held = { variant: 'buffalo', position: game.position };
  scene.command({ type: 'seat', id: 'far', epoch: 0, side: game.turn, game: held, outcome: null });
  await scene.setUp(game);
  const isSent = [];
  scene.lift(makeSquare(capture().path[0]));
  for (const _ of ['before', 'after']) {
    scene.session.attach(({ view }) => isSent.push(!view.inDoubt && view.match.moves.length > 0));
    scene.wait(12_000);
    expect(scene.choices).toContain(capture().text);
    await scene.restart();
  }
  expect(isSent).not.toContain(true);
  scene.wait(3000);
  scene.answer(capture().text);
  scene.wait();
  expect(scene.view).toMatchObject({ game: { moves: [capture().text] }, inDoubt: false });
});

it('lets hands move both sides of an analysis, and asks them to follow the screen', async () => {
  const { scene, tell } = await seated(null);
  tell('');
  scene.play('d8-c7 c1-d2');
  expect(scene.moves).toEqual(['d8-c7', 'c1-d2']);
  tell('d8-e7', { epoch: 1 });
  expect(scene.view).toMatchObject({ computerMove: null, mismatch: { clear: ['d2', 'c7'] } });
  scene.play('d2-c1 c7-e7 a1-b2');
  expect([scene.moves, scene.records.size]).toEqual([['d8-e7', 'a1-b2'], 0]);
});

it.each(['closes', 'crashes'])('keeps records again once the screen of an analysis %s', async (how) => {
  const scene = await Scenario.ready({ model: 'open' });
  const screen = scene.session.attach(() => {});
  const analysis = { id: 'a', epoch: 0, side: null, game: { variant: 'classic' }, outcome: null };
  screen.receive(makeCommand({ type: 'seat', ...analysis, temporary: true }));
  expect(scene.view.distant).toBe('a');
  if (how === 'closes') screen.close();
  else await scene.restart();
  scene.wait(2000);
  scene.play('d8-c7');
  scene.command({ type: 'resign', side: 'fox' });
  expect([...scene.records.values()]).toEqual([expect.stringContaining('d8-c7')]);
});
