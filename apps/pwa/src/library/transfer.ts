import { parseVariant } from '@fox-geese/rules';
import { type Remote, wrap } from 'comlink';
import { html, type TemplateResult } from 'lit';
import type * as Archive from '../storage/archive.ts';
import { withoutOwnSide, withSeat } from '../storage/backup.ts';
import { gamesIn, readLibrary } from '../storage/library.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { explained } from '../ui/controls.ts';
import { openChoices, toast } from '../ui/dialog.ts';
import { saveFile } from '../ui/send.ts';
import { t } from './messages.ts';

/** Thousands of games take seconds to read or write, so a worker does it. */
export function inWorker<T>(job: (archive: Remote<typeof Archive>) => Promise<T>): Promise<T> {
  const worker = new Worker(new URL('../storage/archive-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<T>((resolve, reject) => {
    worker.onerror = () => reject(new Error(t('noWorker')));
    job(wrap(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
}

/** `total` also counts the games that could not be read. */
async function exportGames(games: SavedGame[], name: string, total = games.length): Promise<void> {
  try {
    const { text, count } = await inWorker((archive) => archive.writeArchive(games));
    const day = new Date().toLocaleDateString('sv');
    if (count > 0) saveFile(new Blob([text], { type: 'application/x-pdn' }), `${name}-${day}.pdn`);
    const lost = total - count;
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
  const library = await readLibrary();
  const games = gamesIn(library);
  const seats = games.map(withSeat).filter(({ seat }) => seat).length;
  if (seats > 0) dismiss();
  const form = seats
    ? await openChoices(t('exportTitle'), () => seatsChoice(seats), t('export'))
    : new FormData();
  if (form) await exportGames(form.has('seats') ? games.map(withSeat) : games, 'fox-and-geese', library.size);
}
