import type { Match } from '@fox-geese/match';
import { recordOf } from '@fox-geese/match/record';
import type { FinishedGame } from '@fox-geese/match/table-messages';
import type { KnownBoard } from '@fox-geese/sensors';
import type { Sentence } from '@fox-geese/text';
import { t } from './messages.ts';
import { SAVED_VERSION, type SavedMatch } from './saved-match.ts';
import type { TableMatch } from './table/match.ts';
import type { Table } from './table/table.ts';

export interface MatchStorage {
  /** Runs before anyone is told of the change. If it throws, the players are warned and play goes on. */
  save(match: SavedMatch): void;
  /** Keeps a game that has ended or been abandoned, in place of any with the same id. */
  archive(game: FinishedGame): void;
  /** Newest first. */
  finished(): FinishedGame[];
}

/** How often a failed save is tried again, and how much of a running clock a crash can give back. */
const resaveMs = 2000;

const partsOf = (
  { match, layout, restoring, nextPlayers, distant }: TableMatch,
  port: KnownBoard | null,
): unknown[] => [match, layout, restoring, nextPlayers, distant, JSON.stringify(port)];

/** Writes the match and the finished games, and holds on to whatever storage refuses until it takes it. */
export class Saver {
  trouble?: Sentence;
  /** When to call `keep` again, even if nothing has changed. */
  dueAt = Infinity;
  private readonly unarchived = new Map<string, FinishedGame>();
  private previous?: TableMatch;
  private kept: unknown[];
  private recorded: boolean;

  constructor(
    private readonly storage: MatchStorage,
    table: TableMatch,
    saved?: SavedMatch,
  ) {
    this.recorded = saved?.recorded ?? false;
    for (const game of saved?.unarchived ?? []) this.unarchived.set(game.id, game);
    if (this.unarchived.size > 0) this.dueAt = 0;
    // A crash may have come between saving a result and archiving it.
    this.kept = table.match.outcome ? [] : partsOf(table, saved?.port ?? null);
  }

  /** Writes whatever has changed or is overdue. Says whether the finished games have changed. */
  keep(table: Table, port: KnownBoard | null, now: number, isLastChance = false): boolean {
    const parts = partsOf(table, port);
    const isDue = now >= this.dueAt || (isLastChance && this.dueAt < Infinity);
    if (!isDue && parts.every((part, index) => part === this.kept[index])) return false;
    const { match, layout, restoring, nextPlayers, distant, previous } = table;
    if (previous && previous !== this.previous) {
      if (!previous.match.outcome || previous.match !== this.kept[0]) this.queue(previous);
      this.recorded = false;
    }
    if (match !== this.kept[0] && (match.outcome || this.recorded)) this.queue(table);
    Object.assign(this, { previous, kept: parts, trouble: undefined });

    const waiting = this.unarchived.size;
    // A record is written before the match that replaces it, or else is kept inside it.
    for (const game of this.unarchived.values())
      if (this.attempt(() => this.storage.archive(game))) this.unarchived.delete(game.id);
    const saved: SavedMatch = {
      version: SAVED_VERSION,
      ...match,
      restoring,
      seat: layout && { ...layout.sensors, orientation: layout.orientation, roles: layout.roles },
      port,
      nextPlayers,
      distant,
      recorded: this.recorded,
      savedAt: now,
      unarchived: [...this.unarchived.values()],
    };
    this.attempt(() => this.storage.save(saved));
    this.dueAt = this.trouble || match.clock?.running ? now + resaveMs : Infinity;
    return this.unarchived.size < waiting;
  }

  /** A game with no moves gets no record, though one that it has must stay true. Nor does one held elsewhere. */
  private queue({ match, layout, distant }: TableMatch): void {
    this.recorded ||= match.moves.length > 0 && !distant;
    if (this.recorded)
      this.unarchived.set(match.id, finishedGameOf(match, layout?.sensors.driver === 'camera'));
  }

  private attempt(write: () => void): boolean {
    try {
      write();
      return true;
    } catch (error) {
      this.trouble = t.sentence('notSaved', {
        cause: error instanceof Error ? error.message : String(error),
      });
      return false;
    }
  }
}

function finishedGameOf(match: Match, byCamera: boolean): FinishedGame {
  const tags = {
    Event: byCamera ? 'Camera' : 'Sensor board',
    Date: match.id.slice(0, 10).replaceAll('-', '.'),
  };
  return { id: match.id, record: recordOf(match, { tags }) };
}
