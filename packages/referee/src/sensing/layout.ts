import type { TableBoard } from '@fox-geese/match/table-messages';
import {
  type Board,
  EMPTY,
  FOX,
  letterOf,
  PIECE_LIMIT,
  type Piece,
  type PieceLetter,
  type Position,
  pieceOfLetter,
  SQUARE_LIMIT,
  type Square,
  STRIDE,
  sideIndexOf,
  sideOf,
  sides,
  squareAt,
} from '@fox-geese/rules';
import type { PointOdds } from '../source.ts';
import { costs } from '../tracker/costs.ts';
import { cellOf, type Orientation } from './orientation.ts';
import type { Settled } from './settler.ts';
import type { Snapshot, Touch } from './snapshot.ts';
import type { Label } from './tags.ts';

/** Which piece each kind or tag stands for. Null for one that stands for several, and so tells nothing. */
export type Roles = [label: string, piece: PieceLetter | null][];

type Sensors = Pick<TableBoard, 'driver' | 'columns' | 'rows'>;

/** Cells that a player has said are misread, each with the label that is not to be believed. */
export type OverruledCells = ReadonlyMap<number, Label>;

/** How one game lies on one board: where its squares are, and which pieces play which parts. */
export class TableLayout {
  readonly sensors: Sensors;
  /** By cell, for the whole rectangle around the game's board. */
  readonly squares = new Map<number, Square>();
  /** Captured pieces may be parked anywhere else, such as in the corners of the cross. */
  private readonly watched: Square[];
  private readonly roleOf: Map<string, PieceLetter | null>;

  constructor(
    private readonly board: Board,
    { driver, columns, rows }: Sensors,
    readonly orientation: Orientation,
    readonly roles: Roles = [],
  ) {
    this.sensors = { driver, columns, rows };
    for (let rank = 0; rank < board.ranks; rank++)
      for (let file = 0; file < board.files; file++)
        this.squares.set(cellOf(orientation, squareAt(file, rank)), squareAt(file, rank));
    this.watched = board.kind === 'checkered' ? [...this.squares.values()] : [...board.squares];
    this.roleOf = new Map(roles);
  }

  isOn({ driver, columns, rows }: Sensors): boolean {
    return this.sensors.driver === driver && this.sensors.columns === columns && this.sensors.rows === rows;
  }

  /** Reads a settled board in the game's terms. */
  look(settled: Settled, { counts }: Position, overruledCells?: OverruledCells): Snapshot {
    const { labels: read, odds, at, board } = settled;
    const labels = new Array<Label>(SQUARE_LIMIT).fill(null);
    const against = new Float32Array(this.board.ranks * STRIDE * PIECE_LIMIT);
    const overruled = new Set<Square>();
    const seen = new Array<number>(PIECE_LIMIT).fill(0);
    for (const [cell, square] of this.squares) labels[square] = read[cell];
    for (const square of this.watched) seen[this.pieceOf(labels[square])]++;
    for (const [cell, square] of this.squares) {
      const start = square * PIECE_LIMIT;
      const known = this.pieceOf(read[cell]);
      if (overruledCells?.has(cell)) overruled.add(square);
      else if (odds)
        for (let piece = 0; piece < PIECE_LIMIT; piece++)
          against[start + piece] = this.oddsAgainst(odds[cell], piece);
      else if (read[cell] === null) against.fill(Infinity, start + FOX, start + PIECE_LIMIT);
      // With more of one kind than the game has, one of them is playing another part, such as a fox just placed.
      else if (known === EMPTY || seen[known] > counts[known]) against[start] = Infinity;
      else against.fill(Infinity, start, start + PIECE_LIMIT)[start + known] = 0;
    }
    const { watched } = this;
    return { watched, labels, against, overruled, isCamera: odds !== undefined, scanMs: board.scanMs, at };
  }

  /** Those on the game's own squares. */
  touchesOf({ touches }: Settled): Touch[] {
    const onSquares = touches.map((touch) => ({ ...touch, square: this.squares.get(touch.cell) as Square }));
    return onSquares.filter(({ square }) => this.watched.includes(square));
  }

  /** The layout after learning from a board that matches the position. The same one if there was nothing to learn. */
  learnt({ labels, odds }: Settled, { cells }: Position): TableLayout {
    const seen = this.board.squares.flatMap((square): [string, PieceLetter][] => {
      const label = labels[cellOf(this.orientation, square)];
      return label && cells[square] !== EMPTY ? [[label, letterOf(cells[square])]] : [];
    });
    const roles = new Map(this.roleOf);
    if (odds) for (const [label, role] of looksOf(seen)) roles.set(label, role);
    else
      for (const [label, piece] of seen)
        roles.set(label, roles.has(label) && roles.get(label) !== piece ? null : piece);
    const isSame = [...roles].every(([label, role]) => this.roleOf.get(label) === role);
    return isSame ? this : new TableLayout(this.board, this.sensors, this.orientation, [...roles]);
  }

  /** `EMPTY` where a label does not tell. */
  private pieceOf(label: Label): Piece {
    const role = label && this.roleOf.get(label);
    return role ? pieceOfLetter[role] : EMPTY;
  }

  private oddsAgainst({ empty, light, dark }: PointOdds, piece: Piece): number {
    if (piece === EMPTY) return Math.max(0, Math.log((1 - empty) / empty));
    const share = (look: string): number => {
      const role = this.roleOf.get(look);
      return role && sideIndexOf(pieceOfLetter[role]) !== sideIndexOf(piece) ? Math.exp(-costs.otherLook) : 1;
    };
    const chance = light * share('light') + dark * share('dark');
    // A look that is shared between two pieces is no doubt that one of them is there.
    const isSplit = Math.min(light, dark) > Math.max(light, dark) / 4;
    return Math.max(0, Math.log(Math.max(empty, light, dark) / (isSplit ? light + dark : chance)));
  }
}

/** Each side's look is the one that most of its pieces have, so that one misread piece teaches nothing. */
function looksOf(seen: [label: string, piece: PieceLetter][]): Roles {
  const [fox, geese] = sides.map((side) => {
    const own = seen.filter(([, piece]) => sideOf(piece) === side);
    const look = own.find(([label]) => 2 * own.filter(([other]) => other === label).length > own.length);
    return look && ([look[0], side === 'fox' ? 'f' : 'G'] as Roles[number]);
  });
  if (fox && fox[0] === geese?.[0]) return [[fox[0], null]];
  return [fox, geese].filter((role) => role !== undefined);
}
