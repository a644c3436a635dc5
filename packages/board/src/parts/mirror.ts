import type { LiveMessage } from '@fox-geese/match/live-messages';
import { type HeldSocket, holdSocket } from '@fox-geese/match/socket';
import type { PublicMessage } from '@fox-geese/match/table-public';
import type { GameData, Outcome } from '@fox-geese/rules';
import { canSay, type Sentence } from '@fox-geese/text';
import { html, type TemplateResult } from 'lit';
import { quoted } from '../input.ts';
import { languageOf } from '../stage.ts';
import type { Mark } from '../types.ts';
import { sentence } from './messages.ts';
import { BoardPart, type Mount } from './part.ts';

/** The version of the messages that this understands. */
const v = 1;

/** What a feed has to show. With no `game`, the board stays as it is. */
interface MirrorUpdate {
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
function follow(link: URL, show: (update: MirrorUpdate) => void, signal: AbortSignal): HeldSocket {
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

/**
 * Watches the game on a bridge's sensor board or on a live server, and reconnects by itself.
 *
 * @tagname fox-geese-mirror
 *
 * @csspart connection - Whether the game is live, and what is wrong on the table.
 */
export class FoxGeeseMirror extends BoardPart {
  static override properties = { url: {} };
  /** The bridge's WebSocket, such as `ws://localhost:8713/ws`, or a live game's watching link. By default, the bridge that served the page. */
  url = '/ws';

  #news?: MirrorUpdate['news'];
  #following?: { url: string; stop: AbortController };

  /** @internal */
  protected override mounted({ board, signal }: Mount): void {
    this.direct({ locked: true });
    signal.addEventListener('abort', () => {
      this.#following?.stop.abort();
      this.#following = undefined;
      Object.assign(board, { marks: '', arrows: '' });
    });
  }

  /** @internal */
  protected override renderIn(mount: Mount): TemplateResult {
    const url = this.url || '/ws';
    if (url !== this.#following?.url) this.#follow(url, mount);
    const news = this.#news as Sentence;
    const text = news && canSay(news, languageOf(this)) ? mount.stage.words(news) : this.#news?.text;
    return html`<p part="connection" role="status" .textContent=${text ?? ''}></p>`;
  }

  #follow(url: string, mount: Mount): void {
    this.#following?.stop.abort();
    this.#following = { url, stop: new AbortController() };
    const { signal } = this.#following.stop;
    try {
      const feed = follow(new URL(url, document.baseURI), (update) => this.#show(update, mount), signal);
      document.addEventListener('visibilitychange', () => feed.wake(), { signal });
    } catch {
      this.#news = undefined;
      this.report('url', sentence('badUrl', { value: quoted(url) }));
    }
  }

  #show({ news, problem, game, outcome, marks = [], arrows = '' }: MirrorUpdate, { board }: Mount): void {
    if (game) {
      const { variant, position, moves } = game;
      Object.assign(board, { variant, position, moves, marks, arrows });
      this.direct({ outcome });
    }
    this.report('url', problem);
    this.#news = news ?? this.#news;
    this.requestUpdate();
  }
}
