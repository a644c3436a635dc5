import type { Battery, BoardInfo, LedSetting, Light, Reading } from './board.ts';
import { type Clock, every, Timers } from './clock.ts';
import type { Probe } from './detect.ts';
import type { Conversation, Driver } from './driver.ts';
import { Outbox } from './outbox.ts';
import type { Device, Port } from './port.ts';

/** How a link ended before any board answered. `chatter` means that something else spoke. */
export type ProbeMiss = 'no-answer' | 'chatter' | 'cut-short' | 'vanished';
/** How a link to a board ended. */
export type LinkLoss = 'unplugged' | 'silent' | 'frozen-by-leds' | 'stopped';
export type LinkEnd = { miss: ProbeMiss } | { loss: LinkLoss };

interface LinkOptions {
  clock: Clock;
  leds: LedSetting;
  /** Called before the first reading, and whenever the details change. */
  identified(board: BoardInfo, battery?: Battery): void;
  reading(reading: Reading): void;
}

/** A driver on this port. */
interface Speaker {
  conversation: Conversation;
  outbox: Outbox;
}

/** Bluetooth can wait for ever for a board that is off, yet take many seconds with one that is on. */
const openingMs = 15_000;
const lightsOutMs = 1000;
const watchdogMs = 500;
/** Counting ticks, not time, spares a board that spoke while this computer was too busy to listen. */
const silentTicks = 7;
/** A message that arrives this soon after a command may have been sent before it. */
const inFlightMs = 400;
/** A board that is being switched on makes a few stray bytes, and needs this long for its first whole message. */
const startUp = { bytes: 8, ms: 1000 };
/** A cut message or two may be chance. */
const mostCuts = 2;

/** One opening of a port: it waits for a board to answer, and then follows it until the line fails. */
export class BoardLink {
  private readonly timers: Timers;
  /** These outlast the drivers' timers, to put the lights out. */
  private readonly outboxTimers: Timers;
  private readonly opening = new AbortController();
  private speakers: Speaker[] = [];
  private chosen?: Speaker;
  private found?: BoardInfo;
  private board?: BoardInfo;
  private battery?: Battery;
  private received = 0;
  private cuts = 0;
  private quietTicks = 0;
  private lights: readonly Light[] = [];
  private shown?: string;
  private firstLitAt?: number;
  private survivedLeds = false;
  private ending?: LinkEnd;
  private wake = (): void => {};

  constructor(
    private readonly device: Device,
    private readonly probe: Probe,
    private readonly options: LinkOptions,
  ) {
    this.timers = new Timers(options.clock);
    this.outboxTimers = new Timers(options.clock);
  }

  /** Resolves once the port is closed again, and rejects if it cannot be opened. */
  async run(): Promise<LinkEnd> {
    const ended = new Promise<void>((resolve) => {
      this.wake = resolve;
    });
    const port = await this.open();
    if (!this.ending) this.begin(port);
    await ended;
    this.outboxTimers.stop();
    await port.close();
    return this.ending ?? { loss: 'stopped' };
  }

  setLights(lights: readonly Light[]): void {
    this.lights = lights;
    this.showLights();
  }

  stop(): void {
    this.opening.abort();
    this.setLights([]);
    this.end({ loss: 'stopped' }, this.chosen?.outbox);
  }

  private async open(): Promise<Port> {
    const cancel = this.timers.after(openingMs, () => this.opening.abort());
    const listener = {
      data: (bytes: Uint8Array, stream?: number) => this.receive(bytes, stream),
      lost: () => this.end(this.board ? { loss: 'unplugged' } : { miss: 'vanished' }),
    };
    return this.device.open(this.probe.baudRate, listener, this.opening.signal).finally(cancel);
  }

  private begin(port: Port): void {
    const { drivers, greet, waitMs } = this.probe;
    this.speakers = drivers.map((driver) => this.attach(driver, port));
    if (greet) for (const { conversation } of this.speakers) conversation.greet();
    this.timers.after(waitMs - startUp.ms, () => {
      const miss = this.received > startUp.bytes ? 'chatter' : 'no-answer';
      this.timers.after(startUp.ms, () => {
        if (!this.board) this.end({ miss: this.cuts > mostCuts ? 'cut-short' : miss });
      });
    });
  }

  private attach(driver: Driver, port: Port): Speaker {
    const speaker: Speaker = {
      outbox: new Outbox(port, this.outboxTimers, driver.pauseMs),
      conversation: driver.attach({
        clock: this.timers,
        leds: this.options.leds,
        developerKey: this.device.developerKey,
        write: (command) => this.ending || speaker.outbox.send(command),
        relight: () => {
          this.shown = undefined;
          this.showLights();
        },
        heard: () => this.onHeard(),
        cutShort: () => this.cuts++,
        battery: (battery) => this.onBattery(battery),
        reading: (board, reading) => this.onReading(speaker, board, reading),
      }),
    };
    return speaker;
  }

  private receive(bytes: Uint8Array, stream?: number): void {
    this.received += bytes.length;
    for (const { conversation } of this.speakers) if (!this.ending) conversation.receive(bytes, stream);
  }

  private onHeard(): void {
    this.quietTicks = 0;
    if (this.firstLitAt !== undefined && this.timers.now() > this.firstLitAt + inFlightMs)
      this.survivedLeds = true;
  }

  private onBattery(battery: Battery): void {
    this.onHeard();
    this.battery = battery;
    if (this.board && !this.ending) this.options.identified(this.board, battery);
  }

  private onReading(speaker: Speaker, board: BoardInfo, reading: Reading): void {
    if (this.ending) return;
    if (!this.chosen) this.choose(speaker);
    if (this.chosen !== speaker) return;
    this.onHeard();
    if (board !== this.found) {
      this.found = board;
      this.shown = undefined;
      this.board = this.options.leds === 'off' ? { ...board, leds: false } : board;
      this.options.identified(this.board, this.battery);
      this.showLights();
    }
    this.options.reading(reading);
  }

  private choose(speaker: Speaker): void {
    this.chosen = speaker;
    this.speakers = [speaker];
    if (!this.probe.greet) speaker.conversation.greet();
    every(this.timers, watchdogMs, () => {
      if (++this.quietTicks < silentTicks) return;
      const blameLeds =
        this.options.leds === 'revelation' && this.firstLitAt !== undefined && !this.survivedLeds;
      this.end({ loss: blameLeds && this.board?.driver === 'dgt' ? 'frozen-by-leds' : 'silent' });
    });
  }

  private showLights(): void {
    const { board, chosen } = this;
    if (!board?.leds || !chosen || this.ending) return;
    const lights = this.lights.filter(({ cell }) => cell >= 0 && cell < board.columns * board.rows);
    const key = lights.map(({ cell, tone }) => cell + tone).join();
    if (key === this.shown) return;
    this.shown = key;
    if (lights.length > 0) this.firstLitAt ??= this.timers.now();
    chosen.outbox.replaceLights(chosen.conversation.lightCommands(lights));
  }

  /** @param outbox gets a moment to send its lights, though a dead line never takes them. */
  private end(ending: LinkEnd, outbox?: Outbox): void {
    this.ending ??= ending;
    this.timers.stop();
    if (outbox) {
      this.outboxTimers.after(lightsOutMs, this.wake);
      outbox.drain(this.wake);
    } else this.wake();
  }
}
