import type { CellGrid } from '@fox-geese/match/table-messages';
import { EMPTY, type Game, letterOf, livePosition, type PieceLetter, pieceLetters } from '@fox-geese/rules';
import type { Simulator } from '@fox-geese/sensors/simulators';
import { Refusal, t } from './messages.ts';
import type { TableLayout } from './sensing/layout.ts';
import { cellOf, orientationsOf } from './sensing/orientation.ts';

/** The chessmen that stand in for the pieces. */
const kinds: Record<PieceLetter, string> = { f: 'k', G: 'P', d: 'p', S: 'K' };
/** A home-made board is as large as its game, and never smaller than a chessboard. */
const smallestSide = 8;
const tagsPerPiece = 256;

/** The hand that moves pieces on a simulated board. */
export class VirtualPieces {
  constructor(
    private readonly simulator: Simulator,
    private readonly onChange: () => void,
  ) {
    simulator.onLights = onChange;
  }

  get grid(): CellGrid<PieceLetter> & { lit: number[] } {
    const { columns, rows, pieces, lit } = this.simulator;
    const cells = pieces.map((piece) => pieceLetters.find((letter) => kinds[letter] === piece?.kind) ?? null);
    return { columns, rows, cells, lit };
  }

  /** Null lifts whatever is there. */
  put(cell: number, piece: PieceLetter | null): void {
    if (cell >= this.simulator.pieces.length) throw new Refusal(t.sentence('noCell', { cell }));
    this.replace(cell, piece);
    this.onChange();
  }

  /** Makes the board match a game, and says whether any piece had to move. */
  arrange(game: Game, layout: TableLayout | null): boolean {
    const { simulator } = this;
    const { cells, variant } = livePosition(game);
    const side = Math.max(smallestSide, variant.board.files, variant.board.ranks);
    const resized = side !== simulator.columns && simulator.resize(side);
    const sameSize = layout?.sensors.columns === simulator.columns && layout.sensors.rows === simulator.rows;
    const orientation = (sameSize && layout.orientation) || orientationsOf(variant.board, simulator).at(0);
    if (!orientation) return false;
    const occupied = variant.board.squares.filter((square) => cells[square] !== EMPTY);
    const wanted = new Map(occupied.map((square) => [cellOf(orientation, square), letterOf(cells[square])]));
    const wrong = [...this.grid.cells.entries()].filter(
      ([cell, piece]) => piece !== (wanted.get(cell) ?? null),
    );
    for (const [cell] of wrong) this.replace(cell, wanted.get(cell) ?? null);
    this.onChange();
    return resized || wrong.length > 0;
  }

  private replace(cell: number, piece: PieceLetter | null): void {
    const { simulator } = this;
    simulator.lift(cell);
    if (!piece) return;
    // The lowest free tag of its kind, so that a piece which is lifted and put down keeps its own.
    let tag = pieceLetters.indexOf(piece) * tagsPerPiece;
    while (simulator.pieces.some((other) => other?.tag === tag)) tag++;
    simulator.put(cell, { kind: kinds[piece], tag });
  }
}
