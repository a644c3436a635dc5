// What is said about a game and its players, on any screen.
import { levelName } from '@fox-geese/engine/levels';
import { bySide, computerOf, gameOf, type Match } from '@fox-geese/match';
import {
  copyGame,
  describeMove,
  describeOutcome,
  type Game,
  lastMoveDetail,
  moveDetails,
  type Outcome,
  type Side,
  variantOf,
} from '@fox-geese/rules';
import { taggedPlayer } from '@fox-geese/rules/notes';
import { catalogue } from '@fox-geese/text';
import { isRecord, ownSide, type SavedGame } from '../storage/saved-game.ts';
import { t as common } from './messages.ts';

export const t = catalogue('players', {
  computer: 'Computer',
  you: 'You',
  friend: 'Your friend',
  occasion:
    '{mode, select, computer {Against the computer} link {By link} wooden {On a wooden board} sensor {On a sensor board} imported {Imported} study {Analysis} live {Live} other {Two players}}',
  againstLevel: 'Computer, level {level}: {name}',
  woodenAgainstLevel: 'On a wooden board, against level {level}: {name}',
  yourMove: 'Your move',
  toMove: '{side, capital} to move',
  youWon: 'You won',
  youLost: 'You lost',
  won: '{name} won',
  vacant: 'Waiting for your guest',
  rematch: 'Rematch',
  secondGame: 'Second game',
});

type WithPlayers = Pick<SavedGame, 'players' | 'tags'>;

/** The name of the person on a side, if they have one. */
export function givenName({ players, tags }: WithPlayers, side: Side): string | undefined {
  const player = players[side];
  return player.kind === 'computer' ? undefined : (player.name ?? taggedPlayer(tags, side));
}

/** Who has a side, if that is known. */
export function playerName(match: WithPlayers, side: Side): string | undefined {
  const player = match.players[side];
  if (player.kind === 'computer') return t('computer');
  return givenName(match, side) || (ownSide(match) && t(player.kind === 'here' ? 'you' : 'friend'));
}

/** The people's names, as a form or a table takes them. */
export const namesOf = (match: WithPlayers): Record<Side, string> =>
  bySide((side) => givenName(match, side) ?? '');

/** "Computer, level 2: Easy", "Two players", or a record's event. */
export function describeOccasion(saved: SavedGame): string {
  const { mode, tags } = saved;
  const level = computerOf(saved)?.level;
  if (level !== undefined && !isRecord(saved))
    return t(mode === 'wooden' ? 'woodenAgainstLevel' : 'againstLevel', { level, name: levelName(level) });
  const known = [tags?.Event, mode === 'imported' && tags?.Date].filter((text) => text && text[0] !== '?');
  return known.join(' · ') || t('occasion', { mode });
}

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
  return { headline: won ? common('youWin') : headline, why: common('sentence', { text: why }) };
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
