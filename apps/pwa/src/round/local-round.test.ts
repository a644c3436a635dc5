// @vitest-environment happy-dom
import { gameOf, newMatch, stampOf, timeLeft } from '@fox-geese/match';
import { recordOf } from '@fox-geese/match/record';
import { pick, type Side, seededRandom, sides } from '@fox-geese/rules';
import { readRecords } from '@fox-geese/rules/records';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import clocks from '../../fixtures/clocks-v1.json';
import rowsV2 from '../../fixtures/games-v2.json';
import { writesDone } from '../storage/games.ts';
import {
  type GameDraft,
  newSavedGame,
  parseSavedGame,
  type SavedGame,
  salvage,
} from '../storage/saved-game.ts';
import { LocalRound } from './local-round.ts';

const rows = vi.hoisted(() => new Map<string, unknown>());
vi.mock('../storage/database.ts', () => ({
  withGames: (_mode: string, work: (store: object) => unknown) =>
    work({
      get: async (id: string) => rows.get(id),
      put: async (row: { id: string }) => rows.set(row.id, structuredClone(row)),
      delete: async (id: string) => rows.delete(id),
    }),
}));
vi.mock('../engine/computer.ts', () => ({ reportEngineFailure: () => () => {} }));

let tab: AbortController;

beforeEach(() => {
  tab = new AbortController();
  const items = new Map<string, string>();
  vi.stubGlobal('localStorage', { getItem: (key: string) => items.get(key), setItem: items.set.bind(items) });
  vi.useFakeTimers();
  rows.clear();
});
afterEach(async () => {
  tab.abort();
  await writesDone();
  vi.useRealTimers();
});

const engine = { chooseMove: async (game: { moves(): string[] }) => game.moves()[0] };

function open(saved: SavedGame, signal = tab.signal) {
  return new LocalRound(saved, engine, signal);
}

const begin = (draft: Partial<GameDraft> = {}) =>
  open(newSavedGame({ variant: 'classic', moves: [], mode: 'friend', ...draft }));

async function stored(id: string) {
  await writesDone();
  const row = parseSavedGame(rows.get(id));
  return row && salvage(row);
}

const inAnotherTab = async ({ match }: LocalRound) => open((await stored(match.id)) as SavedGame);

/** As when a page is killed: the old round is given no chance to store anything. */
function reload(round: LocalRound, afterMs: number) {
  const then = Date.now() + afterMs;
  vi.clearAllTimers();
  vi.setSystemTime(then);
  return inAnotherTab(round);
}

const against = (side: Side, other: object) =>
  ({ players: { fox: { kind: 'here' }, geese: { kind: 'here' }, [side]: other } }) as GameDraft;
const computer = (side: Side) => against(side, { kind: 'computer', level: 1 });
const { clock } = newMatch({ id: '', variant: 'classic', clock: { initialMs: 60_000, incrementMs: 0 } });
const left = ({ match: saved }: LocalRound, side: Side) =>
  saved.clock && timeLeft(saved.clock, side, Date.now());

test("undo takes back the computer's answer too, and redo brings both back", () => {
  const moves = ['d8-c7', 'a1-b2', 'c7-d6', 'c1-d2'];
  const round = begin({ ...computer('geese'), moves });
  round.send({ type: 'takeback' });
  expect(round.match.moves).toEqual(moves.slice(0, 2));
  round.send({ type: 'takeback' });
  expect(round.allows('takeback')).toBe(false);
  round.send({ type: 'redo' });
  round.send({ type: 'redo' });
  expect(round.match.moves).toEqual(moves);
});

test('undo gives both players the times that they had, and redo those that they had before it', async () => {
  const timed = newMatch({ id: '', variant: 'classic', clock: { initialMs: 240_000, incrementMs: 10_000 } });
  const round = begin({ clock: timed.clock });
  const times = () => sides.map((side) => left(round, side));
  round.send({ type: 'move', move: 'd8-c7' });
  await vi.advanceTimersByTimeAsync(30_000);
  round.send({ type: 'move', move: 'a1-b2' });
  await vi.advanceTimersByTimeAsync(5000);
  for (let again = 0; again < 3; again++) {
    expect(times()).toEqual([245_000, 220_000]);
    round.send({ type: 'takeback' });
    expect(times()).toEqual([250_000, 240_000]);
    round.send({ type: 'redo' });
  }
});

test('the second of two games is stored as it begins, and the first even if nobody moves', async () => {
  const first = begin({ pair: { first: null } });
  first.send({ type: 'resign', side: 'fox' });
  const second = begin({ pair: { first: { winner: 'geese', turns: 0, counters: null } } });
  for (const { match } of [first, second]) expect(await stored(match.id)).toBeDefined();
});

test('a new move forgets what was undone, and its comments', () => {
  const annotations = [{ ply: 1, glyphs: [], comments: ['Bold.'], variations: [] }];
  const round = begin({ moves: ['d8-c7'], annotations });
  round.send({ type: 'takeback' });
  round.send({ type: 'move', move: 'd8-e7' });
  expect([round.allows('redo'), round.match.annotations]).toEqual([false, []]);
});

test('a record is never altered', () => {
  const round = begin({ mode: 'imported', moves: ['d8-c7'] });
  const before = round.match;
  round.send({ type: 'takeback' });
  round.send({ type: 'move', move: 'a1-b2' });
  round.send({ type: 'resign', side: 'fox' });
  round.turnTo('fox');
  expect(round.match).toBe(before);
});

test("by link, a player can take back their own move or resignation, but not their friend's", () => {
  const canUndo = (draft: Partial<GameDraft>) =>
    begin({ ...against('geese', { kind: 'elsewhere' }), ...draft }).allows('takeback');
  expect(canUndo({ moves: ['d8-c7'] })).toBe(true);
  expect(canUndo({ moves: ['d8-c7', 'a1-b2'] })).toBe(false);
  expect(canUndo({ outcome: { winner: 'geese', reason: 'resignation' } })).toBe(true);
  expect(canUndo({ outcome: { winner: 'fox', reason: 'resignation' } })).toBe(false);
});

test('a game is in the library only while a person has a move in it', async () => {
  const round = begin(computer('fox'));
  const { id } = round.match;
  await vi.advanceTimersByTimeAsync(500);
  round.turnTo('fox');
  expect([round.match.moves, await stored(id)]).toEqual([['d8-c7'], undefined]);
  round.send({ type: 'move', move: 'a1-b2' });
  expect((await stored(id))?.moves).toEqual(['d8-c7', 'a1-b2']);
  round.send({ type: 'takeback' });
  round.send({ type: 'resign', side: 'geese' });
  expect(await stored(id)).toBeUndefined();
});

test('a reload neither refunds the time nor stops the clock', async () => {
  const round = begin({ clock });
  round.send({ type: 'move', move: 'd8-c7' });
  await vi.advanceTimersByTimeAsync(20_000);
  const reloaded = await reload(round, 2000);
  expect([left(reloaded, 'geese'), reloaded.match.clock?.running?.side]).toEqual([38_000, 'geese']);
});

test('a page that was killed or hidden for long is charged only for the time that it was in view', async () => {
  const round = begin({ clock });
  round.send({ type: 'move', move: 'd8-c7' });
  await vi.advanceTimersByTimeAsync(20_000);
  const reloaded = await reload(round, 86_400_000);
  expect(reloaded.match.clock).toMatchObject({ leftMs: { geese: 40_000 }, running: null });

  reloaded.send({ type: 'resume' });
  await vi.advanceTimersByTimeAsync(5000);
  reloaded.attendance.setInView(false);
  await vi.advanceTimersByTimeAsync(100_000);
  reloaded.attendance.setInView(true);
  expect(reloaded.match).toMatchObject({
    outcome: null,
    clock: { leftMs: { geese: 35_000 }, running: null },
  });
});

test('two windows that both see the flag fall keep one game', async () => {
  const round = begin({ clock });
  round.send({ type: 'move', move: 'd8-c7' });
  await inAnotherTab(round);
  vi.advanceTimersByTime(60_000);
  expect((await stored(round.match.id))?.outcome?.reason).toBe('time');
  expect(rows.size).toBe(1);
});

test('a version 1 note of attendance dates the pause', () => {
  localStorage.setItem('fox-geese:clocks', JSON.stringify(clocks));
  vi.setSystemTime(rowsV2[0].updatedAt + 86_400_000);
  expect(left(open(parseSavedGame(rowsV2[0]) as SavedGame), 'fox')).toBe(287_000);
});

test("setting the device's time back refunds nothing", async () => {
  const round = begin({ clock });
  round.send({ type: 'move', move: 'd8-c7' });
  await vi.advanceTimersByTimeAsync(20_000);
  vi.setSystemTime(Date.now() - 3_600_000);
  await vi.advanceTimersByTimeAsync(5200);
  expect(left(round, 'geese')).toBe(35_000);
});

test('through random commands, repeats, reloads and jumps in time, the stored record is what the players saw', async () => {
  for (let seed = 1; seed <= 20; seed++) {
    const random = seededRandom(seed);
    let page = new AbortController();
    const setup = {
      variant: pick(['classic', 'renard'], random),
      moves: [],
      mode: 'wooden',
      byHand: random() < 0.5,
    } as const;
    let round = open(
      newSavedGame({ ...setup, moves: [], clock, ...(random() < 0.5 && computer(pick(sides, random))) }),
      page.signal,
    );
    for (let step = 0; step < 60; step++) {
      const { match: saved } = round;
      const move = { type: 'move', move: saved.chosen ?? pick(gameOf(saved).moves(), random) } as const;
      const others = [
        { type: 'takeback' },
        { type: 'resign', side: 'fox' },
        { type: 'agree-draw' },
        { type: 'pause' },
      ] as const;
      const command = { ...(random() < 0.65 ? move : pick(others, random)), at: stampOf(saved) };
      round.send(command);
      const once = round.match;
      round.send(command);
      expect(round.match, `seed ${seed}`).toBe(once);
      if (random() < 0.1) round.send({ type: 'redo' });
      if (random() < 0.05) vi.setSystemTime(Date.now() + (random() - 0.7) * 50_000);
      await vi.advanceTimersByTimeAsync(1000 * random());

      const seen = round.match;
      const kept = await stored(seen.id);
      expect(kept !== undefined, `seed ${seed}`).toBe(round.isSafe);
      if (!kept) continue;
      const [{ moves, outcome }] = readRecords(recordOf(kept)).records;
      expect({ moves, outcome, clock: kept.clock }, `seed ${seed}`).toEqual({
        moves: seen.moves,
        outcome: seen.outcome,
        clock: seen.clock,
      });
      if (random() < 0.1) {
        page.abort();
        page = new AbortController();
        round = open((await stored(seen.id)) as SavedGame, page.signal);
      }
    }
    page.abort();
  }
});
