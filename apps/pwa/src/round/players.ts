import { levelName } from '@fox-geese/engine/levels';
import { bySide, computerOf } from '@fox-geese/match';
import type { Side } from '@fox-geese/rules';
import { taggedPlayer } from '@fox-geese/rules/notes';
import { isRecord, ownSide, type SavedGame } from '../storage/saved-game.ts';
import { t } from './messages.ts';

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
