// The match as it is played at a table: names, clocks, offers, stale screens and the records that result.
import { stampOf } from '@fox-geese/match';
import { makeCommand } from '@fox-geese/match/table-messages';
import { describe, expect, it } from 'vitest';
import { everyKind, Scenario } from '../testing/scenario.ts';

const newGame = { type: 'new-game', variant: 'classic', computer: null } as const;
const stamp = (scene) => stampOf(scene.view.match);
const records = (scene) => [...scene.records.values()];

async function playing(moves: string, setup = {}): Promise<Scenario> {
  const scene = await Scenario.ready({ model: 'open' });
  scene.command({ ...newGame, ...setup });
  scene.play(moves);
  return scene;
}

describe('a record', () => {
  it('keeps its players when the next opponent is chosen', async () => {
    const scene = await playing('d8-c7', { names: { fox: 'Ada', geese: 'Bo' } });
    scene.command({ type: 'resign', side: 'geese' });
    const [before] = records(scene);
    scene.command({ type: 'computer', computer: { side: 'geese', level: 0 } });
    await scene.restart();
    await scene.setUp();
    expect(before).toContain('[Geese "Bo"]');
    expect(records(scene)).toEqual([before]);
    expect(scene.view.players).toEqual({
      fox: { kind: 'here', name: 'Ada' },
      geese: { kind: 'computer', level: 0 },
    });
  });

  it('drops a resignation that was withdrawn, even with no move left', async () => {
    const scene = await playing('d8-c7');
    scene.command({ type: 'resign', side: 'geese' });
    scene.command({ type: 'takeback', plies: 1 });
    await scene.restart();
    scene.command({ type: 'takeback', plies: 1 });
    scene.command(newGame);
    expect(records(scene)).toEqual([expect.stringMatching(/\[Result "\*"\][^-]*$/)]);
  });

  it('is written once the disk has room, with no further move', async () => {
    const scene = await playing('d8-c7');
    scene.diskError = new Error('no space left');
    scene.command({ type: 'resign', side: 'geese' });
    scene.wait(60_000);
    expect(scene.session.unsaved).toBe('no space left');
    scene.diskError = undefined;
    scene.wait(3000);
    expect(records(scene)).toHaveLength(1);
    expect(scene.view.advice).toEqual([]);
  });

  it('is tried once more on the way out', async () => {
    const scene = await playing('d8-c7');
    scene.diskError = new Error('no space left');
    scene.play('c1-d2');
    scene.command({ type: 'resign', side: 'fox' });
    scene.diskError = undefined;
    void scene.session.stop();
    expect(records(scene)).toEqual([expect.stringContaining('c1-d2')]);
    expect(JSON.parse(scene.saved).moves).toHaveLength(2);
  });
});

describe('a stale screen', () => {
  it('cannot resign the next game', async () => {
    const scene = await playing('d8-c7');
    const at = stamp(scene);
    scene.command(newGame);
    expect(scene.command({ type: 'resign', side: 'fox', at })).toMatch(/moved on/);
    expect(scene.view.outcome).toBeNull();
  });

  it('takes back a resignation and no more, however often it asks', async () => {
    const scene = await playing('d8-c7');
    scene.command({ type: 'resign', side: 'geese' });
    const takeback = { type: 'takeback', plies: 1, at: stamp(scene) } as const;
    expect([scene.command(takeback), scene.command(takeback)]).toEqual([undefined, expect.any(String)]);
    expect(scene.view).toMatchObject({ outcome: null, game: { moves: ['d8-c7'] } });
  });
});

describe('the clock', () => {
  const clock = { initialMs: 60_000, incrementMs: 5000 };

  it('is pressed by the move, and ends the game when it runs out', async () => {
    const scene = await playing('d8-c7', { clock });
    scene.wait(10_000);
    scene.play('c1-d2');
    expect(scene.view.clock.running.side).toBe('fox');
    expect(scene.view.clock.leftMs.geese).toBeCloseTo(60_000 - 11_200 + 5000, -2.5);
    scene.wait(66_000);
    expect(scene.events.at(-1)).toEqual({ type: 'result', winner: 'geese', reason: 'time' });
    scene.play('c7-d6');
    expect(records(scene)).toEqual([expect.stringMatching(/TimeControl "60\+5"[\s\S]*c1-d2 1-0/)]);
  });

  it('gives back no time after a crash, and charges none while the table is down', async () => {
    const scene = await playing('d8-c7', { clock });
    scene.wait(20_000);
    const atCrash = scene.saved;
    await scene.restart(() => {
      scene.saved = atCrash;
      scene.wait(3_600_000);
    });
    const { leftMs, running } = scene.view.clock;
    expect(running.side).toBe('geese');
    expect(leftMs.geese).toBeGreaterThan(39_000);
    expect(leftMs.geese).toBeLessThan(41_500);
  });

  it.each([
    ['a restart', (scene) => scene.restart()],
    [
      'a board that goes away and comes back',
      async (scene) => {
        scene.device.unplug();
        await scene.clock.run(5000);
        scene.device.plug();
        await scene.connect();
      },
    ],
    [
      'a takeback',
      (scene) => {
        scene.command({ type: 'takeback' });
        scene.play('d2-c1');
      },
    ],
  ])('stays paused through %s, until a player starts it', async (_, interrupt) => {
    const scene = await playing('d8-c7 c1-d2', { clock });
    scene.command({ type: 'pause' });
    await interrupt(scene);
    scene.wait(120_000);
    expect(scene.view).toMatchObject({ phase: 'playing', clock: { running: null } });
    scene.command({ type: 'resume' });
    expect(scene.view.clock.running).not.toBeNull();
  });

  it('is started again by a move, for good', async () => {
    const scene = await playing('d8-c7', { clock });
    scene.command({ type: 'pause' });
    scene.play('c1-d2');
    await scene.restart();
    expect(scene.view.clock.running.side).toBe('fox');
  });

  it('runs in a game that goes on by taps', async () => {
    const scene = await playing('d8-c7', { clock });
    scene.session.readFrom(undefined);
    expect(scene.view.clock.running).toBeNull();
    scene.command({ type: 'move', move: 'c1-d2' });
    expect(scene.view.clock.running.side).toBe('fox');
    scene.command({ type: 'takeback' });
    expect(scene.view).toMatchObject({ phase: 'playing', clock: { running: { side: 'geese' } } });
  });

  it('stands still while the board is away', async () => {
    const scene = await playing('d8-c7', { clock });
    scene.device.unplug();
    await scene.clock.run(120_000);
    expect(scene.view).toMatchObject({ outcome: null, clock: { running: null } });
  });
});

it('ends in a draw that was offered and accepted', async () => {
  const scene = await playing('d8-c7');
  expect(scene.command({ type: 'accept', kind: 'draw', side: 'geese' })).toMatch(/no longer open/);
  scene.command({ type: 'offer', kind: 'draw', side: 'fox' });
  scene.command({ type: 'accept', kind: 'draw', side: 'geese' });
  expect(scene.view.outcome).toEqual({ winner: 'draw', reason: 'agreement' });
  expect(records(scene)).toEqual([expect.stringContaining('1/2-1/2')]);
});

it('begins the second of two games with the sides swapped when the pieces are set up again', async () => {
  const scene = await playing('d8-c7', { twoGames: true, names: { fox: 'Ada', geese: 'Bo' } });
  scene.command({ type: 'resign', side: 'geese' });
  scene.play('c7-d8');
  expect(scene.view).toMatchObject({ players: { fox: { name: 'Bo' } }, pair: { first: { winner: 'fox' } } });
});

describe('a tapped move', () => {
  it('is played once however often it comes, and the pieces are asked to follow', async () => {
    const scene = await playing('d8-c7');
    for (const _ of [1, 2]) expect(scene.command({ type: 'move', move: 'c1-d2', plies: 1 })).toBeUndefined();
    expect(scene.view.mismatch).toMatchObject({ clear: ['c1'], fill: [{ square: 'd2' }] });
    scene.play('c1-d2 c7-d6');
    expect(scene.moves).toEqual(['d8-c7', 'c1-d2', 'c7-d6']);
  });

  it("is refused with the reason if it is illegal, or is not the computer's own", async () => {
    const scene = await playing('d8-c7', { computer: { side: 'geese', level: 1 } });
    expect(scene.command({ type: 'move', move: 'd8-d6', plies: 0 })).toMatch(/^The fox/);
    expect(scene.command({ type: 'move', move: 'c1-d2', plies: 1 })).toMatch(/not played at this table/);
    expect(scene.moves).toEqual(['d8-c7']);
  });

  it('gets a game past a dead sensor, once the players vouch for the pieces', async () => {
    const scene = await playing('d8-c7');
    scene.lift('c1');
    scene.wait();
    scene.command({ type: 'move', move: 'c1-d2', plies: 1 });
    scene.command({ type: 'vouch' });
    scene.play('c7-d6');
    scene.put('c3', 'G');
    scene.wait(4000);
    expect(scene.view).toMatchObject({
      game: { moves: ['d8-c7', 'c1-d2', 'c7-d6', 'd2-c3'] },
      mismatch: null,
    });
  });
});

describe.each(everyKind)('a provisional move on %s', (model) => {
  async function watching(topics) {
    const scene = await Scenario.ready({ model });
    const heard = [];
    const screen = scene.session.attach((message) => heard.push({ ...message, at: scene.clock.now() }));
    screen.receive(makeCommand({ type: 'watch', topics }));
    heard.length = 0;
    return { scene, heard };
  }

  it('is sent with the very reading that shows it, and is neither saved nor announced', async () => {
    const { scene, heard } = await watching(['provisional', 'sensors']);
    scene.put('c7', scene.lift('d8'));
    while (!heard.some(({ provisional }) => provisional)) scene.wait(1);
    const reading = heard.find(
      ({ sensors }) => sensors && sensors.cells[10] !== null && sensors.cells[3] === null,
    );
    expect(heard.find(({ provisional }) => provisional)).toMatchObject({
      at: reading.at,
      provisional: { move: 'd8-c7' },
    });
    expect([scene.moves, JSON.parse(scene.saved).moves, scene.story]).toEqual([[], [], []]);
    scene.wait();
    expect(heard.slice(-2)).toMatchObject([{ view: { match: { moves: ['d8-c7'] } } }, { provisional: null }]);
  });

  it('never reaches a screen that did not ask for it', async () => {
    const { scene, heard } = await watching([]);
    scene.play('d8-c7');
    expect(heard.map(({ type }) => type)).toEqual(['view']);
  });
});

it.each([4, 5, 6, 7])(
  'keeps a game of %i plies that is set up again, with the same first move',
  async (plies) => {
    const moves = 'd8-c7 a1-b2 c7-b6 g1-h2 b6-a5 h2-g3 a5-b4'.split(' ').slice(0, plies);
    const scene = await playing(moves.join(' '));
    await scene.setUp();
    scene.play('d8-c7');
    scene.wait(4000);
    expect(scene.moves).toEqual(['d8-c7']);
    expect(records(scene)).toEqual([expect.stringContaining(`${moves.at(-1)} *`)]);
  },
);

it('lets the computer open a game that is played by taps alone', async () => {
  const scene = await Scenario.ready({ model: 'open', chooseMove: async () => 'd8-c7' });
  scene.session.readFrom('taps');
  scene.command({ ...newGame, computer: { side: 'fox', level: 1 } });
  await scene.clock.run(1000);
  expect(scene.view).toMatchObject({ phase: 'playing', computerMove: 'd8-c7' });
});
