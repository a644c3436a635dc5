import type { Xy } from '@fox-geese/vision/geometry';
import { type BoardGrid, cellNearest, extentOf, landmarksOf, placeBoard } from '@fox-geese/vision/grid';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { button } from '../../ui/controls.ts';
import { toast } from '../../ui/dialog.ts';
import { AppElement } from '../../ui/element.ts';
import { gridOver, landmarkDiagram } from './grid-drawing.ts';
import { t } from './messages.ts';
import type { PhotoCell } from './photo-position.ts';
import './camera.css';

const ZOOM = 3;
const LENS = 240;
/** In pixels of the screen. A finger that moves less has tapped. */
const LEAST_DRAG = 4;
const arrows = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];

/** A grid in the middle of the picture, to be dragged into place. */
function roughMarks(grid: BoardGrid, { width, height }: HTMLCanvasElement): Xy[] {
  const { columns, rows } = extentOf(grid);
  const scale = 0.7 * Math.min(width / columns, height / rows);
  return landmarksOf(grid).map(({ x, y }) => ({
    x: width / 2 + (x - columns / 2) * scale,
    y: height / 2 + (y - rows / 2) * scale,
  }));
}

function clockwise(marks: Xy[]): Xy[] {
  const [x, y] = (['x', 'y'] as const).map((axis) => marks.reduce((sum, mark) => sum + mark[axis] / 4, 0));
  return marks.toSorted((a, b) => Math.atan2(a.y - y, a.x - x) - Math.atan2(b.y - y, b.x - x));
}

/**
 * A picture with a board's grid over it, and four handles to place it by, under a magnifier.
 * With no `marks` it asks for four taps. It sends `mark` after the last of them, and after each drag.
 * A tap on a placed grid sends `cell`, even through a handle.
 */
@customElement('grid-marker')
export class GridMarker extends AppElement {
  @property({ attribute: false }) picture!: HTMLCanvasElement;
  @property() label = '';
  @property({ attribute: false }) grid!: BoardGrid;
  @property({ attribute: false }) marks?: readonly Xy[];
  /** What to try before tapping. */
  @property() hint = '';
  @property({ attribute: false }) cells: readonly PhotoCell[] = [];
  @property({ type: Boolean }) fixed = false;
  @state() private taps: readonly Xy[] = [];
  /** The mark under the finger, with the marks and the finger as they were when it was taken. */
  @state() private held?: { index: number; marks: Xy[]; from: Xy; finger: PointerEvent };
  @query('.magnifier') private magnifier?: HTMLCanvasElement;

  get #scale(): number {
    return this.picture.width / this.picture.clientWidth;
  }

  #pointed({ clientX, clientY }: MouseEvent): Xy {
    const box = this.picture.getBoundingClientRect();
    return { x: (clientX - box.left) * this.#scale, y: (clientY - box.top) * this.#scale };
  }

  #press(finger: PointerEvent, index = this.marks ? -1 : this.taps.length): void {
    if (this.fixed || index < 0 || this.held || finger.button !== 0) return;
    const { marks = this.taps } = this;
    const from = marks[index] ?? this.#pointed(finger);
    this.held = { index, marks: marks.toSpliced(index, 1, from), from, finger };
    (finger.target as Element).setPointerCapture(finger.pointerId);
  }

  #drag({ clientX, clientY }: PointerEvent): void {
    if (!this.held) return;
    const { index, marks, from, finger } = this.held;
    const [across, down] = [clientX - finger.clientX, clientY - finger.clientY];
    if (marks[index] === from && Math.hypot(across, down) < LEAST_DRAG) return;
    const to = { x: from.x + across * this.#scale, y: from.y + down * this.#scale };
    this.held = { ...this.held, marks: marks.with(index, to) };
  }

  #release(event: PointerEvent): void {
    const { held, grid, marks } = this;
    this.held = undefined;
    const toPicture = marks && placeBoard(grid, marks);
    const tapped = toPicture && cellNearest({ grid, toPicture }, this.#pointed(event));
    if (held && (!toPicture || held.marks[held.index] !== held.from)) this.#offer(held.marks);
    else if (toPicture) this.dispatchEvent(new CustomEvent('cell', { detail: tapped }));
  }

  #step(event: KeyboardEvent, marks: readonly Xy[], index: number): void {
    if (!arrows.includes(event.key)) return;
    event.preventDefault();
    const [angle, stride] = [(arrows.indexOf(event.key) * Math.PI) / 2, event.shiftKey ? 12 : 2];
    const { x, y } = marks[index];
    this.#offer(marks.with(index, { x: x + stride * Math.cos(angle), y: y + stride * Math.sin(angle) }));
  }

  #offer(marks: Xy[]): void {
    this.taps = marks.length < 4 ? marks : [];
    // A checkerboard's corners are all alike, so they may be tapped in any order.
    const orders = this.grid.checkered ? [marks, clockwise(marks)] : [marks];
    const usable = orders.find((order) => placeBoard(this.grid, order));
    if (usable) this.dispatchEvent(new CustomEvent('mark', { detail: usable }));
    else if (marks.length === 4) toast(t('outOfOrder'));
  }

  protected override updated(): void {
    if (this.marks && this.taps.length > 0) this.taps = [];
    const { held, magnifier, picture } = this;
    const context = magnifier?.getContext('2d');
    if (!held || !magnifier || !context) return;
    const { x, y } = held.marks[held.index];
    const side = (magnifier.clientWidth * this.#scale) / ZOOM;
    context.clearRect(0, 0, LENS, LENS);
    context.drawImage(picture, x - side / 2, y - side / 2, side, side, 0, 0, LENS, LENS);
    Object.assign(context, { strokeStyle: '#5dffa0', lineWidth: 2 });
    context.stroke(new Path2D(`M0 ${LENS / 2}H${LENS}M${LENS / 2} 0V${LENS}`));
  }

  protected override render(): TemplateResult {
    const { picture, grid, held, taps } = this;
    const { width, height } = picture;
    const marks = held?.marks ?? this.marks ?? taps;
    // A handle that left the picture could not be taken again.
    const within = (share: number): string => `clamp(0%, ${100 * share}%, 100%)`;
    const instruction = html`<div class="pictured">
      ${landmarkDiagram(grid, taps.length)}
      <p role="status">${this.hint} ${t(grid.checkered ? 'tapCorner' : 'tapPoint', { number: taps.length + 1 })}</p>
    </div>
    ${button(t('byHand'), () => this.#offer(roughMarks(grid, picture)))}`;
    return html`<div
      class="marked-picture"
      style=${styleMap({ '--ratio': width / height })}
      @pointerdown=${(event: PointerEvent) => this.#press(event)}
      @pointermove=${this.#drag}
      @pointerup=${this.#release}
      @pointercancel=${() => (this.held = undefined)}
    >
      ${picture}
      <svg role="img" aria-label=${this.label} viewBox="0 0 ${width} ${height}">
        ${gridOver(grid, marks, held ? [] : this.cells)}
      </svg>
      ${(this.fixed ? [] : marks).map(
        ({ x, y }, index) => html`<button
          type="button"
          class="handle"
          aria-label=${t('handle', { number: index + 1 })}
          style=${styleMap({ left: within(x / width), top: within(y / height) })}
          @pointerdown=${(event: PointerEvent) => this.#press(event, index)}
          @keydown=${(event: KeyboardEvent) => this.#step(event, marks, index)}
        ><span translate="no">${index + 1}</span></button>`,
      )}
      ${held ? html`<canvas class="magnifier ${held.from.x < width / 2 ? 'right' : ''}" width=${LENS} height=${LENS}></canvas>` : nothing}
    </div>
    ${this.marks || this.fixed ? nothing : instruction}`;
  }
}
