import { compose, type Homography, invert, project, rigidMotion, type Xy } from '../geometry.ts';
import { type BoardGrid, extentOf } from '../grid.ts';
import { clamp, range } from '../numbers.ts';
import { type BoardStyle, Dice, type Lighting, type PieceShape, type PieceStyle } from './styles.ts';

/** A camera that looks at a board. */
export interface Viewpoint {
  width: number;
  height: number;
  toPicture: Homography;
  eye: Xy & { z: number };
}

/** The light that reaches the camera: linear red, green and blue for each pixel. */
export interface Radiance extends Viewpoint {
  light: Float32Array;
}

export interface Pose {
  /** Degrees above the table: 90 is straight down. */
  elevation: number;
  /** Degrees round the board. */
  bearing: number;
  /** The share of the picture that the board spans. */
  fill: number;
  /** The camera's distance, in board widths. */
  away: number;
}

export function viewpointOf(grid: BoardGrid, width: number, height: number, pose: Pose): Viewpoint {
  const [tilt, turn] = [90 - pose.elevation, pose.bearing].map((degrees) => (degrees * Math.PI) / 180);
  const { columns, rows } = extentOf(grid);
  const span = Math.max(columns, rows);
  const away = pose.away * span;
  const centre = { x: columns / 2, y: rows / 2 };
  const centred = rigidMotion(centre, turn, { x: -centre.x, y: -centre.y });
  const tilted = compose([1, 0, 0, 0, Math.cos(tilt), 0, 0, -Math.sin(tilt), away], centred);
  const corners = range(4).map((at) => project(tilted, (at & 1) * columns, (at >> 1) * rows));
  const focal =
    pose.fill / Math.max(...corners.flatMap(({ x, y }) => [Math.abs(x) / width, Math.abs(y) / height])) / 2;
  return {
    width,
    height,
    toPicture: compose([focal, 0, width / 2, 0, focal, height / 2, 0, 0, 1], tilted),
    eye: { ...project(invert(centred), 0, away * Math.sin(tilt)), z: away * Math.cos(tilt) },
  };
}

const speckles = ((dice) => Float32Array.from({ length: 4096 }, () => dice.around(1)))(new Dice(1));

const speckle = (column: number, row: number): number => speckles[((row & 63) << 6) | (column & 63)];

/** Smooth noise between -1 and 1. */
function noise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const left = speckle(column, row) * (row + 1 - y) + speckle(column, row + 1) * (y - row);
  const right = speckle(column + 1, row) * (row + 1 - y) + speckle(column + 1, row + 1) * (y - row);
  return left + (right - left) * (x - column);
}

function glareAt({ glare }: Lighting, x: number, y: number): number {
  const falloff = 1 + ((x - glare.x) ** 2 + (y - glare.y) ** 2) / glare.radius ** 2;
  return glare.strength / (falloff * falloff * falloff);
}

/** How much the lines and holes of a board of points darken it, at an offset from the nearest point. */
function markingAt(
  { hole, line }: BoardStyle,
  { cast }: Lighting,
  x: number,
  y: number,
  hub: boolean,
): number {
  const reach = Math.sqrt(x * x + y * y) / hole.radius;
  if (reach < 1)
    return hole.shade * (hole.hollow ? clamp(1 + (x * cast.x + y * cast.y) / hole.radius, 0.3, 1.7) : 1);
  const diagonal = hub && Math.abs(Math.abs(x) - Math.abs(y)) < line;
  return diagonal || Math.abs(x) < line * 0.7 || Math.abs(y) < line * 0.7 ? 0.25 : 1;
}

/** From the middle of a dish, in cells: to the middle of its gutter, and across the gutter. */
export const GUTTER = { radius: 4.25, width: 0.75 };

/** The gutter's far side catches the light, and its near side is in shade. */
function gutterAt({ cast }: Lighting, x: number, y: number): number {
  const out = Math.hypot(x, y);
  const across = (2 * (out - GUTTER.radius)) / GUTTER.width;
  return Math.abs(across) < 1 ? 0.6 * clamp(1 + (across * (x * cast.x + y * cast.y)) / out, 0.3, 1.6) : 1;
}

export function renderBoard(
  view: Viewpoint,
  grid: BoardGrid,
  style: BoardStyle,
  lighting: Lighting,
): Radiance {
  const light = new Float32Array(view.width * view.height * 3);
  const toBoard = invert(view.toPicture);
  const points = new Set(grid.points);
  for (let at = 0; at < view.width * view.height; at++) {
    const { x, y } = project(toBoard, (at % view.width) + 0.5, Math.floor(at / view.width) + 0.5);
    const column = Math.floor(x);
    const row = Math.floor(y);
    const [across, down] = [x - grid.columns / 2, y - grid.rows / 2];
    const outside = Math.max(-x, -y, x - grid.columns, y - grid.rows);
    const beyond = style.dish ? Math.hypot(across, down) - GUTTER.radius - 0.6 : outside - style.frameWidth;
    const odd = ((column + row + style.parity) & 1) === 1;
    let colour = style.light;
    let shade = 1;
    if (beyond > 0) colour = style.table;
    else if (grid.checkered) {
      colour = outside > 0 ? style.frame : odd ? style.light : style.dark;
      if (outside < style.line && Math.min(x - column, y - row) < style.line / 2) shade = 0.5;
      // Inlaid squares are each cut from their own piece of wood.
      shade *= 1 + 0.4 * style.grain * noise(column * 5, row * 7);
    } else if (outside < 0 && points.has(row * grid.columns + column))
      shade = markingAt(style, lighting, x - column - 0.5, y - row - 0.5, odd);
    if (style.dish) shade *= gutterAt(lighting, across, down);
    const crosswise = grid.checkered ? odd : style.parity === 1;
    const grain = noise(style.seed + (crosswise ? x : y) * 0.9, (crosswise ? y : x) * 11);
    const blotch = noise(x * 3.1 + style.seed, y * 3.3);
    shade *= 1 + style.grain * (0.7 * grain + 0.3 * blotch);
    const glare = glareAt(lighting, x, y) * (1 + 0.15 * grain + 0.15 * blotch);
    for (let channel = 0; channel < 3; channel++)
      light[3 * at + channel] = colour[channel] * shade + glare * lighting.glare.colour[channel];
  }
  return { ...view, light };
}

export interface StandingPiece extends Xy {
  style: PieceStyle;
}

/** A shape's radius at evenly spaced heights, from its top down. */
const profiles: Record<PieceShape, number[]> = {
  disc: [0.95, 1, 1, 1, 1, 1],
  marble: range(16).map((slice) => Math.sqrt(1 - (0.99 - slice * 0.11) ** 2)),
  peg: [0.4, 0.7, 0.9, 1, 1, 0.9, 0.75, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6],
  chessman: [0.2, 0.42, 0.52, 0.55, 0.48, 0.35, 0.6, 0.4, 0.33, 0.35, 0.4, 0.45, 0.55, 0.7, 0.88, 0.95, 1, 1],
};

/** Visits the pixels that show the board within `radius` of the line from one place to another. */
export function eachPixel(
  { toPicture, width, height }: Viewpoint,
  ends: Xy[],
  radius: number,
  visit: (at: number, ground: Xy) => void,
): void {
  const toBoard = invert(toPicture);
  const box = ends.flatMap(({ x, y }) =>
    range(4).map((at) =>
      project(toPicture, x + (at & 1 ? radius : -radius), y + (at & 2 ? radius : -radius)),
    ),
  );
  const [xs, ys] = [box.map(({ x }) => clamp(x, 0, width)), box.map(({ y }) => clamp(y, 0, height))];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  for (let y = Math.floor(top); y < bottom; y++)
    for (let x = Math.floor(left); x < right; x++) visit(y * width + x, project(toBoard, x + 0.5, y + 0.5));
}

function castShadow(scene: Radiance, piece: StandingPiece, { cast, direct, softness }: Lighting): void {
  const { radius, height, shape } = piece.style;
  const [dx, dy] = [cast.x * height, cast.y * height];
  const taper = shape === 'chessman' ? 0.55 : 0;
  eachPixel(scene, [piece, { x: piece.x + dx, y: piece.y + dy }], radius + softness + 0.06, (at, ground) => {
    const x = ground.x - piece.x;
    const y = ground.y - piece.y;
    const along = clamp((x * dx + y * dy) / (dx * dx + dy * dy + 1e-9), 0, 1);
    const gap = Math.sqrt((x - along * dx) ** 2 + (y - along * dy) ** 2) - radius * (1 - taper * along);
    const contact = clamp(1 - (Math.sqrt(x * x + y * y) - radius) / 0.06, 0, 1);
    const shade =
      (1 - direct * clamp(0.5 - gap / softness, 0, 1)) * (1 - Math.min(0.4, 2 * height) * contact);
    for (let channel = 0; channel < 3; channel++) scene.light[3 * at + channel] *= shade;
  });
}

/** Follows each ray down through the piece's slices, and shades the first that it meets. */
function drawPiece(scene: Radiance, heights: Float32Array, piece: StandingPiece, lighting: Lighting): void {
  const { eye, light } = scene;
  const { shape, radius, height, colour, gloss, grooves, glass = 0 } = piece.style;
  const { cast, direct, sidelight, glare } = lighting;
  const profile = profiles[shape];
  const thickness = height / (profile.length - 1);
  const lean = height / (eye.z - height);
  const top = { x: piece.x + (piece.x - eye.x) * lean, y: piece.y + (piece.y - eye.y) * lean };
  const lamp = Math.sqrt(1 + cast.x ** 2 + cast.y ** 2);
  const sheen = glareAt(lighting, top.x, top.y) * Math.min(1.2, 0.3 + 2 * gloss);
  eachPixel(scene, [piece, top], radius * (1 + lean), (at, ground) => {
    for (let slice = 0; slice < profile.length; slice++) {
      const z = height - slice * thickness;
      if (z + 1e-3 < heights[at]) return;
      const x = ground.x + ((eye.x - ground.x) * z) / eye.z - piece.x;
      const y = ground.y + ((eye.y - ground.y) * z) / eye.z - piece.y;
      if (x * x + y * y > (radius * profile[slice]) ** 2) continue;
      const out = Math.sqrt(x * x + y * y) + 1e-6;
      const flare = slice ? Math.max(0, profile[slice] - profile[slice - 1]) * radius : 0;
      const face =
        shape === 'disc' ? grooves * Math.sin((out / radius) * 16) + (out > 0.86 * radius ? 0.5 : 0) : 0;
      const slope = slice ? Math.atan2(thickness, flare) : face;
      const upward = Math.cos(slope);
      const lit = Math.max(0, upward - (Math.sin(slope) * (x * cast.x + y * cast.y)) / out);
      const shade = (1 - direct) * (sidelight + (1 - sidelight) * upward) + direct * lit;
      const grain = 1 + piece.style.grain * noise(ground.x * (grooves ? 9 : 2), ground.y * 10);
      const shine =
        gloss * 0.5 * Math.min(1, lit / lamp + 0.03) ** 30 * Math.abs(Math.sin(slope)) + sheen * upward;
      // Glass is clearest in its middle, and stains what lies behind it.
      const clear = glass * Math.max(0, upward);
      for (let channel = 0; channel < 3; channel++) {
        const behind = light[3 * at + channel] * Math.sqrt(colour[channel]);
        const body = colour[channel] * shade * grain;
        light[3 * at + channel] = body + clear * (behind - body) + shine * glare.colour[channel];
      }
      heights[at] = z;
      return;
    }
  });
}

export function renderPieces(
  board: Radiance,
  pieces: readonly StandingPiece[],
  lighting: Lighting,
): Radiance {
  const scene = { ...board, light: board.light.slice() };
  const heights = new Float32Array(board.width * board.height);
  for (const piece of pieces) castShadow(scene, piece, lighting);
  for (const piece of pieces) drawPiece(scene, heights, piece, lighting);
  return scene;
}
