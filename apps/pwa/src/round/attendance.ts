// A clock runs only while its board is in view. A page can be closed, hidden or killed with no time to store a
// pause, so it keeps noting when it was last there, and the pause is dated back to that when it returns.
import { flagFallsAt, type Match, type MatchCommand } from '@fox-geese/match';
import * as v from 'valibot';
import { listOf, localRecord } from '../storage/local-record.ts';

/** A shorter absence, such as a reload, does not stop the clock. */
const SHORT_ABSENCE_MS = 10_000;
const NOTE_EVERY_MS = 1000;
const GAMES_REMEMBERED = 8;

const noteSchema = v.tuple([v.string(), v.number()]);
const notes = localRecord('fox-geese:clocks', 1, v.object({ seen: listOf(noteSchema) }));

const lastAttended = ({ id }: Match): number | undefined =>
  notes.read().seen.find(([other]) => other === id)?.[1];

/** When a running clock should have stopped, if its board has been out of view for long. */
function leftAt(match: Match, now: number): number | undefined {
  const since = match.clock?.running?.since;
  if (since === undefined) return undefined;
  const seen = lastAttended(match);
  // With no note, as where storage is blocked, an absence is charged unless that would lose the game.
  if (seen === undefined) return now < (flagFallsAt(match.clock) ?? 0) ? undefined : since;
  const last = Math.max(seen, since);
  return now - last > SHORT_ABSENCE_MS || now < last ? last : undefined;
}

/** Keeps a match's time, and gives its owner the commands that time calls for. */
export class Attendance {
  #inView = true;
  #notedAt = 0;

  constructor(
    private readonly round: { match: Match },
    private readonly send: (command: MatchCommand, now: number) => void,
  ) {}

  /** Time stands still for a board that is out of view. */
  get now(): number {
    return (!this.#inView && lastAttended(this.round.match)) || Date.now();
  }

  /** Call it several times a second. */
  tick(): void {
    if (!this.#inView || !this.round.match.clock?.running) return;
    const now = Date.now();
    // The device's own time was set back.
    if (now < this.#notedAt) {
      this.send({ type: 'pause' }, this.#notedAt);
      this.send({ type: 'resume' }, now);
    }
    if (now < this.#notedAt || now - this.#notedAt >= NOTE_EVERY_MS) this.#note(now);
    this.send({ type: 'tick' }, now);
  }

  setInView(inView: boolean): void {
    const now = Date.now();
    const left = inView ? leftAt(this.round.match, now) : undefined;
    const wasInView = this.#inView;
    this.#inView = inView;
    if (left !== undefined) this.send({ type: 'pause' }, left);
    if (this.round.match.clock && (inView || wasInView)) this.#note(now);
  }

  #note(now: number): void {
    const { id } = this.round.match;
    const others = notes.read().seen.filter(([other]) => other !== id);
    notes.change({ seen: [...others.slice(1 - GAMES_REMEMBERED), [id, now]] });
    this.#notedAt = now;
  }
}
