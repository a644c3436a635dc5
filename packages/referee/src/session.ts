import { gameOf } from '@fox-geese/match';
import { ComputerPlayer, computerTurn, type MatchEngine } from '@fox-geese/match/computer';
import type { TableEvent, TableMessage, TableView } from '@fox-geese/match/table-messages';
import { parseVariant } from '@fox-geese/rules';
import type { Cancel, Clock } from '@fox-geese/sensors';
import type { Simulator } from '@fox-geese/sensors/simulators';
import { Refusal, t } from './messages.ts';
import type { SavedMatch } from './saved-match.ts';
import { type MatchStorage, Saver } from './saver.ts';
import { type AttachedScreen, type Order, Screens } from './screens.ts';
import { Reader } from './sensing/reader.ts';
import type { ReadingSource } from './source.ts';
import { isInDoubt } from './table/following.ts';
import { lightsOf } from './table/guidance.ts';
import type { TableOrder } from './table/orders.ts';
import { positionsOn } from './table/positions.ts';
import { dueAt, newTable, reduce, type Table, type TableChange, type TableInput } from './table/table.ts';
import { beliefOf, misfitOf, phaseOf, provisionalOf, viewOf } from './table/view.ts';
import { VirtualPieces } from './virtual-pieces.ts';

export interface SessionOptions {
  clock: Clock;
  /** `Date.now()` as the session begins. Games are dated, and their clocks run, by it. */
  startedAt?: number;
  /** It may also be given later, with `readFrom`. */
  connect?: ReadingSource;
  storage: MatchStorage;
  /** From `parseMatch`. */
  saved?: SavedMatch;
  /** Without one, the computer cannot play. */
  engine?: MatchEngine;
  /** The game to play. A saved match of another one is archived. */
  variant?: string;
  /** By default, just over the board's scan time. */
  settleMs?: number;
  /** The virtual board behind `connect`, if it is one. Its pieces are set up, and screens may move them. */
  simulator?: Simulator;
  onEvent?(event: TableEvent): void;
}

/** Joins a table to all that is round it: its source of readings, its storage, the computer, the screens and time. */
export class Session {
  private table: Table;
  private reader!: Reader;
  private readonly now: () => number;
  private readonly saver: Saver;
  private readonly screens: Screens;
  private readonly computer?: ComputerPlayer;
  private readonly virtual?: VirtualPieces;
  private cancelAlarm?: Cancel;
  private stopped = false;

  constructor(private readonly options: SessionOptions) {
    const { clock, storage, saved, simulator, engine, variant = saved?.variant ?? 'classic' } = options;
    const origin = (options.startedAt ?? 0) - clock.now();
    this.now = () => origin + clock.now();
    this.table = newTable(saved ?? variant, this.now(), crypto.getRandomValues(new Uint32Array(1))[0]);
    this.saver = new Saver(storage, this.table, saved?.unarchived);
    this.computer = engine && new ComputerPlayer(engine);
    this.virtual = simulator && new VirtualPieces(simulator, () => this.screens.publish('simulator'));
    const news = {
      view: () => this.view,
      provisional: () => provisionalOf(this.table, this.reader.feed?.unsettled),
      positions: () => positionsOn(this.table),
      games: () => storage.finished(),
      simulator: () => this.virtual?.grid,
      sensors: () => this.reader.grid,
    };
    const release = (id: string): void => this.send({ type: 'release', id });
    this.screens = new Screens(news, (order) => this.obey(order), release, this.now);
    this.readFrom(undefined);
    if (saved?.distant?.temporary) release(saved.distant.id);
    if (parseVariant(variant).id !== this.table.match.variant)
      this.giveOrder({ type: 'new-game', variant, computer: null });
    this.virtual?.arrange(gameOf(this.table.match), this.table.layout);
    if (options.connect) this.readFrom(options.connect);
  }

  get view(): TableView {
    const { failure, thinking = false } = this.computer ?? {};
    const troubles = [
      this.unsaved !== undefined && t.sentence('notSaved', { cause: this.unsaved }),
      failure && t.sentence('computerFailed', { cause: failure.message }),
    ];
    const { source, feed } = this.reader;
    const [flickering, simulated] = [feed?.flickering ?? [], this.virtual !== undefined];
    return viewOf(this.table, { source, flickering, troubles, thinking, simulated, now: this.now() });
  }

  /** Why the last save failed, for as long as there is something that storage has not taken. */
  get unsaved(): string | undefined {
    return this.saver.failure;
  }

  /** Adds a screen, which is sent the view at once and whenever it changes. */
  attach(send: (message: TableMessage) => void, { readonly = false } = {}): AttachedScreen {
    return this.screens.attach(send, readonly);
  }

  /** Takes readings from this source, or moves from screens alone, or neither, in place of the last. The match goes on. */
  readFrom(source: ReadingSource | 'taps' | undefined): void {
    const { clock, settleMs } = this.options;
    const listener = {
      send: (input: TableInput) => this.send(input),
      reading: () => this.screens.publish('provisional', 'sensors'),
      knownTags: () => this.table.layout?.roles.map(([label]) => label) ?? [],
    };
    void this.reader?.stop();
    // Touches are timed as the table's other inputs are.
    const reader = new Reader({ now: this.now, after: clock.after.bind(clock) }, listener, settleMs);
    this.reader = reader;
    this.send({ type: 'source', isTapped: source === 'taps' });
    if (source !== 'taps') reader.connection = source?.(reader, this.table.port ?? undefined);
    this.send({ type: 'wake' });
  }

  /** Writes at once what would otherwise wait: the time on a running clock, and whatever storage has refused. */
  save(): void {
    if (this.saver.dueAt < Infinity) this.saver.dueAt = 0;
    this.saver.keep({ table: this.table, records: [] }, this.now());
  }

  /** Has made its last try at saving by the time it returns the promise. */
  async stop(): Promise<void> {
    if (this.stopped) return;
    this.stopped = true;
    this.cancelAlarm?.();
    this.computer?.stop();
    this.save();
    await this.reader.stop();
  }

  private send(input: TableInput): void {
    this.update(reduce(this.table, input, this.now()));
  }

  /** The one way out for every change: it is stored first, and only then shown and told. */
  private update(change: TableChange): void {
    if (this.stopped) return;
    const { saver, screens, options } = this;
    const { table, events } = change;
    const now = this.now();
    this.table = table;
    const archived = saver.keep(change, now);
    void this.consultComputer(phaseOf(table) === 'playing' && !isInDoubt(table));
    const wait = Math.ceil(Math.min(dueAt(table, now), saver.dueAt) - this.now());
    this.cancelAlarm?.();
    if (wait < Infinity) this.cancelAlarm = options.clock.after(wait, () => this.send({ type: 'wake' }));

    if (archived) screens.publish('games');
    screens.publish('view', 'provisional');
    // A screen may have answered at once, so the table is read afresh.
    this.reader.connection?.setLights?.(lightsOf(this.table));
    this.reader.teach(() => beliefOf(this.table));
    for (const event of events) options.onEvent?.(event);
    screens.publish('positions');
  }

  private async consultComputer(mayThink: boolean): Promise<void> {
    const answer = await this.computer?.attend(mayThink ? computerTurn(this.table.match) : undefined);
    if (answer)
      this.send(answer.type === 'failed' ? { type: 'wake' } : { type: 'computer', command: answer });
  }

  private obey(order: Order): void {
    const { table, virtual } = this;
    if (order.type === 'search') this.reader.connection?.search?.();
    else if (order.type !== 'lift' && order.type !== 'put' && order.type !== 'arrange') this.giveOrder(order);
    else if (!virtual) throw new Refusal(t.sentence('realBoard'));
    else if (order.type === 'arrange') virtual.arrange(gameOf(table.match), table.layout);
    else virtual.put(order.cell, order.type === 'put' ? order.piece : null);
  }

  private giveOrder(order: TableOrder): void {
    const { table, virtual } = this;
    let change = reduce(table, { type: 'order', order }, this.now());
    if (order.type !== 'answer' && change.table.match.id !== table.match.id) {
      const misfit = misfitOf(change.table, virtual !== undefined);
      if (misfit) throw new Refusal(misfit);
      // A simulated board sets itself up, so what it last showed is out of date.
      if (virtual?.arrange(gameOf(change.table.match), null))
        change = reduce({ ...table, settled: undefined }, { type: 'order', order }, this.now());
    }
    // Choosing the computer again is how a search that failed is tried again.
    if (order.type === 'computer' && !change.refusal) this.computer?.stop();
    this.update(change);
    if (change.refusal) throw change.refusal;
  }
}
