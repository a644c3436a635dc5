// Storage and sessions draw nothing. What they have to tell the player goes through here, and the shell shows it.

export interface NoticeOptions {
  action?: { label: string; run(): void };
  /** Stay until dismissed. */
  sticky?: boolean;
  /** A bar to stand under the words. */
  progress?: HTMLProgressElement;
}

/** Shows a notice, and returns a function that takes it away. */
export let notify: (text: string, options?: NoticeOptions) => () => void = () => () => {};

export function showNoticesWith(show: typeof notify): void {
  notify = show;
}
