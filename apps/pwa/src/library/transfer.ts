import { parseVariant } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { type Remote, wrap } from 'comlink';
import { html, type TemplateResult } from 'lit';
import type * as Archive from '../storage/archive.ts';
import { seatFor, withoutOwnSide, withSeat } from '../storage/backup.ts';
import { readLibrary } from '../storage/library.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { explained } from '../ui/controls.ts';
import { openChoices, toast } from '../ui/dialog.ts';
import { saveFile } from '../ui/send.ts';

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
export function inWorker<T>(job: (archive: Remote<typeof Archive>) => Promise<T>): Promise<T> {
  const worker = new Worker(new URL('../storage/archive-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<T>((resolve, reject) => {
    worker.onerror = () => reject(new Error(t('noWorker')));
    job(wrap(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
}

async function exportGames(games: (SavedGame | undefined)[], name: string): Promise<void> {
  try {
    const readable = games.filter((game) => game !== undefined);
    const { text, count } = await inWorker((archive) => archive.writeArchive(readable));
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

/** A form's field `seats`. */
export const seatsChoice = (count: number): TemplateResult =>
  html`<label class="check"><input type="checkbox" name="seats" />${explained(t('withSeats', { count }), t('seatsHelp'))}</label>`;

export async function exportAll(): Promise<void> {
  const dismiss = toast(t('gathering'));
  const games = [...(await readLibrary()).values()];
  const seats = games.filter(seatFor).length;
  if (seats > 0) dismiss();
  const form =
    seats > 0 ? await openChoices(t('exportTitle'), () => seatsChoice(seats), t('export')) : new FormData();
  const copies = form?.has('seats') ? games.map((game) => game && withSeat(game)) : games;
  if (form) await exportGames(copies, 'fox-and-geese');
}
