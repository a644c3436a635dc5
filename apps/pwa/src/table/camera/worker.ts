import { BoardWatcher, findBoard, findPrintedBoard, readPhoto } from '@fox-geese/vision';
import { expose } from 'comlink';

let watcher: BoardWatcher;

const vision = {
  findBoard,
  findPrintedBoard,
  readPhoto,
  start(...setUp: ConstructorParameters<typeof BoardWatcher>): void {
    watcher = new BoardWatcher(...setUp);
  },
  get watcher(): BoardWatcher {
    return watcher;
  },
};

export type VisionApi = typeof vision;

expose(vision);
