import { levelName } from '@fox-geese/engine/levels';
import { computerOf, type Match } from '@fox-geese/match';
import type { Side } from '@fox-geese/rules';
import { taggedPlayer } from '@fox-geese/rules/notes';
import { catalogue } from '@fox-geese/text';
import { isRecord, type SavedGame } from '../storage/saved-game.ts';
import { ownSide } from './sides.ts';

const t = catalogue('players', {
  computer: 'Computer',
  you: 'You',
  friend: 'Your friend',
  occasion:
    '{mode, select, computer {Against the computer} link {By link} wooden {On a wooden board} sensor {On a sensor board} imported {Imported} study {Analysis} live {Live} other {Two players}}',
  againstLevel: 'Computer, level {level}: {name}',
  woodenAgainstLevel: 'On a wooden board, against level {level}: {name}',
  rematch: 'Rematch',
  secondGame: 'Second game',
});

/** Who has a side, if that is known. */
export function playerName(
  match: Pick<Match, 'players'> & Pick<SavedGame, 'tags'>,
  side: Side,
): string | undefined {
  const player = match.players[side];
  if (player.kind === 'computer') return t('computer');
  const name = player.name ?? taggedPlayer(match.tags, side);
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

/** What the button for `nextMatch` says. */
export const nextGameLabel = ({ pair }: Pick<Match, 'pair'>): string =>
  t(pair?.first === null ? 'secondGame' : 'rematch');
