// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import stored from '../../../fixtures/watch-v1.json';
import { newSavedGame } from '../../storage/saved-game.ts';

const { server, secret, at } = stored.show;
const calls = vi.hoisted(() => []);
vi.mock('./line.ts', () => ({
  callServer(_, request, hear, signal) {
    const line = {
      hear,
      sent: [],
      isUp: true,
      ask: () => line.sent.push(request()),
    };
    signal.addEventListener('abort', () => (line.isUp = false));
    line.ask();
    calls.push(line);
    return line.ask;
  },
}));

let sender: typeof import('./sender.ts');
let shows: typeof import('./showing.ts').shows;
async function load(record) {
  localStorage.setItem('fox-geese:watch', JSON.stringify(record));
  vi.resetModules();
  sender = await import('./sender.ts');
  ({ shows } = await import('./showing.ts'));
}

beforeEach(() => {
  calls.length = 0;
  vi.spyOn(Date, 'now').mockReturnValue(at + 1000);
});
afterEach(() => vi.restoreAllMocks());

function open(id, moves, { you = ['fox', 'geese'], ...more } = {}) {
  const [life, changes] = [new AbortController(), new EventTarget()];
  const round = {
    match: newSavedGame({ id, variant: 'classic', moves, mode: 'wooden', ...more }),
    you,
    now: 0,
    subscribe: (listener, signal) => changes.addEventListener('change', listener, { signal }),
    play(move) {
      round.match = { ...round.match, moves: [...round.match.moves, move] };
      changes.dispatchEvent(new Event('change'));
    },
    leave: () => life.abort(),
  };
  sender.relay(round, life.signal);
  return round;
}

const shown = () =>
  calls.flatMap(({ sent }) => sent).map(({ match }) => match && `${match.id} ${match.moves.length}`);
const answer = { type: 'room', room: { id: 'room' } };

test('a version 1 record goes on with its game, and finishes the stop that it had begun', async () => {
  await load(stored);
  open('shown', ['d8-c7'], { tags: { Event: 'Private' } });
  const [stopping, showing] = calls;
  expect(stopping.sent).toEqual([{ type: 'show', secret: stored.stopped[0].secret, now: 0 }]);
  expect(showing.sent).toMatchObject([{ secret, club: 'ABCD2345', match: { moves: ['d8-c7'] } }]);
  expect(JSON.stringify(showing.sent)).not.toContain('Private');
  stopping.hear();
  expect(shows.read().stopped).toHaveLength(1);
  stopping.hear({ type: 'withdrawn' });
  expect([shows.read().stopped, stopping.isUp]).toEqual([[], false]);
});

test('nothing is sent before the player asks, or after they stop, and the next link is another', async () => {
  await load({});
  const round = open('game', []);
  round.play('d8-c7');
  expect(calls).toEqual([]);
  sender.startShow(server, { match: 'game' });
  sender.stopShow();
  round.play('a1-b2');
  expect([shown(), calls[0].isUp]).toEqual([['game 1', undefined], false]);
  sender.startShow(server, { match: 'game' });
  expect(calls[2].sent[0].secret).not.toBe(calls[0].sent[0].secret);
});

test('another game takes over when it is played here, and not when it is looked at', async () => {
  await load({ show: stored.show });
  open('old', ['d8-c7']).leave();
  open('offered', [], { mode: 'computer' }).leave();
  open('watched', [], { you: [] }).play('d8-c7');
  expect(shown()).toEqual([]);
  open('old', ['d8-c7']).play('a1-b2');
  open('new', []);
  expect([shown(), calls.map(({ isUp }) => isUp)]).toEqual([
    ['old 2', 'new 0'],
    [false, true],
  ]);
});

test('a game under way is shown when its player comes back from joining a club page', async () => {
  await load({});
  sender.startShow(server, { club: 'ABCD2345' });
  open('offered', [], { mode: 'computer' }).leave();
  open('watched', ['d8-c7'], { you: [] }).leave();
  open('under way', ['d8-c7']);
  expect(shown()).toEqual(['under way 1']);
});

test('a club page that is started again keeps its code until the afternoon is over', async () => {
  await load({});
  const { ownClubCode } = await import('./show-control.ts');
  const code = ownClubCode();
  expect(ownClubCode()).toBe(code);
  vi.mocked(Date.now).mockReturnValue(Date.now() + 13 * 3_600_000);
  expect(ownClubCode()).not.toBe(code);
});

test('after a long break the same game goes on, and another ends the show', async () => {
  await load({ show: stored.show });
  const later = () => vi.mocked(Date.now).mockReturnValue(Date.now() + 4 * 3_600_000);
  later();
  open('shown', []).play('d8-c7');
  later();
  open('at home', []).play('d8-c7');
  expect([shown(), shows.read().show]).toEqual([['shown 0', 'shown 1', undefined], undefined]);
});

test('the clock that is stopped as the player leaves is sent too', async () => {
  await load({ show: stored.show });
  const clock = { initialMs: 9000, incrementMs: 0, leftMs: { fox: 9000, geese: 9000 } };
  const round = open('shown', ['d8-c7'], { clock: { ...clock, running: { side: 'geese', since: 0 } } });
  round.match = { ...round.match, clock: { ...clock, running: null } };
  round.leave();
  expect(calls[0].sent.map(({ match }) => match.clock.running?.side)).toEqual(['geese', undefined]);
});

test('what a server could not take is sent again, even once the player has left', async () => {
  await load({ show: stored.show });
  const round = open('shown', ['d8-c7']);
  const [line] = calls;
  line.hear();
  round.leave();
  line.hear({ type: 'refused', code: 'live.not-saved' });
  line.hear({ type: 'pong' });
  expect([shown(), line.isUp]).toEqual([['shown 1', 'shown 1'], true]);
  line.hear(answer);
  expect(line.isUp).toBe(false);
});
