// Whether this device's games are shown to others. All else is loaded only once its player has asked for that.

import { optional } from '@fox-geese/match/schema';
import * as v from 'valibot';
import { Changes } from '../../platform/changes.ts';
import { listOf, localRecord } from '../../storage/local-record.ts';

const showSchema = v.object({
  server: v.string(),
  /** It lets this device alone change what is shown. */
  secret: v.string(),
  /** The server's name for it, which the watching link holds. */
  room: v.optional(v.string()),
  club: v.optional(v.string()),
  /** The game that is shown, and when it last changed. */
  match: v.optional(v.string()),
  at: v.number(),
});
export type Show = v.InferOutput<typeof showSchema>;

const schema = v.object({
  show: optional(showSchema),
  /** Each is kept until its server has removed the game. */
  stopped: listOf(showSchema),
  /** The club page that this device started, and when. */
  started: optional(v.object({ club: v.string(), at: v.number() })),
});
export const shows = localRecord('fox-geese:watch', 1, schema);

/** `problem` says why spectators are behind. */
export const showing: Changes & { problem?: string } = new Changes();

/** Calls `start` once there is something to tell a server, which may be at once. */
export function whenShowing(start: () => unknown, signal: AbortSignal): void {
  const { show, stopped } = shows.read();
  if (show || stopped.length > 0) start();
  else showing.addEventListener('change', start, { once: true, signal });
}
