import { parentPort } from 'node:worker_threads';
import { analyse, chooseMove } from '@fox-geese/engine';
import { serveEngine } from '@fox-geese/engine/serve';

if (parentPort) serveEngine(parentPort, { analyse, chooseMove });
