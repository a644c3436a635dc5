export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** The mean of each place in lists of one length. */
export const meanOf = (lists: readonly number[][]): number[] =>
  lists[0].map((_, at) => sum(lists.map((list) => list[at])) / lists.length);

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** The item that scores highest, or the first of those that do. */
export function bestOf<T>(items: readonly T[], scoreOf: (item: T) => number): T {
  const scores = items.map(scoreOf);
  return items[scores.reduce((best, score, at) => (score > scores[best] ? at : best), 0)];
}

export function squaredGap(a: readonly number[], b: readonly number[]): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += (a[at] - b[at]) ** 2;
  return total;
}
