// What the play screen says about a game.
import { computerOf, gameOf, isComputersTurn, isPaused, type Match } from '@fox-geese/match';
import {
  copyGame,
  describeMove,
  describeOutcome,
  describeTurn,
  type Game,
  lastMoveDetail,
  moveDetails,
  type Outcome,
  variantOf,
} from '@fox-geese/rules';
import { ownSide, type SavedGame } from '../storage/saved-game.ts';
import { t } from './messages.ts';

/** False for a placement or a pass, which is spelled out since the player may not expect it. */
export const isPlainTurn = (game: Game): boolean =>
  !moveDetails(game).some(({ kind }) => kind === 'place' || kind === 'pass');

/** Whether notes will come and go in this game. Room is kept for them, so that the board never moves under a finger. */
export const isWordy = (match: Match): boolean =>
  match.pair !== null || variantOf(gameOf(match)).rules.penalty?.kind === 'owe';

/** False for the game that a first visit opens on, which is to load as little as it can. */
export const needsNotes = (match: SavedGame): boolean =>
  match.variant !== 'classic' ||
  match.mode !== 'computer' ||
  Boolean(match.offer || match.pair || match.outcome || match.annotations);

/** "You win!" against the computer, and otherwise "Geese win", with the reason. */
export function describeEnding(match: Match, outcome: Outcome): { headline: string; why: string } {
  const { headline, why } = describeOutcome(gameOf(match), outcome);
  const won = computerOf(match) && outcome.winner === ownSide(match);
  return { headline: won ? t('youWin') : headline, why: t('sentence', { text: why }) };
}

/** Whose move it is. */
export function describeStatus(saved: Match): string {
  const game = gameOf(saved);
  const turn = describeTurn(game);
  if (isComputersTurn(saved)) return t('thinking');
  if (isPaused(saved)) return t('pausedAt', { turn });
  return ownSide(saved) === game.turn && isPlainTurn(game) ? t('yourMove') : turn;
}

/** The move that was made last, in words. */
export function describeLastMove(game: Game): string | undefined {
  const last = lastMoveDetail(game);
  return last && describeMove(variantOf(game), last);
}

/** A move that could be made now, in words. */
export function describeNextMove(game: Game, move: string): string | undefined {
  const after = copyGame(game);
  after.play(move);
  return describeLastMove(after);
}
