import type { Side } from '@fox-geese/rules';

export interface TimeControl {
  /** Each side's time at the start. */
  initialMs: number;
  /** Added to a side's time for each of its turns. */
  incrementMs: number;
}

/** A chess clock. It holds when it was pressed rather than counting ticks, so it can be stored while it runs. */
export interface MatchClock extends TimeControl {
  /** As it stood when the clock was last pressed. `timeLeft` gives it as it stands now. */
  leftMs: Record<Side, number>;
  running: { side: Side; since: number } | null;
  /** The fox's and the geese's times as each of the latest positions arose, the present one last. */
  earlier?: [number, number][];
}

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
  return {
    ...clock,
    leftMs: { fox: timeLeft(clock, 'fox', now), geese: timeLeft(clock, 'geese', now) },
    running: side && { side, since: now },
  };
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
