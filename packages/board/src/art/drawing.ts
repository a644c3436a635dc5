import type { Point } from './geometry.ts';
import type { Paint } from './palette.ts';

/** One SVG path. Lines have round ends and corners. */
export type Shape = readonly [path: string, fill: Paint, stroke?: Paint, strokeWidth?: number];

/** Shapes from back to front. */
export type Drawing = readonly Shape[];

export const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0`;

export const dots = (points: readonly Point[], radius: number): string =>
  points.map((at) => circle(...at, radius)).join('');

export const polygon = (points: readonly Point[]): string => `M${points.join(' ')}z`;

/** A path with its reflection in x = 0. Every command in it must take x, y pairs. */
export function mirrored(path: string): string {
  let count = 0;
  return path + path.replace(/-?[\d.]+/g, (number) => ` ${count++ % 2 ? number : -number}`);
}

export const INK = '#2b2028';
export const WHITE = '#fffdf6';
export const GOLD = '#f0b840';

/** A filled shape with the outline that all figures share. */
export const outlined = (path: string, fill: Paint): Shape => [path, fill, INK, 2];

export const line = (path: string, stroke: Paint, width: number): Shape => [path, 'none', stroke, width];

/** An eye with its glint. */
export const eye = (x: number, y: number, radius: number): Drawing => [
  [circle(x, y, radius), INK],
  [circle(x + 1, y - 1, 1), WHITE],
];
