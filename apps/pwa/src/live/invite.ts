import { newSecret } from '@fox-geese/match/live-client';
import type { Variant } from '@fox-geese/rules';
import { navigate } from '../platform/address.ts';
import { chosenClock, chosenSide, choseTwoGames } from '../round/start.ts';
import { settings } from '../storage/settings.ts';
import type { NewRoom } from './live-room.ts';
import { roomAddress } from './server.ts';

const DAY_MS = 86_400_000;
const UNHURRIED = { initialMs: 3 * DAY_MS, incrementMs: DAY_MS };

/** Stands for a room that has no id yet. Its request is in the history entry, so a reload makes the same room. */
export const NEW_ROOM = 'new';

/** Goes to a new live room with the remembered choices. */
export function invite(variant: Variant, server: string): void {
  const { name, unhurried } = settings();
  const request: NewRoom = {
    type: 'create',
    seat: newSecret(),
    invitation: newSecret(),
    variant: variant.id,
    side: chosenSide(),
    name: name || undefined,
    clock: unhurried ? UNHURRIED : chosenClock(),
    twoGames: choseTwoGames(variant),
  };
  navigate(roomAddress({ room: NEW_ROOM, server }), { replace: true, state: request });
}
