// What a program can ask of a `Game` without parsing strings. Points go by their names, as in moves.
import type { Board } from './board.ts';
import type { Variant } from './compile.ts';
import type { MoveDetail } from './details.ts';
import { letterOf, type PieceLetter, type Side, sideOf } from './piece.ts';
import type { Position } from './position.ts';
import { fileOf, makeSquare, rankOf } from './square.ts';

export interface BoardLayout extends Pick<Board, 'kind' | 'files' | 'ranks' | 'tilted'> {
  /** From a1 along each rank. `file` and `rank` count from 0, and it is drawn at `x` and `y`, to the right and up. */
  points: { name: string; file: number; rank: number; x: number; y: number }[];
  /** The lines that pieces move along, each as its points from end to end. A ring ends where it began. */
  lines: string[][];
  /** The points that the rules single out, such as `fortress`. */
  zones: Record<string, string[]>;
}

export interface PlacedPiece {
  point: string;
  letter: PieceLetter;
  side: Side;
  /** Such as `fox` or `hen`. */
  name: string;
}

export function layoutOf({
  board: { kind, files, ranks, tilted, squares, lines, figure },
  zones,
}: Variant): BoardLayout {
  return {
    kind,
    files,
    ranks,
    tilted,
    points: squares.map((square) => ({
      name: makeSquare(square),
      file: fileOf(square),
      rank: rankOf(square),
      x: figure?.places[square][0] ?? fileOf(square),
      y: figure?.places[square][1] ?? rankOf(square),
    })),
    lines: lines.map((line) => line.map(makeSquare)),
    zones: Object.fromEntries(Object.entries(zones).map(([name, zone]) => [name, zone.map(makeSquare)])),
  };
}

export function piecesIn({ variant, cells }: Position): PlacedPiece[] {
  return variant.board.squares
    .filter((square) => cells[square])
    .map((square) => {
      const letter = letterOf(cells[square]);
      return {
        point: makeSquare(square),
        letter,
        side: sideOf(letter),
        name: variant.pieces[letter]?.name as string,
      };
    });
}

export const withNames = ({
  text,
  path,
  captures,
  huffed,
  ...rest
}: MoveDetail): Omit<MoveDetail<string>, 'text'> => ({
  ...rest,
  path: path.map(makeSquare),
  captures: captures.map(makeSquare),
  ...(huffed !== undefined && { huffed: makeSquare(huffed) }),
});
