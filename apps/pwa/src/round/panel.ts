// The parts of the panel beside the board that games here and live games share.
import { gameOf, type Match } from '@fox-geese/match';
import { copyGame } from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { counterBadge } from '../ui/status.ts';
import { describeEnding } from './ending.ts';
import { t } from './messages.ts';
import { describeLastMove } from './words.ts';

/** The ending, or where the player is looking, or else `present`. Actions that are false are left out. */
export function statusPanel(
  match: Match,
  ply: number | undefined,
  present: string,
  actions: unknown[],
): TemplateResult {
  const shown = ply === undefined ? gameOf(match) : copyGame(match, ply);
  const ending = match.outcome && describeEnding(match, match.outcome);
  const words = ply === undefined ? present : (describeLastMove(shown) ?? t('theStart'));
  return html`<div class="status ${ending ? 'ending' : ''}">
    <p role="status">${ending ? html`<strong>${ending.headline}</strong> <span>${ending.why}</span>` : words}</p>
    ${counterBadge(shown)}
    <div class="actions">${actions.filter(Boolean)}</div>
  </div>`;
}

/** An offer, and whichever of the sentences apply. */
export function notesPanel(
  offer: TemplateResult | undefined,
  sentences: (string | false | null | undefined)[],
): TemplateResult | typeof nothing {
  const notes = sentences.filter(Boolean);
  if (!offer && notes.length === 0) return nothing;
  return html`<div class="notes" tabindex="0" aria-live="polite">
    ${offer}${notes.map((note) => html`<p class="note">${note}</p>`)}
  </div>`;
}
