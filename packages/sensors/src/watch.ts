import type { Battery, BoardInfo, LedSetting, Light } from './board.ts';
import { BoardLink, type LinkEnd, type LinkLoss, type ProbeMiss } from './board-link.ts';
import type { Clock } from './clock.ts';
import type { BoardConnection, BoardListener, ConnectionState, KnownBoard } from './connection.ts';
import { type BoardChoice, driversFor, isSameDevice, type Probe, planProbes } from './detect.ts';
import { type Problem, type ProblemKey, problem } from './messages.ts';
import { type Device, PortError } from './port.ts';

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

/** Any other problem says more than these, and so does what happened to a board in use. */
const absences: ProblemKey[] = [
  'missing',
  'vanished',
  'unanswered',
  'stranger',
  'out-of-reach',
  'none-in-range',
  'unopened',
];

const isOneOf = (found: Problem | undefined, ...keys: ProblemKey[]): boolean =>
  keys.some((key) => found?.code === `sensors.${key}`);

function openingProblem({ path, chosen }: Device, error: unknown): Problem {
  if (!(error instanceof PortError)) return problem('failed', { path, detail: String(error) });
  return isOneOf(error.problem, 'missing') && !chosen ? problem('vanished', { path }) : error.problem;
}

function missProblem({ path, transport, chosen }: Device, miss: ProbeMiss): Problem {
  if (miss === 'cut-short') return problem(miss, { path });
  if (transport === 'bluetooth')
    return problem(miss === 'vanished' ? 'out-of-reach' : 'unanswered-bluetooth', { path });
  if (miss === 'vanished') return problem(miss, { path });
  return problem(miss === 'chatter' && !chosen ? 'stranger' : 'unanswered', { path });
}

function lossProblem({ transport }: Device, loss: LinkLoss): Problem | undefined {
  if (loss === 'stopped') return undefined;
  if (loss === 'frozen-by-leds') return problem('leds');
  return problem(transport === 'bluetooth' ? 'dropped' : loss);
}

class Watcher implements BoardConnection {
  state: ConnectionState = { status: 'searching' };
  private last?: KnownBoard;
  private searchEnds = Number.NEGATIVE_INFINITY;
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

  setLights(lights: readonly Light[]): void {
    this.lights = lights;
    this.link?.setLights(lights);
  }

  search(): void {
    this.searchEnds = this.options.clock.now() + searchMs;
    const { status, problem: current } = this.state;
    if (status === 'searching') this.setSearching(isOneOf(current, 'unopened') ? undefined : current);
    this.wake();
  }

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
    this.explain(problems.find((found) => !isOneOf(found, ...absences)) ?? problems[0]);
    return false;
  }

  /** A Bluetooth board is listed only when it has been asked for. */
  private mayOpen(device: Device): boolean {
    if (!this.idle || device.transport === 'bluetooth') return true;
    return (
      this.isLast(device) &&
      (device.path === this.last?.path || !stockSerialNumber.test(device.serialNumber ?? ''))
    );
  }

  private explain(found: Problem | undefined): void {
    const current = this.state.problem;
    const wasLost = isOneOf(current, 'unplugged', 'dropped', 'silent', 'leds');
    const stillHolds = found
      ? wasLost && isOneOf(found, ...absences)
      : wasLost || isOneOf(current, 'vanished') || this.resting.size > 0;
    this.setSearching(stillHolds ? current : found);
  }

  private async tryDevice(device: Device): Promise<Problem | 'found' | undefined> {
    const { board = 'auto' } = this.options;
    const probes = planProbes(device, board, this.last);
    if (probes.length === 0 && device.chosen) return problem('wrong-kind', { path: device.path, board });
    const suspects = probes.flatMap(({ drivers }) => drivers);
    if (suspects.some(({ needsDeveloperKey }) => needsDeveloperKey) && !device.developerKey)
      return problem('needs-key');
    // Only the first probe counts: what follows it may come from a board that was switched on meanwhile.
    let miss: ProbeMiss | undefined;
    for (const probe of probes) {
      if (this.stopped) return undefined;
      const end = await this.runProbe(device, probe).catch((error) => openingProblem(device, error));
      if ('code' in end) return end;
      if ('loss' in end) {
        this.ledsAreHarmful ||= end.loss === 'frozen-by-leds';
        this.setSearching(lossProblem(device, end.loss));
        return 'found';
      }
      if (end.miss === 'vanished') return missProblem(device, end.miss);
      miss ??= end.miss;
    }
    if (!miss) return undefined;
    if ((device.transport ?? 'serial') === 'serial' && !device.chosen && device.path !== this.provenPath) {
      const isStranger = miss === 'chatter' || suspects.every(({ serial }) => serial?.startsWithItsCable);
      this.resting.set(
        device.path,
        isStranger ? Number.POSITIVE_INFINITY : this.options.clock.now() + restMs,
      );
      if (isStranger) miss = 'chatter';
    }
    return missProblem(device, miss);
  }

  private runProbe(device: Device, probe: Probe): Promise<LinkEnd> {
    this.link = new BoardLink(device, probe, {
      clock: this.options.clock,
      leds: this.ledsAreHarmful ? 'off' : (this.options.leds ?? 'auto'),
      identified: (board, battery) => this.onIdentified(device, board, battery),
      reading: (reading) => this.options.listener.reading(reading),
    });
    this.link.setLights(this.lights);
    return this.link.run();
  }

  private onIdentified(device: Device, board: BoardInfo, battery?: Battery): void {
    const { path, transport, usbId, serialNumber } = device;
    this.last = { path, transport, usbId, serialNumber, driver: board.driver };
    this.resting.delete(path);
    this.provenPath = path;
    this.searchEnds = Number.NEGATIVE_INFINITY;
    const isLow = battery && !battery.charging && battery.percent <= lowBatteryPercent;
    const warning = this.ledsAreHarmful ? 'leds' : isLow && 'battery-low';
    this.setState({
      status: 'connected',
      board,
      known: this.last,
      battery,
      problem: warning ? problem(warning) : undefined,
    });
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
export function watchBoard(options: WatchOptions): BoardConnection {
  return new Watcher(options);
}
