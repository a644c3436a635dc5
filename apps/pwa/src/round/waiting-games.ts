import { gameOf } from '@fox-geese/match';
import { opponent, variantOf } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ownSide, salvage } from '../storage/saved-game.ts';
import { action, explained, icon } from '../ui/controls.ts';
import { openDialog } from '../ui/dialog.ts';
import { AppElement } from '../ui/element.ts';
import { sidePicture, titleOf } from '../ui/game-names.ts';
import { describeOccasion, playerName } from './players.ts';
import { describeState } from './score.ts';
import { followGames, type WaitingGame, waitingGames } from './waiting.ts';

const t = catalogue('waiting', {
  title: 'Your games',
  others: '{count, plural, one {# other game is} other {# other games are}} not finished',
  yours: 'Your move in {count, plural, one {# other game} other {# other games}}',
  short: '{count} waiting',
  due: '{due, select, answer {Answer the offer} link {Send the link} other {Your move}}',
  more: 'All unfinished games',
});

const MOST_LISTED = 50;

function line({ game: stored, address, due }: WaitingGame): TemplateResult | undefined {
  const game = salvage(stored);
  if (!game) return undefined;
  const own = ownSide(game);
  const { turn } = gameOf(game);
  const other = own && game.players[opponent(own)].kind === 'elsewhere' && playerName(game, opponent(own));
  const state = due ? t('due', { due }) : describeState(game, gameOf(game), turn);
  const about = [other ? html`<span translate="no">${other}</span> · ` : nothing, describeOccasion(game)];
  const label = html`${explained(titleOf(variantOf(gameOf(game))), about)} <span class="badge trailing ${due ? 'due' : ''}">${state}</span>`;
  return action(sidePicture(game.variant, own ?? turn), label, address);
}

/** Leads from one game to the others that are not finished, and stands out when one of them waits for the player. */
@customElement('waiting-games')
export class WaitingGames extends AppElement {
  @property({ attribute: false }) except?: string;

  protected override render(): TemplateResult | typeof nothing {
    const games = waitingGames().filter(({ game }) => game.id !== this.except);
    if (games.length === 0) return nothing;
    const due = games.filter(({ due }) => due).length;
    const label = due ? t('yours', { count: due }) : t('others', { count: games.length });
    const list = (): TemplateResult =>
      html`<div class="ways waiting">${games.slice(0, MOST_LISTED).map(line)}</div>
        ${games.length > MOST_LISTED ? html`<a class="button" href="#/library?show=unfinished">${t('more')}</a>` : nothing}`;
    return html`<button class="tool" aria-label=${label} title=${label} @click=${() => openDialog(t('title'), list)}>
      <span class="badge beside ${due ? 'due' : ''}">${icon('games')}${due ? t('short', { count: due }) : games.length}</span>
    </button>`;
  }
}

followGames();
