import { computerOf, gameOf, type Match } from '@fox-geese/match';
import { describeOutcome, type Game, lastMoveDetail, type Outcome, type Winner } from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../ui/icons.ts';
import type { Sound } from '../ui/sounds.ts';
import type { MatchSession } from './match-session.ts';
import { t } from './messages.ts';
import { nextGameLabel } from './players.ts';
import { ownSide } from './sides.ts';
import { rematch } from './start.ts';

/** "You win!" against the computer, and otherwise "Geese win", with the reason. */
export function describeEnding(saved: Match, outcome: Outcome): { headline: string; why: string } {
  const { headline, why } = describeOutcome(gameOf(saved), outcome);
  const won = computerOf(saved) && outcome.winner === ownSide(saved);
  return { headline: won ? t('youWin') : headline, why: t('sentence', { text: why }) };
}

export const moveSound = (game: Game): Sound => (lastMoveDetail(game)?.captures.length ? 'capture' : 'move');

export function endingSound(match: Match, winner: Winner): Sound {
  return winner === 'draw' ? 'draw' : (ownSide(match) ?? winner) === winner ? 'win' : 'loss';
}

export function reviewLink({ id, moves }: Match): TemplateResult | typeof nothing {
  if (moves.length === 0) return nothing;
  return html`<a class="button" href="#/review/${encodeURIComponent(id)}">${icon('chart')}${t('review')}</a>`;
}

export function rematchButton({ saved, near }: MatchSession, primary = true): TemplateResult {
  return html`<button class="button ${primary ? 'primary' : ''}" @click=${() => rematch(saved, near)}>${icon('again')}${nextGameLabel(saved)}</button>`;
}
