import { canSay, type Sentence } from '@fox-geese/text';
import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { quoted } from '../input.ts';
import { languageOf } from '../stage.ts';
import { follow, type MirrorUpdate } from './feeds.ts';
import { sentence } from './messages.ts';
import { BoardPart, type Mount } from './part.ts';

/**
 * Shows, live, the game on a sensor board that `fox-geese bridge` is refereeing, or a game on a live server. It only watches, and it reconnects by itself.
 *
 * @tagname fox-geese-mirror
 *
 * @csspart connection - The line that says whether the game is live, and what is wrong on the table.
 */
export class FoxGeeseMirror extends BoardPart {
  /** The bridge's WebSocket, such as `ws://localhost:8713/ws`, or a live game's watching link. By default, the bridge that served the page. */
  @property() url = '/ws';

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
