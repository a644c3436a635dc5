import type { Clock } from './clock.ts';
import type { Port } from './port.ts';

/** The one way to a board: a write at a time, at its pace. Lights and other commands take turns, so neither starves. */
export class Outbox {
  private commands: Uint8Array[] = [];
  private lights: Uint8Array[] = [];
  private lightsAreNext = true;
  private phase: 'free' | 'writing' | 'pausing' = 'free';
  private onDrained?: () => void;

  constructor(
    private readonly port: Port,
    private readonly clock: Clock,
    private readonly pauseMs: number,
  ) {}

  send(command: Uint8Array): void {
    if (!this.commands.some((waiting) => String(waiting) === String(command))) this.commands.push(command);
    this.writeNext();
  }

  /** Those still waiting are out of date, and are dropped. */
  replaceLights(commands: Uint8Array[]): void {
    this.lights = commands;
    this.writeNext();
  }

  /** Drops all but the lights, and tells when those have been written. */
  drain(onDrained: () => void): void {
    this.commands = [];
    this.onDrained = onDrained;
    this.tellIfDrained();
  }

  private writeNext(): void {
    const useLights = this.lights.length > 0 && (this.lightsAreNext || this.commands.length === 0);
    const command = this.phase === 'free' && (useLights ? this.lights : this.commands).shift();
    if (!command) return;
    this.lightsAreNext = !useLights;
    this.phase = 'writing';
    const writing = this.port.write(command);
    if (writing) void writing.then(() => this.pause());
    else this.pause();
  }

  private pause(): void {
    this.phase = 'pausing';
    this.clock.after(this.pauseMs, () => {
      this.phase = 'free';
      this.writeNext();
    });
    this.tellIfDrained();
  }

  private tellIfDrained(): void {
    if (this.phase !== 'writing' && this.lights.length === 0) this.onDrained?.();
  }
}
