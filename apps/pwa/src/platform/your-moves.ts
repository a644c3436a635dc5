/** How many games with someone elsewhere wait for this device's player. Fires `change`. */
class YourMoves extends EventTarget {
  count = 0;

  set(count: number): void {
    this.count = count;
    navigator.setAppBadge?.(count).catch(() => {});
    this.dispatchEvent(new Event('change'));
  }
}

export const yourMoves = new YourMoves();
