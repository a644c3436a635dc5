import { Game, type GameData, orRefusal, type Side, sides } from '@fox-geese/rules';
import type { Annotation } from '@fox-geese/rules/records';
import { catalogue } from '@fox-geese/text';
import { makeNotes, parseNotes } from '../storage/notes.ts';

const t = catalogue('studyAddress', {
  unusable: 'Part of this address could not be used: {cause}.',
  notesLost: 'The variations and comments in this address could not be read. It may have been cut short.',
});

export const LONGEST_STUDY_NAME = 100;

/** What the analysis board, the editor or an embedded board shows. All of it is in the address. */
export interface Study {
  /** Its moves are the main line. */
  game: GameData;
  name?: string;
  annotations?: readonly Annotation[];
  /** How many of the main line's moves are shown. All by default. */
  ply?: number;
  /** The moves of a variation that are shown after those. */
  branch?: readonly string[];
  orientation?: Side;
}

/** A game as the fields of an address. People keep and send these, so later versions must go on reading them. */
export const gameFields = ({ variant, position, moves }: GameData): Record<string, string> => ({
  variant,
  ...(position && { position }),
  ...(moves.length > 0 && { moves: moves.join(' ') }),
});

/** The fields that say where in its game an address looks. */
export const viewFields = ({ game, ply, branch, orientation }: Study): Record<string, string> => ({
  ...(ply !== undefined && ply < game.moves.length && { ply: String(ply) }),
  ...(branch?.length && { branch: branch.join(' ') }),
  ...(orientation === 'fox' && { orientation }),
});

export const studyFields = (study: Study): Record<string, string> => ({
  ...gameFields(study.game),
  ...viewFields(study),
  ...(study.name && { name: study.name }),
  ...(study.annotations?.length && { notes: makeNotes(study.annotations) }),
});

export const studyAddress = (screen: 'analysis' | 'editor', study: Study): string =>
  `#/${screen}?${new URLSearchParams(studyFields(study))}`;

/** Where in its game an address looks. */
export function parseView(
  query: URLSearchParams,
  { moves }: GameData,
): Pick<Study, 'branch' | 'orientation'> & { ply: number } {
  return {
    ply: Math.min(Number(query.get('ply')?.match(/^\d+$/)?.[0] ?? Infinity), moves.length),
    branch: query.get('branch')?.match(/\S+/g) ?? undefined,
    orientation: sides.find((side) => side === query.get('orientation')),
  };
}

/** As much of an address as makes sense. `problem` says what does not. */
export function parseStudy(query: URLSearchParams): Study & { ply: number; problem?: string } {
  let played = new Game();
  const refusal = orRefusal(() => {
    played = new Game(query.get('variant') || undefined);
    played = new Game(played.variant, { position: query.get('position') || undefined });
    for (const move of query.get('moves')?.match(/\S+/g) ?? []) played.play(move);
  });
  let problem = refusal instanceof Error ? t('unusable', { cause: refusal.sentence }) : undefined;
  const game = played.toJSON();
  const notes = query.get('notes');
  const annotations = notes === null ? undefined : parseNotes(notes, game);
  if (notes !== null && !annotations) problem ??= t('notesLost');
  const name = query.get('name')?.slice(0, LONGEST_STUDY_NAME) || undefined;
  return { game, name, annotations, ...parseView(query, game), problem };
}
