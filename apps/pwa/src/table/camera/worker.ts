import { findBoard, findPrintedBoard, Lookout, readPhoto } from '@fox-geese/vision';
import { expose } from 'comlink';

let lookout: Lookout;

const vision = {
  findBoard,
  findPrintedBoard,
  readPhoto,
  start(...setUp: ConstructorParameters<typeof Lookout>): void {
    lookout = new Lookout(...setUp);
  },
  get lookout(): Lookout {
    return lookout;
  },
};

export type VisionApi = typeof vision;

expose(vision);
