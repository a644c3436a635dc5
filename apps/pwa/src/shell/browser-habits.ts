// What browsers do by themselves that would spoil a game.
import { navigate } from '../platform/address.ts';

const DOUBLE_TAP_MS = 400;
/** How far a second tap may stray from the first. */
const REACH_PX = { finger: 30, mouse: 4 };

const CONTROLS = 'a, button, label, summary, dialog, input[type=radio], input[type=checkbox]';
/** Where quick taps are meant: boards, steppers, and fields whose text a double click selects. */
const QUICK = 'fox-geese-board, [data-repeats], textarea, input:not([type=radio], [type=checkbox])';

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

// The first tap of a double tap often changes the page, and the second would land on whatever slid under the finger.
// So it is ignored, unless both are on the same thing and that is made for it.
let first: { event: MouseEvent; quick: Element | null } | undefined;
let pressed: PointerEvent | undefined;

const isSecond = (event: PointerEvent): boolean => {
  if (!first || event.timeStamp - first.event.timeStamp > DOUBLE_TAP_MS) return false;
  const reach = event.pointerType === 'mouse' ? REACH_PX.mouse : REACH_PX.finger;
  return Math.hypot(event.clientX - first.event.clientX, event.clientY - first.event.clientY) <= reach;
};
const within = ({ target }: Event, selector: string): Element | null =>
  target instanceof Element ? target.closest(selector) : null;

function onPress(event: PointerEvent): void {
  pressed = event;
  // A board acts on the press, before there is a click to ignore.
  const board = within(event, 'fox-geese-board');
  if (board && board !== first?.quick && isSecond(event)) swallow(event);
}

function onClick(event: MouseEvent): void {
  // A key, a script and a label's echo on its field all click without a press of their own.
  const press = pressed;
  pressed = undefined;
  if (!press || event.detail === 0) return;
  const quick = within(event, QUICK);
  // A mouse counts its own clicks, by the user's setting. Safari does not count taps.
  const second = event.detail > 1 || (press.pointerType !== 'mouse' && isSecond(press));
  const meant = quick !== null && quick === first?.quick;
  if (second && !meant && within(event, CONTROLS)) swallow(event);
  else if (quick || within(event, CONTROLS)) first = { event, quick };
}

addEventListener('pointerdown', onPress, { capture: true });
addEventListener('click', onClick, { capture: true });

// A file dropped anywhere on the app goes to the library. The browser would otherwise leave the app to show it.
addEventListener('dragover', (event) => {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
});
addEventListener('drop', async (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  navigate('#/library');
  (await import('../library/import.ts')).runImport(files);
});

// A browser that translates the page swaps each text node for a `<font>` element. Lit goes on setting `data` on
// whatever stands there, so this makes that put the new text back, where the browser translates it afresh.
Object.defineProperty(HTMLFontElement.prototype, 'data', {
  set(this: HTMLElement, text: string) {
    this.replaceWith(text);
  },
});
