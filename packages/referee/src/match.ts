import { Game, livePosition, type Outcome, opponent, type Side, variantOf } from '@fox-geese/rules';
import { computerTag, writeRecord } from '@fox-geese/rules/records';
import { type BoardInfo, driverNames, type KnownBoard } from '@fox-geese/sensors';
import * as v from 'valibot';

import { beforeLastMove, sharedLength, supposing } from './judging/moves.ts';
import type { Script } from './judging/search.ts';
import {
  type Computer,
  computerSchema,
  type FinishedGame,
  pieceSchema,
  Refusal,
  sideSchema,
  type TableEvent,
} from './protocol.ts';
import { type Orientation, orientationsOf, type Size } from './sensing/orientation.ts';
import { Seat } from './sensing/seat.ts';
import type { Settled } from './sensing/settler.ts';

const MATCH_VERSION = 1;

const whole = v.pipe(v.number(), v.safeInteger());
const side = v.pipe(whole, v.minValue(1), v.maxValue(12));
/** The moves matter most, so damage to anything that can be found out again only loses that part. */
const dispensable = <T extends v.GenericSchema>(
  schema: T,
): v.GenericSchema<unknown, v.InferOutput<T> | null> => v.fallback(v.nullable(schema), null);

const matchSchema = v.object({
  version: v.literal(MATCH_VERSION),
  id: v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d-[a-z0-9-]{1,40}$/)),
  variant: v.string(),
  moves: v.array(v.string()),
  resigned: v.nullable(sideSchema),
  computer: dispensable(computerSchema),
  /** Chosen, but not yet made on the board. */
  computerMove: dispensable(v.string()),
  /** The game was changed on a screen, and the pieces have yet to follow. */
  restoring: v.fallback(v.boolean(), true),
  seat: dispensable(
    v.object({
      driver: v.picklist(driverNames),
      columns: side,
      rows: side,
      orientation: v.object({ a1: whole, fileStep: whole, rankStep: whole }),
      roles: v.array(v.tuple([v.string(), v.nullable(pieceSchema)])),
    }),
  ),
  port: dispensable(
    v.object({
      path: v.string(),
      usbId: v.optional(v.string()),
      serialNumber: v.optional(v.string()),
      driver: v.picklist(driverNames),
    }),
  ),
});

/** A match as it is stored: plain JSON. */
export type SavedMatch = v.InferOutput<typeof matchSchema>;

/** Checks a stored match, moves and all. Throws an error whose message says what is wrong with it. */
export function parseMatch(json: unknown): SavedMatch {
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(MATCH_VERSION)) }), json))
    throw new Error('The saved match comes from a newer version of this program.');
  const parsed = v.safeParse(matchSchema, json);
  if (!parsed.success)
    throw new Error(`The saved match is damaged, at "${v.getDotPath(parsed.issues[0]) ?? 'its top level'}".`);
  try {
    new Game(parsed.output.variant, parsed.output);
  } catch (cause) {
    throw new Error(`The saved match is damaged. ${(cause as Error).message}.`, { cause });
  }
  return parsed.output;
}

function makeId(): string {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const [random] = crypto.getRandomValues(new Uint32Array(1));
  return `${local.slice(0, 10)}-${local.slice(11, 19).replaceAll(':', '')}-${random.toString(36)}`;
}

/** One game at a table, with all that is needed to take it up again. */
export class Match {
  readonly game: Game;
  resigned: Side | null = null;
  restoring = false;
  /** Null until the pieces have been set up on `sensors`. */
  seat: Seat | null = null;
  sensors: (Size & Pick<KnownBoard, 'driver'>) | null = null;
  /** The game, then whatever the computer has answered, so that moves taken back and made again meet the same reply. */
  private planned: string[] = [];
  /** The plan before hands last changed course, in case that was misread. */
  private withdrawn: string[] = [];

  constructor(
    variant: string,
    public computer: Computer | null,
    readonly id = makeId(),
  ) {
    this.game = new Game(variant);
  }

  static restore({
    id,
    variant,
    moves,
    computer,
    computerMove,
    resigned,
    restoring,
    seat,
  }: SavedMatch): Match {
    const match = Object.assign(new Match(variant, computer, id), { resigned, restoring });
    match.change(moves);
    if (computerMove && match.game.moves().includes(computerMove)) match.plan(computerMove);
    const { board } = variantOf(match.game);
    const stored = JSON.stringify(seat?.orientation);
    if (seat && orientationsOf(board, seat).some((orientation) => JSON.stringify(orientation) === stored)) {
      match.seat = new Seat(board, seat.orientation, seat.roles);
      match.sensors = { driver: seat.driver, columns: seat.columns, rows: seat.rows };
    }
    return match;
  }

  get outcome(): Outcome | null {
    return this.game.result ?? (this.resigned && { winner: opponent(this.resigned), reason: 'resignation' });
  }

  get isComputersTurn(): boolean {
    return !this.outcome && this.game.turn === this.computer?.side;
  }

  get computerMove(): string | null {
    return (this.isComputersTurn && this.planned[this.game.history.length]) || null;
  }

  get script(): Script | undefined {
    return this.computer ? { side: this.computer.side, plans: [this.planned, this.withdrawn] } : undefined;
  }

  /** Notes the computer's choice or, with no move, forgets it. */
  plan(move?: string): void {
    this.planned = move ? [...this.game.history, move] : this.game.history;
    if (!move) this.withdrawn = [];
  }

  /** The seat, if it was taken on this kind of board. */
  seatOn({ driver, columns, rows }: BoardInfo): Seat | null {
    const { sensors } = this;
    return sensors?.driver === driver && sensors.columns === columns && sensors.rows === rows
      ? this.seat
      : null;
  }

  /** The pieces have been set up, lying this way. */
  sit({ board: { driver, columns, rows }, labels }: Settled, orientation: Orientation): void {
    this.seat = new Seat(variantOf(this.game).board, orientation);
    this.seat.learn(labels, livePosition(this.game));
    this.sensors = { driver, columns, rows };
    this.restoring = false;
  }

  rematch({ samePlaces = false } = {}): Match {
    const { game, computer, seat, sensors } = this;
    return Object.assign(new Match(game.variant, computer), samePlaces && { seat, sensors });
  }

  /** Withdraws a resignation. Otherwise goes back one move by hand, or to a person's turn against the computer. */
  takeBack(): TableEvent[] {
    const moves = this.resigned ? this.game.history : this.beforePersonsMove(this.game.history);
    this.resigned = null;
    this.restoring = true;
    const events = this.change(moves);
    this.plan();
    return events;
  }

  resign(side: Side): TableEvent {
    if (this.outcome) throw new Refusal('The game is already over.');
    this.resigned = side;
    return { type: 'result', winner: opponent(side), reason: 'resignation' };
  }

  /** Takes back and plays whatever makes the game this list of moves. */
  change(moves: readonly string[]): TableEvent[] {
    const { game } = this;
    const events: TableEvent[] = [];
    const { history } = game;
    const shared = sharedLength(history, moves);
    for (const move of history.slice(shared).reverse()) {
      game.undo();
      events.push({ type: 'takeback', move, position: game.position });
    }
    for (const move of moves.slice(shared)) {
      const side = game.turn;
      game.play(move);
      events.push({ type: 'move', move, side, position: game.position });
    }
    const followed = sharedLength(this.planned, moves);
    if (followed < moves.length) {
      if (followed < this.planned.length) this.withdrawn = this.planned;
      this.planned = [...moves];
    }
    if (game.result && events.length > 0) events.push({ type: 'result', ...game.result });
    return events;
  }

  private beforePersonsMove(moves: string[]): string[] {
    const earlier = beforeLastMove(moves);
    if (!earlier) throw new Refusal('There is no move to take back.');
    return supposing(this.game, earlier, () => this.isComputersTurn)
      ? this.beforePersonsMove(earlier)
      : earlier;
  }

  toRecord(): FinishedGame {
    const { id, game, computer, outcome } = this;
    const tags = {
      Event: 'Sensor board',
      Date: id.slice(0, 10).replaceAll('-', '.'),
      ...(computer && computerTag(computer)),
    };
    return { id, record: writeRecord(game, { tags, outcome }) };
  }

  toSaved(port: KnownBoard | null): SavedMatch {
    const { id, game, resigned, computer, computerMove, restoring, seat, sensors } = this;
    return {
      version: MATCH_VERSION,
      id,
      variant: game.variant,
      moves: game.history,
      resigned,
      computer,
      computerMove,
      restoring,
      seat: seat && sensors && { ...sensors, orientation: seat.orientation, roles: seat.knownRoles },
      port,
    };
  }
}
