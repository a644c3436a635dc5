import type { Mark } from '@fox-geese/board';
import { html, type LitElement, nothing, type TemplateResult } from 'lit';
import { checksum } from '../storage/checksum.ts';
import { t as app, button } from '../ui/controls.ts';
import { keepAwake } from '../ui/keep-awake.ts';
import { cameraSetUp } from './connect-page.ts';
import { TableConnection } from './connection.ts';
import { HeldGameLink } from './held-game.ts';
import { t } from './messages.ts';
import { connectionLine, marksOf, prompts } from './prompts.ts';
import type { ShownOnBoard } from './real-board.ts';

/** A table that follows a puzzle or an analysis, and hands it the moves that are made on the board. */
export class BoardPractice {
  readonly #life = new AbortController();
  readonly #connection: TableConnection;
  #link?: HeldGameLink;
  #last = { id: '', moves: '', epoch: Date.now() };

  constructor(
    private readonly host: LitElement,
    private readonly shown: () => ShownOnBoard | null | undefined,
    private readonly leave: () => void,
  ) {
    this.#connection = new TableConnection(['games'], this.#life.signal, () => host.requestUpdate());
    this.#connection.resume(['board', 'camera']);
    keepAwake(this.#life.signal);
  }

  get marks(): Mark[] | undefined {
    const view = this.#connection.table?.view;
    return view?.distant === this.#last.id && (view.mismatch || view.lifted) ? marksOf(view) : undefined;
  }

  get prompt(): TemplateResult {
    const { table, source } = this.#connection;
    const view = table?.view;
    if (view && source === 'camera' && !view.board)
      return html`<div class="table-cover">${cameraSetUp(view, button(app('cancel'), this.leave))}</div>`;
    return html`<div class="table-news table-practice" data-phase=${view?.board && view.distant ? view.phase : nothing} aria-live="polite" tabindex="0">
      ${table && view?.distant === this.#last.id ? prompts(table, view) : undefined}
      ${table && view?.board ? connectionLine(table, view) : html`<a class="button" href="#/table">${t('connect')}</a>`}
    </div>`;
  }

  keepUp(): void {
    const { table, source } = this.#connection;
    const shown = this.shown();
    if (!shown || !table || !(source || table.view?.board)) return;
    if (this.#link?.table !== table) this.#link = new HeldGameLink(table, this.leave);
    const { game, side = null } = shown;
    const id = `practice-${checksum(`${game.variant} ${game.position} ${side}`)}`;
    const epoch = this.#last.epoch + Number(String(game.moves) !== this.#last.moves);
    this.#last = { id, moves: String(game.moves), epoch };
    const made = this.#link.follow({ id, epoch, game, side, outcome: null, temporary: true });
    if (!made) return;
    // The screen has the last word, so a move that it does not take is put back.
    this.#last.epoch++;
    shown.moved(made);
    this.host.requestUpdate();
  }

  stop(): void {
    this.#life.abort();
  }
}
