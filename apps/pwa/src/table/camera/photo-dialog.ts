import { orRefusal, parsePosition, parseVariant, RulesError, type Variant } from '@fox-geese/rules';
import type { Picture } from '@fox-geese/vision';
import type { Xy } from '@fox-geese/vision/geometry';
import { marksOf, placeBoard, withOtherSizes } from '@fox-geese/vision/grid';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { button } from '../../ui/controls.ts';
import { openDialog } from '../../ui/dialog.ts';
import { AppElement } from '../../ui/element.ts';
import { thumbnail } from '../../ui/game-card.ts';
import { gridOf } from './board-grid.ts';
import './grid-marker.ts';
import { sayProblem, t } from './messages.ts';
import { mostFoxes, type PhotoCell, type PhotoPosition, photoCellOf, positionsOf } from './photo-position.ts';
import { pixelsOf, type RemoteVision, startVision } from './vision-worker.ts';

const LONGEST_SIDE = 1120;
const MOST_MEGABYTES = 50;
const nextContent = { empty: 'light', light: 'dark', dark: 'empty' } as const;

/** Reads a photograph of a board, lets a person put the reading right, and gives the position to `done`. */
@customElement('photo-reader')
export class PhotoReader extends AppElement {
  @property({ attribute: false }) variant!: Variant;
  done!: (read: PhotoPosition) => void;
  @state() private photo?: { canvas: HTMLCanvasElement; picture: Picture };
  @state() private marks?: Xy[];
  @state() private isSearching = false;
  @state() private cells?: PhotoCell[];
  /** What a person has put right, by cell. It outlasts any change to the grid. */
  private corrections: PhotoCell[] = [];
  @state() private trouble = '';
  @state() private turns = 0;
  @state() private swapped = false;
  #vision!: RemoteVision;

  protected override enter(): void {
    this.#vision = startVision(this.signal, () => (this.trouble = sayProblem('broken')));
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
    Object.assign(this, { corrections: [], isSearching: true });
    const grid = gridOf(this.variant);
    const found = await this.#vision.findBoard(photo.picture, withOtherSizes(grid));
    if (photo !== this.photo) return;
    this.isSearching = false;
    if (found?.grid.columns === grid.columns) await this.#mark(marksOf(grid, found.toPicture));
    else if (found) this.trouble = sayProblem('other-size');
  }

  async #mark(marks: Xy[]): Promise<void> {
    const grid = gridOf(this.variant);
    const toPicture = placeBoard(grid, marks);
    if (!toPicture || !this.photo) return;
    Object.assign(this, { marks, trouble: '' });
    const photo = { picture: this.photo.picture, grid, toPicture };
    const odds = await this.#vision.readPhoto(photo, { fewer: mostFoxes(this.variant) });
    if (marks === this.marks) this.cells = odds.map(photoCellOf);
  }

  #correct(cell: number, { content }: PhotoCell): void {
    this.corrections[cell] = { content: nextContent[content], doubtful: false };
    this.requestUpdate();
  }

  #renderResult(cells: PhotoCell[]): TemplateResult {
    const { variant } = this;
    const positions = positionsOf(variant, cells, this.swapped);
    const read = positions[this.turns % positions.length];
    const parsed = orRefusal(() => parsePosition(variant, read.position));
    const fault = parsed instanceof RulesError && parsed;
    return html`<div class=${fault ? nothing : 'pictured'}>
        ${fault ? nothing : thumbnail(variant.id, read.position)}
        <p role="status" class=${fault ? 'notice bad' : ''}>
          ${fault ? t('impossible', { reason: fault.reason }) : t('correct')}
        </p>
      </div>
      <div class="actions">
        ${button(t('turn'), positions.length > 1 && (() => this.turns++))}
        ${button(t('swap'), () => (this.swapped = !this.swapped))}
        ${button(t('use'), !fault && (() => this.done(read)), 'primary')}
      </div>`;
  }

  #renderPhoto(canvas: HTMLCanvasElement): TemplateResult {
    const { marks, corrections, isSearching } = this;
    const cells = this.cells?.map((seen, cell) => corrections[cell] ?? seen);
    return html`<grid-marker
        label=${t('photo')}
        .picture=${canvas}
        .grid=${gridOf(this.variant)}
        .marks=${marks}
        hint=${t('notFound')}
        .cells=${cells ?? []}
        ?fixed=${isSearching}
        @mark=${({ detail }: CustomEvent<Xy[]>) => this.#mark(detail)}
        @cell=${({ detail }: CustomEvent<number>) => cells && this.#correct(detail, cells[detail])}
      ></grid-marker>
      ${cells ? this.#renderResult(cells) : isSearching || marks ? html`<p role="status">${t('reading')}</p>` : nothing}`;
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
export const openPhotoDialog = (variant: string): Promise<PhotoPosition | undefined> =>
  openDialog<PhotoPosition>(
    t('photoTitle'),
    (close) => html`<photo-reader .variant=${parseVariant(variant)} .done=${close}></photo-reader>`,
  );
