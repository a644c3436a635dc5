import { html, nothing, type TemplateResult } from 'lit';
import { Screen } from '../element.ts';
import { icon } from '../icons.ts';
import { t } from './messages.ts';
import './print.css';

interface PrintParts {
  title: string;
  about?: string;
  fields?: unknown;
  /** What stands by the button: how many pages there are, or why there are none yet. */
  status: string;
  sheets?: unknown;
}

/** In points: text starts large, for children, and shrinks as far as it must. */
const LARGEST_TYPE = 12;
const SMALLEST_TYPE = 6;
const MM = 96 / 25.4;
/** A sheet's width with its margins. */
const PAPER_WIDTH = 210 * MM;
/** A line less than a sheet holds, since a printer may break lines a little differently. */
const TEXT_HEIGHT = 245 * MM;

function heightOfContent(sheet: HTMLElement): number {
  const content = document.createRange();
  content.selectNodeContents(sheet);
  return content.getBoundingClientRect().height;
}

/** Sets the type of a sheet as large as fits on it, whatever the language and the fonts. */
function fitType(sheet: HTMLElement): void {
  for (let size = LARGEST_TYPE; size >= SMALLEST_TYPE; size -= 0.5) {
    sheet.style.fontSize = `${size}pt`;
    if (heightOfContent(sheet) <= TEXT_HEIGHT) return;
  }
}

/** A few choices beside the sheets as they will be printed. The printer gets the sheets alone. */
export class PrintScreen extends Screen {
  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('resize', () => this.#fitPreview(), { signal: this.signal });
  }

  protected override updated(): void {
    // At full size, since lines break differently in a small preview.
    this.style.removeProperty('--preview');
    for (const sheet of this.querySelectorAll<HTMLElement>('.sheet.fitted')) fitType(sheet);
    this.#fitPreview();
  }

  #fitPreview(): void {
    const width = this.querySelector('.sheets')?.clientWidth;
    if (width) this.style.setProperty('--preview', String(Math.min(1, width / PAPER_WIDTH)));
  }

  protected page({ title, about, fields, status, sheets }: PrintParts): TemplateResult {
    return html`<div class="page printing">
      <div class="stack print-choices">
        <h1>${title}</h1>
        ${about ? html`<p class="muted">${about}</p>` : nothing}
        ${fields}
        <button class="button primary" ?disabled=${!sheets} @click=${() => print()}>${icon('print')}${t('print')}</button>
        <p class="muted small" role="status">${status}</p>
      </div>
      <section class="sheets" aria-label=${t('preview')}>${sheets}</section>
    </div>`;
  }
}
