// Whichever way a game comes in, nothing that the library has is lost, and no game is there twice.

import { type Merged, mergeMatch, type Relation, relations } from '@fox-geese/match/merge';
import { attempt } from './attempt.ts';
import { forkOf, type SavedGame } from './saved-game.ts';

/** Whether to follow the other copy would lose something of ours. */
export const diverges = (relation: Relation): boolean => relation === 'taken-back' || relation === 'apart';

function hasNotesOf(game: SavedGame, other: SavedGame): boolean {
  const notes = new Set(game.annotations?.map((annotation) => JSON.stringify(annotation)));
  return (other.annotations ?? []).every((annotation) => notes.has(JSON.stringify(annotation)));
}

function withNotes(ours: SavedGame, theirs: SavedGame): Merged<SavedGame> {
  // In a live game both players agreed to the takeback, so a copy from before it has nothing to add.
  if (ours.mode === 'live' && mergeMatch(theirs, ours).relation === 'taken-back')
    return { relation: 'older', match: ours };
  const merged = mergeMatch(ours, theirs);
  const { relation } = merged;
  if (!diverges(relation) && hasNotesOf(ours, theirs)) return merged;
  const match = { ...merged.match, annotations: theirs.annotations };
  return { relation: diverges(relation) ? relation : hasNotesOf(theirs, ours) ? 'newer' : 'apart', match };
}

/** `mergeMatch`, with the comments and variations. A copy that is damaged stays apart. */
export function mergeSaved(ours: SavedGame, theirs: SavedGame): Merged<SavedGame> {
  const { id, revision } = ours;
  return attempt(() => withNotes(ours, theirs)) ?? { relation: 'apart', match: { ...theirs, id, revision } };
}

/** What to write where another tab has written the game since it was read. */
export function reconcile(game: SavedGame, stored: SavedGame): SavedGame {
  const { relation, match } = mergeSaved(game, stored);
  return diverges(relation) ? forkOf(game) : match;
}

export interface Meeting extends Merged<SavedGame> {
  ours: SavedGame;
}

/** The one of our copies that `theirs` is closest to. */
export function closestCopy(theirs: SavedGame, copies: Iterable<SavedGame>): Meeting | undefined {
  const distance = ({ relation }: Meeting): number => relations.indexOf(relation);
  return [...copies]
    .map((ours) => ({ ours, ...mergeSaved(ours, theirs) }))
    .sort((a, b) => distance(a) - distance(b) || b.ours.moves.length - a.ours.moves.length)[0];
}
