import type { Battery, BoardInfo, LedSetting, Light, Reading } from './board.ts';
import { type Clock, every, Timers } from './clock.ts';
import type { Probe } from './detect.ts';
import type { Conversation, Driver } from './driver.ts';
import { Outbox } from './outbox.ts';
import type { Device, Port } from './port.ts';

/** Why no board answered. A `stranger` is something else that spoke. */
export type ProbeMiss = 'unanswered' | 'stranger' | 'cut-short' | 'vanished';
/** Or how a board was lost. With `leds` it fell silent at its first light. */
export type LinkEnd = ProbeMiss | 'unplugged' | 'silent' | 'leds' | 'stopped';

interface LinkOptions {
  clock: Clock;
  leds: LedSetting;
  /** Called before the first reading, and whenever the details change. */
  identified(board: BoardInfo, battery?: Battery): void;
  reading(reading: Reading): void;
}

/** Bluetooth can wait for ever for a board that is off, yet take many seconds with one that is on. */
const openingMs = 15_000;
/** Opening a port restarts an Arduino, which is then deaf and mute for two seconds. */
const listenMs = 3500;
const greetMs = 5000;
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
  /** Several drivers may listen. Once one has greeted, it is the only one, and has the outbox. */
  private conversations: Conversation[] = [];
  private outbox?: Outbox;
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
    private readonly options: LinkOptions,
  ) {
    this.timers = new Timers(options.clock);
    this.outboxTimers = new Timers(options.clock);
  }

  /** Resolves once the port is closed again, and rejects if it cannot be opened. */
  async run(probe: Probe): Promise<LinkEnd> {
    const ended = new Promise<void>((resolve) => (this.wake = resolve));
    const cancel = this.timers.after(openingMs, () => this.opening.abort());
    const listener = {
      data: (bytes: Uint8Array, stream?: number) => this.receive(bytes, stream),
      lost: () => this.end(this.board ? 'unplugged' : 'vanished'),
    };
    const port = await this.device.open(probe.baudRate, listener, this.opening.signal).finally(cancel);
    if (!this.ending) this.begin(port, probe);
    await ended;
    this.outboxTimers.stop();
    await port.close();
    return this.ending ?? 'stopped';
  }

  setLights(lights: readonly Light[]): void {
    this.lights = lights;
    this.showLights();
  }

  /** The lights get a moment to go out, though a dead line never takes them. */
  stop(): void {
    this.opening.abort();
    this.setLights([]);
    this.ending ??= 'stopped';
    this.timers.stop();
    this.outboxTimers.after(lightsOutMs, this.wake);
    if (this.board) this.outbox?.drain(this.wake);
    else this.wake();
  }

  private begin(port: Port, { drivers, greet }: Probe): void {
    this.conversations = drivers.map((driver) => this.attach(driver, port, greet));
    this.timers.after((greet ? greetMs : listenMs) - startUp.ms, () => {
      const miss = this.received > startUp.bytes ? 'stranger' : 'unanswered';
      this.timers.after(startUp.ms, () => this.board || this.end(this.cuts > mostCuts ? 'cut-short' : miss));
    });
  }

  private attach(driver: Driver, port: Port, greetNow: boolean): Conversation {
    const { developerKey, transport = 'serial', usbId } = this.device;
    const conversation = driver.attach({
      clock: this.timers,
      leds: this.options.leds,
      developerKey,
      mayBeWireless: transport === 'serial' && !usbId,
      write: (command) => this.ending || this.outbox?.send(command),
      relight: () => this.showLights(true),
      heard: () => this.onHeard(),
      cutShort: () => this.cuts++,
      battery: (battery) => {
        this.onHeard();
        this.battery = battery;
        if (this.board) this.identify(this.board);
      },
      reading: (board, reading) => {
        if (this.ending || !this.conversations.includes(conversation)) return;
        if (!this.outbox) greet();
        this.onReading(board, reading);
      },
    });
    const greet = (): void => {
      this.conversations = [conversation];
      this.outbox = new Outbox(port, this.outboxTimers, driver.pauseMs);
      conversation.greet();
    };
    if (greetNow) greet();
    return conversation;
  }

  private receive(bytes: Uint8Array, stream?: number): void {
    this.received += bytes.length;
    for (const conversation of this.conversations) if (!this.ending) conversation.receive(bytes, stream);
  }

  private onHeard(): void {
    this.quietTicks = 0;
    this.survivedLeds ||= this.firstLitAt !== undefined && this.timers.now() > this.firstLitAt + inFlightMs;
  }

  private onReading(board: BoardInfo, reading: Reading): void {
    if (!this.board)
      every(this.timers, watchdogMs, () => ++this.quietTicks < silentTicks || this.onSilence());
    this.onHeard();
    if (board !== this.board) {
      this.board = board;
      this.identify(board);
      this.showLights(true);
    }
    this.options.reading(reading);
  }

  private identify(board: BoardInfo): void {
    this.options.identified(this.options.leds === 'off' ? { ...board, leds: false } : board, this.battery);
  }

  private onSilence(): void {
    const mayBePlainDgt = this.options.leds === 'revelation' && this.board?.driver === 'dgt';
    this.end(mayBePlainDgt && this.firstLitAt !== undefined && !this.survivedLeds ? 'leds' : 'silent');
  }

  private showLights(evenIfShown = false): void {
    const { board } = this;
    if (!board?.leds || this.options.leds === 'off' || this.ending) return;
    const lights = this.lights.filter(({ cell }) => cell >= 0 && cell < board.columns * board.rows);
    const key = lights.map(({ cell, tone }) => cell + tone).join();
    if (key === this.shown && !evenIfShown) return;
    this.shown = key;
    if (lights.length > 0) this.firstLitAt ??= this.timers.now();
    this.outbox?.replaceLights(this.conversations[0].lightCommands(lights));
  }

  private end(ending: LinkEnd): void {
    this.ending ??= ending;
    this.timers.stop();
    this.wake();
  }
}
