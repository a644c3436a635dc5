import { type GameInfo, makeVariant, type Options, type Side } from '@fox-geese/rules';
import { board, tag } from '../ui/snippet.ts';

export const purposes = ['computer', 'two-players', 'diagram', 'replay', 'puzzle', 'editor'] as const;
export type Purpose = (typeof purposes)[number];

/** All that the builder asks. */
export interface Design {
  purpose: Purpose;
  game: GameInfo;
  options: Options;
  computer: Side;
  level: number;
  /** Left to the board until it is chosen. */
  orientation?: Side;
  controls: boolean;
  coordinates: boolean;
  position: string;
  moves: string;
  solution: string;
  arrows: string;
  marks: string;
}

/** The answers that only some purposes use. The rest are kept, but stay out of the form and the markup. */
const extras: Record<Purpose, (keyof Design)[]> = {
  computer: ['computer', 'level', 'controls'],
  'two-players': ['controls'],
  diagram: ['arrows', 'marks'],
  replay: ['moves'],
  puzzle: ['solution'],
  editor: [],
};

export const asks = ({ purpose }: Design, answer: keyof Design): boolean => extras[purpose].includes(answer);

/** The side that the board puts at the bottom unless it is told. */
export const usualOrientation = (design: Design): Side =>
  asks(design, 'computer') && design.computer === 'geese' ? 'fox' : 'geese';

export function markupOf(design: Design): string {
  const given = (answer: keyof Design): string => (asks(design, answer) ? String(design[answer]).trim() : '');
  const parts: Partial<Record<Purpose, string>> = {
    replay: tag('fox-geese-replay'),
    puzzle: tag('fox-geese-puzzle', { solution: given('solution') }),
    editor: tag('fox-geese-editor'),
  };
  return board(
    {
      variant: makeVariant(design.game, design.options),
      position: design.position.trim(),
      moves: given('moves'),
      arrows: given('arrows'),
      marks: given('marks'),
      computer: given('computer'),
      level: given('level'),
      orientation: design.orientation !== usualOrientation(design) && design.orientation,
      readonly: design.purpose === 'diagram',
      controls: asks(design, 'controls') && design.controls,
      'no-coordinates': !design.coordinates,
    },
    parts[design.purpose],
  );
}
