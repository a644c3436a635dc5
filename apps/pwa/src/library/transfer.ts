import { parseVariant } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { type Remote, wrap } from 'comlink';
import { html, type TemplateResult } from 'lit';
import type { Import } from '../storage/archive.ts';
import { readLibrary, restore, seatFor, withoutOwnSide, withSeat } from '../storage/backup.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { openChoices } from '../ui/dialog.ts';
import { saveFile } from '../ui/send.ts';
import { toast } from '../ui/toast.ts';

const t = catalogue('transfer', {
  noWorker: 'part of the app did not load; reload the page and try again',
  gathering: 'Gathering your games…',
  exported: 'Exported {count, plural, one {# game} other {# games}}.',
  exportedSome:
    'Exported {count, plural, one {# game} other {# games}}. Left out as damaged: {lost, plural, one {# game} other {# games}}.',
  notExported: 'Nothing was exported: {cause}.',
  exportTitle: 'Export all games',
  export: 'Export',
  withSeats: 'Include my seats in {count, plural, one {# live game} other {# live games}}',
  seatsHelp: 'With them you can play on from another device. So can anyone else who gets the copy.',
});

/** Thousands of games take seconds to read or write, so a worker does it. */
function inWorker<T>(
  job: (archive: Remote<typeof import('../storage/archive.ts')>) => Promise<T>,
): Promise<T> {
  const worker = new Worker(new URL('../storage/archive-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<T>((resolve, reject) => {
    worker.onerror = () => reject(new Error(t('noWorker')));
    job(wrap(worker)).then(resolve, reject);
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
  takeGames(await inWorker((archive) => archive.readArchive(input, variant)));

export async function takeGames(read: Import): Promise<ImportReport> {
  const { added, continued } = await restore(read.games);
  return { ...read, games: added, continued, known: read.games.length - added.length - continued.length };
}

async function exportGames(games: (SavedGame | undefined)[], name: string): Promise<void> {
  try {
    const { text, count } = await inWorker((archive) =>
      archive.writeArchive(games.filter((game) => game !== undefined)),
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
  exportGames([withoutOwnSide(game)], parseVariant(game.variant).game.id);

export const seatsChoice = (count: number, choose: (wanted: boolean) => void): TemplateResult =>
  html`<label class="check">
    <input type="checkbox" @change=${({ target }: Event) => choose((target as HTMLInputElement).checked)} />
    <span>${t('withSeats', { count })} <small class="muted">${t('seatsHelp')}</small></span>
  </label>`;

export async function exportAll(): Promise<void> {
  const dismiss = toast(t('gathering'));
  const games = await readLibrary();
  const seats = games.filter(seatFor).length;
  let wanted = false;
  if (seats > 0) {
    dismiss();
    const choice = (): TemplateResult => seatsChoice(seats, (chosen) => (wanted = chosen));
    if (!(await openChoices(t('exportTitle'), choice, t('export')))) return;
  }
  await exportGames(wanted ? games.map((game) => game && withSeat(game)) : games, 'fox-and-geese');
}
