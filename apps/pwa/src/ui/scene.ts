import {
  Game,
  makeSetup,
  type PieceLetter,
  parseSquare,
  parseVariant,
  pieceLetters,
  type Setup,
  type Side,
} from '@fox-geese/rules';

/** A position written to be read: `{ turn: 'fox', f: 'd4', G: 'c3 e3' }`. */
export interface Scene extends Partial<Record<PieceLetter, string>> {
  turn: Side;
  /** Further state, such as `{ sideways: 8 }`. */
  fields?: Record<string, number>;
}

function positionOf(variant: string, scene: Scene): string {
  const pieces: Setup['pieces'] = new Map();
  for (const letter of pieceLetters)
    for (const name of scene[letter]?.split(' ') ?? []) {
      const square = parseSquare(name);
      if (square === undefined || pieces.has(square)) throw new Error(`"${name}" is not an empty square`);
      pieces.set(square, letter);
    }
  const fields = new Map(Object.entries(scene.fields ?? {}));
  return makeSetup(parseVariant(variant), { pieces, turn: scene.turn, fields });
}

/** A game that starts from a scene, from a position's text or, with neither, from the variant's own start. */
export const gameAt = (variant: string, scene?: Scene | string): Game =>
  new Game(variant, { position: typeof scene === 'object' ? positionOf(variant, scene) : scene });

/** The square that a move starts from. */
export const originOf = (move: string): string => move.split(/[-x]/)[0];
