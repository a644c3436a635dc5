import type { Battery, BoardInfo, LedSetting, Light, Reading } from '../board.ts';
import type { Conversation, Driver } from '../driver.ts';
import { SimulatedClock } from './clock.ts';

/** For tests: a driver with no port, and all that it reads and writes. */
export class TestHost {
  readonly clock = new SimulatedClock();
  readonly written: number[] = [];
  readonly readings: Reading[] = [];
  readonly conversation: Conversation;
  board?: BoardInfo;
  battery?: Battery;

  constructor(driver: Driver, leds: LedSetting = 'auto') {
    this.conversation = driver.attach({
      clock: this.clock,
      leds,
      write: (bytes) => this.written.push(...bytes),
      developerKey: '010203040506',
      relight() {},
      heard() {},
      cutShort() {},
      battery: (battery) => {
        this.battery = battery;
      },
      reading: (board, reading) => {
        this.board = board;
        this.readings.push(reading);
      },
    });
  }

  light(lights: readonly Light[]): number[] {
    return this.conversation.lightCommands(lights).flatMap((command) => [...command]);
  }

  feed(input: string | ArrayLike<number>, chunkLength = input.length): Reading[] {
    const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : Uint8Array.from(input);
    for (let start = 0; start < bytes.length; start += chunkLength)
      this.conversation.receive(bytes.subarray(start, start + chunkLength));
    return this.readings;
  }
}
