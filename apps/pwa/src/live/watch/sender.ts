import { newSecret } from '@fox-geese/match/live-client';
import type { LiveMessage, RequestOf } from '@fox-geese/match/live-messages';
import { matchSchema } from '@fox-geese/match/schema';
import * as v from 'valibot';
import type { Round } from '../../round/round.ts';
import { describeRefusal, watchText as t } from '../messages.ts';
import { callServer } from './line.ts';
import { type Show, showing, shows } from './showing.ts';

/** After such a break the afternoon is over, and another game is not shown unasked. */
const BREAK_MS = 3 * 3_600_000;

/** It outlasts its round until the server has answered, so that a result is not left behind. */
let sending: { round: Round; secret: string; line: AbortController; ask(): void } | undefined;

addEventListener('storage', () => showing.announce());

function hangUp(): void {
  sending?.line.abort();
  sending = showing.problem = undefined;
}

/** Begins to show this device's games on a server, or changes what is shown. */
export function startShow(server: string, changes: Partial<Show>): void {
  if (shows.read().show?.server !== server) stopShow();
  shows.change({ show: { server, secret: newSecret(), ...shows.read().show, ...changes, at: Date.now() } });
  showing.announce();
}

export function stopShow(): void {
  const { show, stopped } = shows.read();
  if (!show) return;
  hangUp();
  shows.change({ show: undefined, stopped: [...stopped, show] });
  withdraw(show);
  showing.announce();
}

function withdraw({ server, secret }: Show): void {
  const line = new AbortController();
  const ask = callServer(server, () => ({ type: 'show', secret, now: 0 }), hear, line.signal);
  function hear(message?: LiveMessage): void {
    if (message?.type === 'pong') ask();
    if (message?.type !== 'withdrawn') return;
    line.abort();
    shows.change({ stopped: shows.read().stopped.filter((other) => other.secret !== secret) });
    showing.announce();
  }
}
shows.read().stopped.forEach(withdraw);

/** Sends the round's game for as long as it is the one to be shown. */
export function relay(round: Round, signal: AbortSignal): void {
  const progress = (): string => `${round.match.id} ${round.match.moves.length}`;
  // A game takes over when it is set up or played on, but not when it is only looked at, or is the one that Play offers.
  let seen = round.match.moves.length === 0 && round.match.mode !== 'computer' ? '' : progress();
  let request: RequestOf<'show'>;

  function hear(message?: LiveMessage): void {
    const { show } = shows.read();
    if (!message) showing.problem = t('notConnected');
    else if (message.type === 'refused') showing.problem = describeRefusal(message);
    else if (message.type === 'room') {
      showing.problem = undefined;
      if (show?.secret === request.secret && !show.room)
        shows.change({ show: { ...show, room: message.room.id } });
    } else if (showing.problem) sending?.ask();
    if (signal.aborted && !showing.problem) hangUp();
    showing.announce();
  }

  function update(): void {
    const { match, you } = round;
    const { show } = shows.read();
    // Whoever joins a club page in mid-game is shown on coming back to it.
    const isFirst = show && !show.match && match.moves.length > 0 && !match.outcome;
    const isPlayed = you.length > 0 && (isFirst || progress() !== seen);
    seen = progress();
    if (show && isPlayed && show.match !== match.id && Date.now() - show.at > BREAK_MS) stopShow();
    else if (show && isPlayed) startShow(show.server, { match: match.id });
    else if (show?.match === match.id) send(show);
    else if (sending?.round === round) hangUp();
  }

  function send({ secret, club, server }: Show): void {
    const before = JSON.stringify(request);
    const original = round.match.room?.server === server ? round.match.room.room : undefined;
    // Only the match goes: no notes, tags or anything else of the library's.
    request = { type: 'show', secret, club, original, match: v.parse(matchSchema, round.match), now: 0 };
    if (sending?.round !== round || sending.secret !== secret) {
      hangUp();
      const line = new AbortController();
      const ask = callServer(server, () => ({ ...request, now: round.now }), hear, line.signal);
      sending = { round, secret, line, ask };
    } else if (JSON.stringify(request) !== before) sending.ask();
  }

  if (signal.aborted) return;
  round.subscribe(update, signal);
  showing.subscribe(update, signal);
  // Leaving the screen stops the clock.
  signal.addEventListener('abort', update);
  update();
}
