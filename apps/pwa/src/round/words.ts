// What is said about a game's moves and its ending.
import { computerOf, gameOf, type Match } from '@fox-geese/match';
import {
  describeMove,
  describeOutcome,
  type Game,
  lastMoveDetail,
  moveDetail,
  moveDetails,
  type Outcome,
  variantOf,
} from '@fox-geese/rules';
import { ownSide, type SavedGame } from '../storage/saved-game.ts';
import { t as app } from '../ui/controls.ts';
import { t } from './messages.ts';

/** False for a placement or a pass, which is spelled out since the player may not expect it. */
export const isPlainTurn = (game: Game): boolean =>
  !moveDetails(game).some(({ kind }) => kind === 'place' || kind === 'pass');

/** "You win!" against the computer, and otherwise "Geese win", with the reason. */
export function describeEnding(match: Match, outcome: Outcome): { headline: string; why: string } {
  const { headline, why } = describeOutcome(gameOf(match), outcome);
  const won = computerOf(match) && outcome.winner === ownSide(match);
  return { headline: won ? t('youWin') : headline, why: app('sentence', { text: why }) };
}

/** The move that was made last, in words. */
export function describeLastMove(game: Game): string | undefined {
  const last = lastMoveDetail(game);
  return last && describeMove(variantOf(game), last);
}

/** A move that could be made now, in words. */
export function describeNextMove(game: Game, move: string): string | undefined {
  const next = moveDetail(game, move);
  return next && describeMove(variantOf(game), next);
}

/** Whether notes will come and go in this game, so that room must be kept for them. */
export const isWordy = (match: SavedGame): boolean =>
  match.pair !== null ||
  ['link', 'live'].includes(match.mode) ||
  variantOf(gameOf(match)).rules.penalty?.kind === 'owe';
