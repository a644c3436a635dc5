import { parsePosition, parseVariant, RulesError, type Variant } from '@fox-geese/rules';
import { marksOf, placeBoard, type Xy } from '@fox-geese/vision/grid';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { openDialog } from '../../ui/dialog.ts';
import { AppElement } from '../../ui/element.ts';
import { thumbnail } from '../../ui/game-card.ts';
import { gridOf } from './board-grid.ts';
import { landmarkDiagram } from './grid-drawing.ts';
import { roughMarks } from './grid-marker.ts';
import { t } from './messages.ts';
import { type PhotoCell, type PhotoPosition, photoCellOf, positionsOf } from './photo-position.ts';
import { t as sayProblem } from './session-messages.ts';
import { pixelsOf, type RemoteVision, startVision } from './vision-worker.ts';

const LONGEST_SIDE = 1120;
const MOST_MEGABYTES = 50;
const nextContent = { empty: 'light', light: 'dark', dark: 'empty' } as const;

function faultOf(variant: Variant, position: string): RulesError | undefined {
  try {
    parsePosition(variant, position);
    return undefined;
  } catch (error) {
    if (error instanceof RulesError) return error;
    throw error;
  }
}

/** Reads a photograph of a board, lets a person put the reading right, and sends `read` with the position. */
@customElement('photo-reader')
export class PhotoReader extends AppElement {
  @property({ attribute: false }) variant!: Variant;
  @state() private photo?: { canvas: HTMLCanvasElement; picture: ImageData };
  /** Undefined while the board is being looked for. */
  @state() private marks?: Xy[];
  @state() private cells?: PhotoCell[];
  @state() private trouble = '';
  @state() private turns = 0;
  @state() private swapped = false;
  #vision!: RemoteVision;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#vision = startVision(this.signal, () => {
      this.trouble = sayProblem('broken');
    });
  }

  async #choose(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    input.value = '';
    if (!file) return;
    const tooLarge = file.size > MOST_MEGABYTES * 1e6;
    const bitmap = tooLarge ? undefined : await createImageBitmap(file).catch(() => undefined);
    this.trouble = bitmap ? '' : t(tooLarge ? 'tooLarge' : 'notPicture', { megabytes: MOST_MEGABYTES });
    if (!bitmap) return;
    const canvas = document.createElement('canvas');
    const photo = { canvas, picture: pixelsOf(bitmap, bitmap, canvas, LONGEST_SIDE) };
    bitmap.close();
    Object.assign(this, { photo, marks: undefined, cells: undefined, turns: 0, swapped: false });
    const found = await this.#find(photo.picture);
    if (photo === this.photo) await this.#mark(found ?? []);
  }

  async #find(picture: ImageData): Promise<Xy[] | undefined> {
    const grid = gridOf(this.variant);
    if (grid.checkered) return (await this.#vision.findBoard(picture, [grid.columns]))?.corners;
    const toPicture = await this.#vision.findPrintedBoard(picture, grid);
    return toPicture && marksOf(grid, toPicture);
  }

  async #mark(marks: Xy[]): Promise<void> {
    this.marks = marks;
    const grid = gridOf(this.variant);
    const toPicture = placeBoard(grid, marks);
    if (!toPicture || !this.photo) return;
    const odds = await this.#vision.readPhoto({ picture: this.photo.picture, grid, toPicture });
    if (marks === this.marks) this.cells = odds.map(photoCellOf);
  }

  #correct(cell: number): void {
    this.cells = this.cells?.with(cell, { content: nextContent[this.cells[cell].content], doubtful: false });
  }

  #renderResult(cells: PhotoCell[]): TemplateResult {
    const { variant } = this;
    const positions = positionsOf(variant, cells, this.swapped);
    const read = positions[this.turns % positions.length];
    const fault = faultOf(variant, read.position);
    const swap = (): void => {
      this.swapped = !this.swapped;
    };
    return html`<div class="instruction">
        ${fault ? nothing : thumbnail(variant.id, read.position)}
        <p role="status" class=${fault ? 'notice bad' : ''}>
          ${fault ? t('impossible', { reason: fault.reason }) : t('correct')}
        </p>
      </div>
      <div class="actions">
        <button class="button" ?disabled=${positions.length < 2} @click=${() => this.turns++}>${t('turn')}</button>
        <button class="button" @click=${swap}>${t('swap')}</button>
        <button
          class="button primary"
          ?disabled=${fault !== undefined}
          @click=${() => this.dispatchEvent(new CustomEvent('read', { detail: read }))}
        >${t('use')}</button>
      </div>`;
  }

  #renderPhoto(canvas: HTMLCanvasElement): TemplateResult {
    const { marks, cells } = this;
    const grid = gridOf(this.variant);
    const guidance = (): TemplateResult => {
      if (!marks || marks.length === 4) return html`<p role="status">${t('reading')}</p>`;
      const values = { number: marks.length + 1, size: grid.columns };
      return html`<div class="instruction">
          ${landmarkDiagram(grid, marks.length)}
          <p role="status">${t(grid.checkered ? 'notFound' : 'tapPoint', values)}</p>
        </div>
        <button class="button" @click=${() => this.#mark(roughMarks(grid, canvas))}>${t('byHand')}</button>`;
    };
    return html`<grid-marker
        label=${t('photo')}
        .picture=${canvas}
        .grid=${grid}
        .marks=${marks ?? []}
        .notes=${(cells ?? []).map(({ content, doubtful }) => ({ content, ringed: doubtful }))}
        ?fixed=${!marks}
        @mark=${({ detail }: CustomEvent<Xy[]>) => this.#mark(detail)}
        @cell=${({ detail }: CustomEvent<number>) => this.#correct(detail)}
      ></grid-marker>
      ${cells ? this.#renderResult(cells) : guidance()}`;
  }

  protected override render(): TemplateResult {
    const { photo, trouble } = this;
    return html`<div class="stack">
      ${photo ? this.#renderPhoto(photo.canvas) : html`<p>${t('photoHelp')}</p><p class="muted small">${t('private')}</p>`}
      ${trouble ? html`<p class="notice bad" role="alert">${trouble}</p>` : nothing}
      <label class="button file-picker ${photo ? 'quiet' : 'primary'}">
        ${t(photo ? 'otherPhoto' : 'choosePhoto')}
        <input type="file" accept="image/*" @change=${({ target }: Event) => this.#choose(target as HTMLInputElement)} />
      </label>
    </div>`;
  }
}

/** Resolves with a valid position of the game, or with nothing if the dialog is dismissed. */
export function openPhotoDialog(variant: string): Promise<PhotoPosition | undefined> {
  return openDialog<PhotoPosition>(
    t('photoTitle'),
    (close) => html`<photo-reader
      .variant=${parseVariant(variant)}
      @read=${({ detail }: CustomEvent<PhotoPosition>) => close(detail)}
    ></photo-reader>`,
  );
}
