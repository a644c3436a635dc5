import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { navigate } from '../platform/address.ts';
import { studyAddress } from '../platform/study-address.ts';
import { GameFile } from '../storage/game-file.ts';
import { gameIds, readAllGames } from '../storage/library.ts';
import { LinkError, parseLink, type SharedGame } from '../storage/link.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { messagePage } from '../ui/controls.ts';
import { Screen } from '../ui/element.ts';
import { toast } from '../ui/toast.ts';
import { arrive, follow, gameFromLink } from './link-games.ts';
import { gameAddress } from './start.ts';

const t = catalogue('openLink', {
  linkProblem: 'This link cannot be opened',
  linkProblemText: '{problem} Your own games are as you left them.',
  linkOwn: 'That is the link that you sent. Your friend needs to open it, move, and send you theirs.',
  linkOlder: 'That link is older than your copy of the game, which is shown here.',
  openAsNew: 'Open it as another game',
  conflictTitle: 'This link differs from your game',
  conflictText:
    'A move or an ending was taken back at one end, or the link went to two people. Nothing has been changed yet.',
  followLink: 'Follow the link',
  keepBoth: 'Keep both games',
  keepMine: 'Keep my game',
});

/** How far back in the library a link looks for a game that it does not name by its own id. */
const RECENT_GAMES = 250;

async function store(saved: SavedGame): Promise<SavedGame> {
  const file = new GameFile(saved);
  await file.change({});
  return file.saved;
}

/** Opens a shared link on the board, or says why it cannot. */
@customElement('link-screen')
export class LinkScreen extends Screen {
  @state() private problem?: string;
  @state() private conflict?: { link: SharedGame; saved: SavedGame };

  override connectedCallback(): void {
    super.connectedCallback();
    this.#open().catch((error) => {
      if (!(error instanceof LinkError)) throw error;
      this.problem = error.message;
    });
  }

  async #open(): Promise<void> {
    const link = await parseLink(this.params.join('/'));
    const { variant, position, moves, annotations } = link;
    if (annotations)
      return this.redirect(studyAddress('analysis', { game: { variant, position, moves }, annotations }));
    const id = link.match?.id;
    const ids = await gameIds();
    const near = ids.filter((one, index) => one === id || index < RECENT_GAMES);
    const arrival = arrive(
      link,
      (await readAllGames(near)).filter((game) => game !== undefined),
    );
    if (arrival.kind === 'conflict') this.conflict = { link, saved: arrival.saved };
    else if (arrival.kind === 'new')
      await this.#take(gameFromLink(link, id && ids.includes(id) ? undefined : id));
    else if (arrival.kind === 'news') await this.#take(arrival.saved);
    else this.redirect(gameAddress(arrival.saved));

    const openAsNew = async (): Promise<void> => navigate(gameAddress(await store(gameFromLink(link))));
    if (arrival.kind === 'own') toast(t('linkOwn'));
    // A link that names no match may be another game with the same opening.
    if (arrival.kind === 'older')
      toast(t('linkOlder'), id ? {} : { action: { label: t('openAsNew'), run: openAsNew } });
  }

  /** A position, or an invitation with no moves, is not stored until the player makes one. */
  async #take(saved: SavedGame): Promise<void> {
    this.conflict = undefined;
    if (saved.revision === 0 && saved.moves.length === 0) this.redirect(gameAddress(saved), saved);
    else this.redirect(gameAddress(await store(saved)));
  }

  protected override render(): TemplateResult | typeof nothing {
    if (this.problem) return messagePage(t('linkProblem'), t('linkProblemText', { problem: this.problem }));
    if (!this.conflict) return nothing;
    const { link, saved } = this.conflict;
    return messagePage(
      t('conflictTitle'),
      t('conflictText'),
      html`<button class="button primary" @click=${() => this.#take(follow(saved, link))}>${t('followLink')}</button>
        <button class="button" @click=${() => this.#take(gameFromLink(link))}>${t('keepBoth')}</button>
        <button class="button" @click=${() => this.redirect(gameAddress(saved))}>${t('keepMine')}</button>`,
    );
  }
}
