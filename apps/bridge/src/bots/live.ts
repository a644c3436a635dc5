// A player in the guest's seat of a live room.
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { gameOf, type Match, stampOf } from '@fox-geese/match';
import { LiveClient, type LiveOptions } from '@fox-geese/match/live-client';
import type { LiveAction } from '@fox-geese/match/live-messages';
import { recordOf } from '@fox-geese/match/record';
import type { Side } from '@fox-geese/rules';
import { WebSocket } from 'ws';
import { causeOf, codeOf, Failure } from '../failure.ts';
import { printable, warn } from '../output.ts';
import { usualPorts } from '../server/addresses.ts';
import { endingOf, nameOf } from '../words.ts';
import { type Contestant, Forfeit } from './bot.ts';

/** Between two acts. A server hangs up on a client that sends too fast. */
const PAUSE_MS = 60;
/** Refusals that mean only that the game has moved on, or that it is worth asking again. */
const passing = ['stale', 'over', 'no-offer', 'not-saved'].map((code) => `live.${code}`);

function cannotReach(server: string, error: Error): string {
  const cause = codeOf(error) ?? causeOf(error);
  if (!/SELF_SIGNED|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)/.test(cause))
    return `No live server answers at ${server} (${cause}). Check the link, and that the server is running.`;
  return `Node does not trust the certificate of ${server}. If that is Fox & Geese at home:
- On that computer, begin the link with the address that it printed first, usually http://127.0.0.1:${usualPorts.home}/.
- On another, save ${server}fox-geese.crt from a browser, and set the environment variable NODE_EXTRA_CA_CERTS to that file.`;
}

/** What there is to do now. Only the offer of another game is taken. */
async function actionOf(
  match: Match,
  you: Side,
  player: Contestant,
  signal: AbortSignal,
): Promise<LiveAction | undefined> {
  const { offer, outcome } = match;
  if (offer?.status === 'open' && offer.by !== you)
    return { type: offer.kind === 'rematch' ? 'accept' : 'decline', kind: offer.kind };
  if (outcome || gameOf(match).turn !== you) return undefined;
  try {
    return { type: 'move', move: await player.move(gameOf(match), signal) };
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    warn(`The bot resigns, as it ${error.message}.`);
    return { type: 'resign' };
  }
}

/** Prints each game's record. Two games that were set up as one match count as one of `games`. */
export async function playLive(
  { server, entry, signal }: Pick<LiveOptions, 'server' | 'entry' | 'signal'>,
  player: Contestant,
  games: number,
): Promise<void> {
  const news = new EventEmitter();
  let failure: string | undefined;
  // Node 20 has no WebSocket, and that of later versions does not say why it failed.
  class Socket extends WebSocket {
    constructor(address: string) {
      super(address);
      this.on('error', (error) => {
        if (!client.room) failure ??= cannotReach(server, error);
      });
    }
  }
  Object.assign(globalThis, { WebSocket: Socket });
  let wasOnline = false;
  const changed = (): void => {
    if (wasOnline && !client.online) warn('The connection is lost. Trying again.');
    wasOnline = client.online;
    news.emit('change');
  };
  const refused: LiveOptions['refused'] = ({ request, code, message }) => {
    if (request !== 'act' || !passing.includes(code)) failure ??= printable(message);
  };
  const client: LiveClient = new LiveClient({ server, entry, signal, changed, refused });

  let begun: string | undefined;
  const finished = new Set<string>();
  while (!failure) {
    const { room, you, online, pending } = client;
    if (room && you && online && !pending) {
      const { match } = room;
      const title = `${match.variant} as the ${nameOf(gameOf(match), you)}`;
      if (match.id !== begun) warn(`Playing ${title}. To come back after stopping, add --seat ${entry.seat}`);
      begun = match.id;
      if (match.outcome && !finished.has(match.id)) {
        finished.add(match.id);
        console.log(recordOf(match));
        warn(endingOf(gameOf(match), match.outcome));
        player.reset?.();
        if (match.pair?.first !== null && --games === 0) return;
        warn('Waiting for the offer of the next game.');
      }
      const action = await actionOf(match, you, player, signal);
      // The game may have ended while the player thought.
      const current = JSON.stringify(stampOf(client.room?.match ?? match)) === JSON.stringify(stampOf(match));
      if (action && current && client.act(action)) await sleep(PAUSE_MS);
      if (action || client.room !== room) continue;
    }
    await once(news, 'change', { signal });
  }
  throw new Failure(failure);
}
