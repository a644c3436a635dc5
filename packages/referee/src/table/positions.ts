import { gameOf } from '@fox-geese/match';
import {
  Game,
  makeSetup,
  type PieceLetter,
  parseSetup,
  RulesError,
  type Square,
  variantOf,
} from '@fox-geese/rules';
import { cellOf, orientationsOf } from '../sensing/orientation.ts';
import type { Table } from './table.ts';

/**
 * What the pieces, as they stand, may mean in the table's game: a position for each way round, the likeliest first.
 * Few boards know a fox from a goose, so a player checks it.
 */
export function positionsOn({ match, settled, layout, lastLayout }: Table): string[] {
  if (!settled) return [];
  const variant = variantOf(gameOf(match));
  const { board, pieces, start, id } = variant;
  const opening = parseSetup(variant, start);
  const known = [layout, lastLayout].find((one) => one?.isOn(settled.board));
  const roles = new Map(known?.roles);
  const [most, ...others] = (Object.keys(pieces) as PieceLetter[]).sort(
    (a, b) => Number(pieces[b]?.count[1]) - Number(pieces[a]?.count[1]),
  );
  const ways = [...(known ? [known.orientation] : []), ...orientationsOf(board, settled.board)].map((way) => {
    const labelOn = (square: Square): string | null => settled.labels[cellOf(way, square)] ?? null;
    const taken = board.squares.filter((square) => labelOn(square) !== null);
    const placed = new Map(taken.map((square) => [square, most]));
    for (const letter of others) {
      const homes = [...opening.pieces].filter(([, piece]) => piece === letter).map(([square]) => square);
      const wanted = homes.length || Number(pieces[letter]?.count[0]);
      // Best is a piece that has played the part before, then one of a kind that there are just enough of, then one near its home.
      const doubt = (square: Square): number =>
        (roles.get(labelOn(square) ?? '') === letter ? 0 : 1e4) +
        100 * Math.abs(wanted - taken.filter((other) => labelOn(other) === labelOn(square)).length) +
        Math.abs(board.depth(square) - board.depth(homes[0] ?? square));
      const likeliest = taken
        .filter((square) => placed.get(square) === most)
        .sort((a, b) => doubt(a) - doubt(b));
      for (const square of likeliest.slice(0, wanted)) placed.set(square, letter);
    }
    return placed;
  });
  // A quarter turn puts a checkerboard's pieces on the wrong colour.
  const fullest = ways.filter(({ size }) => ways.every((other) => other.size <= size));
  const all = fullest.map((placed) =>
    makeSetup(variant, { pieces: placed, turn: opening.turn, fields: new Map() }),
  );
  return [...new Set(all)].filter((position) => {
    try {
      return !new Game(id, { position }).result;
    } catch (error) {
      if (error instanceof RulesError) return false;
      throw error;
    }
  });
}
