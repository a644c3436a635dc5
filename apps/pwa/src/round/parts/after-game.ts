import { html, type TemplateResult } from 'lit';
import { isRecord, ownSide } from '../../storage/saved-game.ts';
import { icon } from '../../ui/icons.ts';
import { t } from '../messages.ts';
import { nextGameLabel } from '../players.ts';
import type { RoundView } from '../round-view.ts';

/** Review, and the next game. A spectator's game is in no library, so it has no review. */
export function afterGameButtons(view: RoundView, primary = true): (TemplateResult | undefined)[] {
  const { match, round } = view;
  const isKept = match.room ? match.outcome && ownSide(match) : match.outcome || isRecord(match);
  return [
    isKept && match.moves.length > 0
      ? html`<a class="button" href="#/review/${encodeURIComponent(match.id)}">${icon('chart')}${t('review')}</a>`
      : undefined,
    round.allows('next-game')
      ? html`<button class="button ${primary ? 'primary' : ''}" @click=${view.command({ type: 'next-game' })}>${icon('again')}${nextGameLabel(match)}</button>`
      : undefined,
  ];
}
