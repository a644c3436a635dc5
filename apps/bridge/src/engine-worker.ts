import { parentPort } from 'node:worker_threads';
import { analyse, chooseMove } from '@fox-geese/engine';
import { serveEngine } from '@fox-geese/engine/serve';

if (parentPort)
  serveEngine(parentPort as unknown as Parameters<typeof serveEngine>[0], { analyse, chooseMove });
