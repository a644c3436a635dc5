import type { FinishedGame } from '@fox-geese/match/table-messages';
import { SAVED_VERSION, type SavedMatch } from './saved-match.ts';
import type { Table, TableChange } from './table/table.ts';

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
const storedParts = ['match', 'layout', 'restoring', 'paused', 'nextPlayers', 'distant', 'port'] as const;

/** Writes the match and the finished games, and holds on to whatever storage refuses until it takes it. */
export class Saver {
  /** Why the last save failed, for as long as there is something that storage has not taken. */
  failure?: string;
  /** When to call `keep` again, even if nothing has changed. */
  dueAt: number;

  constructor(
    private readonly storage: MatchStorage,
    private kept: Table,
    private unarchived: FinishedGame[] = [],
  ) {
    this.dueAt = unarchived.length > 0 ? 0 : Infinity;
  }

  /** Writes whatever has changed or is overdue. Says whether the finished games have changed. */
  keep({ table, records }: Pick<TableChange, 'table' | 'records'>, now: number): boolean {
    const isSame = records.length === 0 && storedParts.every((part) => table[part] === this.kept[part]);
    if (isSame && now < this.dueAt) return false;
    this.kept = table;
    this.failure = undefined;
    // A record is written before the match that replaces it, or else is kept inside it.
    const waiting = [...new Map([...this.unarchived, ...records].map((game) => [game.id, game])).values()];
    const unarchived = waiting.filter((game) => !this.attempt(() => this.storage.archive(game)));
    const { match, layout, restoring, paused, recorded, nextPlayers, distant, port } = table;
    const saved: SavedMatch = {
      version: SAVED_VERSION,
      ...match,
      ...{ restoring, paused, recorded, nextPlayers, distant, port, unarchived, savedAt: now },
      layout: layout && { ...layout.sensors, orientation: layout.orientation, roles: layout.roles },
    };
    this.attempt(() => this.storage.save(saved));
    this.unarchived = unarchived;
    this.dueAt = this.failure !== undefined || match.clock?.running ? now + resaveMs : Infinity;
    return unarchived.length < waiting.length;
  }

  private attempt(write: () => void): boolean {
    try {
      write();
      return true;
    } catch (error) {
      this.failure = error instanceof Error ? error.message : String(error);
      return false;
    }
  }
}
