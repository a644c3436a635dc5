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
import { MatchSession } from './match-session.ts';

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
  const session = new MatchSession(saved, engine, { changed() {}, written() {} });
  session.start(signal);
  return session;
}

const begin = (draft: Partial<GameDraft> = {}) =>
  open(newSavedGame({ variant: 'classic', moves: [], mode: 'friend', ...draft }));

async function stored(id: string) {
  await writesDone();
  const row = parseSavedGame(rows.get(id));
  return row && salvage(row);
}

/** As when a page is killed: the old session is given no chance to store anything. */
const reload = async ({ saved }: MatchSession) => open((await stored(saved.id)) as SavedGame);

const against = (side: Side, other: object) =>
  ({ players: { fox: { kind: 'here' }, geese: { kind: 'here' }, [side]: other } }) as GameDraft;
const computer = (side: Side) => against(side, { kind: 'computer', level: 1 });
const { clock } = newMatch({ id: '', variant: 'classic', clock: { initialMs: 60_000, incrementMs: 0 } });
const left = ({ saved }: MatchSession, side: Side) => saved.clock && timeLeft(saved.clock, side, Date.now());

async function watch(session: MatchSession, ms: number) {
  for (let spent = 0; spent < ms; spent += 500) {
    await vi.advanceTimersByTimeAsync(500);
    session.tick();
  }
}

test("undo takes back the computer's answer too, and redo brings both back", () => {
  const moves = ['d8-c7', 'a1-b2', 'c7-d6', 'c1-d2'];
  const session = begin({ ...computer('geese'), moves });
  session.send({ type: 'takeback' });
  expect(session.saved.moves).toEqual(moves.slice(0, 2));
  session.send({ type: 'takeback' });
  expect(session.canUndo).toBe(false);
  session.redo();
  session.redo();
  expect(session.saved.moves).toEqual(moves);
});

test('a new move forgets what was undone, and its comments', () => {
  const annotations = [{ ply: 1, glyphs: [], comments: ['Bold.'], variations: [] }];
  const session = begin({ moves: ['d8-c7'], annotations });
  session.send({ type: 'takeback' });
  session.send({ type: 'move', move: 'd8-e7' });
  expect([session.canRedo, session.saved.annotations]).toEqual([false, []]);
});

test('a record is never altered', () => {
  const session = begin({ mode: 'imported', moves: ['d8-c7'] });
  const before = session.saved;
  session.send({ type: 'takeback' });
  session.send({ type: 'move', move: 'a1-b2' });
  session.send({ type: 'resign', side: 'fox' });
  session.flip();
  expect(session.saved).toBe(before);
});

test("by link, a player can take back their own move or resignation, but not their friend's", () => {
  const canUndo = (draft: Partial<GameDraft>) =>
    begin({ ...against('geese', { kind: 'elsewhere' }), ...draft }).canUndo;
  expect(canUndo({ moves: ['d8-c7'] })).toBe(true);
  expect(canUndo({ moves: ['d8-c7', 'a1-b2'] })).toBe(false);
  expect(canUndo({ outcome: { winner: 'geese', reason: 'resignation' } })).toBe(true);
  expect(canUndo({ outcome: { winner: 'fox', reason: 'resignation' } })).toBe(false);
});

test('a game is in the library only while a person has a move in it', async () => {
  const session = begin(computer('fox'));
  const { id } = session.saved;
  await vi.advanceTimersByTimeAsync(500);
  session.flip();
  expect([session.saved.moves, await stored(id)]).toEqual([['d8-c7'], undefined]);
  session.send({ type: 'move', move: 'a1-b2' });
  expect((await stored(id))?.moves).toEqual(['d8-c7', 'a1-b2']);
  session.send({ type: 'takeback' });
  session.send({ type: 'resign', side: 'geese' });
  expect(await stored(id)).toBeUndefined();
});

test('a reload neither refunds the time nor stops the clock', async () => {
  const session = begin({ clock });
  session.send({ type: 'move', move: 'd8-c7' });
  await watch(session, 20_000);
  vi.advanceTimersByTime(2000);
  const reloaded = await reload(session);
  expect([left(reloaded, 'geese'), reloaded.saved.clock?.running?.side]).toEqual([38_000, 'geese']);
});

test('a page that was killed or hidden for long is charged only for the time that it was in view', async () => {
  const session = begin({ clock });
  session.send({ type: 'move', move: 'd8-c7' });
  await watch(session, 20_000);
  vi.advanceTimersByTime(86_400_000);
  const reloaded = await reload(session);
  expect(reloaded.saved.clock).toMatchObject({ leftMs: { geese: 40_000 }, running: null });

  reloaded.send({ type: 'resume' });
  await watch(reloaded, 5000);
  reloaded.setInView(false);
  await watch(reloaded, 100_000);
  reloaded.setInView(true);
  expect(reloaded.saved).toMatchObject({
    outcome: null,
    clock: { leftMs: { geese: 35_000 }, running: null },
  });
});

test('two windows that both see the flag fall keep one game', async () => {
  const session = begin({ clock });
  session.send({ type: 'move', move: 'd8-c7' });
  const other = await reload(session);
  vi.advanceTimersByTime(60_000);
  for (const window of [session, other]) window.tick();
  expect((await stored(session.saved.id))?.outcome?.reason).toBe('time');
  expect(rows.size).toBe(1);
});

test('a version 1 note of attendance dates the pause', () => {
  localStorage.setItem('fox-geese:clocks', JSON.stringify(clocks));
  vi.setSystemTime(rowsV2[0].updatedAt + 86_400_000);
  expect(left(open(parseSavedGame(rowsV2[0]) as SavedGame), 'fox')).toBe(287_000);
});

test("setting the device's time back refunds nothing", async () => {
  const session = begin({ clock });
  session.send({ type: 'move', move: 'd8-c7' });
  await watch(session, 20_000);
  vi.setSystemTime(Date.now() - 3_600_000);
  await watch(session, 5500);
  expect(left(session, 'geese')).toBe(35_000);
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
    let session = open(
      newSavedGame({ ...setup, moves: [], clock, ...(random() < 0.5 && computer(pick(sides, random))) }),
      page.signal,
    );
    for (let step = 0; step < 60; step++) {
      const { saved } = session;
      const move = { type: 'move', move: saved.chosen ?? pick(gameOf(saved).moves(), random) } as const;
      const others = [
        { type: 'takeback' },
        { type: 'resign', side: 'fox' },
        { type: 'agree-draw' },
        { type: 'pause' },
      ] as const;
      const command = { ...(random() < 0.65 ? move : pick(others, random)), at: stampOf(saved) };
      session.send(command);
      const once = session.saved;
      session.send(command);
      expect(session.saved, `seed ${seed}`).toBe(once);
      if (random() < 0.1) session.redo();
      if (random() < 0.05) vi.setSystemTime(Date.now() + (random() - 0.7) * 50_000);
      await watch(session, 1000 * random());

      const seen = session.saved;
      const kept = await stored(seen.id);
      expect(kept !== undefined, `seed ${seed}`).toBe(session.isSafe);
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
        session = open((await stored(seen.id)) as SavedGame, page.signal);
      }
    }
    page.abort();
  }
});
