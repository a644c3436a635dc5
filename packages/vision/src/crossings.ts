import { type Peak, peaksOf, type Raster } from './picture.ts';

/** A place where four squares seem to meet. */
export interface Crossing extends Peak {
  /** Twice the direction of the light squares, so that it differs by a half turn between neighbours. */
  phase: number;
}

const weakest = 0.12;
/** Black on white makes stronger crossings than almost anything else in a room. */
const mostKept = 40;
const radius = 3;

/**
 * Finds crossings, the strongest first, from a ring of 16 pixels around each place (the ChESS detector of Bennett
 * and Lasenby). At a crossing, opposite pixels are alike and those a quarter turn apart differ.
 */
export function findCrossings({ width, height, values }: Raster): Crossing[] {
  const ring = Int32Array.from({ length: 16 }, (_, step) => {
    const angle = (step * Math.PI) / 8;
    return Math.round(radius * Math.sin(angle)) * width + Math.round(radius * Math.cos(angle));
  });
  const response = new Float32Array(values.length);
  const border = radius + 1;
  for (let y = border; y < height - border; y++)
    for (let at = y * width + border; at < (y + 1) * width - border; at++) {
      let score = 0;
      let total = 0;
      for (let step = 0; step < 4; step++) {
        const a = values[at + ring[step]];
        const b = values[at + ring[step + 4]];
        const c = values[at + ring[step + 8]];
        const d = values[at + ring[step + 12]];
        score += Math.abs(a + c - b - d) - 0.7 * (Math.abs(a - c) + Math.abs(b - d));
        total += a + b + c + d;
      }
      // A thin line also has like opposites, but its centre is not the mean of the ring.
      response[at] = Math.max(0, score - 0.5 * Math.abs(total - 16 * values[at]));
    }

  return peaksOf({ width, height, values: response }, weakest, radius)
    .slice(0, mostKept)
    .map((peak) => {
      const at = Math.floor(peak.y) * width + Math.floor(peak.x);
      const [sin, cos] = [Math.sin, Math.cos].map((wave) =>
        ring.reduce((total, offset, step) => total + values[at + offset] * wave((step * Math.PI) / 4), 0),
      );
      return { ...peak, phase: Math.atan2(sin, cos) };
    });
}
