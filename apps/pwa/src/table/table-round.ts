import { gameOf, takebackPly } from '@fox-geese/match';
import type { TableCommand, TableView } from '@fox-geese/match/table-messages';
import { moveDetail, type Side, sides } from '@fox-geese/rules';
import type { LiveRoom } from '../live/live-room.ts';
import { namesOf } from '../round/players.ts';
import type { Round, RoundCommand } from '../round/round.ts';
import { newSavedGame, type SavedGame } from '../storage/saved-game.ts';
import { libraryId } from './finished-games.ts';
import type { TableClient } from './table-client.ts';
import { changeTableSettings, tableSettings } from './table-settings.ts';

/** A table that has been heard from, as a round. In a live game the moves are the table's, and the rest the room's. */
export class TableRound implements Round {
  #built?: { view: TableView; held?: SavedGame; match: SavedGame };

  constructor(
    readonly table: TableClient,
    private readonly room?: LiveRoom,
  ) {}

  get view(): TableView {
    return this.table.view as TableView;
  }

  /** The room, once the table is following its game. */
  get live(): LiveRoom | undefined {
    return this.room?.match?.id === this.view.distant ? this.room : undefined;
  }

  get match(): SavedGame {
    const [view, held] = [this.view, this.live?.match];
    if (this.#built?.view === view && this.#built.held === held) return this.#built.match;
    const { moves, chosen, outcome, id } = view.match;
    const draft = held
      ? { ...held, moves, chosen, outcome }
      : { ...view.match, id: libraryId(id), mode: 'sensor' as const };
    this.#built = { view, held, match: newSavedGame({ ...draft, orientation: tableSettings().orientation }) };
    return this.#built.match;
  }

  get you(): Side[] {
    return sides.filter((side) => this.match.players[side].kind === 'here');
  }

  get now(): number {
    return (this.live ?? this.table).now;
  }

  get unsettled(): string | undefined {
    const { provisional } = this.table.news;
    const { match } = this.view;
    const isDue = provisional?.match === match.id && provisional.ply === match.moves.length;
    return isDue ? moveDetail(gameOf(match), provisional.move)?.text : undefined;
  }

  allows(type: RoundCommand['type']): boolean {
    const { match, distant } = this.view;
    if (distant) return this.live?.allows(type) ?? false;
    if (type === 'takeback') return takebackPly(match) !== undefined;
    // Otherwise the next game begins when the pieces are set up again.
    return type === 'next-game' ? Boolean(match.outcome && match.pair) : type !== 'redo' && !match.outcome;
  }

  send(command: RoundCommand): void {
    const { live, view, match } = this;
    const at = { ...command.at, ...(command.at?.match === match.id && { match: view.match.id }) };
    // The room may be a move ahead, until a hand has made it.
    if (live) live.send({ ...command, at: { ...command.at, ply: undefined } });
    else if (command.type !== 'players') this.table.send({ ...command, at } as TableCommand);
    else this.table.send({ type: 'computer', computer: view.computer, names: namesOf(command), at });
  }

  subscribe(listener: () => void, signal: AbortSignal): void {
    for (const source of [this.table, this.room]) source?.subscribe(listener, signal);
  }

  turnTo(orientation: Side): void {
    changeTableSettings({ orientation });
    this.#built = undefined;
  }
}
