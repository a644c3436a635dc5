import type { MatchEngine } from '@fox-geese/match/computer';
import { makeCommand, type TableCommand } from '@fox-geese/match/table-messages';
import { type PublicEvent, type PublicView, publicEvent, publicView } from '@fox-geese/match/table-public';
import {
  EMPTY,
  Game,
  letterOf,
  livePosition,
  type PieceLetter,
  parseSquare,
  parseVariant,
  type Random,
  type Square,
  seededRandom,
} from '@fox-geese/rules';
import { watchBoard } from '@fox-geese/sensors';
import {
  type Model,
  SimulatedClock,
  SimulatedDevice,
  type SimulatedPiece,
  type Simulator,
  simulate,
} from '@fox-geese/sensors/testing';
import { inEnglish } from '@fox-geese/text';
import { parseMatch } from '../index.ts';
import { cellOf, type Orientation, orientationsOf } from '../sensing/orientation.ts';
import { Session, type SessionOptions } from '../session.ts';
import type { Table } from '../table/table.ts';

export interface RigOptions
  extends Partial<Pick<SessionOptions, 'settleMs' | 'variant'>>,
    Partial<MatchEngine> {
  model: Model;
  /** The side of a home-made board. */
  columns?: number;
  random?: Random;
  /** Times how long the session takes to judge a board, store the match and tell everyone. */
  stopwatch?: { now(): number; add(ms: number): void };
}

const chessmen: Record<PieceLetter, string> = { f: 'k', G: 'P', d: 'r', S: 'K' };

/** For tests: a session on a simulated board, through the real driver, with all that it stores and says. */
export class Rig {
  readonly clock = new SimulatedClock();
  readonly board: Simulator;
  readonly device: SimulatedDevice;
  readonly variant: string;
  /** How the players have laid the game on the board. */
  orientation: Orientation;
  session: Session;
  events: PublicEvent[] = [];
  saved?: string;
  readonly records = new Map<string, string>();
  /** While set, storage fails with it. */
  diskError?: Error;
  private tags = 0;
  private updates = 0;

  constructor(private readonly options: RigOptions) {
    const { model, columns, random = seededRandom(1), variant = 'classic' } = options;
    this.board = simulate(model, this.clock, { random, columns });
    this.device = new SimulatedDevice(this.board, this.clock);
    this.variant = variant;
    [this.orientation] = orientationsOf(parseVariant(variant).board, this.board);
    this.session = this.startSession();
  }

  /** As a program that follows the bridge sees it. */
  get view(): PublicView {
    return publicView(this.session.view);
  }

  get table(): Table {
    // biome-ignore lint/complexity/useLiteralKeys: it is private, and only the benchmark's checks look at it.
    return this.session['table'];
  }

  get moves(): string[] {
    return this.session.view.match.moves;
  }

  cell(square: Square | string): number {
    return cellOf(this.orientation, typeof square === 'string' ? (parseSquare(square) as Square) : square);
  }

  newPiece(letter: PieceLetter, kind = chessmen[letter]): SimulatedPiece {
    return { kind, tag: ++this.tags };
  }

  /** The pieces of a game's position, by square. */
  piecesOf(game = new Game(this.variant)): [Square, PieceLetter][] {
    const { cells, variant } = livePosition(game);
    return variant.board.squares
      .filter((square) => cells[square] !== EMPTY)
      .map((square) => [square, letterOf(cells[square])]);
  }

  async connect(): Promise<void> {
    for (let tries = 0; !this.table.board; tries++) {
      if (tries === 100) throw new Error('The simulated board did not connect.');
      await this.clock.run(250);
    }
  }

  /** Gives the reason if the command is refused. */
  command(command: TableCommand): string | undefined {
    let refusal: string | undefined;
    const screen = this.session.attach((message) => {
      if (message.type === 'error') refusal = inEnglish(message);
    });
    screen.receive(makeCommand(command));
    screen.close();
    return refusal;
  }

  /** Ends the session, and starts another from what it stored. */
  async restart(meanwhile?: () => unknown): Promise<void> {
    const stopping = this.session.stop();
    await this.clock.run(1000);
    await stopping;
    await meanwhile?.();
    this.events = [];
    this.session = this.startSession();
    await this.connect();
  }

  /** A session sets the lights after each verdict, and its other timers would only flatter the figure. */
  private time(action: () => void): void {
    const { stopwatch } = this.options;
    const [start = 0, updates] = [stopwatch?.now(), this.updates];
    action();
    if (this.updates > updates) stopwatch?.add(stopwatch.now() - start);
  }

  private startSession(): Session {
    const { clock, options } = this;
    const leds = options.model === 'revelation' || options.model === 'spectrum' ? options.model : 'auto';
    const checkDisk = (): void => {
      if (this.diskError) throw this.diskError;
    };
    return new Session({
      clock: { now: () => clock.now(), after: (ms, action) => clock.after(ms, () => this.time(action)) },
      connect: (listener, last) => {
        const watch = watchBoard({
          devices: async () => [this.device],
          clock,
          listener,
          last,
          leds,
          board: this.board.driver,
        });
        return {
          stop: () => watch.stop(),
          search: () => watch.search(),
          setLights: (lights) => {
            this.updates++;
            watch.setLights(lights);
          },
        };
      },
      storage: {
        save: (match) => {
          checkDisk();
          this.saved = JSON.stringify(match);
        },
        archive: ({ id, record }) => {
          checkDisk();
          this.records.set(id, record);
        },
        finished: () => [...this.records].map(([id, record]) => ({ id, record })).reverse(),
      },
      saved: this.saved ? parseMatch(JSON.parse(this.saved)) : undefined,
      engine: { chooseMove: options.chooseMove ?? (() => new Promise(() => {})) },
      variant: this.saved ? undefined : this.variant,
      settleMs: options.settleMs,
      onEvent: (event) => this.events.push(publicEvent(event)),
    });
  }
}
