import { EMPTY, type Square, sideIndexOf } from '@fox-geese/rules';
import type { Touch } from '../sensing/snapshot.ts';
import { costs, durationsMs } from './costs.ts';
import type { Line } from './line.ts';
import { isStanding, type Scan, type Span, slipOf, Trip } from './trip.ts';

const keptSpans = 8;

/** One account of what has happened, and the accounts that may follow from it with one more touch. */
export class Hypothesis {
  constructor(
    readonly line: Line,
    /** Of its moves, and of the trips that are over. */
    readonly cost = 0,
    /** Only a player can confirm it: it has just gone far back, or needs a move so mistimed that the truth may be unknown. */
    readonly isTentative = false,
    readonly isGoingBack = false,
    /** The pieces that are not where its game has them, in the order in which they left. */
    readonly trips: readonly Trip[] = [],
    /** What hands have done lately. */
    readonly spans: readonly Span[] = [],
    /** The trip that was touched last. */
    readonly touched?: Trip,
  ) {}

  with(trips: readonly Trip[], cost = 0, spans = this.spans, touched?: Trip): Hypothesis {
    const { line, isTentative, isGoingBack } = this;
    return new Hypothesis(line, this.cost + cost, isTentative, isGoingBack, trips, spans, touched);
  }

  tripFrom(square: Square): Trip | undefined {
    for (const trip of this.trips) if (trip.home === square && trip.kind !== 'gone') return trip;
    return undefined;
  }

  /** Its spans with one more, and without those that none of these trips can clash with any more. */
  spansWith(span: Span, trips: readonly Trip[]): Span[] {
    const since = Math.min(span.end, trips[0]?.start ?? Infinity) - durationsMs.reach;
    return [...this.spans.filter(({ end }) => end >= since).slice(1 - keptSpans), span];
  }

  /** What it costs if the trips that are open make no move. */
  score(scan: Scan, most = Infinity): number {
    let { cost, spans, trips, line } = this;
    for (const trip of trips) {
      const span = slipOf(trip, true, line, spans, this.isAnswered(trip), scan);
      cost += span.cost;
      if (cost > most) break;
      if (trip !== trips[trips.length - 1]) spans = [...spans.slice(1 - keptSpans), span];
    }
    return cost;
  }

  /** A piece that has no square in the game is not waited for once it has left the board. */
  withoutDeparted(scan: Scan): Hypothesis {
    const departed = this.trips.find(
      ({ home, kind, stays, start }) =>
        (home === undefined || kind === 'gone') &&
        !stays.some(isStanding) &&
        scan.now - (stays.at(-1)?.until ?? start) > durationsMs.carryOff + scan.scanMs,
    );
    return departed ? this.ended(departed, true, scan).withoutDeparted(scan) : this;
  }

  /** Each way in which a touch may belong to the trip of one piece. One that only brings a sensor into line has none. */
  withTouch(touch: Touch, scan: Scan): Hypothesis[] {
    const found: Hypothesis[] = [];
    for (const next of touch.filled ? this.afterLanding(touch) : this.afterLift(touch))
      found.push(...next.homecomings(scan));
    return found;
  }

  private isAnswered(trip: Trip): boolean {
    const { isPlacing, cells, turn } = this.line;
    for (const { home, kind } of this.trips)
      if (kind !== 'gone' && home !== trip.home)
        if (home === undefined ? isPlacing : sideIndexOf(cells[home]) === turn) return true;
    return false;
  }

  private replaced(old: Trip | undefined, touched: Trip, cost = 0): Hypothesis {
    const trips = old ? this.trips.with(this.trips.indexOf(old), touched) : [...this.trips, touched];
    return this.with(trips, cost, this.spans, touched);
  }

  private ended(trip: Trip, isOpen: boolean, scan: Scan): Hypothesis {
    const span = slipOf(trip, isOpen, this.line, this.spans, this.isAnswered(trip), scan);
    const trips = this.trips.filter((other) => other !== trip);
    return this.with(trips, span.cost, isOpen ? this.spans : this.spansWith(span, trips));
  }

  private afterLift({ square, at, label, stoodMs }: Touch): Hypothesis[] {
    for (const trip of this.trips) {
      const index = trip.standsAt(square);
      if (index < 0) continue;
      const stays = trip.stays.with(index, { square, since: trip.stays[index].since, until: at });
      return [this.replaced(trip, trip.with(stays))];
    }
    if (this.line.cells[square] === EMPTY || this.tripFrom(square)) return [this.with(this.trips)];
    const early = this.trips.filter((trip) => trip.home === undefined && trip.label === label);
    return [undefined, ...early].map((old) =>
      this.replaced(old, new Trip(square, label, at, old?.stays, stoodMs)),
    );
  }

  private afterLanding({ square, at, label }: Touch): Hypothesis[] {
    if (this.line.cells[square] !== EMPTY && !this.tripFrom(square)) return [this.with(this.trips)];
    const stay = { square, since: at, until: Infinity };
    const found = this.trips.map((trip) => {
      const cost = (trip.label ?? label) === label ? 0 : costs.otherPiece;
      return this.replaced(trip, trip.with([...trip.stays, stay], label), cost);
    });
    return [...found, this.replaced(undefined, new Trip(undefined, label, at, [stay]))];
  }

  /** The piece that was touched last may now be home, or in the place of a like piece that is away too. */
  private homecomings(scan: Scan): Hypothesis[] {
    const { line, touched } = this;
    const stay = touched?.stays.find(isStanding);
    if (touched?.home === undefined || touched.kind === 'gone' || !stay || stay !== touched.stays.at(-1))
      return [this];
    const { home } = touched;
    const owner = this.tripFrom(stay.square);
    if (!owner || line.cells[stay.square] !== line.cells[home]) return [this];
    const back = this.ended(touched, false, scan);
    if (owner === touched) return line.actionVia(home, home) ? [back, this] : [back];
    const exchanged = back.replaced(
      owner,
      owner.with(owner.stays, owner.label, owner.kind, home),
      costs.exchange,
    );
    // The other piece may be standing in this one's place already.
    return [...exchanged.homecomings(scan).map((one) => one.with(one.trips)), this];
  }
}
