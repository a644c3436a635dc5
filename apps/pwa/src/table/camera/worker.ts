import { BoardWatcher, findBoard, readPhoto } from '@fox-geese/vision';
import { expose } from 'comlink';

const vision = {
  findBoard,
  readPhoto,
  watcher: undefined as BoardWatcher | undefined,
  start(...setUp: ConstructorParameters<typeof BoardWatcher>): void {
    this.watcher = new BoardWatcher(...setUp);
  },
};

export type VisionApi = typeof vision;

expose(vision);
