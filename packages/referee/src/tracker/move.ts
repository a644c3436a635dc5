// Which moves a hypothesis may make of its trips, and what they cost.
import type { SideIndex, Square } from '@fox-geese/rules';
import type { Snapshot } from '../sensing/snapshot.ts';
import { costs, durationsMs, margins } from './costs.ts';
import { Hypothesis } from './hypothesis.ts';
import type { Action, Line } from './line.ts';
import {
  isStanding,
  lingering,
  missing,
  mistiming,
  overlapping,
  type Scan,
  Span,
  Trip,
  wayCost,
} from './trip.ts';

/** A player who is not at the table, such as the computer, may only be moved as they chose. */
export interface Script {
  side: SideIndex;
  /** Games that end with a move of theirs, or that they have played through. */
  games: readonly Line[];
}

/** What the sensors read at one moment. */
export interface Evidence extends Scan, Pick<Snapshot, 'labels' | 'overruled'> {
  script: Script | undefined;
}

/** With `mayCapture`, also the chains that are too many for the rules to list. */
export function legalActions(line: Line, script?: Script, mayCapture?: (on: Square) => boolean): Action[] {
  const legal = mayCapture ? [...line.actions, ...line.unlisted(mayCapture)] : line.actions;
  if (line.turn !== script?.side) return legal;
  const replies = script.games.map((game) => game.at(line.depth + 1));
  return legal.filter(({ text }) => replies.some((one) => one.text === text && one.parent?.key === line.key));
}

/** Each move is to come after the last, and one hand needs time between two of its own. */
function timingCost(spans: readonly Span[], span: Span, isBack: boolean, scanMs: number): number {
  const { start, end, side } = span;
  let worst = 0;
  for (const other of spans) {
    const early =
      other.side === undefined ? Math.min(other.end - start, end - other.start) : other.end - start;
    const isTogether = early >= 0 && Math.abs(start - other.start) <= durationsMs.together + scanMs;
    let cost = overlapping(early, scanMs);
    if (!isBack && other.side === side && early + durationsMs.reach > 0)
      cost = costs.hurry + mistiming(early + durationsMs.reach, scanMs);
    worst = Math.max(worst, Math.min(other.asBlink, cost + (isTogether ? costs.together : 0)));
  }
  return worst;
}

/** A move, and the piece that is taken to make it. */
interface Attempt {
  action: Action;
  mover: Trip;
  /** What it costs before its way and timing, and the most that the hypothesis may come to. */
  price: number;
  most: number;
}

/**
 * Makes a move that ends with the stay at `landing`, and takes or restores the `others`. A piece that has left that
 * square again is on its next trip, and so are those that leave the board.
 */
function made(
  before: Hypothesis,
  attempt: Attempt,
  landing: number,
  others: Trip[],
  scan: Scan,
): Hypothesis[] {
  const { action, mover, price, most } = attempt;
  const { line, spans } = before;
  const { scanMs } = scan;
  const stay = mover.stays.at(landing);
  const left = mover.stays.at(-1)?.until ?? mover.start;
  let [start, end] = [mover.stays[0]?.since ?? left, stay?.since ?? left];
  let cost = before.cost + price + wayCost(mover, landing, action, scan);
  for (const trip of [mover, ...others]) {
    const isMissed = trip.kind === 'missed';
    // Nothing shows just when an unseen piece left.
    start = Math.min(start, trip.start + (isMissed ? 2 * scanMs : 0));
    if (trip !== mover) end = Math.max(end, trip.start);
    if (isMissed) cost += missing(costs.missed, scanMs);
  }
  const side = action.text ? line.turn : (line.parent as Line).turn;
  const span = new Span(start, end, side);
  const timing = timingCost(spans, span, !action.text || before.isGoingBack, scanMs);
  cost += timing + lingering(end - start);
  if (cost > most) return [];

  const trips = before.trips.filter((trip) => !others.includes(trip));
  for (const trip of others)
    if (trip.home !== undefined) trips.push(trip.with(trip.stays, trip.label, 'gone'));
  if (!stay) trips.push(new Trip(mover.home, mover.label, left, [], Infinity, 'gone'));
  else if (!isStanding(stay)) {
    const [stays, stoodMs] = [mover.stays.slice(landing + 1), stay.until - stay.since];
    trips.push(new Trip(stay.square, mover.label, stay.until, stays, stoodMs, stoodMs ? 'seen' : 'missed'));
  }
  trips.sort((a, b) => a.start - b.start);
  const isTentative = timing >= margins.strained || (before.isTentative && spans.length > 0);
  // Where the move before seemed to end too late, its report was held up. That has now been paid for, once.
  const latest = timing < margins.strained ? start + durationsMs.overlap : Infinity;
  const isLate = (one: Span): boolean => one !== span && one.side !== undefined && one.end > latest;
  const recent = before
    .spansWith(span, trips)
    .map((one) => (isLate(one) ? new Span(one.start, latest, one.side) : one));
  return [new Hypothesis(line.after(action), cost, isTentative, !action.text, trips, recent)];
}

/** Whether the last touch may have completed a move whose piece has been sensed on its last square, or has not. */
function mayComplete(before: Hypothesis, { action, mover }: Attempt, found: number, seen: Evidence): boolean {
  const { touched } = before;
  const { taken, restored } = action;
  if (!touched) return true;
  if (touched === mover) return found < 0 || isStanding(mover.stays[found]);
  if (touched.home === undefined ? restored.length > 0 : taken.includes(touched.home)) return true;
  // A piece in the air may come down on a victim's square before the sensor has seen that empty.
  if (found < 0 || taken.length === 0 || touched.stays.some(isStanding)) return false;
  return taken.some((square) => seen.labels[square] === touched.label && !before.tripFrom(square));
}

/**
 * Makes a move, if the trips allow it. Sensors may have missed two changes of one square on the way: then one is supposed
 * before the move, and its opposite after it.
 */
function withAttempt(before: Hypothesis, attempt: Attempt, evidence: Evidence): Hypothesis[] {
  const { action, mover, most } = attempt;
  const { from, to, taken, restored, text } = action;
  const { now, scanMs, labels, overruled } = evidence;
  const { trips } = before;
  const found = mover.stays.findLastIndex(({ square }) => square === to);
  const stay = found < 0 ? undefined : mover.stays[found];
  const landing = stay ? found : mover.stays.length;
  if (stay && isStanding(stay) && landing < mover.stays.length - 1) return [];

  // A landing goes unseen if the piece is at once knocked over or taken, so another hand has just set to work...
  const isUnseen = to !== undefined && !stay && !overruled.has(to);
  const isNextHand = (trip: Trip): boolean =>
    now - trip.start <= scanMs &&
    trip !== mover &&
    trip.kind === 'seen' &&
    !taken.includes(trip.home as Square);
  const next = isUnseen && labels[to] === null ? trips.find(isNextHand) : undefined;
  // ...or if a like piece has only just made way.
  const madeWay = isUnseen && !next;
  if (madeWay && (labels[to] !== mover.label || !trips.includes(mover))) return [];
  if (!next && !mayComplete(before, attempt, found, evidence)) return [];

  const unlifted = from === undefined || mover.home === from ? [] : [from];
  for (const one of mover.stays.slice(0, landing)) if (isStanding(one)) unlifted.push(one.square);
  const others: Trip[] = [];
  for (const square of taken) {
    const victim = before.tripFrom(square);
    if (victim) others.push(victim);
    else if (square !== to || stay) unlifted.push(square);
  }
  for (const square of restored) {
    const piece = trips.find((trip) => trip.home === undefined && trip.standsAt(square) >= 0);
    if (piece) others.push(piece);
    else if (!overruled.has(square)) return [];
  }
  const missed = unlifted.filter((square) => !overruled.has(square));
  const hidden = missed.at(0);
  if (missed.length + Number(isUnseen) > (text ? 1 : 0)) return [];
  if (hidden !== undefined && !taken.includes(hidden) && labels[hidden] !== mover.label) return [];
  const price = attempt.price + (hidden !== undefined || madeWay ? missing(costs.missed, scanMs) : 0);
  if (before.cost + price + (next ? costs.knockedToo : 0) > most) return [];

  const suppose = (one: Hypothesis, square: Square, filled: boolean): Hypothesis[] =>
    one.withTouch({ square, filled, label: labels[square] ?? '', at: now, stoodMs: 0 }, evidence);
  const [ready] = madeWay ? suppose(before, to, false) : [before];
  if (madeWay && ready.touched?.home === to && taken.includes(to)) others.push(ready.touched);
  const since = stay?.since ?? (next ? Math.max(next.start, mover.stays.at(-1)?.until ?? mover.start) : now);
  const stays = mover.stays.map((one, index) =>
    index < landing && isStanding(one) ? { square: one.square, since: one.since, until: since } : one,
  );
  if (to !== undefined && !stay) stays.push({ square: to, since, until: next ? since : Infinity });
  const rest = ready.with(ready.trips.filter((trip) => trip !== mover));
  const after = made(rest, { action, mover: mover.with(stays), price, most }, landing, others, evidence);
  if (hidden === undefined) return after;
  return after
    .flatMap((one) => suppose(one, hidden, true))
    .filter((one) => one.touched?.home !== undefined || one.line.isPlacing || !one.touched)
    .map((one) => one.with(one.trips));
}

/** The hypotheses with one more move or takeback that cost no more than `most`. */
export function withMove(before: Hypothesis, most: number, evidence: Evidence): Hypothesis[] {
  const { line, trips, touched } = before;
  const { now, script, overruled } = evidence;
  const mayCapture = trips.length > 3 ? (square: Square) => Boolean(before.tripFrom(square)) : undefined;
  const legal = legalActions(line, script, mayCapture);
  const moveCost = costs.anyMove + Math.min(costs.move, Math.log(legal.length));
  const takebackCost = before.isGoingBack ? costs.takebackAgain : costs.takeback;
  if (before.cost + Math.min(moveCost, takebackCost) > most) return [];
  const brought = trips.filter(({ home }) => home === undefined);
  const found: Hypothesis[] = [];
  const attempt = (action: Action, mover: Trip): void => {
    const blind = overruled.has(action.to as Square) ? costs.blindLanding : 0;
    const price = (action.text ? moveCost : takebackCost) + blind;
    for (const one of withAttempt(before, { action, mover, price, most }, evidence)) found.push(one);
  };
  for (const action of line.takeback ? [...legal, line.takeback] : legal) {
    const { from, to } = action;
    const own = from === undefined ? undefined : before.tripFrom(from);
    if (own) attempt(action, own);
    else
      for (const trip of brought) if (trip.stays.some(({ square }) => square === to)) attempt(action, trip);
    if (from === undefined && brought.length === 0 && touched?.stays.length === 0)
      attempt(action, new Trip(undefined, undefined, now, [], 0));
  }
  return found;
}
