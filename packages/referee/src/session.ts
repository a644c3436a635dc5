import { gameOf } from '@fox-geese/match';
import { ComputerPlayer, computerTurn, type MatchEngine } from '@fox-geese/match/computer';
import {
  isTooLarge,
  PROTOCOL_VERSION,
  type TableEvent,
  type TableMessage,
  type TableView,
} from '@fox-geese/match/table-messages';
import { parseVariant, variantOf } from '@fox-geese/rules';
import type { Cancel, Clock, KnownBoard } from '@fox-geese/sensors';
import type { Simulator } from '@fox-geese/sensors/simulators';
import { Refusal, t } from './messages.ts';
import type { SavedMatch } from './saved-match.ts';
import { type MatchStorage, Saver } from './saver.ts';
import { type AttachedScreen, type Order, Screens, type SendToScreen, type Subject } from './screens.ts';
import { Reader, type ReaderListener } from './sensing/reader.ts';
import type { ReadingSource } from './source.ts';
import { lightsOf } from './table/guidance.ts';
import { newTableMatch, restoreMatch } from './table/match.ts';
import type { TableOrder } from './table/orders.ts';
import { dueAt, newTable, reduce, type Table, type TableChange, type TableInput } from './table/table.ts';
import { beliefOf, isInDoubt, moveToMake, phaseOf, provisionalOf, tooSmall, viewOf } from './table/view.ts';
import { VirtualPieces } from './virtual-pieces.ts';

export interface SessionOptions {
  clock: Clock;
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

/** All that happens at a table, whatever reads it: readings come in, and the match, events and views go out. */
export class Session {
  private table: Table;
  private reader: Reader;
  private readonly now: () => number;
  private readonly saver: Saver;
  private readonly computer?: ComputerPlayer;
  private readonly virtual?: VirtualPieces;
  private readonly screens = new Screens({
    describe: (subject) => this.describe(subject),
    obey: (order) => this.obey(order),
  });
  private port: KnownBoard | null;
  private cancelAlarm?: Cancel;
  private stopped = false;

  constructor(private readonly options: SessionOptions) {
    const { clock, saved, simulator, engine, variant = saved?.variant ?? 'classic' } = options;
    const origin = Date.now() - clock.now();
    this.now = () => origin + clock.now();
    this.table = newTable(saved ? restoreMatch(saved) : newTableMatch({ variant }), this.now());
    this.port = saved?.port ?? null;
    this.saver = new Saver(options.storage, this.table, saved);
    this.computer = engine && new ComputerPlayer(engine);
    if (parseVariant(variant).id !== this.table.match.variant)
      this.table = this.after({ type: 'begin', next: newTableMatch({ variant }) }).table;
    this.virtual = simulator && new VirtualPieces(simulator, () => this.screens.publish('simulator'));
    this.virtual?.arrange(gameOf(this.table.match), this.table.layout);
    this.reader = this.newReader();
    this.reader.open(options.connect, this.port ?? undefined);
    this.send({ type: 'wake' });
  }

  get view(): TableView {
    const { failure, thinking = false } = this.computer ?? {};
    return viewOf(this.table, {
      source: this.reader.state,
      flickering: this.reader.feed?.flickering ?? [],
      troubles: [this.saver.trouble, failure && t.sentence('computerFailed', { cause: failure.message })],
      thinking,
      simulated: this.virtual !== undefined,
    });
  }

  /** Why the last save failed, for as long as there is something that storage has not taken. */
  get unsaved(): string | undefined {
    const { trouble } = this.saver;
    return trouble && String(trouble.values?.cause);
  }

  /** Adds a screen, which is sent the view at once and whenever it changes. */
  attach(send: SendToScreen, { readonly = false } = {}): AttachedScreen {
    return this.screens.attach(send, readonly);
  }

  /** Takes readings from this source, or from none, in place of the last. The match goes on. */
  readFrom(source: ReadingSource | undefined): void {
    void this.reader.stop();
    this.reader = this.newReader();
    this.send({ type: 'board' });
    this.reader.open(source, this.port ?? undefined);
  }

  /** Writes at once what would otherwise wait: the time on a running clock, and whatever storage has refused. */
  save(): void {
    this.saver.keep(this.table, this.port, this.now(), true);
  }

  /** Has made its last try at saving by the time it returns the promise. */
  async stop(): Promise<void> {
    if (this.stopped) return;
    this.stopped = true;
    this.cancelAlarm?.();
    this.computer?.stop();
    // With no board, the clock stands still.
    this.table = this.after({ type: 'board' }).table;
    this.save();
    await this.reader.stop();
  }

  private newReader(): Reader {
    const { screens } = this;
    const { clock, settleMs } = this.options;
    const listener: ReaderListener = {
      state: (told, replaced) => {
        const { state, feed } = this.reader;
        this.port = (state.status === 'connected' && state.known) || this.port;
        const { table, events } = this.after(
          replaced ? { type: 'board', board: feed?.board } : { type: 'wake' },
        );
        this.update({ table, events: [...events, ...told] });
      },
      reading() {
        screens.publish('provisional');
        screens.publish('sensors');
      },
      moving: () => this.send({ type: 'moving' }),
      settled: (settled) => this.send({ type: 'settled', settled }),
      flickers: () => this.send({ type: 'wake' }),
      knownTags: () => this.table.layout?.roles.map(([label]) => label) ?? [],
    };
    // Touches are timed as the table's other inputs are.
    return new Reader({ now: this.now, after: (ms, action) => clock.after(ms, action) }, listener, settleMs);
  }

  private after(input: TableInput, table = this.table): TableChange {
    return reduce(table, input, this.now());
  }

  private send(input: TableInput): void {
    this.update(this.after(input));
  }

  /** The one way out for every change: it is stored first, and only then shown and told. */
  private update({ table, events }: TableChange): void {
    if (this.stopped) return;
    const { saver, screens, options } = this;
    this.table = table;
    const archived = saver.keep(table, this.port, this.now());
    void this.consultComputer(phaseOf(table) === 'playing' && !isInDoubt(table));
    const wait = Math.ceil(Math.min(dueAt(table), saver.dueAt) - this.now());
    this.cancelAlarm?.();
    if (wait < Infinity) this.cancelAlarm = options.clock.after(wait, () => this.send({ type: 'wake' }));

    if (archived) screens.publish('games');
    screens.publish('view');
    screens.publish('provisional');
    // A screen may have answered at once, so the table is read afresh.
    const lights = lightsOf(this.table.guidance, gameOf(this.table.match), moveToMake(this.table));
    this.reader.tell(lights, () => beliefOf(this.table));
    for (const event of events) options.onEvent?.(event);
  }

  private async consultComputer(mayThink: boolean): Promise<void> {
    const answer = await this.computer?.attend(mayThink ? computerTurn(this.table.match) : undefined);
    if (answer) this.send(answer.type === 'failed' ? { type: 'wake' } : { type: 'command', command: answer });
  }

  private describe(subject: Subject): TableMessage | undefined {
    const { virtual, table } = this;
    const { feed } = this.reader;
    const v = PROTOCOL_VERSION;
    switch (subject) {
      case 'view':
        return { v, type: subject, view: this.view, now: Math.round(this.now()) };
      case 'provisional':
        return { v, type: subject, provisional: provisionalOf(table, feed?.unsettled) };
      case 'games':
        return { v, type: subject, games: this.options.storage.finished() };
      case 'simulator':
        return virtual && { v, type: subject, simulator: virtual.grid };
      case 'sensors': {
        if (!feed) return undefined;
        const { columns, rows } = feed.board;
        return { v, type: subject, sensors: { columns, rows, cells: [...feed.raw] } };
      }
    }
  }

  private obey(order: Order): void {
    const { table, virtual } = this;
    if (order.type === 'search') this.reader.search();
    else if (order.type !== 'lift' && order.type !== 'put' && order.type !== 'arrange') this.giveOrder(order);
    else if (!virtual) throw new Refusal(t.sentence('realBoard'));
    else if (order.type === 'arrange') virtual.arrange(gameOf(table.match), table.layout);
    else virtual.put(order.cell, order.type === 'put' ? order.piece : null);
  }

  private giveOrder(order: TableOrder): void {
    const input: TableInput = { type: 'order', order };
    let change = this.after(input);
    if (order.type !== 'answer' && change.table.previous !== this.table.previous) {
      const { view } = this;
      const game = gameOf(change.table.match);
      if (view.board && isTooLarge(variantOf(game).board, view))
        throw new Refusal(tooSmall(game, view.board));
      // A simulated board sets itself up, so what it last showed is out of date.
      if (this.virtual?.arrange(game, null))
        change = this.after(input, { ...this.table, settled: undefined });
    }
    // Choosing the computer again is how a search that failed is tried again.
    if (order.type === 'computer' && !change.refusal) this.computer?.stop();
    this.update(change);
    if (change.refusal) throw change.refusal;
  }
}
