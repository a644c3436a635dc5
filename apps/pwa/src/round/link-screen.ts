import { catalogue } from '@fox-geese/text';
import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { navigate } from '../platform/address.ts';
import { studyAddress } from '../platform/study-address.ts';
import { parseLink } from '../storage/link.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { t as app, button, messagePage } from '../ui/controls.ts';
import { toast } from '../ui/dialog.ts';
import { Screen } from '../ui/element.ts';
import { type Arrival, findArrival, keepArrival } from './link-games.ts';
import { gameAddress } from './start.ts';

const t = catalogue('openLink', {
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

/** Opens a shared link on the board, or says why it cannot. */
export class LinkScreen extends Screen {
  /** Why the link has not simply been opened. */
  @state() private page?: TemplateResult;

  protected override async enter(): Promise<void> {
    const link = parseLink(this.params.join('/'));
    if (typeof link === 'string') {
      this.page = messagePage(app('badLink'), t('linkProblemText', { problem: link }));
      return;
    }
    const { annotations, study } = link;
    if (study || annotations)
      return this.redirect(studyAddress('analysis', { game: link, annotations, name: study?.name, ply: 0 }));
    const arrival = await findArrival(link);
    if (arrival.kind === 'conflict') this.page = this.#choice(arrival);
    else if (arrival.kind === 'new') await this.#take(arrival.asNew);
    else if (arrival.kind === 'newer') await this.#take(arrival.saved);
    else this.redirect(gameAddress(arrival.saved));

    const openAsNew = async (): Promise<void> => navigate(gameAddress(await keepArrival(arrival.asNew)));
    if (arrival.kind === 'own') toast(t('linkOwn'));
    // A link that names no match may be another game with the same opening.
    if (arrival.kind === 'older')
      toast(t('linkOlder'), link.match ? {} : { action: { label: t('openAsNew'), run: openAsNew } });
  }

  async #take(game: SavedGame): Promise<void> {
    this.page = undefined;
    const kept = await keepArrival(game);
    this.redirect(gameAddress(kept), kept.revision === 0 ? kept : null);
  }

  protected override render(): unknown {
    return this.page;
  }

  #choice({ saved, followed, asNew }: Extract<Arrival, { kind: 'conflict' }>): TemplateResult {
    const ways = html`${button(t('followLink'), () => this.#take(followed), 'primary')}
      ${button(t('keepBoth'), () => this.#take(asNew))} ${button(t('keepMine'), () => this.redirect(gameAddress(saved)))}`;
    return messagePage(t('conflictTitle'), t('conflictText'), ways);
  }
}
