import type { Board, Place, Side, Square, Variant } from '@fox-geese/rules';
import { gridPlace, makeSquare, rankOf, STRIDE, squareAt } from '@fox-geese/rules';

export type Point = readonly [x: number, y: number];

/** The side of the box that holds one piece. No two squares are nearer than this, on any board. */
export const CELL = 100;

/** Where things lie in the view box `0 0 width height`. */
export interface Geometry {
  width: number;
  height: number;
  /** The width of the frame around the squares. */
  margin: number;
  /** How many files of open ground lie on each side of a narrow board, which make its picture square. */
  verge: number;
  /** The side of one square: `CELL`, but less on the tilted board, and more where lines must show between pieces. */
  side: number;
  /** The corners of the ground inside the frame: the geese side's far left, and on round the way of the clock. */
  area: Point[];
  /** A place by file and rank, counted from the centre of a1, or by the board's own figure. Fractions are allowed. */
  point(file: number, rank: number): Point;
  /** Where pieces may leave the board, there is also room for the rank beyond the last. */
  centre(square: Square): Point;
  /** The coordinates, each centred on its point, in type of `labelSize`. */
  labels: { text: string; at: Point }[];
  labelSize: number;
}

/** Whether pieces leave across the far edge, where the picture then has a rank for them to go to. */
export function hasExitRank({ board, pieces }: Variant): boolean {
  const exits = Object.values(pieces).flatMap(({ exits = [] }) => exits);
  return board.kind === 'grid' && exits.length > 0 && exits.every((exit) => rankOf(exit) === board.ranks - 1);
}

/** The board's width and height, in squares. */
export const sizeOf = ({ figure, files, ranks }: Board): [files: number, ranks: number] =>
  figure ? [figure.width, figure.height] : [files, ranks];

/** A piece that leaves a figure goes straight up from its point. */
function placeOf({ figure }: Board, square: Square): Place {
  const below = figure?.places[square - STRIDE];
  return figure?.places[square] ?? (below ? [below[0], below[1] + 1] : gridPlace(square));
}

interface GeometryOptions {
  coordinates?: boolean;
  mirrored?: boolean;
  /** For paper, where the board fills the picture but for a border of so many squares. */
  border?: number;
}

/** `orientation` is the side that starts at the bottom of the view. */
export function geometryOf(variant: Variant, orientation: Side, options: GeometryOptions = {}): Geometry {
  const { coordinates = true, mirrored, border } = options;
  const { board } = variant;
  const { figure, tilted } = board;
  const [files, ranks] = sizeOf(board);
  const rows = ranks + Number(hasExitRank(variant));
  const verge = board.kind === 'points' && !border ? Math.max(0, ranks - files) / 2 : 0;
  const side = tilted ? 86 : board.kind === 'points' ? 116 : CELL;
  const frame = Math.max(files, tilted ? 10 : 8) * (coordinates && !figure ? 4.5 : 1.5);
  const margin = border ? Math.ceil(border * side) : frame;
  const diagonal = Math.round(((files + ranks) / 2) * side * Math.SQRT2 + margin * 2);
  const width = tilted ? diagonal : (files + verge * 2) * side + margin * 2;
  const height = tilted ? diagonal : rows * side + margin * 2;
  const scale = (orientation === 'fox' ? -side : side) * (tilted ? Math.SQRT1_2 : 1);

  const point = (file: number, rank: number): Point => {
    const right = (file - (files - 1) / 2) * scale;
    const up = (rank - (rows - 1) / 2) * scale;
    return [
      Math.round(width / 2 + (right - (tilted ? up : 0)) * (mirrored ? -1 : 1)),
      Math.round(height / 2 - up - (tilted ? right : 0)),
    ];
  };

  // Letters lie along the bottom of the view and numbers along its left, whichever side is near.
  const edge = (count: number, gap = 0): number => {
    const outside = gap + 0.5 + margin / side / 2;
    return scale > 0 ? -outside : count - 1 + outside;
  };
  const centre = (square: Square): Point => point(...placeOf(board, square));
  const labels: Geometry['labels'] = [];
  // A figure has no files and ranks to letter, so each point bears its own name.
  if (coordinates && figure)
    for (const at of board.squares) labels.push({ text: makeSquare(at), at: centre(at) });
  else if (coordinates) {
    for (let file = 0; file < files; file++)
      labels.push({ text: makeSquare(squareAt(file, 0))[0], at: point(file, edge(rows)) });
    for (let rank = 0; rank < ranks; rank++)
      labels.push({ text: `${rank + 1}`, at: point(edge(files, verge), rank) });
  }

  const [left, right, far, near] = [-verge - 0.5, files + verge - 0.5, rows - 0.5, -0.5];
  const area = [point(left, far), point(right, far), point(right, near), point(left, near)];
  const labelSize = figure ? 24 : Math.round(margin * 0.68);
  return { width, height, margin, verge, side, area, point, centre, labels, labelSize };
}
