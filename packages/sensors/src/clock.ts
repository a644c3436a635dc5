export type Cancel = () => void;

/** Time as an argument, so that a test can play an evening's games in a second. */
export interface Clock {
  /** Milliseconds from an arbitrary start. It never goes back. */
  now(): number;
  after(ms: number, action: () => void): Cancel;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  after(ms, action) {
    const timer = setTimeout(action, Math.ceil(ms));
    return () => clearTimeout(timer);
  },
};

/** A clock whose timers can all be cancelled at once, for good. */
export class Timers implements Clock {
  private readonly pending = new Set<Cancel>();
  private stopped = false;

  constructor(private readonly clock: Clock) {}

  now(): number {
    return this.clock.now();
  }

  after(ms: number, action: () => void): Cancel {
    if (this.stopped) return () => {};
    const cancel = this.clock.after(ms, () => {
      this.pending.delete(cancel);
      action();
    });
    this.pending.add(cancel);
    return () => {
      this.pending.delete(cancel);
      cancel();
    };
  }

  stop(): void {
    this.stopped = true;
    for (const cancel of this.pending) cancel();
    this.pending.clear();
  }
}

export function every(clock: Clock, ms: number, action: () => void): Cancel {
  const tick = (): void => {
    cancel = clock.after(ms, tick);
    action();
  };
  let cancel = clock.after(ms, tick);
  return () => cancel();
}

/** Each call starts the wait afresh. */
export function countdown(clock: Clock, ms: number, action: () => void): () => void {
  let cancel: Cancel | undefined;
  return () => {
    cancel?.();
    cancel = clock.after(ms, action);
  };
}
