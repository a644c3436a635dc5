// A table as the board for a game that is held elsewhere: in a live room, or on a puzzle's or an analysis's screen.

import { continues } from '@fox-geese/match';
import type { TableCommand } from '@fox-geese/match/table-messages';
import type { GameData } from '@fox-geese/rules';
import type { LiveRoom } from '../live/live-room.ts';
import { confirmEnding, isUnderWay } from './dialogs.ts';
import type { TableClient } from './table-client.ts';

type HeldGame = Omit<Extract<TableCommand, { type: 'seat' }>, 'type'> & { game: GameData };

/** Keeps a table in step with such a game. `leave` is called if the player would rather keep another game on it. */
export class HeldGameLink {
  #told?: { id: string; key: string };
  #isAsking = false;

  constructor(
    readonly table: TableClient,
    private readonly leave: () => void,
  ) {}

  /** Call it after every change of either. Gives the table's moves, if hands have made others that are beyond doubt. */
  follow(held: HeldGame): string[] | undefined {
    const { view, offline } = this.table;
    if (offline) this.#told = undefined;
    if (!view || offline || this.#isAsking) return undefined;
    const { match, distant, distantEpoch, inDoubt } = view;
    const isOurs = distant === held.id;
    if (!isOurs && held.outcome) return undefined;
    const key = JSON.stringify([held, match.id, held.side && match.moves]);
    if (key !== this.#told?.key) {
      const isTaken = !isOurs && distant && this.#told && distant !== this.#told.id;
      this.#tell(held, key, Boolean(isTaken) || isUnderWay(view));
    }
    if (!isOurs || inDoubt || distantEpoch !== held.epoch) return undefined;
    if (!held.side) return String(match.moves) === String(held.game.moves) ? undefined : match.moves;
    const { length } = held.game.moves;
    return continues(match, held.game) && match.moves.length > length
      ? match.moves.slice(0, length + 1)
      : undefined;
  }

  async #tell(held: HeldGame, key: string, mustAsk: boolean): Promise<void> {
    this.#isAsking = mustAsk;
    if (mustAsk && !(await confirmEnding())) return this.leave();
    this.#isAsking = false;
    this.#told = { id: held.id, key };
    this.table.send({ type: 'seat', ...held });
  }
}

/** After this long, a move that the server has refused is sent again. */
const RETRY_MS = 5000;

/** Makes a table this device's seat in a live game. */
export function takeSeat(table: TableClient, room: LiveRoom, leave: () => void): void {
  const link = new HeldGameLink(table, leave);
  let sent: string | undefined;
  const keepUp = (): void => {
    const { match, heard, you } = room;
    if (!match || !heard || you.length === 0 || table.signal.aborted) return;
    const { id, epoch, variant, position, moves, outcome } = match;
    const made = link.follow({ id, epoch, game: { variant, position, moves }, side: you[0], outcome });
    const key = JSON.stringify([id, epoch, made]);
    if (!made || key === sent || outcome || !room.allows('move')) return;
    sent = key;
    room.send({ type: 'move', move: made[moves.length], at: { ply: moves.length, epoch } });
    setTimeout(() => {
      if (sent === key) sent = undefined;
      keepUp();
    }, RETRY_MS);
  };
  for (const source of [table, room]) source.subscribe(keepUp, table.signal);
  keepUp();
}
