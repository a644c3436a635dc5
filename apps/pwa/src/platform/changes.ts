/** Tells its listeners that it has changed. They read what they need from it. */
export class Changes extends EventTarget {
  subscribe(listener: () => void, signal?: AbortSignal): void {
    this.addEventListener('change', listener, { signal });
  }

  announce(): void {
    this.dispatchEvent(new Event('change'));
  }
}

/** The language, the computer at home, a download or the waiting games have changed. Every element is drawn again. */
export const appChanges = new Changes();

/** How many games with someone elsewhere wait for this device's player. */
export const yourMoves = { count: 0 };
