// The two things that a mirror can follow: a bridge's table, and a room of a live server.
import type { LiveMessage } from '@fox-geese/match/live-messages';
import { type HeldSocket, holdSocket } from '@fox-geese/match/socket';
import type { PublicMessage } from '@fox-geese/match/table-public';
import type { GameData, Outcome } from '@fox-geese/rules';
import type { Sentence } from '@fox-geese/text';
import type { Mark } from '../types.ts';
import { sentence } from './messages.ts';

/** The version of the messages that this understands. */
const v = 1;

/** What a feed has to show. With no `game`, the board stays as it is. */
export interface MirrorUpdate {
  /** A server's own sentence comes with its English, as `text`. */
  news?: { code: string; values?: object; text?: string };
  problem?: Sentence;
  game?: GameData;
  outcome?: Outcome | null;
  marks?: Mark[];
  arrows?: string;
}

function readTable(message: PublicMessage): MirrorUpdate | undefined {
  if (message.type !== 'view') return undefined;
  const { board, phase, game, outcome, mismatch, lifted, computerMove } = message.view;
  const state = sentence(!board ? 'noBoard' : phase === 'setup' ? 'settingUp' : 'live');
  return {
    news: board && mismatch?.reason ? { ...mismatch, text: mismatch.reason } : state,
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

function readRoom(message: LiveMessage): MirrorUpdate | undefined {
  if (message.type === 'refused') return { news: { ...message, text: message.message } };
  if (message.type !== 'room') return undefined;
  const { match, vacant, relayed: elsewhere, present } = message.room;
  const news = sentence(elsewhere && !present.fox ? 'away' : vacant ? 'vacant' : 'live');
  return { news, game: match, outcome: match.outcome };
}

/** Follows a bridge's socket or a watching link until the signal aborts. Throws if the page cannot open it. */
export function follow(link: URL, show: (update: MirrorUpdate) => void, signal: AbortSignal): HeldSocket {
  // The app's routes, with their parameters, are in the fragment.
  const [, room, query] = /^#\/(?:live|watch)\/([^?/]+)(.*)/.exec(link.hash) ?? [];
  const server = new URLSearchParams(query).get('server')?.replace(/\/*$/, '/') ?? link;
  const to = room ? 'server' : 'bridge';
  const read = (text: string): MirrorUpdate | undefined => {
    try {
      const message = JSON.parse(text);
      if (message.v === v) return room ? readRoom(message) : readTable(message);
    } catch {
      // Whatever sent that is as much a stranger as another version.
    }
    return { problem: sentence('stranger') };
  };
  show({ news: sentence('connecting', { to }) });
  const socket: HeldSocket = holdSocket(room ? new URL('live', server) : link, {
    ping: JSON.stringify({ v, type: 'ping' }),
    signal,
    open: () => room && socket.send(JSON.stringify({ v, type: 'enter', room })),
    message(text) {
      const update = read(text);
      if (update) show(update);
    },
    lost: () => show({ news: sentence('lost', { to }) }),
  });
  return socket;
}
