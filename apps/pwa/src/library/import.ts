import { gameTitle, variants } from '@fox-geese/rules';
import { recordLimits } from '@fox-geese/rules/records';
import { type Sentence, say } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { navigate } from '../platform/address.ts';
import { followLanguage } from '../platform/language.ts';
import { gameAddress } from '../round/start.ts';
import { unsaved } from '../storage/games.ts';
import { openDialog } from '../ui/dialog.ts';
import { icon } from '../ui/icons.ts';
import { applyTheme } from '../ui/theme.ts';
import { toast } from '../ui/toast.ts';
import { adoptBelongings, isBelongings, readBelongings } from './belongings.ts';
import { t } from './messages.ts';
import { findLink, openLink } from './pasted-link.ts';
import { type ImportReport, importGames, takeGames } from './transfer.ts';

/** Files, or pasted text. */
export type ImportSource = readonly File[] | string;

const LINES_SHOWN = 20;

async function importFile(file: File, variant?: string): Promise<ImportReport> {
  // One byte past the limit is enough for the reader to refuse a huge file.
  const bytes = await file.slice(0, recordLimits.bytes + 1).arrayBuffer();
  return importGames(new Uint8Array(bytes), variant);
}

const emptyReport: ImportReport = { games: [], continued: [], known: 0, errors: [], notices: [] };

const failure = (error: Error): ImportReport => ({
  ...emptyReport,
  errors: [t.sentence('fileFailed', { cause: error.message })],
});

async function importBelongings(text: string): Promise<ImportReport> {
  const read = readBelongings(text);
  if (typeof read === 'string')
    return { ...emptyReport, errors: [t.sentence(read === 'newer' ? 'carryNewer' : 'carryCut')] };
  const adopted = adoptBelongings(read);
  applyTheme();
  const [report] = await Promise.all([takeGames({ ...emptyReport, games: read.games }), followLanguage()]);
  navigate('#/library');
  return { ...report, adopted };
}

async function importSource(source: ImportSource, variant?: string): Promise<ImportReport> {
  if (typeof source === 'string')
    return (isBelongings(source) ? importBelongings(source) : importGames(source, variant)).catch(failure);
  const all = { ...emptyReport };
  for (const file of source) {
    const { games, continued, known, errors, notices } = await importFile(file, variant).catch(failure);
    const named = (line: Sentence): Sentence =>
      source.length > 1 ? t.sentence('inFile', { file: file.name, line }) : line;
    all.games = all.games.concat(games);
    all.continued = all.continued.concat(continued);
    all.known += known;
    all.errors = all.errors.concat(errors.map(named));
    all.notices = all.notices.concat(notices.map(named));
  }
  return all;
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

/** `amend` is offered where pasted text had a fault. */
function showReport(
  { games, continued, known, errors, notices, adopted }: ImportReport,
  amend?: () => void,
): void {
  const changed = [...games, ...continued];
  const refused = changed.filter(({ id }) => unsaved.has(id)).length;
  const summary = [
    changed.length === 0 && !adopted && t('nothingImported'),
    games.length > 0 && t('imported', { count: games.length }),
    continued.length > 0 && t('continued', { count: continued.length }),
    refused > 0 && t('importNotSaved', { count: refused }),
    known > 0 && t('known', { count: known }),
    adopted && t('carried'),
  ]
    .filter(Boolean)
    .join(' ');
  const open =
    changed.length === 1 ? { label: t('open'), run: () => navigate(gameAddress(changed[0])) } : undefined;
  if (errors.length + notices.length === 0) toast(summary, { action: open });
  else
    openDialog<() => void>(
      t('import'),
      (close) => html`<p>${summary}</p>
        ${lineList(t('errors'), errors, 'bad')} ${lineList(t('notices'), notices, '')}
        <div class="actions">
          ${amend && errors.length > 0 ? html`<button class="button" @click=${() => close(amend)}>${t('editText')}</button>` : nothing}
          <button class="button primary" @click=${() => close()}>${t('done')}</button>
        </div>`,
    ).then((chosen) => chosen?.());
}

/** Imports, and tells the player how it went. A pasted link is opened instead. */
export async function runImport(source: ImportSource, variant?: string): Promise<void> {
  const link = typeof source === 'string' && !isBelongings(source) && findLink(source);
  if (link) return openLink(link);
  const dismiss = toast(t('importing'), { sticky: true });
  const report = await importSource(source, variant);
  dismiss();
  showReport(
    report,
    typeof source === 'string' && !isBelongings(source) ? () => askToImport(source, variant) : undefined,
  );
}

/** Asks for files or text, and imports them. */
export async function askToImport(draft = '', draftVariant = ''): Promise<void> {
  let text = draft;
  let variant = draftVariant;
  const source = await openDialog<ImportSource>(t('importGames'), (close) => {
    const submit = (event: Event): void => {
      event.preventDefault();
      close(text);
    };
    return html`<form class="stack" @submit=${submit}>
      <label class="field">
        ${t('paste')}
        <textarea
          class="input"
          rows="4"
          required
          .value=${draft}
          placeholder="1. d8-c7 a1-b2 2. c7-d6"
          @input=${({ target }: Event) => {
            text = (target as HTMLTextAreaElement).value;
          }}
        ></textarea>
      </label>
      <label class="field">
        ${t('whichGame')}
        <select
          class="input"
          @change=${({ target }: Event) => {
            variant = (target as HTMLSelectElement).value;
          }}
        >
          <option value="">${t('workItOut')}</option>
          ${variants.map((game) => html`<option value=${game.id} ?selected=${game.id === draftVariant}>${say(gameTitle(game))}</option>`)}
        </select>
      </label>
      <div class="actions">
        <button class="button">${t('importText')}</button>
        <label class="button primary file-picker">
          ${icon('upload')}${t('chooseFiles')}
          <input type="file" multiple @change=${({ target }: Event) => close([...((target as HTMLInputElement).files ?? [])])} />
        </label>
      </div>
    </form>`;
  });
  if (source?.length) await runImport(source, variant || undefined);
}
