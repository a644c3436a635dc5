import { gameTitle, variants } from '@fox-geese/rules';
import { recordLimits } from '@fox-geese/rules/records';
import { type Sentence, say } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { navigate } from '../platform/address.ts';
import { followLanguage } from '../platform/language.ts';
import { gameAddress } from '../round/start.ts';
import type { Import } from '../storage/archive.ts';
import { restore, type TakenIn } from '../storage/backup.ts';
import { unsaved } from '../storage/games.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { t as app, button, field, icon, select, submitted } from '../ui/controls.ts';
import { openDialog, toast } from '../ui/dialog.ts';
import { applyTheme } from '../ui/theme.ts';
import { adoptBelongings, isBelongings, readBelongings } from './belongings.ts';
import { t } from './messages.ts';
import { findLink, openLink } from './pasted-link.ts';
import { inWorker } from './transfer.ts';

const LINES_SHOWN = 20;

/** What became of one file, or of pasted text. */
interface ImportReport extends Partial<Import & TakenIn> {
  /** Settings and the like came with the games, and are stored. */
  adopted?: boolean;
}

async function importRecords(source: File | string, variant?: string): Promise<ImportReport> {
  try {
    // One byte past the limit is enough for the reader to refuse a huge file.
    const cut = source instanceof File ? source.slice(0, recordLimits.bytes + 1) : source;
    const input = cut instanceof Blob ? new Uint8Array(await cut.arrayBuffer()) : cut;
    const read = await inWorker((archive) => archive.readArchive(input, variant));
    return { ...read, ...(await restore(read.games)) };
  } catch (error) {
    return { errors: [t.sentence('fileFailed', { cause: (error as Error).message })] };
  }
}

async function importBelongings(text: string): Promise<ImportReport> {
  const read = readBelongings(text);
  if (typeof read === 'string') return { errors: [t.sentence(read === 'newer' ? 'carryNewer' : 'carryCut')] };
  const adopted = adoptBelongings(read);
  applyTheme();
  const [taken] = await Promise.all([restore(read.games), followLanguage()]);
  navigate('#/library');
  return { ...taken, games: read.games, adopted };
}

function lineList(title: string, lines: Sentence[], tone: string): TemplateResult | typeof nothing {
  if (lines.length === 0) return nothing;
  const more = lines.length - LINES_SHOWN;
  return html`<div class="notice small ${tone}">
    <b>${title}</b>
    <ul>
      ${lines.slice(0, LINES_SHOWN).map((line) => html`<li>${say(line)}</li>`)}
      ${more > 0 ? html`<li>${t('andMore', { count: more })}</li>` : nothing}
    </ul>
  </div>`;
}

function summarise(reports: ImportReport[]): string {
  const count = (kind: 'games' | keyof TakenIn): number =>
    reports.flatMap((report) => report[kind] ?? []).length;
  const changed = reports.flatMap(changedBy);
  const isAdopted = reports[0].adopted;
  const told = (code: 'imported' | 'continued' | 'importNotSaved' | 'known', count: number): string | false =>
    count > 0 && t(code, { count });
  const lines = [
    changed.length === 0 && !isAdopted && t('nothingImported'),
    told('imported', count('added')),
    told('continued', count('continued')),
    told('importNotSaved', changed.filter(({ id }) => unsaved.has(id)).length),
    told('known', count('games') - changed.length),
    isAdopted && t('carried'),
  ];
  return lines.filter(Boolean).join(' ');
}

const changedBy = ({ added = [], continued = [] }: ImportReport): SavedGame[] => [...added, ...continued];

/** Imports files or pasted text, and tells the player how it went. A pasted link is opened instead. */
export async function runImport(source: readonly File[] | string, variant?: string): Promise<void> {
  const records = typeof source === 'string' && !isBelongings(source) && source;
  const link = records && findLink(records);
  if (link) return openLink(link);
  const dismiss = toast(t('importing'), { sticky: true });
  const files = typeof source === 'string' ? [] : source;
  const reports: ImportReport[] = [];
  if (typeof source === 'string')
    reports.push(await (records ? importRecords(source, variant) : importBelongings(source)));
  for (const file of files) reports.push(await importRecords(file, variant));
  dismiss();

  const named = (line: Sentence, index: number): Sentence =>
    files.length > 1 ? t.sentence('inFile', { file: files[index].name, line }) : line;
  const [errors, notices] = (['errors', 'notices'] as const).map((kind) =>
    reports.flatMap((report, index) => report[kind]?.map((line) => named(line, index)) ?? []),
  );
  const [first, second] = reports.flatMap(changedBy);
  const open = first && !second ? { label: t('open'), run: () => navigate(gameAddress(first)) } : undefined;
  if (errors.length + notices.length === 0) return void toast(summarise(reports), { action: open });
  const amend = await openDialog<boolean>(
    t('import'),
    (close) => html`<p>${summarise(reports)}</p>
      ${lineList(t('errors'), errors, 'bad')} ${lineList(t('notices'), notices, '')}
      <div class="actions">
        ${records && errors.length > 0 ? button(t('editText'), () => close(true)) : nothing}
        ${button(app('done'), () => close(), 'primary')}
      </div>`,
  );
  if (amend && records) await askToImport(records, variant);
}

/** Asks for files or text, and imports them. */
export async function askToImport(draft = '', variant?: string): Promise<void> {
  const games = [
    { id: undefined, label: t('workItOut') },
    ...variants.map((game) => ({ id: game.id, label: say(gameTitle(game)) })),
  ];
  const source = await openDialog<File[] | string>(
    t('importGames'),
    (close) => html`<form class="stack" @submit=${submitted(close)}>
      ${field(t('paste'), html`<textarea class="input" rows="4" required .value=${draft} placeholder="1. d8-c7 a1-b2 2. c7-d6"></textarea>`)}
      ${select(t('whichGame'), games, variant, (id) => (variant = id))}
      <div class="actions">
        <button class="button">${t('importText')}</button>
        <label class="button primary file-picker">
          ${icon('upload')}${t('chooseFiles')}
          <input type="file" multiple @change=${({ target }: Event) => close([...((target as HTMLInputElement).files ?? [])])} />
        </label>
      </div>
    </form>`,
  );
  if (source?.length) await runImport(source, variant);
}

const isOurs = (text: string): boolean => isBelongings(text) || findLink(text) !== undefined;

/** For a browser that keeps its clipboard to itself, or a clipboard that holds something else. */
function askForText(draft: string | undefined, problem: boolean): Promise<string | undefined> {
  return openDialog<string>(t('pasteLink'), (close) => {
    const takeAtOnce = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData('text') ?? '';
      if (!isOurs(text)) return;
      event.preventDefault();
      close(text);
    };
    return html`<form class="stack" @submit=${submitted(close)}>
      ${problem ? html`<p class="notice bad" role="alert">${t('noLink')}</p>` : nothing}
      ${field(t('pasteHelp'), html`<textarea class="input" rows="3" required autofocus .value=${draft ?? ''} @paste=${takeAtOnce}></textarea>`)}
      <button class="button primary">${t('open')}</button>
    </form>`;
  });
}

/** Opens the link, or takes in the library, that was copied. Safari shows its clipboard only within a tap. */
export async function paste(): Promise<void> {
  let text: string | undefined = (await navigator.clipboard?.readText?.().catch(() => '')) ?? '';
  for (let draft: string | undefined; !isOurs(text); draft = text) {
    text = await askForText(draft, text !== '');
    if (text === undefined) return;
  }
  await runImport(text);
}
