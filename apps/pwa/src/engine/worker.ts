import * as engine from '@fox-geese/engine';
import { coach } from '@fox-geese/engine/coach';
import { serveEngine } from '@fox-geese/engine/serve';

serveEngine(self, { ...engine, ...coach });
