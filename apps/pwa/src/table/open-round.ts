// A table's round on a screen. At `#/table/live/<room>` and `#/simulator/live/<room>` it is a seat in a live game.
import { opponent } from '@fox-geese/rules';
import type { LiveRoom } from '../live/live-room.ts';
import { liveRoom } from '../live/rooms.ts';
import { roomAddress, serverOf } from '../live/server.ts';
import { navigate } from '../platform/address.ts';
import { RoundView } from '../round/round-view.ts';
import type { MenuItem } from '../ui/dialog.ts';
import type { Screen } from '../ui/element.ts';
import { speakFor } from './announcements.ts';
import { chooseNewGame, choosePosition } from './dialogs.ts';
import { takeSeat } from './held-game.ts';
import { t as line } from './line-messages.ts';
import { t } from './messages.ts';
import type { TableClient } from './table-client.ts';
import type { TableRoundView } from './table-layout.ts';
import { TableRound } from './table-round.ts';

export function roomOf({ params: [kind, room], query }: Screen): LiveRoom | undefined {
  const server = serverOf(query);
  return kind === 'live' && room && server ? liveRoom(server, room) : undefined;
}

/** Another of the table's screens, with the same seat. */
export const addressWith = (room: LiveRoom | undefined, screen: 'table' | 'simulator'): string =>
  room?.address ? roomAddress(room.address, undefined, `${screen}/live`) : `#/${screen}`;

export const backToRoom = ({ address }: LiveRoom): void => address && navigate(roomAddress(address));

/** What is wrong beyond the table itself. */
export function noticesOf(room: LiveRoom | undefined): string[] {
  if (room?.problem) return [room.problem];
  if (room?.tried && !room.online) return [line('liveLost')];
  if (!room?.heard) return [];
  if (room.you.length === 0) return [line('noSeat')];
  if (room.isVacant) return [line('vacant')];
  return room.heard.present[opponent(room.you[0])] || room.match?.outcome ? [] : [line('away')];
}

/** For a table that has been heard from. It lasts as long as that is followed. */
export function openRound(
  screen: Screen,
  table: TableClient,
  room?: LiveRoom,
  more: MenuItem[] = [],
): TableRoundView {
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
  if (room) takeSeat(table, room, () => backToRoom(room));
  return new RoundView(screen, new TableRound(table, room), table.signal, items) as TableRoundView;
}
