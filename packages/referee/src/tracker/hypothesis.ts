// One account of what has happened, and the accounts that may follow from it with one more touch.
import { EMPTY, type Square, sideIndexOf } from '@fox-geese/rules';
import type { Touch } from '../sensing/snapshot.ts';
import { costs, durationsMs } from './costs.ts';
import type { Line } from './line.ts';
import { isStanding, newTrip, type Scan, type Span, slipOf, type Trip, withStays } from './trip.ts';

export interface Hypothesis {
  line: Line;
  /** Of its moves, and of the trips that are over. */
  cost: number;
  /** The pieces that are not where its game has them, in the order in which they left. */
  trips: readonly Trip[];
  /** The one of those that was touched last. */
  touched: Trip | undefined;
  /** What hands have done lately. */
  spans: readonly Span[];
  isGoingBack: boolean;
  /** Only a player can confirm it: it has just gone far back, or needs a move so mistimed that the truth may be unknown. */
  isTentative: boolean;
}

const keptSpans = 8;

export function atRest(line: Line, cost = 0, isTentative = false): Hypothesis {
  return { line, cost, trips: [], touched: undefined, spans: [], isGoingBack: false, isTentative };
}

export function tripFrom(trips: readonly Trip[], square: Square | undefined): Trip | undefined {
  for (const trip of trips) if (trip.home === square && trip.kind !== 'gone') return trip;
  return undefined;
}

function withTrips(
  before: Hypothesis,
  trips: readonly Trip[],
  touched?: Trip,
  cost = 0,
  spans = before.spans,
): Hypothesis {
  const { line, isGoingBack, isTentative } = before;
  return { line, cost: before.cost + cost, trips, touched, spans, isGoingBack, isTentative };
}

export const untouched = (before: Hypothesis): Hypothesis => withTrips(before, before.trips);

function replaced(before: Hypothesis, old: Trip | undefined, touched: Trip, cost = 0): Hypothesis {
  const trips = old ? before.trips.with(before.trips.indexOf(old), touched) : [...before.trips, touched];
  return withTrips(before, trips, touched, cost);
}

/** Adds a span, and lets go of those that no trip can clash with any more. */
export function withSpan(spans: readonly Span[], span: Span, trips: readonly Trip[]): Span[] {
  const since = Math.min(span.end, trips[0]?.start ?? Infinity) - durationsMs.reach;
  return [...spans.filter(({ end }) => end >= since).slice(1 - keptSpans), span];
}

function isAnswered({ line, trips }: Hypothesis, trip: Trip): boolean {
  for (const { home, kind } of trips) {
    const isOwn = home === undefined ? line.isPlacing : sideIndexOf(line.cells[home]) === line.turn;
    if (isOwn && kind !== 'gone' && home !== trip.home) return true;
  }
  return false;
}

/** What a hypothesis costs if the trips that are open make no move. */
export function scoreOf(hypothesis: Hypothesis, scan: Scan, most = Infinity): number {
  let { cost, spans, trips, line } = hypothesis;
  for (const trip of trips) {
    const span = slipOf(trip, true, line, spans, isAnswered(hypothesis, trip), scan);
    cost += span.cost;
    if (cost > most) break;
    if (trip !== trips[trips.length - 1]) spans = [...spans.slice(1 - keptSpans), span];
  }
  return cost;
}

function ended(before: Hypothesis, trip: Trip, isOpen: boolean, scan: Scan): Hypothesis {
  const span = slipOf(trip, isOpen, before.line, before.spans, isAnswered(before, trip), scan);
  const trips = before.trips.filter((other) => other !== trip);
  const spans = isOpen ? before.spans : withSpan(before.spans, span, trips);
  return withTrips(before, trips, undefined, span.cost, spans);
}

/** A piece that has no square in the game is not waited for once it has left the board. */
export function withoutDeparted(hypothesis: Hypothesis, scan: Scan): Hypothesis {
  const departed = hypothesis.trips.find(
    ({ home, kind, stays, start }) =>
      (home === undefined || kind === 'gone') &&
      !stays.some(isStanding) &&
      scan.now - (stays.at(-1)?.until ?? start) > durationsMs.carryOff + scan.scanMs,
  );
  return departed ? withoutDeparted(ended(hypothesis, departed, true, scan), scan) : hypothesis;
}

function afterLift(before: Hypothesis, { square, at, label, stoodMs }: Touch): Hypothesis[] {
  const { line, trips } = before;
  for (const trip of trips) {
    const index = trip.stays.findIndex((stay) => stay.square === square && isStanding(stay));
    if (index < 0) continue;
    const stays = trip.stays.with(index, { square, since: trip.stays[index].since, until: at });
    return [replaced(before, trip, withStays(trip, stays))];
  }
  if (line.cells[square] === EMPTY || tripFrom(trips, square)) return [untouched(before)];
  const lifted = newTrip(square, label, at, stoodMs);
  const found = [replaced(before, undefined, lifted)];
  for (const trip of trips)
    if (trip.home === undefined && trip.label === label)
      found.push(replaced(before, trip, withStays(lifted, trip.stays)));
  return found;
}

function afterLanding(before: Hypothesis, { square, at, label }: Touch): Hypothesis[] {
  const { line, trips } = before;
  if (line.cells[square] !== EMPTY && !tripFrom(trips, square)) return [untouched(before)];
  const stay = { square, since: at, until: Infinity };
  const found = trips.map((trip) => {
    const cost = (trip.label ?? label) === label ? 0 : costs.otherPiece;
    return replaced(before, trip, withStays(trip, [...trip.stays, stay], label), cost);
  });
  const brought = withStays(newTrip(undefined, label, at), [stay]);
  return [...found, replaced(before, undefined, brought)];
}

/** The piece that was touched last may now be home, or in the place of a like piece that is away too. */
function homecomings(before: Hypothesis, scan: Scan): Hypothesis[] {
  const { line, trips, touched } = before;
  const stay = touched?.stays.find(isStanding);
  if (touched?.home === undefined || touched.kind === 'gone' || !stay || stay !== touched.stays.at(-1))
    return [before];
  const { home } = touched;
  const owner = tripFrom(trips, stay.square);
  if (!owner || line.cells[stay.square] !== line.cells[home]) return [before];
  const back = ended(before, touched, false, scan);
  if (owner === touched) return line.actionVia(home, home) ? [back, before] : [back];
  const exchanged = Object.assign(withStays(owner, owner.stays), { home });
  return [untouched(replaced(back, owner, exchanged, costs.exchange)), before];
}

/** Each way in which a touch may belong to the trip of one piece. A touch that only brings a sensor into line has none. */
export function withTouch(before: Hypothesis, touch: Touch, scan: Scan): Hypothesis[] {
  const found: Hypothesis[] = [];
  for (const next of (touch.filled ? afterLanding : afterLift)(before, touch))
    for (const one of homecomings(next, scan)) found.push(one);
  return found;
}
