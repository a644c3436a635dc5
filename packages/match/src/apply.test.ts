import { pick, type Side, seededRandom, sides } from '@fox-geese/rules';
import { readRecords } from '@fox-geese/rules/records';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import {
  applyCommand,
  flagFallsAt,
  gameOf,
  isPaused,
  type Match,
  type MatchAction,
  type MatchCommand,
  type MatchSetup,
  mayOffer,
  newMatch,
  nextMatch,
  type Players,
  stampOf,
  timeLeft,
} from './index.ts';
import { recordOf } from './record.ts';
import { matchSchema } from './schema.ts';

const begin = (setup: Partial<MatchSetup> = {}) => newMatch({ id: 'a', variant: 'classic', ...setup });
const computerAs = (side: Side) =>
  ({ fox: { kind: 'here' }, geese: { kind: 'here' }, [side]: { kind: 'computer', level: 1 } }) as Players;
const clock = { initialMs: 60_000, incrementMs: 2000 };
const move = (move: string) => ({ type: 'move', move }) as const;

/** Gives commands that must be obeyed. A number sets the time. */
function after(start: Match, ...steps: (MatchCommand | string | number)[]): Match {
  let now = 0;
  return steps.reduce<Match>((match, step) => {
    if (typeof step === 'number') {
      now = step;
      return match;
    }
    const change = applyCommand(match, typeof step === 'string' ? move(step) : step, now);
    expect(change.refusal).toBeUndefined();
    return change.match;
  }, start);
}

const refusalOf = (match: Match, command: MatchCommand, side?: Side) =>
  applyCommand(match, command, 0, side && { side }).refusal?.code;

test('the clock starts with the first move, adds the increment, and beats a move that comes too late', () => {
  const match = after(begin({ clock }), 9000, 'd8-c7', 29_000, 'a1-b2');
  expect(match.clock?.leftMs).toEqual({ fox: 62_000, geese: 42_000 });
  expect(flagFallsAt(match.clock)).toBe(91_000);
  expect(applyCommand(match, { type: 'tick' }, 90_999).match).toBe(match);
  const late = applyCommand(match, move('c7-d6'), 91_000);
  expect(late).toMatchObject({ match: { moves: match.moves }, refusal: { code: 'over' } });
  expect(late.events).toEqual([{ type: 'result', winner: 'geese', reason: 'time' }]);
  expect(refusalOf(late.match, { type: 'takeback' })).toBe('over');
});

test('a turn of two moves earns one increment, and a corrected move earns no second one', () => {
  const placed = after(begin({ variant: 'classic:start=free', clock }), '@d8', 'd8-c7');
  expect(placed.clock?.leftMs.fox).toBe(62_000);
  const { match, events } = applyCommand(placed, { type: 'correct', moves: ['@d8', 'd8-e7', 'a1-b2'] }, 0);
  expect(events.map(({ type }) => type)).toEqual(['takeback', 'move', 'move']);
  expect(match.clock?.leftMs).toEqual({ fox: 62_000, geese: 62_000 });
});

test('downtime is charged to nobody, and neither is the lag of a move', () => {
  const match = after(begin({ clock }), 'd8-c7', 5000, { type: 'pause' }, 900_000, { type: 'resume' });
  const made = applyCommand(match, move('a1-b2'), 955_100, { side: 'geese', lagMs: 300 });
  expect(made.match.clock).toMatchObject({
    leftMs: { geese: 2200 },
    running: { side: 'fox', since: 955_100 },
  });
});

test("on a real board the computer's move waits for a hand, on nobody's time", () => {
  const start = begin({ clock, byHand: true, players: computerAs('geese') });
  const waiting = after(start, 'd8-c7', 1000, { type: 'choose', move: 'a1-b2' });
  expect([waiting.moves, waiting.chosen, isPaused(waiting)]).toEqual([['d8-c7'], 'a1-b2', false]);
  expect(refusalOf(waiting, move('c1-d2'))).toBe('not-your-turn');
  expect(after(waiting, 500_000, 'a1-b2').clock).toMatchObject({
    leftMs: { geese: 61_000 },
    running: { side: 'fox' },
  });
});

test("the computer's move does not end a pause", () => {
  const start = begin({ clock, players: computerAs('geese') });
  expect(isPaused(after(start, 'd8-c7', { type: 'pause' }, { type: 'choose', move: 'a1-b2' }))).toBe(true);
});

test("a takeback goes back to a person's turn, and never into the computer's opening", () => {
  const start = begin({
    variant: 'classic:start=free',
    moves: ['@d8', 'd8-c7', 'a1-b2', 'c7-d6'],
    players: computerAs('fox'),
  });
  const match = after(start, { type: 'takeback' });
  expect([match.moves, refusalOf(match, { type: 'takeback' })]).toEqual([
    ['@d8', 'd8-c7'],
    'nothing-to-take-back',
  ]);
});

test('a doubled takeback after a resignation takes no move', () => {
  const resigned = after(begin(), 'd8-c7', { type: 'resign', side: 'geese' });
  const takeback = { type: 'takeback', at: stampOf(resigned) } as const;
  const reopened = after(resigned, takeback);
  expect([reopened.moves, reopened.outcome, refusalOf(reopened, takeback)]).toEqual([
    ['d8-c7'],
    null,
    'stale',
  ]);
});

test('a resignation from a stale screen does not end the next game', () => {
  const first = begin();
  expect(refusalOf(nextMatch(first, 'b'), { type: 'resign', side: 'fox', at: stampOf(first) })).toBe('stale');
});

test("a finished game's players cannot be changed", () => {
  expect(
    refusalOf(after(begin(), { type: 'agree-draw' }), { type: 'players', players: computerAs('fox') }),
  ).toBe('over');
});

test("a draw offer outlasts its maker's move, lapses with the other's, and is made once", () => {
  const offer = { type: 'offer', kind: 'draw', side: 'fox' } as const;
  const offered = after(begin(), offer, 'd8-c7');
  expect(refusalOf(offered, { ...offer, type: 'accept' })).toBe('no-offer');
  expect(after(offered, { ...offer, type: 'accept', side: 'geese' }).outcome?.reason).toBe('agreement');
  expect(after(offered, { ...offer, side: 'geese' }).outcome?.reason).toBe('agreement');
  expect(after(offered, 'a1-b2').offer?.status).toBe('declined');
  expect(after(offered, 'a1-b2', 'c7-d6').offer).toBeNull();
  expect(refusalOf(after(offered, { ...offer, type: 'decline', side: 'geese' }), offer)).toBe(
    'already-offered',
  );
});

test("an accepted takeback goes back to before the asker's move", () => {
  const ask = { type: 'offer', kind: 'takeback', side: 'fox' } as const;
  const match = after(begin(), 'd8-c7', 'a1-b2', 'c7-d6', 'c1-d2', ask, {
    ...ask,
    type: 'accept',
    side: 'geese',
  });
  expect([match.moves, match.offer]).toEqual([['d8-c7', 'a1-b2'], null]);
});

test('a request for a takeback outlasts the answering move, even one that crossed with it', () => {
  const asked = after(begin(), 'd8-c7');
  const ask = { type: 'offer', kind: 'takeback', side: 'fox', at: stampOf(asked) } as const;
  const crossed = applyCommand(after(asked, 'a1-b2'), ask, 0, { side: 'fox' }).match;
  for (const match of [after(asked, ask, 'a1-b2'), crossed]) {
    expect(match.offer).toEqual({ kind: 'takeback', by: 'fox', status: 'open' });
    expect(refusalOf(after(match, 'c7-d6'), ask, 'fox')).toBe('stale');
  }
});

test('a declined draw leaves a takeback to be asked for', () => {
  const draw = { type: 'offer', kind: 'draw', side: 'fox' } as const;
  const match = after(begin(), 'd8-c7', draw, { ...draw, type: 'decline', side: 'geese' });
  expect([mayOffer(match, 'draw', 'fox'), mayOffer(match, 'takeback', 'fox')]).toEqual([false, true]);
});

test('an agreed takeback restores both clocks, and one from a clock with no past returns the increments', () => {
  const ask = { type: 'offer', kind: 'takeback', side: 'fox' } as const;
  const agreed = [ask, { ...ask, type: 'accept', side: 'geese' }] as const;
  const match = after(begin({ clock }), 'd8-c7', 5000, 'a1-b2', 12_000, 'c7-d6', 20_000, 'c1-d2');
  expect(after(match, 25_000, ...agreed).clock?.leftMs).toEqual({ fox: 62_000, geese: 57_000 });
  const stored = { ...match, clock: { ...match.clock, earlier: undefined } };
  expect(after(stored, 20_000, ...agreed).clock?.leftMs).toEqual({ fox: 55_000, geese: 49_000 });
});

test('a rematch is offered only after the game, and agreed only once', () => {
  const offer = { type: 'offer', kind: 'rematch', side: 'fox' } as const;
  expect(refusalOf(begin(), offer)).toBe('not-over');
  const agreed = after(begin(), { type: 'agree-draw' }, offer, { ...offer, side: 'geese' });
  expect(agreed.offer?.status).toBe('accepted');
  for (const side of sides) expect(refusalOf(agreed, { ...offer, side })).toBe('already-offered');
});

test('a player from afar speaks only for their own side', () => {
  const match = after(begin(), 'd8-c7');
  expect(refusalOf(match, move('a1-b2'), 'fox')).toBe('not-your-turn');
  const others: MatchAction[] = [
    { type: 'resign', side: 'geese' },
    { type: 'takeback' },
    { type: 'agree-draw' },
    { type: 'pause' },
    { type: 'correct', moves: [] },
  ];
  for (const command of others) expect(refusalOf(match, command, 'fox')).toBe('not-allowed');
  expect(refusalOf(match, move('a1-b2'), 'geese')).toBeUndefined();
});

test('an illegal move is refused with the reason, and changes nothing', () => {
  const match = after(begin({ clock }), 'd8-c7');
  const change = applyCommand(match, move('a1-a2'), 5000);
  expect(change.match).toBe(match);
  expect(change.refusal).toMatchObject({ code: 'illegal', error: { code: 'move' } });
});

function randomAction(match: Match, random: () => number): MatchAction {
  const side = pick(sides, random);
  const game = gameOf(match);
  const legal = match.chosen ?? pick(game.moves(), random) ?? 'pass';
  if (random() < 0.55)
    return {
      type: match.players[game.turn].kind === 'computer' && !match.chosen ? 'choose' : 'move',
      move: legal,
    };
  const kind = pick(['draw', 'takeback', 'rematch'], random);
  return pick<MatchAction>(
    [
      { type: 'takeback' },
      { type: 'takeback' },
      { type: 'resign', side },
      { type: 'offer', kind, side },
      { type: 'offer', kind, side },
      { type: pick(['accept', 'decline'] as const, random), kind: match.offer?.kind ?? kind, side },
      { type: 'correct', moves: [...match.moves.slice(0, random() < 0.5 ? -2 : undefined), legal] },
      { type: pick(['pause', 'resume', 'tick'] as const, random) },
    ],
    random,
  );
}

test('through random commands, repeats, reloads and jumps in time, the stored record is what the players saw', () => {
  const met = new Set<string>();
  for (let seed = 1; seed <= 40; seed++) {
    const random = seededRandom(seed);
    let match = begin({
      variant: pick(['classic', 'classic:start=free', 'renard:jumps=multi', 'schapendief'], random),
      players: random() < 0.5 ? computerAs(pick(sides, random)) : undefined,
      clock: random() < 0.7 ? clock : null,
      byHand: random() < 0.5,
      twoGames: true,
    });
    // The players know only what the events have told them.
    let seen: Pick<Match, 'moves' | 'outcome'> = { moves: [], outcome: null };
    let now = 1e6;
    const sent: MatchCommand[] = [];

    function send(command: MatchCommand): Match {
      const before = JSON.stringify(match);
      const change = applyCommand(match, command, now);
      expect(JSON.stringify(match)).toBe(before);
      for (const event of change.events) {
        met.add(event.type === 'result' ? event.reason : event.type);
        if (event.type === 'move') seen.moves.push(event.move);
        if (event.type === 'takeback') expect(seen.moves.pop()).toBe(event.move);
        if (event.type === 'reopened') seen.outcome = null;
        if (event.type === 'result') seen.outcome = { winner: event.winner, reason: event.reason };
      }
      match = change.match;
      return match;
    }

    for (let step = 0; step < 80; step++) {
      now += random() < 0.05 ? (random() - 0.5) * 100_000 : random() * 1500;
      const command = { ...randomAction(match, random), at: stampOf(match) };
      sent.push(command);
      expect(send(command), `seed ${seed}: a repeat`).toBe(send(command));
      const old = pick(sent, random);
      if (JSON.stringify(old.at) !== JSON.stringify(stampOf(match)))
        expect(match, `seed ${seed}: a stale command`).toBe(send(old));

      const reloaded = v.parse(matchSchema, JSON.parse(JSON.stringify(match)));
      expect(reloaded, `seed ${seed}`).toEqual(match);
      if (step % 4 === 0 || match.outcome)
        expect(readRecords(recordOf(reloaded)).records, `seed ${seed}`).toMatchObject([seen]);
      for (const side of match.clock ? sides : [])
        expect(match.clock && timeLeft(match.clock, side, now) === 0, `seed ${seed}`).toBe(
          match.outcome?.reason === 'time' && match.outcome.winner !== side,
        );
      match = reloaded;
      if (match.outcome && random() < 0.2) {
        match = nextMatch(match, `${match.id}+`);
        seen = { moves: [], outcome: null };
      }
    }
  }
  expect([...met]).toEqual(
    expect.arrayContaining(['takeback', 'computer', 'reopened', 'offer', 'time', 'agreement']),
  );
});

test.each([
  ['the opponent offers a draw', 'fox', { type: 'offer', kind: 'draw', side: 'fox' }],
  ['the opponent asks to take back', 'fox', { type: 'offer', kind: 'takeback', side: 'fox' }],
  ['the opponent moves out of turn', 'fox', move('c7-d6')],
  ['the opponent repeats a move', 'fox', { ...move('d8-c7'), at: { ply: 0 } }],
  ['the mover first offers a draw', 'geese', { type: 'offer', kind: 'draw', side: 'geese' }],
] as const)('a move within its lag allowance stands though %s', (_, side, command) => {
  const match = after(begin({ clock }), 'd8-c7');
  const meanwhile = applyCommand(match, command, 60_200, { side, lagMs: side === 'geese' ? 400 : 5 }).match;
  const arrive = (now: number) => applyCommand(meanwhile, move('a1-b2'), now, { side: 'geese', lagMs: 400 });
  expect(arrive(60_300).match).toMatchObject({ outcome: null, moves: ['d8-c7', 'a1-b2'] });
  expect(arrive(60_400).match.outcome).toEqual({ winner: 'fox', reason: 'time' });
  expect(applyCommand(match, command, 61_000, { side, lagMs: 5 }).match.outcome?.reason).toBe('time');
});
