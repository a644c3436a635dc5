// A table's round on a screen. At `#/table/live/<room>` and `#/simulator/live/<room>` it is a seat in a live game.
import type { TableTopic, TableView } from '@fox-geese/match/table-messages';
import { opponent } from '@fox-geese/rules';
import type { LiveRoom } from '../live/live-room.ts';
import { liveRoom } from '../live/rooms.ts';
import { roomAddress, serverOf } from '../live/server.ts';
import { navigate } from '../platform/address.ts';
import { RoundView } from '../round/round-view.ts';
import type { MenuItem } from '../ui/dialog.ts';
import { Screen } from '../ui/element.ts';
import { speakFor } from './announcements.ts';
import { TableConnection } from './connection.ts';
import { chooseNewGame, choosePosition } from './dialogs.ts';
import { takeSeat } from './held-game.ts';
import { line, t } from './messages.ts';
import type { TableClient } from './table-client.ts';
import type { TableRoundView } from './table-layout.ts';
import { TableRound } from './table-round.ts';

/** What the table's screen and the simulator's have in common. */
export abstract class TableRoundScreen extends Screen {
  protected connection!: TableConnection;
  protected room?: LiveRoom;
  /** Once a table has had a board, its game stays on the screen though the board goes away. */
  protected shown?: TableRoundView;

  /** Called whenever the table that is being followed has spoken. */
  protected abstract heard(table: TableClient, view: TableView): void;

  protected connect(...more: TableTopic[]): void {
    const [[kind, room], server] = [this.params, serverOf(this.query)];
    this.room = kind === 'live' && room && server ? liveRoom(server, room) : undefined;
    this.room?.lookAt(this.signal);
    this.connection = new TableConnection(['games', 'provisional', 'positions', ...more], this.signal, () => {
      const { table } = this.connection;
      this.requestUpdate();
      if (this.shown?.round.table !== table) this.shown = undefined;
      if (table?.view) this.heard(table, table.view);
    });
  }

  /** The round lasts as long as its table is followed. */
  protected open(table: TableClient, ...more: MenuItem[]): void {
    const { room } = this;
    const fillScreen = (): unknown =>
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    const items = (): (MenuItem | false)[] => [
      !room && ['plus', t('newGame'), () => chooseNewGame(table)],
      !room && ['board', t('asTheyStand'), () => choosePosition(table)],
      document.fullscreenEnabled && ['picture', t('fullScreen'), fillScreen],
      !room &&
        table.view?.board?.driver !== 'camera' && ['target', t('selfTest'), () => navigate('#/self-test')],
      ...more,
    ];
    speakFor(table);
    if (room) takeSeat(table, room, () => this.backToRoom());
    this.shown = new RoundView(this, new TableRound(table, room), table.signal, items) as TableRoundView;
  }

  protected backToRoom(): void {
    if (this.room?.address) navigate(roomAddress(this.room.address));
  }

  /** What is wrong beyond the table itself. */
  protected get notices(): string[] {
    const { room } = this;
    if (room?.problem) return [room.problem];
    if (room?.tried && !room.online) return [line('liveLost')];
    if (!room?.heard) return [];
    if (room.you.length === 0) return [line('noSeat')];
    if (room.isVacant) return [line('vacant')];
    return room.heard.present[opponent(room.you[0])] || room.match?.outcome ? [] : [line('away')];
  }
}
