// What a round adds in games that need it. A first visit does not load this.

import { gameOf, moversOf } from '@fox-geese/match';
import { opponent, sideNoun, variantOf } from '@fox-geese/rules';
import { notesInOrder, readableComments, readableGlyphs } from '@fox-geese/rules/notes';
import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { ownSide, type SavedGame } from '../storage/saved-game.ts';
import { nextLevelOffer } from './next-level.ts';
import { offerNote } from './offer.ts';
import type { OwnersNews } from './plain-layout.ts';
import { givenName } from './players.ts';
import type { RoundView } from './round-view.ts';
import { describeStakes } from './score.ts';

export { owedPiece } from './owed.ts';
export { describeScore } from './score.ts';
export { trays } from './trays.ts';

const t = catalogue('gameNotes', {
  invited:
    '{friend} invites you to play {side, form, the}. Make your move, then press Send link and send it back.',
  answerLink: 'You play {side, form, the}. Make your move, then press Send link.',
  sendFirst: 'You play {side, form, the}, and your friend moves first. Press Send link to invite them.',
  sendMove:
    'You play {side, form, the}. Press Send link to pass the game to your friend, then open the link that they send back.',
  sendEnding: 'Send the link if your friend has not seen this.',
  sendChange: 'Your friend has not seen this yet. Press Send link now, or after your move.',
  sent: 'You play {side, form, the}. When your friend has moved, open the link that they send back.',
  variation: '(Or {moves})',
});

/** In a game by link: which side the player has, and what to do next. */
function describeLinkStep(saved: SavedGame): string | undefined {
  const own = ownSide(saved);
  if (saved.mode !== 'link' || !own) return undefined;
  if (saved.outcome) return saved.unsent === false ? undefined : t('sendEnding');
  // The offer's own note says what to do.
  if (saved.offer?.status === 'open' && saved.offer.by !== own) return undefined;
  const game = gameOf(saved);
  const side = sideNoun(variantOf(game), own);
  if (game.turn === own && saved.unsent) return t('sendChange');
  if (game.turn !== own && saved.unsent === false) return t('sent', { side });
  if (game.turn !== own) return t(saved.moves.length > 0 ? 'sendMove' : 'sendFirst', { side });
  const friend = givenName(saved, opponent(own));
  const isInvitation =
    friend && saved.unsent === false && !saved.pair?.first && !moversOf(saved).includes(own);
  return isInvitation ? t('invited', { friend, side }) : t('answerLink', { side });
}

/** What a record's author wrote beside a move, and the lines given instead of it. */
function commentsAt({ annotations }: SavedGame, ply: number): string {
  const { glyphs = [], comments = [], variations = [] } = annotations?.find((note) => note.ply === ply) ?? {};
  const notes = notesInOrder(comments, variations).map((note) =>
    Array.isArray(note) ? readableComments(note) : t('variation', { moves: note.moves.join(' ') }),
  );
  return [readableGlyphs(glyphs), ...notes].filter(Boolean).join(' ');
}

/** An offer, the owner's news, an owed piece, the next step by link, what two games turn on, and the comments. */
export function gameNotes(view: RoundView, news: OwnersNews['notes'] = []): TemplateResult {
  const { match, round, ply, shown } = view;
  const offer = round.you.length > 0 ? offerNote(round) : undefined;
  const stakes = (match.outcome || match.moves.length < 2) && describeStakes(match);
  const step = describeLinkStep(match);
  const owed = ply === undefined && shown.owed?.text;
  const notes = [...news, owed, step, stakes].filter(Boolean);
  const comments = commentsAt(match, ply ?? match.moves.length);
  const isWon = match.mode === 'computer' && round.you.some((side) => side === match.outcome?.winner);
  const panel = html`<div class="notes" tabindex="0" aria-live="polite">
    ${offer}${notes.map((note) => html`<p class="note">${note}</p>`)}
    ${isWon ? guard([match], () => until(nextLevelOffer(match))) : nothing}
  </div>`;
  return html`${offer || isWon || notes.length > 0 ? panel : nothing}
    ${comments ? html`<p class="comments" tabindex="0" translate="no">${comments}</p>` : nothing}`;
}
