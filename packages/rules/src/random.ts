/** Spreads every bit of a 32-bit integer over the whole word. */
export function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Numbers from 0 up to but not including 1. */
export type Random = () => number;

/** A small generator that gives the same numbers for the same seed, everywhere. */
export function seededRandom(seed: number): Random {
  const state = Int32Array.of(seed);
  return () => {
    state[0] += 0x9e3779b9;
    return (scramble(state[0]) >>> 2) / 2 ** 30;
  };
}

export const pick = <T>(items: readonly T[], random: Random): T => items[Math.floor(random() * items.length)];
