import { capitalise, sides } from '@fox-geese/rules';
import { type RecordDetails, writeRecord } from '@fox-geese/rules/records';
import type { Match } from './schema.ts';

/** What a record says of the players, the clock and the game's place in a pair. */
export function matchTags({ players, clock, pair }: Match): Record<string, string> {
  const tags: Record<string, string> = {};
  for (const side of sides) {
    const player = players[side];
    const name = player.kind === 'computer' ? `Computer, level ${player.level}` : player.name;
    if (name) tags[capitalise(side)] = name;
  }
  if (pair) tags.Round = pair.first ? '2' : '1';
  if (clock)
    tags.TimeControl = `${clock.initialMs / 1000}${clock.incrementMs ? `+${clock.incrementMs / 1000}` : ''}`;
  return tags;
}

/** The text of a match's record. `tags` adds what a match does not know, such as `Event` and `Date`. */
export function recordOf(match: Match, { tags, annotations }: Omit<RecordDetails, 'outcome'> = {}): string {
  return writeRecord(match, { tags: { ...tags, ...matchTags(match) }, annotations, outcome: match.outcome });
}
