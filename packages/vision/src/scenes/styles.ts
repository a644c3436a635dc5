import type { Xy } from '../geometry.ts';
import type { BoardGrid } from '../grid.ts';
import { range } from '../numbers.ts';

/** Linear light, where 1 is white. */
export type Rgb = readonly number[];

/** Seeded chance, so that a scene is the same on every run. */
export class Dice {
  constructor(private state: number) {}

  between(least: number, most: number): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    const once = Math.imul(this.state ^ (this.state >>> 16), 0x21f0aaad);
    const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
    return least + ((most - least) * ((twice ^ (twice >>> 15)) >>> 0)) / 2 ** 32;
  }

  /** Small values as often as large ones, by ratio. */
  scale = (least: number, most: number): number => least * (most / least) ** this.between(0, 1);
  around = (most: number): number => this.between(-most, most);
  chance = (share: number): boolean => this.between(0, 1) < share;
  pick = <T>(items: readonly T[]): T => items[Math.floor(this.between(0, items.length))];
  offset = (most: number): Xy => ({ x: this.around(most), y: this.around(most) });
  tint = (colour: Rgb, factor: number, spread: number): Rgb =>
    colour.map((part) => Math.min(0.95, part * factor * Math.exp(this.around(spread))));
}

/** Lengths are in cells. */
export interface BoardStyle {
  light: Rgb;
  dark: Rgb;
  frame: Rgb;
  table: Rgb;
  frameWidth: number;
  /** Which cells of a checkerboard are dark: 0 if the first is. */
  parity: number;
  grain: number;
  /** The width of the lines between squares, or through points. */
  line: number;
  /** What marks each point of a board that is not checkered. */
  hole: { radius: number; shade: number; hollow: boolean };
  /** The board is a round dish with a gutter, in which this many spare pieces lie. */
  dish?: { spares: number };
  seed: number;
}

export type PieceShape = 'disc' | 'chessman' | 'marble' | 'peg';

export interface PieceStyle {
  shape: PieceShape;
  colour: Rgb;
  radius: number;
  height: number;
  gloss: number;
  /** The depth of the rings on a disc's face. */
  grooves: number;
  /** The strength of its wood grain or stamped pattern. */
  grain: number;
  /** How much of the board shows through it. */
  glass?: number;
  /** Each piece of the side has a colour of its own. */
  mixed?: boolean;
}

export interface Lighting {
  /** Where the shadow of a point one cell high falls. */
  cast: Xy;
  /** The share of the light that casts shadows. */
  direct: number;
  softness: number;
  glare: Xy & { radius: number; strength: number; colour: Rgb };
  /** How much of the shadowless light reaches a piece's sides. */
  sidelight: number;
}

const woods: Rgb[] = [
  [0.75, 0.55, 0.3],
  [0.8, 0.7, 0.5],
  [0.6, 0.38, 0.17],
];
const inks: Rgb[] = [
  [0.8, 0.65, 0.06],
  [0.7, 0.09, 0.06],
];
const white: Rgb = [0.8, 0.8, 0.78];

export const anyColour = (dice: Dice): Rgb =>
  dice.chance(0.5)
    ? dice.tint(dice.pick([...woods, white]), dice.scale(0.03, 1.1), 0.15)
    : range(3).map(() => dice.scale(0.008, 0.8));

export function randomBoardStyle(dice: Dice): BoardStyle {
  const base = dice.chance(0.12) ? dice.pick(inks) : dice.pick([...woods, white, white]);
  const light = dice.tint(base, dice.between(0.7, 1.1), dice.chance(0.15) ? 0.5 : 0.1);
  const dark = dice.chance(0.4)
    ? dice.tint(white, dice.scale(0.015, 0.08), dice.pick([0.15, 0.15, 1]))
    : dice.tint(light, dice.scale(0.04, 0.4), dice.pick([0.2, 0.5, 0.8]));
  return {
    light,
    dark,
    frame: dice.pick([light, dark, anyColour(dice)]),
    table: anyColour(dice),
    frameWidth: dice.scale(0.15, 0.9),
    parity: dice.pick([0, 1]),
    grain: dice.scale(0.03, 0.5),
    line: dice.chance(0.5) ? dice.between(0.01, 0.06) : 0,
    hole: { radius: dice.between(0.07, 0.3), shade: dice.scale(0.08, 0.8), hollow: dice.chance(0.6) },
    seed: dice.between(0, 200),
  };
}

export const shapesFor = ({ checkered }: BoardGrid): PieceShape[] =>
  checkered ? ['disc', 'disc', 'disc', 'chessman'] : ['marble', 'marble', 'peg', 'peg', 'disc', 'chessman'];

export function randomPieceStyle(dice: Dice, shape: PieceShape, colour: Rgb): PieceStyle {
  const radius = {
    disc: dice.chance(0.8) ? dice.between(0.34, 0.47) : dice.between(0.24, 0.34),
    chessman: dice.between(0.22, 0.38),
    marble: dice.between(0.26, 0.43),
    peg: dice.between(0.15, 0.27),
  }[shape];
  const height = {
    disc: dice.scale(0.06, 0.36),
    chessman: dice.between(0.7, 1.8),
    marble: 1.7 * radius,
    peg: dice.between(0.4, 0.9),
  }[shape];
  const grooves = dice.chance(0.5) ? dice.between(0, 0.7) : 0;
  return {
    shape,
    colour,
    radius,
    height,
    grooves,
    grain: dice.scale(0.03, 0.4),
    gloss: dice.scale(0.02, 0.7),
  };
}

export function randomLighting(dice: Dice, { columns, rows }: BoardGrid): Lighting {
  const [x, y] = [dice.between(0, columns), dice.between(0, rows)];
  return {
    cast: dice.offset(dice.scale(0.3, 2)),
    direct: dice.between(0.1, 0.75),
    softness: dice.scale(0.03, 0.3),
    sidelight: dice.between(0.15, 0.9),
    glare: {
      x,
      y,
      radius: dice.scale(1, 5),
      strength: dice.chance(0.65) ? dice.scale(0.015, 0.7) : 0,
      colour: dice.tint(dice.pick([white, [0.6, 0.75, 0.95]]), 1, 0.1),
    },
  };
}

const inArm = (line: number): boolean => line >= 2 && line <= 4;

export const alquerqueGrid: BoardGrid = { columns: 5, rows: 5, checkered: false, points: range(25) };

export const crossGrid: BoardGrid = {
  columns: 7,
  rows: 7,
  checkered: false,
  points: range(49).filter((cell) => inArm(cell % 7) || inArm(Math.floor(cell / 7))),
};
