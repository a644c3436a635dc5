// The two things that a mirror can follow: a bridge's table, and a room of a live server.
import { LiveClient } from '@fox-geese/match/live-client';
import '@fox-geese/match/live-refusals';
import { holdSocket } from '@fox-geese/match/socket';
import type { PublicMessage, PublicView } from '@fox-geese/match/table-public';
import type { GameData, Outcome } from '@fox-geese/rules';
import { canSay, type Sentence } from '@fox-geese/text';
import type { Mark } from '../types.ts';
import { sentence } from './messages.ts';

/** The version of the bridge's messages that this understands. */
const UNDERSTOOD = 1;

/** What a feed has to show. With no `game`, the board stays as it is. */
export interface Bulletin {
  news?: Sentence;
  problem?: Sentence;
  game?: GameData;
  outcome?: Outcome | null;
  marks?: Mark[];
  arrows?: string;
}

type Feed = (url: URL, publish: (bulletin: Bulletin) => void, signal: AbortSignal) => { wake(): void };

/** A server's own sentence, or its English where that sentence is not known here. */
function relayed({ code, values }: { code: string; values?: object }, text: string): Sentence {
  const given = { code, values } as Sentence;
  return canSay(given) ? given : sentence('relayed', { text });
}

function bulletinOf({ board, phase, game, outcome, mismatch, lifted, computerMove }: PublicView): Bulletin {
  const state = sentence(!board ? 'noBoard' : phase === 'setup' ? 'settingUp' : 'live');
  return {
    news: board && mismatch?.reason ? relayed(mismatch, mismatch.reason) : state,
    game,
    outcome,
    marks: [
      ...(mismatch?.fill ?? []).map(({ square }): Mark => ({ square, kind: 'fill' })),
      ...(mismatch?.clear ?? []).map((square): Mark => ({ square, kind: 'clear' })),
      ...(lifted ? [{ square: lifted.square }] : []),
    ],
    arrows: computerMove ?? '',
  };
}

function readTable(text: string): Bulletin | undefined {
  try {
    const message: PublicMessage = JSON.parse(text);
    if (message.v === UNDERSTOOD) return message.type === 'view' ? bulletinOf(message.view) : undefined;
  } catch {
    // Whatever sent that is as much a stranger as another version.
  }
  return { problem: sentence('stranger') };
}

const followTable: Feed = (url, publish, signal) => {
  publish({ news: sentence('connecting', { to: 'bridge' }) });
  return holdSocket(url, {
    ping: JSON.stringify({ v: UNDERSTOOD, type: 'ping' }),
    signal,
    message(text) {
      const bulletin = readTable(text);
      if (bulletin) publish(bulletin);
    },
    lost: () => publish({ news: sentence('lost', { to: 'bridge' }) }),
  });
};

const followRoom: Feed = (link, publish, signal) => {
  // The app's routes, with their parameters, are in the fragment.
  const { pathname, searchParams } = new URL(link.hash.slice(1), link);
  let problem: Sentence | undefined;
  publish({ news: sentence('connecting', { to: 'server' }) });
  const client: LiveClient = new LiveClient({
    server: searchParams.get('server')?.replace(/\/*$/, '/') ?? link.href,
    entry: { type: 'enter', room: pathname.split('/')[2] },
    signal,
    refused(refusal) {
      problem = relayed(refusal, refusal.message);
    },
    changed() {
      const { room, online } = client;
      if (problem) publish({ news: problem });
      else if (!room || !online) publish({ news: sentence('lost', { to: 'server' }) });
      else
        publish({
          news: sentence(room.relayed && !room.present.fox ? 'away' : room.vacant ? 'vacant' : 'live'),
          game: room.match,
          outcome: room.match.outcome,
        });
      problem = undefined;
    },
  });
  return client;
};

/** Follows an address until the signal aborts. Throws if the page cannot open it. */
export const follow: Feed = (url, publish, signal) =>
  (/^#\/(live|watch)\//.test(url.hash) ? followRoom : followTable)(url, publish, signal);
