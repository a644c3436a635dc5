import type { Side } from '@fox-geese/rules';
import type { MatchClock, TimeControl } from './schema.ts';

/** A takeback that goes further than this returns only the increments. */
const POSITIONS_REMEMBERED = 100;

export function newClock({ initialMs, incrementMs }: TimeControl): MatchClock {
  const leftMs = { fox: initialMs, geese: initialMs };
  return { initialMs, incrementMs, leftMs, running: null, earlier: [[initialMs, initialMs]] };
}

export function timeLeft({ leftMs, running }: MatchClock, side: Side, now: number): number {
  const spent = running?.side === side ? Math.max(0, now - running.since) : 0;
  return Math.max(0, Math.round(leftMs[side] - spent));
}

/** When the running side's flag will fall. The match's owner sends `tick` then. */
export function flagFallsAt(clock: MatchClock | null): number | undefined {
  return clock?.running ? clock.running.since + clock.leftMs[clock.running.side] : undefined;
}

/** Charges the time spent so far, and then runs one side's time, or nobody's. */
export function runClock(clock: MatchClock, side: Side | null, now: number): MatchClock {
  const leftMs = { fox: timeLeft(clock, 'fox', now), geese: timeLeft(clock, 'geese', now) };
  return { ...clock, leftMs, running: side && { side, since: now } };
}

/** A stopped clock after a move. `earner` is the side whose turn it ended. */
export function afterMove(clock: MatchClock, earner: Side | undefined): MatchClock {
  const leftMs = { ...clock.leftMs };
  if (earner) leftMs[earner] += clock.incrementMs;
  const earlier = (clock.earlier ?? []).slice(-POSITIONS_REMEMBERED);
  return { ...clock, leftMs, earlier: [...earlier, [leftMs.fox, leftMs.geese]] };
}

/** The same move taken back: both times are as they were when it came to be made. */
export function beforeMove(clock: MatchClock, earner: Side | undefined): MatchClock {
  const earlier = clock.earlier?.slice(0, -1) ?? [];
  const [fox, geese] = earlier.at(-1) ?? [clock.leftMs.fox, clock.leftMs.geese];
  const leftMs = { fox, geese };
  if (earner && earlier.length === 0) leftMs[earner] = Math.max(1, leftMs[earner] - clock.incrementMs);
  return { ...clock, leftMs, earlier };
}
