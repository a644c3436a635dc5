import { gameOf, moversOf, stampOf, takebackPly } from '@fox-geese/match';
import { opponent, sideNoun, variantOf } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html, type TemplateResult } from 'lit';
import { ownSide } from '../storage/saved-game.ts';
import { button } from '../ui/controls.ts';
import type { Round } from './round.ts';

const t = catalogue('offer', {
  drawOffered: '{side, capital, the} {side, agree, plural {offer} other {offers}} a draw.',
  takebackOffered:
    '{side, capital, the} {side, agree, plural {ask} other {asks}} {answered, select, true {to take back their move, and your answer with it} other {to take back their last move}}.',
  rematchOffered: 'Your opponent is ready for the next game.',
  offeredByYou:
    '{kind, select, draw {You have offered a draw.} takeback {You have asked to take back your last move.} other {Waiting for your opponent to agree to the next game.}}',
  declined:
    '{kind, select, draw {The draw was declined.} takeback {The takeback was declined.} other {The next game was declined.}}',
  accept: 'Accept',
  decline: 'Decline',
});

/** An offer, with its two answers unless `reader`, the only side that this is shown to, is the one that made it. */
export function offerNote(round: Round, reader = ownSide(round.match)): TemplateResult | undefined {
  const { match } = round;
  const { offer } = match;
  if (!offer || offer.status === 'accepted') return undefined;
  const { kind, by } = offer;
  if (offer.status === 'declined' && reader === opponent(by)) return undefined;
  if (offer.status === 'declined') return html`<p class="note" role="alert">${t('declined', { kind })}</p>`;
  if (reader === by) return html`<p class="note" role="alert">${t('offeredByYou', { kind })}</p>`;
  const answer = (type: 'accept' | 'decline') => (): void =>
    round.send({ type, kind, side: opponent(by), at: stampOf(match) });
  const answered = moversOf(match).includes(opponent(by), takebackPly(match, by));
  return html`<div class="note offer actions" role="alert">
    <p>${t(`${kind}Offered`, { side: sideNoun(variantOf(gameOf(match)), by), answered })}</p>
    ${button(t('decline'), answer('decline'))} ${button(t('accept'), answer('accept'), 'primary')}
  </div>`;
}
