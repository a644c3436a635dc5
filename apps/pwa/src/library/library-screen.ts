import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { onLibraryChange } from '../storage/games.ts';
import { addGames, deleteGames, gamesIn, type Library, readLibrary, scoredFrom } from '../storage/library.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { storageTrouble } from '../storage/trouble.ts';
import { addWaitingGames } from '../table/finished-games.ts';
import { action, t as app, button, choices, type IconName, labelled, tool, typed } from '../ui/controls.ts';
import { confirmDialog, toast } from '../ui/dialog.ts';
import { Screen } from '../ui/element.ts';
import { sidePicture } from '../ui/game-names.ts';
import { shownTheme } from '../ui/theme.ts';
import { Finder, type LibrarySearch, renderEntry } from './cards.ts';
import { carryButton, carryOffer } from './carry.ts';
import { askToImport, paste, runImport } from './import.ts';
import { t } from './messages.ts';
import { exportAll } from './transfer.ts';
import './library.css';

const PAGE_SIZE = 24;
const filters = ['all', 'unfinished', 'finished'] as const;

const emptyLibrary = (): TemplateResult => html`${carryOffer()}
  <div class="empty">
    <div class="row">${sidePicture('classic', 'fox')}${sidePicture('classic', 'geese')}</div>
    <h2>${t('empty')}</h2>
    <p class="muted">${t('emptyHelp')}</p>
    <a class="button primary" href="#/">${t('play')}</a>
  </div>`;

/** Every saved game, a page at a time. The search is in the address, so Back returns to the same place. */
export class LibraryScreen extends Screen {
  @state() private library?: Library;
  /** Its pages count from 0. */
  @state() private search!: LibrarySearch & { page: number };
  /** What has been deleted on this visit, until it is brought back. */
  @state() private deleted: SavedGame[][] = [];
  #finder = new Finder();
  #deleting = new Set<string>();

  protected override enter(): void {
    const { query, signal } = this;
    this.search = {
      words: query.get('q') ?? '',
      show: filters.find((id) => id === query.get('show')) ?? 'all',
      page: Math.floor(Number(query.get('page')) || 1) - 1,
    };
    onLibraryChange(() => this.#load(), signal);
    addEventListener('paste', (event) => this.#onPaste(event), { signal });
    addWaitingGames();
    this.#load();
  }

  async #load(): Promise<void> {
    const library = await readLibrary();
    this.library = library;
    // Once the page is drawn, so that a search is ready by the time that it has been typed.
    requestAnimationFrame(() => setTimeout(() => this.#finder.find(library, { words: '?', show: 'all' })));
  }

  #find(changes: Partial<LibraryScreen['search']>): void {
    this.search = { ...this.search, page: 0, ...changes };
    const { words, show, page } = this.search;
    this.setAddress(`#/library?${new URLSearchParams({ q: words, show, page: String(page + 1) })}`);
    if (changes.page !== undefined) this.scrollIntoView();
  }

  #onPaste({ target, clipboardData }: ClipboardEvent): void {
    if (!clipboardData || (target as Element).closest?.('input, dialog')) return;
    const source = clipboardData.files.length > 0 ? [...clipboardData.files] : clipboardData.getData('text');
    if (source.length > 0) runImport(source);
  }

  async #delete(ids: string[]): Promise<void> {
    const { games, deleted } = await deleteGames(ids);
    const refused = ids.length - deleted;
    const undo = games.length > 0 ? { label: app('undo'), run: () => this.#restore(games) } : undefined;
    if (undo) this.deleted = [...this.deleted, games];
    const done = deleted > 0 ? t('deleted', { count: deleted }) : '';
    const left = refused > 0 ? t('notDeleted', { count: refused }) : '';
    toast(`${done} ${left}`.trim(), { action: undo });
  }

  /** The focus goes to a neighbouring card itself, where a second Enter does nothing and Tab goes on. */
  async #deleteOne(id: string): Promise<void> {
    if (this.#deleting.has(id)) return;
    const card = document.activeElement?.closest('.card');
    const neighbour = (card?.nextElementSibling ?? card?.previousElementSibling) as HTMLElement | null;
    neighbour?.focus({ preventScroll: true });
    this.#deleting.add(id);
    await this.#delete([id]);
    await this.#load();
    this.#deleting.delete(id);
  }

  async #deleteAll(): Promise<void> {
    const ids = [...(await readLibrary()).keys()];
    const text = t('deleteAllHelp', { count: ids.length });
    if (ids.length > 0 && (await confirmDialog(t('askDeleteAll'), text, t('deleteAll'))))
      await this.#delete(ids);
  }

  #restore(games: SavedGame[]): void {
    this.deleted = this.deleted.filter((other) => other !== games);
    addGames(games);
  }

  protected override render(): TemplateResult {
    const { library } = this;
    const found = library && this.#finder.find(library, this.search);
    const [matching, total] = [found?.length ?? 0, library?.size ?? 0];
    const count = found ? t(matching < total ? 'countOf' : 'count', { matching, total }) : t('loading');
    const trouble = storageTrouble();
    const lastDeleted = this.deleted.at(-1);
    return html`<div class="page">
      <header class="row">
        <div><h1>${t('title')}</h1><p class="muted" role="status">${count}</p></div>
        ${lastDeleted ? tool('undo', t('undoDelete'), () => this.#restore(lastDeleted)) : nothing}
        ${tool('upload', t('import'), () => askToImport())}
        ${tool('download', t('exportAll'), exportAll, { disabled: !total })}
      </header>
      ${trouble ? html`<p class="notice bad">${trouble}</p>` : nothing}
      <div class="actions">${action('link', t('pasteLink'), paste)}${total ? [action('chart', t('results'), '#/results'), carryButton()] : nothing}</div>
      ${found && (total ? this.#games(library, found) : emptyLibrary())}
    </div>`;
  }

  #games(library: Library, found: string[]): TemplateResult {
    const last = Math.ceil(found.length / PAGE_SIZE) - 1;
    const page = Math.max(0, Math.min(this.search.page, last));
    const turn = (picture: IconName, label: string, to: number): unknown => {
      const disabled = to === page || to < 0 || to > last;
      return tool(picture, label, () => this.#find({ page: to }), { bare: true, disabled });
    };
    const pager = html`<div class="row pages">
      ${turn('first', t('newest'), 0)} ${turn('previous', t('newer'), page - 1)}
      <span class="small">${t('page', { page: page + 1, pages: last + 1 })}</span>
      ${turn('next', t('older'), page + 1)} ${turn('last', t('oldest'), last)}
    </div>`;
    const scored = scoredFrom(gamesIn(library));
    const card = (id: string): unknown => {
      const game = library.get(id);
      return guard([game, shownTheme()], () => renderEntry(game && scored(game), () => this.#deleteOne(id)));
    };
    return html`<div class="cards filters">
        <input class="input" type="search" aria-label=${t('search')} placeholder=${t('searchHelp')}
          .value=${this.search.words} @input=${typed((words) => this.#find({ words }))} />
        ${choices(t('show'), labelled(filters, t), this.search.show, (show) => this.#find({ show }))}
      </div>
      ${found.length === 0 ? html`<p class="muted">${t('noneFits')}</p>` : nothing}
      <ul class="cards">${repeat(found.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE), String, card)}</ul>
      <footer class="row">${last > 0 ? pager : nothing} ${button(t('deleteAll'), () => this.#deleteAll(), 'quiet small trailing')}</footer>`;
  }
}
