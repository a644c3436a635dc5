import type { Clock } from '../clock.ts';
import { type Model, makes } from '../simulators/index.ts';
import { Simulator } from '../simulators/simulator.ts';

interface FaultOptions {
  /** Numbers from 0 up to 1, for noise. */
  random?: () => number;
  /** Only the open protocol has a choice of size. */
  columns?: number;
}

/** A simulated board that can be made to misbehave. */
export class FaultySimulator extends Simulator {
  /** Deaf and mute while set, with the port still open. */
  frozen = false;
  /** How many empty squares of an RFID board show a random ID in each frame. */
  strayTags = 0;
  private cutting = false;
  private readonly random: () => number;

  constructor(model: Model, clock: Clock, { random = Math.random, columns }: FaultOptions) {
    super(makes[model], clock, columns);
    this.random = random;
  }

  /** The next message loses its tail. */
  cutNextFrame(): void {
    this.cutting = true;
  }

  sendNoise(length: number): void {
    this.power?.output(Uint8Array.from({ length }, () => this.randomBelow(256)));
  }

  override receive(bytes: Uint8Array): void {
    if (!this.frozen) super.receive(bytes);
  }

  override send(frame: Uint8Array, stream?: number): void {
    if (this.frozen) return;
    const length = this.cutting ? 1 + this.randomBelow(frame.length - 1) : frame.length;
    this.cutting = false;
    super.send(frame.subarray(0, length), stream);
  }

  override addStrayTags(tags: string[]): void {
    const empty = this.strayTags > 0 ? [...tags.keys()].filter((cell) => !this.pieces[cell]) : [];
    for (let count = 0; count < this.strayTags && empty.length > 0; count++) {
      const [cell] = empty.splice(this.randomBelow(empty.length), 1);
      tags[cell] = Array.from({ length: 5 }, () => this.randomBelow(256)).join(' ');
    }
  }

  private randomBelow(limit: number): number {
    return Math.floor(this.random() * limit);
  }
}

export const models = Object.keys(makes) as Model[];

export const simulate = (model: Model, clock: Clock, options: FaultOptions = {}): FaultySimulator =>
  new FaultySimulator(model, clock, options);
