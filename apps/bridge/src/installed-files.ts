import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Paths are from the built command, whose neighbours are the same in a checkout and in the package. */
const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const appFolder = beside('../../pwa/dist');
/** The package holds the engine's tables here alone. */
export const libraryFolder = beside('../../../dist');
export const udevRulesFile = beside('../../../firmware-docs/70-fox-geese.rules');
export const engineWorkerFile = beside('engine-worker.js');

export const loadTable = (file: string): Promise<Uint8Array> => readFile(join(libraryFolder, 'tables', file));
