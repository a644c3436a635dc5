import type { Cancel, Clock } from '../clock.ts';

interface Timer {
  due: number;
  action: () => void;
}

/** Longer than any chain of promises that lies between two timers. */
const promiseTurns = 30;

/** A clock that moves only when told to. Timers due at the same time run in the order they were set. */
export class SimulatedClock implements Clock {
  private time = 0;
  private readonly timers: Timer[] = [];

  now(): number {
    return this.time;
  }

  after(ms: number, action: () => void): Cancel {
    const timer = { due: this.time + Math.max(0, ms), action };
    let place = this.timers.length;
    while (place > 0 && this.timers[place - 1].due > timer.due) place--;
    this.timers.splice(place, 0, timer);
    return () => {
      const index = this.timers.indexOf(timer);
      if (index >= 0) this.timers.splice(index, 1);
    };
  }

  /** Fast, and enough while a board stays connected. */
  advance(ms: number): void {
    const end = this.time + ms;
    while (this.step(end));
  }

  /** Like `advance`, but lets promises settle between timers, as opening and closing a port needs. */
  async run(ms: number): Promise<void> {
    const end = this.time + ms;
    do {
      for (let turn = 0; turn < promiseTurns; turn++) await undefined;
    } while (this.step(end));
  }

  private step(end: number): boolean {
    const timer = this.timers[0];
    if (!timer || timer.due > end) {
      this.time = end;
      return false;
    }
    this.timers.shift();
    this.time = timer.due;
    timer.action();
    return true;
  }
}
