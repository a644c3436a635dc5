import { gameOf } from '@fox-geese/match';
import {
  Game,
  makeSetup,
  type PieceLetter,
  parseSetup,
  type Square,
  type Variant,
  variantOf,
} from '@fox-geese/rules';
import type { Roles } from '../sensing/layout.ts';
import { cellOf, orientationsOf } from '../sensing/orientation.ts';
import type { Table } from './table.ts';

/** A piece on the board, with what the sensor says of it. */
type SensedPiece = { square: Square; label: string | null };

/** Few boards know a fox from a goose, so this is a guess. Undefined if it is no position to play from. */
function guessPosition(variant: Variant, standing: SensedPiece[], roles: Roles = []): string | undefined {
  const { board, pieces, start } = variant;
  const opening = parseSetup(variant, start);
  const mostOf = (letter: PieceLetter): number => Number(pieces[letter]?.count[1]);
  const [commonest, ...others] = (Object.keys(pieces) as PieceLetter[]).sort((a, b) => mostOf(b) - mostOf(a));
  const placed = new Map(standing.map(({ square }) => [square, commonest]));
  for (const letter of others) {
    const homes = [...opening.pieces.keys()].filter((square) => opening.pieces.get(square) === letter);
    const wanted = homes.length || Number(pieces[letter]?.count[0]);
    // Best is a piece that has played the part, then one of a kind that there are just enough of, then one near home.
    const doubt = ({ square, label }: SensedPiece): number =>
      (roles.some(([known, role]) => known === label && role === letter) ? 0 : 1e5) +
      100 * Math.abs(wanted - standing.filter((other) => other.label === label).length) +
      Math.abs(board.depth(square) - board.depth(homes[0] ?? square));
    const free = standing.filter(({ square }) => placed.get(square) === commonest);
    for (const { square } of free.sort((a, b) => doubt(a) - doubt(b)).slice(0, wanted))
      placed.set(square, letter);
  }
  const position = makeSetup(variant, { pieces: placed, turn: opening.turn, fields: new Map() });
  try {
    return new Game(variant.id, { position }).result ? undefined : position;
  } catch {
    return undefined;
  }
}

/** What the pieces, as they stand, may mean in the table's game: a position for each way round, the likeliest first. */
export function positionsOn({ match, settled, layout, lastLayout }: Table): string[] {
  if (!settled) return [];
  const variant = variantOf(gameOf(match));
  const known = [layout, lastLayout].find((one) => one?.isOn(settled.board));
  const ways = [...(known ? [known.orientation] : []), ...orientationsOf(variant.board, settled.board)].map(
    (way) =>
      variant.board.squares
        .map((square) => ({ square, label: settled.labels[cellOf(way, square)] ?? null }))
        .filter(({ label }) => label !== null),
  );
  // A quarter turn puts a checkerboard's pieces on the wrong colour.
  const fullest = ways.filter(({ length }) => ways.every((other) => other.length <= length));
  return [...new Set(fullest.flatMap((standing) => guessPosition(variant, standing, known?.roles) ?? []))];
}
