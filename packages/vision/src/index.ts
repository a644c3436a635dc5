export { findBoard } from './finder.ts';
export { readPhoto } from './photograph.ts';
export type { Picture } from './picture.ts';
export type { CellContent, CellOdds } from './piece-set.ts';
export { findPrintedBoard } from './printed.ts';
export type { PictureProblem } from './quality.ts';
export { BoardWatcher, type Calibration, type Observation } from './watcher.ts';
