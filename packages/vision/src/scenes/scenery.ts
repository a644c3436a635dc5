// Boards to point a simulated camera at: rendered in 3D, or pieced together from a photograph.
import { compose, distance, type Homography, invert, project, rigidMotion, type Xy } from '../geometry.ts';
import { type BoardGrid, centreOf } from '../grid.ts';
import { range } from '../numbers.ts';
import { contains, type Picture } from '../picture.ts';
import type { CellContent } from '../piece-set.ts';
import { lightOf } from './exposure.ts';
import {
  eachPixel,
  GUTTER,
  type Pose,
  type Radiance,
  renderBoard,
  renderPieces,
  type Viewpoint,
  viewpointOf,
} from './render.ts';
import {
  anyColour,
  type BoardStyle,
  type Dice,
  type Lighting,
  type PieceShape,
  type PieceStyle,
  type Rgb,
  randomBoardStyle,
  randomLighting,
  randomPieceStyle,
  shapesFor,
} from './styles.ts';

/** A board in front of a camera. `motion` is how far it has been pushed, in its own coordinates. */
export interface Scenery {
  grid: BoardGrid;
  show(contents: readonly CellContent[], motion: Homography): Radiance;
}

export interface Staging {
  width: number;
  height: number;
  pose: Pose;
  board: BoardStyle;
  pieces: Record<'light' | 'dark', PieceStyle>;
  lighting: Lighting;
}

/** The two sides' colours in sets that are sold: ivory and black, boxwood and brown, and so on. */
const colourPairs: Rgb[][] = [
  [
    [0.85, 0.8, 0.65],
    [0.03, 0.03, 0.03],
  ],
  [
    [0.7, 0.5, 0.25],
    [0.1, 0.045, 0.025],
  ],
  [
    [0.85, 0.85, 0.85],
    [0.55, 0.04, 0.03],
  ],
  [
    [0.06, 0.35, 0.08],
    [0.5, 0.03, 0.05],
  ],
  [
    [0.8, 0.65, 0.08],
    [0.04, 0.08, 0.4],
  ],
  [
    [0.5, 0.5, 0.52],
    [0.35, 0.15, 0.07],
  ],
];

export function randomStaging(
  grid: BoardGrid,
  dice: Dice,
  shape: PieceShape = dice.pick(shapesFor(grid)),
): Staging {
  const [light, dark] = dice.pick(colourPairs);
  const piece = randomPieceStyle(dice, shape, light);
  const side = (grid.checkered ? 40 : 60) * Math.max(grid.columns, grid.rows);
  const lighting = randomLighting(dice, grid);
  const staging: Staging = {
    width: side,
    height: (side * 3) / 4,
    pose: {
      // Lower down, tall pieces hide one another altogether.
      elevation: dice.between(shape === 'chessman' ? 60 : 40, 90),
      bearing: dice.pick([0, 90, 180, 270]) + dice.around(15),
      fill: 0.86,
      away: dice.between(1.4, 2.4),
    },
    // The rules put the pieces on the colour of the bottom left square.
    board: { ...randomBoardStyle(dice), parity: 1 },
    pieces: { light: piece, dark: { ...piece, colour: dark } },
    lighting: { ...lighting, glare: { ...lighting.glare, strength: lighting.glare.strength / 3 } },
  };
  if (grid.checkered) return staging;
  staging.pose = { ...staging.pose, bearing: dice.around(180), fill: dice.between(0.65, 0.9) };
  // The marks that take the place of holes must be large enough to see.
  staging.board.line ||= staging.board.hole.radius < 0.12 || staging.board.hole.shade > 0.6 ? 0.03 : 0;
  return shape === 'marble' && grid.points.length === 33 && dice.chance(0.7)
    ? asDish(staging, dice)
    : staging;
}

/** A solitaire set: a round wooden dish with wide hollows, often as dark as a marble, and often glass marbles. */
export function asDish(staging: Staging, dice: Dice): Staging {
  const { board, pieces, pose } = staging;
  const hole = { radius: dice.between(0.22, 0.4), shade: dice.scale(0.08, 0.7), hollow: true };
  const light = dice.tint([0.65, 0.4, 0.18], dice.scale(0.3, 1.1), 0.15);
  const finish = dice.chance(0.6) ? { glass: dice.between(0.3, 0.8), gloss: 0.9 } : {};
  return {
    ...staging,
    pose: { ...pose, fill: 0.72 },
    board: {
      ...board,
      light,
      hole,
      line: dice.pick([0, 0, 0.02]),
      dish: { spares: Math.floor(dice.between(0, 20)) },
    },
    pieces: {
      light: { ...pieces.light, ...finish, mixed: dice.chance(0.5) },
      dark: { ...pieces.dark, ...finish },
    },
  };
}

const movedBy = (view: Viewpoint, motion: Homography): Viewpoint => ({
  ...view,
  toPicture: compose(view.toPicture, motion),
  eye: { ...view.eye, ...project(invert(motion), view.eye.x, view.eye.y) },
});

export function renderedScenery(grid: BoardGrid, staging: Staging, dice: Dice): Scenery {
  const { width, height, pose, board, pieces, lighting } = staging;
  const view = viewpointOf(grid, width, height, pose);
  const sloppiness = { disc: 0.14, chessman: 0.14, marble: 0.02, peg: 0.02 }[pieces.light.shape];
  const offsets = range(grid.columns * grid.rows).map(() => dice.offset(sloppiness));
  const styleOf = (content: 'light' | 'dark'): PieceStyle =>
    pieces[content].mixed ? { ...pieces[content], colour: anyColour(dice) } : pieces[content];
  let angle = 0;
  const spares = range(board.dish?.spares ?? 0).map(() => {
    const style = styleOf('light');
    angle += (2 * style.radius + dice.pick([0, 0, 0.3, 1])) / GUTTER.radius;
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part) => grid.columns / 2 + GUTTER.radius * part);
    return { x, y, style };
  });
  let placed = new Map<number, { content: CellContent; style: PieceStyle }>();
  let bare: { motion: Homography; scene: Radiance } | undefined;
  return {
    grid,
    show(contents, motion) {
      if (bare?.motion !== motion)
        bare = { motion, scene: renderBoard(movedBy(view, motion), grid, board, lighting) };
      // A piece keeps its own colour when it is moved.
      const before = placed;
      const lifted = [...before]
        .filter(([cell, { content }]) => contents[cell] !== content)
        .map(([, piece]) => piece);
      placed = new Map();
      const standing = contents.flatMap((content, cell) => {
        if (content === 'empty') return [];
        const at = lifted.findIndex((piece) => piece.content === content);
        const stayed = before.get(cell)?.content === content ? before.get(cell) : undefined;
        const piece = stayed ?? (at < 0 ? { content, style: styleOf(content) } : lifted.splice(at, 1)[0]);
        placed.set(cell, piece);
        const { x, y } = centreOf(grid, cell);
        return [{ x: x + offsets[cell].x, y: y + offsets[cell].y, style: piece.style }];
      });
      return renderPieces(bare.scene, [...standing, ...spares], lighting);
    },
  };
}

export interface LabelledPhoto {
  picture: Picture;
  grid: BoardGrid;
  toPicture: Homography;
  contents: readonly CellContent[];
}

/** Shows any position of discs by copying, onto each square, the nearest one that holds the same in the photograph. */
export function composedScenery({ picture, grid, toPicture, contents: real }: LabelledPhoto): Scenery {
  const source = lightOf(picture);
  const side = 34 * grid.columns;
  const middle = project(toPicture, grid.columns / 2, grid.rows / 2);
  const scale =
    (0.72 * side) /
    distance(project(toPicture, 0, grid.rows / 2), project(toPicture, grid.columns, grid.rows / 2));
  const shrink = [scale, 0, side / 2 - middle.x * scale, 0, scale, side / 2 - middle.y * scale, 0, 0, 1];
  const view = {
    width: side,
    height: side,
    toPicture: compose(shrink, toPicture),
    eye: { x: 0, y: 0, z: 1 },
  };
  const shiftFor = (content: CellContent, cell: number): Xy => {
    const here = centreOf(grid, cell);
    const [there = here] = grid.points
      .filter((other) => real[other] === content)
      .map((other) => centreOf(grid, other))
      .filter(({ x, y }) => (x + y) % 2 === (here.x + here.y) % 2)
      .sort((a, b) => distance(a, here) - distance(b, here));
    return { x: there.x - here.x, y: there.y - here.y };
  };
  let last: { contents: readonly CellContent[]; motion: Homography; light: Float32Array } | undefined;
  return {
    grid,
    show(contents, motion) {
      const moved = movedBy(view, motion);
      const toBoard = invert(moved.toPicture);
      const shifts = contents.map(shiftFor);
      const light = last?.motion === motion ? last.light.slice() : new Float32Array(3 * side * side);
      const draw = (at: number, { x, y }: Xy): void => {
        const inside = x > 0 && y > 0 && x < grid.columns && y < grid.rows;
        const shift = inside ? shifts[Math.floor(y) * grid.columns + Math.floor(x)] : { x: 0, y: 0 };
        const from = project(toPicture, x + shift.x, y + shift.y);
        const pixel = Math.floor(from.y) * picture.width + Math.floor(from.x);
        for (let channel = 0; channel < 3; channel++)
          light[3 * at + channel] = contains(picture, from) ? source[3 * pixel + channel] : 0.15;
      };
      if (last?.motion === motion)
        for (const cell of grid.points.filter((cell) => contents[cell] !== last?.contents[cell]))
          eachPixel(moved, [centreOf(grid, cell)], 0.55, draw);
      else
        for (let at = 0; at < side * side; at++)
          draw(at, project(toBoard, (at % side) + 0.5, Math.floor(at / side) + 0.5));
      last = { contents, motion, light };
      return { ...moved, light };
    },
  };
}

export const pushOf = ({ columns, rows }: BoardGrid, shift: Xy, angle: number): Homography =>
  rigidMotion({ x: columns / 2, y: rows / 2 }, angle, shift);

/** An ordinary set under a lamp, seen at a slant: discs on a checkerboard, or marbles or pegs on any other board. */
export function ordinaryStaging(grid: BoardGrid, standing: 'marble' | 'peg' = 'marble'): Staging {
  const shape = grid.checkered ? 'disc' : standing;
  const piece = {
    shape,
    radius: shape === 'peg' ? 0.22 : 0.38,
    height: grid.checkered ? 0.2 : 0.62,
    gloss: 0.2,
    grooves: 0.3,
    grain: 0.08,
  } as const;
  const wood = [0.72, 0.54, 0.3];
  return {
    width: 40 * grid.columns,
    height: 32 * grid.columns,
    pose: { elevation: 62, bearing: 6, fill: 0.84, away: 1.8 },
    board: {
      light: wood,
      dark: [0.13, 0.07, 0.04],
      frame: wood,
      table: [0.2, 0.24, 0.3],
      frameWidth: 0.35,
      parity: 1,
      grain: 0.12,
      line: grid.checkered ? 0 : 0.025,
      hole: { radius: 0.16, shade: 0.4, hollow: true },
      seed: 1,
    },
    pieces: {
      light: { ...piece, colour: [0.85, 0.82, 0.72] },
      dark: { ...piece, colour: [0.45, 0.05, 0.03] },
    },
    lighting: {
      cast: { x: 0.6, y: 0.4 },
      direct: 0.4,
      softness: 0.12,
      sidelight: 0.55,
      glare: { x: 2, y: 2, radius: 3, strength: 0.03, colour: [0.8, 0.8, 0.8] },
    },
  };
}
