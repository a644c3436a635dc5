/**
 * Scores are for the side to move, and fall in three bands. An estimate is in hundredths of the log-odds of
 * winning, so it means the same in every game. Above those are wins by a table or by the stall rules, which depend on
 * how the position was reached. Above that is a forced win, less one for each ply that it takes.
 */
export type Score = number;

export const ESTIMATE_LIMIT = 5000;
export const TABLE_WIN = 5500;
export const STALLED_WIN = 6000;
export const FORCED = 9000;
export const WIN = 10_000;

export const isForced = (score: Score): boolean => Math.abs(score) > FORCED;

/** How many plies a forced win or loss takes. */
export const pliesOf = (score: Score): number => WIN - Math.abs(score);
