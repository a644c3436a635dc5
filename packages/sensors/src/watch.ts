import type { Battery, BoardInfo, LedSetting, Light, Reading } from './board.ts';
import { BoardLink, type LinkEnd, type ProbeMiss } from './board-link.ts';
import type { Clock } from './clock.ts';
import { type BoardChoice, driversFor, isSameDevice, type Probe, probesFor } from './detect.ts';
import { type Problem, type ProblemKey, problem } from './messages.ts';
import { type Device, type KnownBoard, PortError } from './port.ts';

/** While `idle`, only the board that was last used is looked for. */
export type ConnectionState =
  | { status: 'searching'; problem?: Problem; idle?: boolean }
  | { status: 'connected'; board: BoardInfo; known: KnownBoard; battery?: Battery; problem?: Problem };

export interface BoardListener {
  /** Called on each change. `connected` is followed at once by a reading, and may repeat with new details. */
  state(state: ConnectionState): void;
  /** Only while connected: silence is never an empty board. */
  reading(reading: Reading): void;
}

export interface WatchOptions {
  /**
   * The devices there are now, and why any kind cannot be listed. It is asked again and again while no board is
   * connected, and must not reject.
   */
  devices(last?: KnownBoard): Promise<readonly (Device | Problem)[]>;
  clock: Clock;
  listener: BoardListener;
  board?: BoardChoice;
  leds?: LedSetting;
  last?: KnownBoard;
  /** Until `search` is called, opens no port but that of the board in `last`, and names those that it would. */
  idle?: boolean;
}

const searchPauseMs = 1000;
const reconnectPauseMs = 200;
/** Between looks at a silent port, where a board may yet be switched on. */
const restMs = 20_000;
/** A search that is asked for ends, so that a 3D printer plugged in that evening is left alone. */
const searchMs = 120_000;
/** Cheap chips leave the factory with a short serial number that they all share. */
const stockSerialNumber = /^\d{1,4}$/;
const lowBatteryPercent = 10;

const isOneOf = (found: Problem | undefined, ...keys: ProblemKey[]): boolean =>
  keys.some((key) => found?.code === `sensors.${key}`);

/** Any other problem says more than these, and so does what happened to a board in use. */
const isAbsence = (found: Problem): boolean =>
  isOneOf(
    found,
    'missing',
    'vanished',
    'unanswered',
    'stranger',
    'out-of-reach',
    'none-in-range',
    'unopened',
  );

const overBluetooth: Partial<Record<LinkEnd, ProblemKey>> = {
  unanswered: 'unanswered-bluetooth',
  stranger: 'unanswered-bluetooth',
  vanished: 'out-of-reach',
  unplugged: 'dropped',
  silent: 'dropped',
};

function endProblem({ path, transport, chosen }: Device, end: Exclude<LinkEnd, 'stopped'>): Problem {
  const overWire = end === 'stranger' && chosen ? 'unanswered' : end;
  return problem((transport === 'bluetooth' && overBluetooth[end]) || overWire, { path });
}

function openingProblem({ path, chosen }: Device, error: unknown): Problem {
  if (!(error instanceof PortError)) return problem('failed', { path, detail: String(error) });
  return isOneOf(error.problem, 'missing') && !chosen ? problem('vanished', { path }) : error.problem;
}

export class BoardConnection {
  state: ConnectionState = { status: 'searching' };
  private last?: KnownBoard;
  private searchEnds = -Infinity;
  private lights: readonly Light[] = [];
  private ledsAreHarmful = false;
  /** Ports that held no board, and when each may be tried again. Opening one may restart whatever is there. */
  private readonly resting = new Map<string, number>();
  /** Where a board has answered since it was plugged in. Cheap chips all look alike, so `last` proves nothing. */
  private provenPath?: string;
  private link?: BoardLink;
  private stopped = false;
  private wake = (): void => {};
  private readonly finished: Promise<void>;

  constructor(private readonly options: WatchOptions) {
    this.last = options.last;
    this.finished = this.watch();
  }

  private get idle(): boolean {
    return Boolean(this.options.idle) && this.options.clock.now() >= this.searchEnds;
  }

  /** Replaces all lights. Call it freely: repeats are dropped, writes are paced, and a reconnected board is relit. */
  setLights(lights: readonly Light[]): void {
    this.lights = lights;
    this.link?.setLights(lights);
  }

  /** Looks for a board on every device, for a while or until one is found. */
  search(): void {
    this.searchEnds = this.options.clock.now() + searchMs;
    const { status, problem: current } = this.state;
    if (status === 'searching') this.setSearching(isOneOf(current, 'unopened') ? undefined : current);
    this.wake();
  }

  /** Puts the lights out, which may have to wait for the board's pace, and closes the port. */
  stop(): Promise<void> {
    this.stopped = true;
    this.link?.stop();
    this.wake();
    return this.finished;
  }

  private async watch(): Promise<void> {
    while (!this.stopped) {
      const hadBoard = await this.tryAll();
      if (this.stopped) return;
      await new Promise<void>((resolve) => {
        const cancel = this.options.clock.after(hadBoard ? reconnectPauseMs : searchPauseMs, resolve);
        this.wake = () => {
          cancel();
          resolve();
        };
      });
    }
  }

  /** Tries each device once. Resolves to true if it found a board, when that board has been lost. */
  private async tryAll(): Promise<boolean> {
    const listed = await this.options.devices(this.last);
    const all = listed.filter((item) => 'open' in item);
    const devices = all.filter((device) => this.mayOpen(device));
    const unopened = all.filter(
      (device) => !devices.includes(device) && driversFor(device, this.options.board ?? 'auto').length > 0,
    );
    const isGone = (path?: string): boolean => !devices.some((device) => device.path === path);
    for (const path of this.resting.keys()) if (isGone(path)) this.resting.delete(path);
    if (isGone(this.provenPath)) this.provenPath = undefined;
    const problems: Problem[] = [];
    for (const device of devices.sort((a, b) => Number(this.isLast(b)) - Number(this.isLast(a)))) {
      if (this.options.clock.now() < (this.resting.get(device.path) ?? -1)) continue;
      const outcome = await this.tryDevice(device);
      if (outcome === 'found') return true;
      if (outcome) problems.push(outcome);
    }
    // Someone who has no board need not hear that ports cannot be listed.
    const isWanted = (found: Problem): boolean => !this.idle || !isOneOf(found, 'unlisted');
    problems.push(...listed.filter((item) => 'code' in item).filter(isWanted));
    if (unopened.length > 0)
      problems.push(problem('unopened', { ports: unopened.map(({ path }) => path).join(', ') }));
    this.explain(problems.find((found) => !isAbsence(found)) ?? problems[0]);
    return false;
  }

  /** A Bluetooth board is listed only when it has been asked for. */
  private mayOpen(device: Device): boolean {
    if (!this.idle || device.transport === 'bluetooth') return true;
    const mayBeTwin = device.path !== this.last?.path && stockSerialNumber.test(device.serialNumber ?? '');
    return this.isLast(device) && !mayBeTwin;
  }

  private explain(found: Problem | undefined): void {
    const current = this.state.problem;
    const wasLost = isOneOf(current, 'unplugged', 'dropped', 'silent', 'leds');
    const stillHolds = found
      ? wasLost && isAbsence(found)
      : wasLost || isOneOf(current, 'vanished') || this.resting.size > 0;
    this.setSearching(stillHolds ? current : found);
  }

  private async tryDevice(device: Device): Promise<Problem | 'found' | undefined> {
    const { board = 'auto' } = this.options;
    const probes = probesFor(device, board, this.last);
    if (probes.length === 0 && device.chosen) return problem('wrong-kind', { path: device.path, board });
    const suspects = probes.flatMap(({ drivers }) => drivers);
    if (suspects.some(({ needsDeveloperKey }) => needsDeveloperKey) && !device.developerKey)
      return problem('needs-key');
    // Only the first probe counts: what follows it may come from a board that was switched on meanwhile.
    let miss: ProbeMiss | undefined;
    for (const probe of probes) {
      if (this.stopped) return undefined;
      const end = await this.runProbe(device, probe).catch((error) => openingProblem(device, error));
      if (typeof end === 'object') return end;
      if (end === 'stopped') return 'found';
      if (end === 'vanished') return endProblem(device, end);
      if (end === 'unplugged' || end === 'silent' || end === 'leds') {
        this.ledsAreHarmful ||= end === 'leds';
        this.setSearching(endProblem(device, end));
        return 'found';
      }
      miss ??= end;
    }
    if (!miss) return undefined;
    if ((device.transport ?? 'serial') === 'serial' && !device.chosen && device.path !== this.provenPath) {
      if (suspects.every(({ serial }) => serial?.startsWithItsCable)) miss = 'stranger';
      this.resting.set(device.path, this.options.clock.now() + (miss === 'stranger' ? Infinity : restMs));
    }
    return endProblem(device, miss);
  }

  private runProbe(device: Device, probe: Probe): Promise<LinkEnd> {
    this.link = new BoardLink(device, {
      clock: this.options.clock,
      leds: this.ledsAreHarmful ? 'off' : (this.options.leds ?? 'auto'),
      identified: (board, battery) => this.onIdentified(device, board, battery),
      reading: (reading) => this.options.listener.reading(reading),
    });
    this.link.setLights(this.lights);
    return this.link.run(probe);
  }

  private onIdentified(device: Device, board: BoardInfo, battery?: Battery): void {
    const { path, transport, usbId, serialNumber } = device;
    this.last = { path, transport, usbId, serialNumber, driver: board.driver };
    this.resting.delete(path);
    this.provenPath = path;
    this.searchEnds = -Infinity;
    const isLow = battery && !battery.charging && battery.percent <= lowBatteryPercent;
    const warning = this.ledsAreHarmful ? problem('leds') : isLow ? problem('battery-low') : undefined;
    this.setState({ status: 'connected', board, known: this.last, battery, problem: warning });
  }

  private isLast(device: Device): boolean {
    return this.last !== undefined && isSameDevice(device, this.last);
  }

  private setSearching(found: Problem | undefined): void {
    this.setState({ status: 'searching', problem: found, idle: this.idle || undefined });
  }

  private setState(state: ConnectionState): void {
    if (this.stopped || JSON.stringify(state) === JSON.stringify(this.state)) return;
    this.state = state;
    this.options.listener.state(state);
  }
}

/** Finds a board, follows it, and finds it again whenever it is lost, until stopped. */
export const watchBoard = (options: WatchOptions): BoardConnection => new BoardConnection(options);
