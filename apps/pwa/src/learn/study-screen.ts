// These screens are themselves loaded on demand, and any game may be named in their addresses.
import type { PropertyValues } from 'lit';
import { Screen } from '../ui/element.ts';

/** A board screen whose buttons come and go. When the one in use goes, the keyboard moves to the board. */
export class StudyScreen extends Screen {
  /** It stays set until the focus lands, since a board that is only holding a place cannot take it. */
  #hadFocus = false;

  protected override update(changed: PropertyValues): void {
    const { activeElement, body } = document;
    if (activeElement !== body) this.#hadFocus = this.contains(activeElement);
    super.update(changed);
    if (!this.#hadFocus || document.activeElement !== body) return;
    const board = this.querySelector('fox-geese-board');
    board?.updateComplete.then(() => board.focus({ preventScroll: true }));
  }
}
