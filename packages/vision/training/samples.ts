// Writes rendered patches for train.py: tsx training/samples.ts FILE [BOARDS] [SEED]
import { closeSync, openSync, writeSync } from 'node:fs';
import { clamp, type Homography, project, range } from '../src/geometry.ts';
import { type BoardGrid, centreOf, checkerboardGrid, marksOf, placeBoard } from '../src/grid.ts';
import { armAt, expose, gapTo, type Limb, passingShadow } from '../src/scenes/exposure.ts';
import { renderBoard, renderPieces, type StandingPiece, viewpointOf } from '../src/scenes/render.ts';
import {
  anyColour,
  type BoardStyle,
  crossGrid,
  Dice,
  type Rgb,
  randomBoardStyle,
  randomLighting,
  randomPieceStyle,
  shapesFor,
} from '../src/scenes/styles.ts';
import { patchOf, topViewOf } from '../src/top-view.ts';

const [file, boards = '6000', seed = '1'] = process.argv.slice(2);
const dice = new Dice(Number(seed));
const [EMPTY, PIECE, COVERED] = range(3);
/** Every number is stored as a signed byte, in these units. train.py divides by the same. */
const UNIT = 36;

/** Pieces of nearly the board's own colours are the hard ones, so most are. */
function pieceColour({ light, dark }: BoardStyle, { checkered }: BoardGrid): Rgb {
  if (checkered && dice.chance(0.38)) return dice.tint(dark, dice.scale(0.55, 2.8), 0.25);
  return dice.chance(0.4) ? dice.tint(light, dice.scale(0.5, 1.3), 0.15) : anyColour(dice);
}

function scatterPieces(grid: BoardGrid, style: BoardStyle): Map<number, StandingPiece> {
  const shape = dice.pick(shapesFor(grid));
  const darkOnly = grid.checkered && shape === 'disc' && dice.chance(0.75);
  const crowding = dice.between(0.2, 0.65);
  const sloppiness = shape === 'peg' || shape === 'marble' ? 0.03 : dice.between(0.08, 0.27);
  const kinds = range(6).map(() => randomPieceStyle(dice, shape, pieceColour(style, grid)));
  const pieces = new Map<number, StandingPiece>();
  for (const cell of grid.points) {
    const { x, y } = centreOf(grid, cell);
    if (!dice.chance(darkOnly && (x + y + style.parity) % 2 === 0 ? 0.01 : crowding)) continue;
    pieces.set(cell, {
      x: x + dice.around(sloppiness),
      y: y + dice.around(sloppiness),
      style: dice.pick(kinds),
    });
  }
  return pieces;
}

/** A scratch, a speck or a glint. */
function blemish(side: number): Limb {
  const from = { x: dice.between(0, side), y: dice.between(0, side) };
  const length = dice.scale(0.005, 0.15) * side;
  const to = { x: from.x + dice.around(length), y: from.y + dice.around(length) };
  return {
    from,
    to,
    radius: dice.between(0.3, 1),
    colour: anyColour(dice),
    depth: dice.scale(0.04, 0.4),
    blur: 1,
  };
}

/** The share of a cell that an arm hides. */
function coverOf(limbs: Limb[], h: Homography, grid: BoardGrid, cell: number): number {
  const { x, y } = centreOf(grid, cell);
  const places = range(9).map((at) =>
    project(h, x + 0.3 * ((at % 3) - 1), y + 0.3 * (Math.floor(at / 3) - 1)),
  );
  const hidden = places.filter((at) =>
    limbs.some((limb) => limb.colour && gapTo(limb, at.x, at.y) < limb.radius),
  );
  return hidden.length / 9;
}

const output = openSync(file, 'w');
for (let board = 0; board < Number(boards); board++) {
  const grid = dice.chance(0.75) ? checkerboardGrid(7) : crossGrid;
  const side = dice.pick([170, 220, 260]);
  const view = viewpointOf(grid, side, side, {
    elevation: dice.chance(0.5) ? dice.between(78, 90) : dice.between(38, 80),
    bearing: dice.pick([0, 90]) + dice.around(dice.pick([6, 6, 45])),
    fill: dice.between(0.85, 1.03),
    away: dice.between(1.2, 2.6),
  });
  const style = randomBoardStyle(dice);
  const lighting = randomLighting(dice, grid);
  const bare = renderBoard(view, grid, style, lighting);
  for (let arrangement = 0; arrangement < 2; arrangement++) {
    const pieces = scatterPieces(grid, style);
    const limbs = dice.chance(0.4) ? [passingShadow(view, dice)] : [];
    if (dice.chance(0.15)) limbs.push(passingShadow(view, dice));
    const blemishes = range(dice.pick([0, 0, 10, 30])).map(() => blemish(side));
    if (dice.chance(0.3))
      limbs.push(...armAt(view, centreOf(grid, dice.pick(grid.points)), dice.around(4), dice));
    const gain = dice.tint([0.5, 0.5, 0.5], 1, 0.25).map((part) => part * 2);
    const brightness = dice.chance(0.8) ? dice.scale(0.35, 1.6) : dice.scale(0.02, 0.35);
    const exposure = {
      gain: gain.map((part) => part * brightness),
      noise: dice.scale(0.5, 5),
      limbs: [...blemishes, ...limbs],
    };
    const picture = expose(renderPieces(bare, [...pieces.values()], lighting), exposure, dice);
    const slip = (dice.between(0, 0.12) * side) / 8;
    const marks = marksOf(grid, view.toPicture).map(({ x, y }) => ({
      x: x + dice.around(slip),
      y: y + dice.around(slip),
    }));
    const top = topViewOf(picture, grid, placeBoard(grid, marks) ?? view.toPicture);
    for (const cell of grid.points) {
      const piece = pieces.get(cell);
      const cover = coverOf(limbs, view.toPicture, grid, cell);
      const plainLight = grid.checkered && !piece && cover === 0 && (cell + style.parity) % 2 === 1;
      if ((cover > 0 && cover < 0.4) || (plainLight && dice.chance(0.55))) continue;
      const { pixels, hints } = patchOf(top, cell);
      const colour = range(3).map((at) =>
        piece ? Math.log(piece.style.colour[at] / style.light[at]) / 2.2 : 0,
      );
      const bytes = new Int8Array(pixels.length + 7);
      for (const [at, value] of [...hints, ...colour].entries()) bytes[at + 1] = Math.round(value * UNIT);
      for (let at = 0; at < pixels.length; at++)
        bytes[at + 7] = clamp(Math.round(pixels[at] * UNIT), -127, 127);
      bytes[0] = cover > 0 ? COVERED : piece ? PIECE : EMPTY;
      writeSync(output, bytes);
    }
  }
}
closeSync(output);
