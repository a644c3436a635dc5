import { parseVariant } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import type { Import } from '../storage/archive.ts';
import type { Jobs } from '../storage/archive-worker.ts';
import { queueWrite, writeGame } from '../storage/games.ts';
import { addGames, gameIds, readAllGames } from '../storage/library.ts';
import { mergeGames, occasionOf } from '../storage/merge.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { saveFile } from './save-file.ts';
import { toast } from './toast.ts';

const t = catalogue('transfer', {
  noWorker: 'part of the app did not load; reload the page and try again',
  gathering: 'Gathering your games…',
  exported: 'Exported {count, plural, one {# game} other {# games}}.',
  exportedSome:
    'Exported {count, plural, one {# game} other {# games}}. Left out as damaged: {lost, plural, one {# game} other {# games}}.',
  notExported: 'Nothing was exported: {cause}.',
});

/** Thousands of games take seconds to read or write, so a worker does it. */
function inWorker<Name extends keyof Jobs>(
  name: Name,
  ...inputs: Parameters<Jobs[Name]>
): Promise<ReturnType<Jobs[Name]>> {
  const worker = new Worker(new URL('../storage/archive-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<ReturnType<Jobs[Name]>>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => reject(new Error(t('noWorker')));
    worker.postMessage([name, ...inputs]);
  }).finally(() => worker.terminate());
}

export interface ImportReport extends Import {
  /** Stored games of which the file had a later copy. They are not among `games`. */
  continued: SavedGame[];
  /** How many of the file's games the library had already. */
  known: number;
  /** Settings and the like came with the games, and are stored. */
  adopted?: boolean;
}

export const importGames = async (input: string | Uint8Array, variant?: string): Promise<ImportReport> =>
  takeGames(await inWorker('readArchive', input, variant));

/** Adds games to the library. A stored game is replaced only by a copy that holds all of it. */
export async function takeGames(read: Import): Promise<ImportReport> {
  const taken = new Set(await gameIds());
  const mayBeStored = read.games.some(occasionOf) ? [...taken] : read.games.map(({ id }) => id);
  const stored = (await readAllGames(mayBeStored)).filter((game) => game !== undefined);
  const { added, continued } = mergeGames(read.games, stored, taken);
  await addGames(added);
  for (const game of continued) await queueWrite(() => writeGame(game));
  return { ...read, games: added, continued, known: read.games.length - added.length - continued.length };
}

async function exportGames(games: (SavedGame | undefined)[], name: string): Promise<void> {
  try {
    const { text, count } = await inWorker(
      'writeArchive',
      games.filter((game) => game !== undefined),
    );
    const day = new Date().toLocaleDateString('sv');
    if (count > 0) saveFile(new Blob([text], { type: 'application/x-pdn' }), `${name}-${day}.pdn`);
    const lost = games.length - count;
    toast(t(lost ? 'exportedSome' : 'exported', { count, lost }));
  } catch (error) {
    toast(t('notExported', { cause: (error as Error).message }));
  }
}

export const exportGame = (game: SavedGame): Promise<void> =>
  exportGames([game], parseVariant(game.variant).game.id);

export async function exportAll(): Promise<void> {
  toast(t('gathering'));
  await exportGames(await readAllGames(await gameIds()), 'fox-and-geese');
}
