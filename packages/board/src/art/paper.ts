// Boards for printing, which only the app's printed pages load.
import { type PieceLetter, type Side, type Square, sideOf, type Variant } from '@fox-geese/rules';
import './family.ts';
import { arrowThrough } from './arrow.ts';
import { backdropOf } from './backdrops.ts';
import { circle, type Drawing, dots, GOLD, line, type Shape } from './drawing.ts';
import { SHADING } from './fields.ts';
import { CELL, type Geometry, geometryOf, type Point, sizeOf } from './geometry.ts';
import { letteringOf } from './lettering.ts';
import { colourOf, markupOf, PIECE_BOX, svgDocument } from './markup.ts';
import { hexagon, pieceOf, tokens } from './pieces.ts';

export { CELL };

/** A quartered disc for a camera to find. It is measured in squares, from the top left corner of the squares. */
export interface CameraTarget {
  x: number;
  y: number;
  radius: number;
}

/** A board to play on, as SVG content in the view box `0 0 width height`. A piece for it is one `CELL` wide. */
export interface PaperBoard {
  width: number;
  height: number;
  content: string;
}

/** In squares: what the coordinates need, and the bare paper round a target. */
const LEAST_BORDER = 0.4;
const CLEARANCE = 0.04;

function targetAt([x, y]: Point, radius: number): Drawing {
  const quarter = (way: number): string =>
    `M${x} ${y}h${way * radius}A${radius} ${radius} 0 0 1 ${x} ${y + way * radius}z`;
  return [
    [circle(x, y, radius * 1.2), '#fff'],
    line(circle(x, y, radius), '#bbb', 1),
    [quarter(1) + quarter(-1), '#000'],
  ];
}

/** The screen's board, less what misleads a camera: a large golden point looks like a piece, a blank square like a hand. */
function plainBackdrop(variant: Variant, geometry: Geometry): Drawing {
  const { board, goals } = variant;
  const homes = goals.flatMap(({ kind, squares }) => (kind === 'reach' ? squares : []));
  return backdropOf(variant, geometry).map((shape): Shape => {
    if (shape[1] === GOLD) return [dots(homes.map(geometry.centre), 5), GOLD];
    return shape[1] === SHADING ? [dots(board.squares.map(geometry.centre), 7), 'line'] : shape;
  });
}

export function paperBoard(game: Variant, targets: readonly CameraTarget[]): PaperBoard {
  // The players turn a tilted board themselves.
  const variant = { ...game, board: { ...game.board, tilted: false } };
  const border = Math.max(LEAST_BORDER, ...targets.map(({ x, radius }) => radius - x + CLEARANCE));
  const geometry = geometryOf(variant, 'geese', { border });
  const { width, height, margin, side, point } = geometry;
  const discs = targets.flatMap(({ x, y, radius }) =>
    targetAt(point(x - 0.5, sizeOf(variant.board)[1] - 0.5 - y), radius * side),
  );
  const { path, scale } = letteringOf({ ...geometry, labelSize: side * (game.board.figure ? 0.17 : 0.24) });
  const lettering = `<path d="${path}" transform="scale(${scale})" fill="none" stroke="${colourOf('coordinates', 'paper')}" stroke-width="1.2"/>`;
  const edge = `M${margin} ${margin}H${width - margin}V${height - margin}H${margin}z`;
  const drawing = markupOf([...plainBackdrop(variant, geometry), line(edge, 'line', 4), ...discs], 'paper');
  const content = `<g stroke-linecap="round" stroke-linejoin="round">${drawing}${lettering}</g>`;
  return { width, height, content };
}

/** A camera tells the sides apart by colour, so a piece to cut out shows more of its ground than one on a screen. */
const grounds: Record<Side, Drawing> = {
  geese: [[circle(0, 0, 43), '#3f9fe0', '#16406e', 5]],
  fox: [line(hexagon, '#8f1622', 8), [hexagon, '#8f1622']],
};

/** A piece to cut out, as self-contained SVG text. */
export function paperPiece(variant: Variant, letter: PieceLetter): string {
  const side = sideOf(letter);
  const figure = pieceOf(variant, letter).slice(tokens[side].length);
  const shrunk = `<g transform="scale(0.68)">${markupOf(figure)}</g>`;
  return svgDocument(PIECE_BOX, markupOf(grounds[side]) + shrunk);
}

/** An arrow along a move's squares, or a ring round a move's only square. */
export function moveMark({ centre }: Geometry, path: readonly Square[]): Drawing {
  const colour = '#c8321e';
  const points = path.map(centre);
  if (points.length < 2) return points.map((at) => line(circle(...at, 48), colour, 10));
  const { shaft, head } = arrowThrough(points, 24);
  return [line(shaft, colour, 14), [head, colour]];
}
