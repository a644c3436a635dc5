export { analyse } from './analyse.ts';
export { chooseMove } from './choose-move.ts';
export { setTableLoader } from './exact/load.ts';
export { fairness } from './fairness/fairness.ts';
export { randomOpening } from './openings.ts';
export { findPuzzle } from './puzzles/find-puzzle.ts';
export { review } from './review.ts';
export { bytesToSolve } from './solver/solve.ts';
export type * from './types.ts';
