// What the play screen adds in games that need it. A plain game does not load this.
import { gameOf, moversOf } from '@fox-geese/match';
import { opponent, sideNoun, variantOf } from '@fox-geese/rules';
import { notesInOrder, readableComments, readableGlyphs } from '@fox-geese/rules/notes';
import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import type { SavedGame } from '../storage/saved-game.ts';
import type { MatchSession } from './match-session.ts';
import { notesPanel } from './panel.ts';
import { offerNote } from './parts/offer.ts';
import type { Debt } from './parts/owed.ts';
import { describeStakes } from './parts/score.ts';
import { ownSide } from './sides.ts';

export { debtOf } from './parts/owed.ts';
export { describeScore } from './parts/score.ts';

const t = catalogue('gameNotes', {
  invited:
    '{friend} invites you to play {side, form, the}. Make your move, then press Send link and send it back.',
  answerLink: 'You play {side, form, the}. Make your move, then press Send link.',
  sendFirst: 'You play {side, form, the}, and your friend moves first. Press Send link to invite them.',
  sendMove:
    'You play {side, form, the}. Press Send link to pass the game to your friend, then open the link that they send back.',
  sendEnding: 'Send the link if your friend has not seen this.',
  variation: '(Or {moves})',
});

/** In a game by link: which side the player has, and what to do next. */
function describeLinkStep(saved: SavedGame): string | undefined {
  const own = ownSide(saved);
  if (saved.mode !== 'link' || !own) return undefined;
  if (saved.outcome) return saved.pair ? t('sendEnding') : undefined;
  const game = gameOf(saved);
  const side = sideNoun(variantOf(game), own);
  if (game.turn !== own) return t(saved.moves.length > 0 ? 'sendMove' : 'sendFirst', { side });
  const other = saved.players[opponent(own)];
  const friend = other.kind === 'computer' ? undefined : other.name;
  const isInvitation = friend && saved.epoch > 0 && !saved.pair?.first && !moversOf(saved).includes(own);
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

/** An offer, a debt, the next step by link, what a match of two games turns on, and the comments at `ply`. */
export function gameNotes(session: MatchSession, debt: Debt | undefined, ply: number): TemplateResult {
  const { saved } = session;
  const offer = offerNote(saved, (command) => session.send(command));
  const stakes = (saved.outcome || saved.moves.length < 2) && describeStakes(saved);
  const step = describeLinkStep(saved);
  const comments = commentsAt(saved, ply);
  return html`${notesPanel(offer, saved.outcome ? [stakes, step] : [debt?.text, step, stakes])}
    ${comments ? html`<p class="comments" tabindex="0" translate="no">${comments}</p>` : nothing}`;
}
