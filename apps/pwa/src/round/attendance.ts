// A clock runs only while its board is in view. A page can be closed, hidden or killed with no time to store a
// pause, so it keeps noting when it was last there, and the pause is dated back to that when it returns.
import { flagFallsAt, type Match } from '@fox-geese/match';
import * as v from 'valibot';
import { localRecord } from '../storage/local-record.ts';

/** A shorter absence, such as a reload, does not stop the clock. */
const SHORT_ABSENCE_MS = 10_000;
const GAMES_REMEMBERED = 8;

const notes = localRecord(
  'fox-geese:clocks',
  1,
  v.object({ seen: v.fallback(v.array(v.tuple([v.string(), v.number()])), []) }),
);

export function noteAttendance({ id }: Match, now: number): void {
  const others = notes.read().seen.filter(([other]) => other !== id);
  notes.change({ seen: [...others.slice(1 - GAMES_REMEMBERED), [id, now]] });
}

export const lastAttended = ({ id }: Match): number | undefined =>
  notes.read().seen.find(([other]) => other === id)?.[1];

/** When a running clock should have stopped, if its board has been out of view for long. */
export function leftAt(match: Match, now: number): number | undefined {
  const since = match.clock?.running?.since;
  if (since === undefined) return undefined;
  const seen = lastAttended(match);
  // With no note, as where storage is blocked, an absence is charged unless that would lose the game.
  if (seen === undefined) return now < (flagFallsAt(match.clock) ?? 0) ? undefined : since;
  const last = Math.max(seen, since);
  return now - last > SHORT_ABSENCE_MS || now < last ? last : undefined;
}
