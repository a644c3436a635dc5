// What all the printed pages share.

import { boardPicture, geometryOf, pictureUrl } from '@fox-geese/board/art';
import { moveMark } from '@fox-geese/board/paper';
import { type Game, parseShape, parseVariant, type Side } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { action } from './controls.ts';
import { Screen } from './element.ts';
import './print.css';

export const t = catalogue('print', {
  print: 'Print',
  paper:
    '{count, plural, one {This is one page} other {These are # pages}}, for A4 or Letter paper. Print on one side only.',
  preview: 'What will be printed',

  kitAbout: 'Print the board, the pieces to cut out and the rules.',
  size: 'Size of the board',
  sheets: '{count, plural, one {One sheet} other {# sheets}}',
  sizeHelp: 'Each piece will be {width, number} mm wide.',
  unplayable: 'These rules cannot be printed',
  unplayableHelp: '{reason, capital}.',
  board: 'The board',
  boardPart: 'The board, sheet {number} of {count}',
  keepMarks: 'Keep the eight round marks, because the camera finds the board by them.',
  cutAndJoin:
    'Cut along the dashed lines, and glue each cut edge over its grey strip so that the lines meet.',
  glue: 'Glue sheet {number} here',
  pieces: 'The pieces',
  cutOut: 'Glue this sheet to card, and then cut the pieces out.',
  spares: '{count, plural, one {One piece is a spare} other {# pieces are spares}}, for later in the game.',
  counters: '{count, plural, one {The counter is} other {The # counters are}} for keeping count.',
  start: 'The start',
  scan: 'Scan this code, and a phone will referee your game by these rules.',
  code: 'A QR code that opens the referee',

  gamePaper: 'It fits A4 or Letter paper.',
  badLink: 'This game cannot be printed',
  player: '{side, capital}: {name}',
  after: 'After {move}',
  ending: '{headline}. {why}.',

  puzzlesAbout: 'The solutions are on a page of their own.',
  finding: 'Finding puzzle {number} of {count}…',
  others: 'Other puzzles',
  task: 'Each puzzle has one right first move. Draw it on the board.',
  solutions: 'Solutions',
});

/** In millimetres, what lies under a sheet's heading. With margins it fits both A4 and Letter, as print.css has it. */
export const ROOM = { width: 190, height: 230 };

export const heading = (game: string, part: string, help: (string | false)[] = []): TemplateResult =>
  html`<header class="sheet-heading">
    <h2><span>${part}</span> <span class="truncate" translate="no">${game}</span></h2>
    <p>${help.filter(Boolean).join(' ')}</p>
  </header>`;

interface DiagramView {
  /** For those who cannot see it. Empty where a caption says it. */
  label?: string;
  orientation?: Side;
  /** Moves to draw as arrows. */
  moves?: readonly string[];
  coordinates?: boolean;
}

export function diagram({ variant, position }: Game, view: DiagramView): TemplateResult {
  const { label = '', orientation, moves = [], coordinates = true } = view;
  const picture = boardPicture(variant, {
    position,
    orientation,
    coordinates,
    theme: 'paper',
    overlay: (geometry) => moves.flatMap((move) => moveMark(geometry, parseShape(move)?.path ?? [])),
  });
  // With its shape given, a sheet can be measured before its pictures have loaded.
  const { width, height } = geometryOf(parseVariant(variant), 'geese', { coordinates });
  return html`<img class="diagram" alt=${label} width=${width} height=${height} src=${pictureUrl(picture)} />`;
}

interface PrintParts {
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

/** Sets the type of a sheet as large as fits on it, whatever the language and the fonts. */
function fitType(sheet: HTMLElement): void {
  const content = document.createRange();
  content.selectNodeContents(sheet);
  for (let size = LARGEST_TYPE; size >= SMALLEST_TYPE; size -= 0.5) {
    sheet.style.fontSize = `${size}pt`;
    if (content.getBoundingClientRect().height <= TEXT_HEIGHT) return;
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

  protected page({ about, fields, status, sheets }: PrintParts): TemplateResult {
    return html`<div class="page printing">
      <div class="stack print-choices">
        <h1>${this.heading()}</h1>
        ${about ? html`<p class="muted">${about}</p>` : nothing}
        ${fields}
        ${action('print', t('print'), !!sheets && (() => print()), 'primary')}
        <p class="muted small" role="status">${status}</p>
      </div>
      <section class="stack sheets" aria-label=${t('preview')}>${sheets}</section>
    </div>`;
  }
}
