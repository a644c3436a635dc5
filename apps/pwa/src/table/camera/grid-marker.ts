import {
  type BoardGrid,
  centreOf,
  extentOf,
  landmarksOf,
  placeBoard,
  project,
  type Xy,
} from '@fox-geese/vision/grid';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { AppElement } from '../../ui/element.ts';
import { toast } from '../../ui/toast.ts';
import { type CellNote, gridOver } from './grid-drawing.ts';
import { t } from './messages.ts';
import './camera.css';

const ZOOM = 3;
const arrows: Record<string, Xy> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A grid in the middle of the picture, to be dragged into place. */
export function roughMarks(grid: BoardGrid, { width, height }: HTMLCanvasElement): Xy[] {
  const { columns, rows } = extentOf(grid);
  const scale = 0.7 * Math.min(width / columns, height / rows);
  return landmarksOf(grid).map(({ x, y }) => ({
    x: width / 2 + (x - columns / 2) * scale,
    y: height / 2 + (y - rows / 2) * scale,
  }));
}

function clockwise(marks: Xy[]): Xy[] {
  const [x, y] = (['x', 'y'] as const).map((axis) =>
    marks.reduce((total, mark) => total + mark[axis] / 4, 0),
  );
  return marks.toSorted((a, b) => Math.atan2(a.y - y, a.x - x) - Math.atan2(b.y - y, b.x - x));
}

/**
 * A picture with a board's grid over it, and four handles to place it by, under a magnifier.
 * It sends `mark` with the marks after each tap or drag: the grid is placed once there are four.
 * A tap elsewhere on a placed grid sends `cell`.
 */
@customElement('grid-marker')
export class GridMarker extends AppElement {
  @property({ attribute: false }) picture!: HTMLCanvasElement;
  @property() label = '';
  @property({ attribute: false }) grid!: BoardGrid;
  @property({ attribute: false }) marks: readonly Xy[] = [];
  @property({ attribute: false }) notes: readonly (CellNote | undefined)[] = [];
  @property({ type: Boolean }) fixed = false;
  /** The mark under the finger, and how far from the finger it was when taken. */
  @state() private held?: { index: number; marks: Xy[]; offset: Xy };
  @query('.magnifier canvas') private magnifier?: HTMLCanvasElement;

  #pointed({ clientX, clientY }: MouseEvent, offset: Xy = { x: 0, y: 0 }): Xy {
    const box = this.picture.getBoundingClientRect();
    const scale = this.picture.width / box.width;
    return { x: (clientX - box.left) * scale + offset.x, y: (clientY - box.top) * scale + offset.y };
  }

  /** A handle that left the picture could not be taken again. */
  #within({ x, y }: Xy): Xy {
    const { width, height } = this.picture;
    return { x: Math.max(0, Math.min(width, x)), y: Math.max(0, Math.min(height, y)) };
  }

  #press(event: PointerEvent, index = this.marks.length): void {
    if (this.fixed || index > 3 || this.held || event.button !== 0) return;
    const finger = this.#pointed(event);
    const marks = [...this.marks];
    marks[index] ??= finger;
    this.held = { index, marks, offset: { x: marks[index].x - finger.x, y: marks[index].y - finger.y } };
    (event.target as Element).setPointerCapture(event.pointerId);
  }

  #drag(event: PointerEvent): void {
    const { held } = this;
    if (held) this.held = { ...held, marks: held.marks.with(held.index, this.#pointed(event, held.offset)) };
  }

  #release(event: PointerEvent): void {
    const { held, grid } = this;
    this.held = undefined;
    const toPicture = placeBoard(grid, this.marks);
    if (held) this.#offer(held.marks);
    else if (toPicture && !this.fixed) {
      const finger = this.#pointed(event);
      const gapTo = (cell: number): number => {
        const { x, y } = project(toPicture, centreOf(grid, cell).x, centreOf(grid, cell).y);
        return Math.hypot(x - finger.x, y - finger.y);
      };
      this.dispatchEvent(
        new CustomEvent('cell', { detail: grid.points.toSorted((a, b) => gapTo(a) - gapTo(b))[0] }),
      );
    }
  }

  #step(event: KeyboardEvent, index: number): void {
    const arrow = arrows[event.key];
    if (!arrow) return;
    event.preventDefault();
    const [{ x, y }, stride] = [this.marks[index], event.shiftKey ? 12 : 2];
    this.#offer(this.marks.with(index, { x: x + arrow.x * stride, y: y + arrow.y * stride }));
  }

  #offer(marks: Xy[]): void {
    const { grid } = this;
    // A checkerboard's corners are all alike, so they may be tapped in any order.
    const orders = grid.checkered ? [marks, clockwise(marks)] : [marks];
    const usable = marks.length < 4 ? marks : orders.find((order) => placeBoard(grid, order));
    if (!usable) toast(t('outOfOrder'));
    if (usable || this.marks.length < 4)
      this.dispatchEvent(new CustomEvent('mark', { detail: usable ?? [] }));
  }

  protected override updated(): void {
    const { held, magnifier, picture } = this;
    const context = magnifier?.getContext('2d');
    if (!held || !magnifier || !context) return;
    const { x, y } = held.marks[held.index];
    const side = (magnifier.clientWidth * picture.width) / picture.clientWidth / ZOOM;
    context.clearRect(0, 0, magnifier.width, magnifier.height);
    context.drawImage(
      picture,
      x - side / 2,
      y - side / 2,
      side,
      side,
      0,
      0,
      magnifier.width,
      magnifier.height,
    );
  }

  protected override render(): TemplateResult {
    const { picture, held } = this;
    const { width, height } = picture;
    const marks = held?.marks ?? this.marks;
    const handles = this.fixed ? [] : marks.map((mark) => this.#within(mark));
    return html`<div
      class="marked-picture"
      style=${styleMap({ '--ratio': width / height })}
      @pointerdown=${(event: PointerEvent) => this.#press(event)}
      @pointermove=${this.#drag}
      @pointerup=${this.#release}
      @pointercancel=${() => {
        this.held = undefined;
      }}
    >
      ${picture}
      <svg role="img" aria-label=${this.label} viewBox="0 0 ${width} ${height}">
        ${gridOver(this.grid, marks, held ? [] : this.notes)}
      </svg>
      ${handles.map(
        ({ x, y }, index) => html`<button
          type="button"
          class="handle"
          aria-label=${t('handle', { number: index + 1 })}
          style=${styleMap({ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` })}
          @pointerdown=${(event: PointerEvent) => this.#press(event, index)}
          @keydown=${(event: KeyboardEvent) => this.#step(event, index)}
        ><span translate="no">${index + 1}</span></button>`,
      )}
      ${
        held
          ? html`<div class="magnifier ${marks[held.index].x < width / 2 ? 'right' : 'left'}">
              <canvas width="240" height="240"></canvas>
            </div>`
          : nothing
      }
    </div>`;
  }
}
