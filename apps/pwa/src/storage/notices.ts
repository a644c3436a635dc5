// Storage and sessions draw nothing. What they have to tell the player goes through here, and the shell shows it.

export interface NoticeOptions {
  action?: { label: string; run(): void };
  /** Stay until dismissed. */
  sticky?: boolean;
  /** A bar to stand under the words. */
  progress?: HTMLProgressElement;
}

/** Shows a notice, and returns a function that takes it away. */
type Notifier = (text: string, options?: NoticeOptions) => () => void;

let notifier: Notifier = () => () => {};

export function showNoticesWith(show: Notifier): void {
  notifier = show;
}

export const notify: Notifier = (text, options) => notifier(text, options);
