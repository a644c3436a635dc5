import { type PieceLetter, parseSquare, type Square } from '@fox-geese/rules';
import type { LitElement } from 'lit';
import type { Hand, HandInput, Source } from '../hand.ts';

/** How far a pointer travels, in CSS pixels, before a tap becomes a drag. */
const SLOP = 6;
/** How long after a pointer's release the browser may still send a click for it. */
const CLICK_LAG_MS = 500;

/** A pointer that is down. `x` and `y` are in the viewport. */
interface Contact {
  pointerId: number;
  source: Source;
  x: number;
  y: number;
}

/** What the user is doing. */
type PointerGesture =
  /** The arrow keys move between squares. */
  | { kind: 'keyboard' }
  /** A pointer was used last, so the arrow keys belong to the page, which may step through the moves with them. */
  | { kind: 'resting' }
  | ({ kind: 'pressed' } & Contact)
  | ({ kind: 'dragging'; piece: PieceLetter; over: Square | undefined } & Contact)
  /** A drag has just put a piece here, which therefore needs no animation. */
  | { kind: 'dropped'; square: Square };

/** What gestures act on. */
interface Surface {
  scene(): { hand: Hand; readonly: boolean };
  send(input: HandInput): void;
  /** Moves the focus, if the key is one for that, and says whether it is. */
  navigate(key: string, from: Square): boolean;
}

export const squareOf = (element: unknown): Square | undefined =>
  parseSquare((element as HTMLElement | null)?.dataset?.square ?? '');

function sourceOf(event: Event): Source | undefined {
  const element = event.composedPath()[0] as HTMLElement;
  return (element.dataset?.spare as PieceLetter | undefined) ?? squareOf(element);
}

/**
 * Turns pointer and key events into input for a hand. The browser finds the square under the pointer and nothing is
 * measured ahead, so scrolling, transforms and layout shifts cannot mislead it. It listens only on the element itself.
 */
export class Gestures {
  gesture: PointerGesture = { kind: 'keyboard' };
  #clickDueBy = 0;

  constructor(
    private readonly host: LitElement,
    private readonly surface: Surface,
  ) {
    host.addEventListener('pointerdown', (event) => this.#press(event));
    host.addEventListener('pointermove', (event) => this.#move(event));
    host.addEventListener('pointerup', (event) => this.#release(event));
    for (const type of ['pointercancel', 'contextmenu']) host.addEventListener(type, () => this.rest());
    host.addEventListener('touchstart', (event) => this.#keepFromScrolling(event), { passive: false });
    host.addEventListener('click', (event) => this.#click(event));
    host.addEventListener('keydown', (event) => this.#key(event));
    host.addEventListener('keyup', ({ key }) => key === 'Tab' && this.useKeyboard());
  }

  /** Calls off whatever a pointer was doing. */
  rest(): void {
    if (this.gesture.kind !== 'keyboard') this.#become({ kind: 'resting' });
  }

  useKeyboard(): void {
    this.#become({ kind: 'keyboard' });
  }

  #become(gesture: PointerGesture): void {
    this.gesture = gesture;
    this.host.requestUpdate();
  }

  #press(event: PointerEvent): void {
    const { pointerId, x, y, isPrimary, button } = event;
    const source = sourceOf(event);
    // A second button or finger calls the drag off.
    const starts = source !== undefined && isPrimary && !button;
    this.#become(starts ? { kind: 'pressed', pointerId, source, x, y } : { kind: 'resting' });
  }

  #move(event: PointerEvent): void {
    const { gesture } = this;
    const { pointerId, clientX: x, clientY: y } = event;
    if (!('pointerId' in gesture) || gesture.pointerId !== pointerId) return;
    const { source } = gesture;
    const piece = gesture.kind === 'dragging' ? gesture.piece : this.surface.scene().hand.lifts(source);
    const begins = gesture.kind === 'pressed';
    // The button may have been let go outside the board.
    if (!event.buttons) this.rest();
    else if (piece && !(begins && Math.hypot(x - gesture.x, y - gesture.y) < SLOP)) {
      this.#become({ ...gesture, kind: 'dragging', piece, x, y, over: this.#squareUnder(event) });
      if (!begins) return;
      this.host.setPointerCapture(pointerId);
      this.surface.send({ kind: 'lift', source });
    }
  }

  #release(event: PointerEvent): void {
    const { gesture } = this;
    this.#clickDueBy = event.timeStamp + CLICK_LAG_MS;
    if (!('pointerId' in gesture) || gesture.pointerId !== event.pointerId) return;
    const { source } = gesture;
    const square = this.#squareUnder(event);
    this.rest();
    if (gesture.kind === 'dragging') {
      if (square !== undefined) this.#become({ kind: 'dropped', square });
      this.surface.send({ kind: 'drop', source, square });
    }
    // On a small board, a tap on the spare piece may be meant for a square that lies under it.
    else if (square === source || typeof source === 'string')
      this.surface.send({ kind: 'choose', source: square ?? source });
  }

  /** Only a touch on a piece that can move keeps the page from scrolling. Safari has no `touch-action` in SVG. */
  #keepFromScrolling(event: TouchEvent): void {
    const { gesture } = this;
    if (event.cancelable && gesture.kind === 'pressed' && this.surface.scene().hand.lifts(gesture.source))
      event.preventDefault();
  }

  /** Screen readers and scripts click without any pointer. */
  #click(event: MouseEvent): void {
    const source = sourceOf(event);
    const followsPointer = event.timeStamp < this.#clickDueBy;
    this.#clickDueBy = 0;
    if (source !== undefined && !followsPointer) this.surface.send({ kind: 'choose', source });
  }

  #key(event: KeyboardEvent): void {
    const { key } = event;
    const { surface } = this;
    const source = squareOf(event.composedPath()[0]);
    // A replay may have taken the key for a step.
    if (source === undefined || event.defaultPrevented) return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if ((key === 'Enter' || key === ' ') && !surface.scene().readonly) {
      this.useKeyboard();
      if (!event.repeat) surface.send({ kind: 'choose', source });
    } else if (key === 'Escape' && surface.scene().hand.selected !== undefined) {
      this.rest();
      surface.send({ kind: 'cancel' });
    } else if (this.gesture.kind !== 'keyboard' || !surface.navigate(key, source)) return;
    event.preventDefault();
    this.host.requestUpdate();
  }

  #squareUnder({ clientX, clientY }: PointerEvent): Square | undefined {
    const root = this.host.renderRoot as ShadowRoot;
    // Looking through whatever floats on the board, and leaving out any other board's squares.
    const under = root.elementsFromPoint(clientX, clientY);
    return squareOf(under.find((found) => found.matches('[data-square]') && root.contains(found)));
  }
}
