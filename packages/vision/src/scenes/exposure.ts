import { distance, project, type Xy } from '../geometry.ts';
import { clamp, range } from '../numbers.ts';
import type { Picture } from '../picture.ts';
import type { Radiance, Viewpoint } from './render.ts';
import { anyColour, Dice, type Rgb } from './styles.ts';

/** A finger, arm or shadow in the picture: all that lies within `radius` pixels of a line. */
export interface Limb {
  from: Xy;
  to: Xy;
  radius: number;
  /** Absent for a shadow. */
  colour?: Rgb;
  /** How much of the light or the view it takes, up to 1. */
  depth: number;
  /** The width of its edge, in pixels. */
  blur: number;
}

export interface Exposure {
  /** By colour, so it includes the white balance. */
  gain: Rgb;
  /** In levels of 255. */
  noise: number;
  limbs: readonly Limb[];
}

const skins: Rgb[] = [
  [0.62, 0.38, 0.28],
  [0.45, 0.25, 0.14],
  [0.14, 0.07, 0.04],
];

/** An arm with its shadow, which reaches a place on the board from a direction, in radians. */
export function armAt({ toPicture }: Viewpoint, place: Xy, direction: number, dice: Dice): Limb[] {
  const tip = project(toPicture, place.x, place.y);
  const unit = distance(tip, project(toPicture, place.x + 1, place.y)) * dice.between(0.9, 1.3);
  const at = (back: number, aside: number): Xy => ({
    x: tip.x + unit * (back * Math.cos(direction) - aside * Math.sin(direction)),
    y: tip.y + unit * (back * Math.sin(direction) + aside * Math.cos(direction)),
  });
  const skin = dice.tint(dice.pick(skins), 1, 0.1);
  const blur = unit * dice.scale(0.03, 0.3);
  const limb = (from: Xy, to: Xy, radius: number, colour: Rgb): Limb => ({
    from,
    to,
    radius: radius * unit,
    colour,
    depth: 1,
    blur,
  });
  const aside = dice.around(1.2);
  return [
    { from: at(1, aside), to: at(30, aside), radius: unit, depth: dice.between(0.15, 0.55), blur: unit },
    ...range(5).map((finger) =>
      limb(at(dice.between(-0.2, 0.7), (finger - 2) * 0.33), at(2, (finger - 2) * 0.4), 0.21, skin),
    ),
    limb(at(2.2, 0), at(2.8, 0), 0.95, skin),
    limb(at(3, 0), at(30, 0), 0.7, skin),
    limb(at(dice.between(4.5, 8), 0), at(30, 0), 0.95, anyColour(dice)),
  ];
}

/** The shadow of a person or a window frame, right across the picture. */
export function passingShadow({ width, height }: Viewpoint, dice: Dice): Limb {
  return {
    from: { x: dice.between(0, width), y: dice.between(0, height) },
    to: { x: dice.around(3 * width), y: dice.pick([-height, 2 * height]) },
    radius: width * dice.between(0.05, 0.3),
    depth: dice.between(0.25, 0.7),
    blur: width * dice.scale(0.015, 0.2),
  };
}

/** How far a place is from a limb's middle line. */
export function gapTo({ from, to }: Limb, x: number, y: number): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy), 0, 1);
  return Math.sqrt((x - from.x - along * dx) ** 2 + (y - from.y - along * dy) ** 2);
}

function drawLimb({ light, width, height }: Radiance, limb: Limb): void {
  const { from, to, radius, colour, depth, blur } = limb;
  const [red, green, blue] = colour ?? [0, 0, 0];
  const reach = radius + blur / 2;
  const bottom = Math.min(height, Math.max(from.y, to.y) + reach);
  for (let y = Math.max(0, Math.floor(Math.min(from.y, to.y) - reach)); y < bottom; y++)
    for (let x = 0; x < width; x++) {
      const gap = gapTo(limb, x, y);
      if (gap >= reach) {
        x += Math.floor(gap - reach);
        continue;
      }
      const cover = depth * Math.min(1, (reach - gap) / blur);
      const round = 1 - 0.45 * Math.min(1, gap / radius) ** 2;
      const at = 3 * (y * width + x);
      light[at] += cover * (red * round - light[at]);
      light[at + 1] += cover * (green * round - light[at + 1]);
      light[at + 2] += cover * (blue * round - light[at + 2]);
    }
}

/** Both are in 16ths of a level. */
const levels = Int16Array.from({ length: 8192 }, (_, step) => 16 * 255 * (step / 8191) ** (1 / 2.2) + 8.5);
const grains = ((dice) =>
  Int8Array.from({ length: 65536 }, () => Math.round(16 * (dice.around(1) + dice.around(1)))))(new Dice(2));

let spare = new Float32Array();

/** It lasts until the next copy. Fresh memory for every frame would cost more than the drawing. */
function copyOf(light: Float32Array): Float32Array {
  if (spare.length !== light.length) spare = new Float32Array(light.length);
  spare.set(light);
  return spare;
}

function develop(
  light: Float32Array,
  data: Uint8ClampedArray,
  channel: number,
  scale: number,
  noise: number,
  grain: number,
): void {
  const [curve, speckle, strength] = [levels, grains, Math.round(16 * noise)];
  for (let from = channel, to = channel; from < light.length; from += 3, to += 4) {
    const step = Math.max(0, Math.min((light[from] * scale) | 0, 8191));
    data[to] = (16 * curve[step] + Math.imul(strength, speckle[grain++ & 65535])) >> 8;
  }
}

/** What the camera makes of a scene. */
export function expose(scene: Radiance, { gain, noise, limbs }: Exposure, dice: Dice): Picture {
  const { width, height } = scene;
  const light = limbs.length > 0 ? copyOf(scene.light) : scene.light;
  for (const limb of limbs) drawLimb({ ...scene, light }, limb);
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let channel = 0; channel < 3; channel++)
    develop(light, data, channel, gain[channel] * 8191, noise, Math.floor(dice.between(0, 65536)));
  return { width, height, data };
}

/** The light that a photograph recorded, so that it can be exposed again with hands and shadows. */
export function lightOf({ data, width, height }: Picture): Float32Array {
  const linear = range(256).map((level) => (level / 255) ** 2.2);
  return new Float32Array(width * height * 3).map((_, at) => linear[data[at + Math.floor(at / 3)]]);
}
