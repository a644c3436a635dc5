import { levelName } from '@fox-geese/engine/levels';
import { computerOf, type Match } from '@fox-geese/match';
import { describeOutcome, type Game, type Side, sideNoun, variantOf } from '@fox-geese/rules';
import { taggedPlayer } from '@fox-geese/rules/notes';
import { catalogue } from '@fox-geese/text';
import { isRecord, ownSide, type SavedGame } from '../storage/saved-game.ts';

const t = catalogue('players', {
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
  rematch: 'Rematch',
  secondGame: 'Second game',
});

/** The name of the person on a side, if they have one. */
export function givenName(
  { players, tags }: Pick<SavedGame, 'players' | 'tags'>,
  side: Side,
): string | undefined {
  const player = players[side];
  return player.kind === 'computer' ? undefined : (player.name ?? taggedPlayer(tags, side));
}

/** Who has a side, if that is known. */
export function playerName(
  match: Pick<Match, 'players'> & Pick<SavedGame, 'tags'>,
  side: Side,
): string | undefined {
  const player = match.players[side];
  if (player.kind === 'computer') return t('computer');
  const name = givenName(match, side);
  if (name) return name;
  return ownSide(match) && t(player.kind === 'elsewhere' ? 'friend' : 'you');
}

/** "Computer, level 2: Easy", "Two players", or a record's event. */
export function describeOccasion(saved: SavedGame): string {
  const { mode, tags } = saved;
  const level = computerOf(saved)?.level;
  if (level !== undefined && !isRecord(saved))
    return t(mode === 'wooden' ? 'woodenAgainstLevel' : 'againstLevel', {
      level,
      name: levelName(level),
    });
  const known = [tags?.Event, mode === 'imported' && tags?.Date].filter(
    (text) => text && !text.startsWith('?'),
  );
  return known.join(' · ') || t('occasion', { mode });
}

/** How a game stands, in two or three words. `game` may be any position of it. */
export function describeState(saved: SavedGame, game: Game, turn: Side): string {
  const { outcome } = saved;
  const own = ownSide(saved);
  if (!outcome)
    return turn === own && (saved.room || !isRecord(saved))
      ? t('yourMove')
      : t('toMove', { side: sideNoun(variantOf(game), turn) });
  const { winner } = outcome;
  if (winner === own) return t('youWon');
  const name = winner !== 'draw' && givenName(saved, winner);
  if (name) return t('won', { name });
  return own && winner !== 'draw' ? t('youLost') : describeOutcome(game, outcome).headline;
}

/** What the button for `nextMatch` says. */
export const nextGameLabel = ({ pair }: Pick<Match, 'pair'>): string =>
  t(pair?.first === null ? 'secondGame' : 'rematch');
