// Which moves a hypothesis may make of its trips, and what they cost.
import type { SideIndex, Square } from '@fox-geese/rules';
import type { Snapshot } from '../sensing/snapshot.ts';
import { costs, durationsMs, margins } from './costs.ts';
import { type Hypothesis, tripFrom, withSpan, withTouch } from './hypothesis.ts';
import type { Action, Line } from './line.ts';
import {
  isStanding,
  lingering,
  type Moment,
  missing,
  mistiming,
  overlapping,
  type Span,
  standsOn,
  type Trip,
  wayCost,
} from './trip.ts';

/** A player who is not at the table, such as the computer, may only be moved as they chose. */
export interface Script {
  side: SideIndex;
  /** Games that end with a move of theirs, or that they have played through. */
  games: readonly Line[];
}

/** What the sensors read at one moment. */
export interface Evidence extends Moment, Pick<Snapshot, 'labels' | 'overruled'> {
  script: Script | undefined;
}

/** With `mayCapture`, also the chains that are too many for the rules to list. */
export function legalActions(
  line: Line,
  script?: Script,
  mayCapture?: (square: Square) => boolean,
): Action[] {
  const legal = mayCapture ? [...line.actions, ...line.unlisted(mayCapture)] : line.actions;
  if (line.turn !== script?.side) return legal;
  const replies = script.games.map((game) => game.at(line.depth + 1));
  return legal.filter(({ text }) => replies.some((one) => one.text === text && one.parent?.key === line.key));
}

/** Each move is to come after the last, and one hand needs time between two of its own. */
function timingCost(
  spans: readonly Span[],
  { start, end, side }: Span,
  isBack: boolean,
  scanMs: number,
): number {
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

/**
 * Makes a move of these trips, for `price` and what their way and timing add. It ends with the stay at `landing`. A
 * piece that has left that square again is on its next trip, and so are those that leave the board.
 */
function made(
  before: Hypothesis,
  action: Action,
  mover: Trip,
  landing: number,
  others: readonly Trip[],
  price: number,
  most: number,
  moment: Moment,
): Hypothesis | undefined {
  const { line, spans } = before;
  const { scanMs } = moment;
  const stay = mover.stays.at(landing);
  const left = mover.stays.at(-1)?.until ?? mover.start;
  let [start, end] = [mover.stays[0]?.since ?? left, stay?.since ?? left];
  let cost = before.cost + price + wayCost(mover, landing, action, moment);
  for (const trip of [mover, ...others]) {
    const isMissed = trip.kind === 'missed';
    // Nothing shows just when an unseen piece left.
    start = Math.min(start, trip.start + (isMissed ? 2 * scanMs : 0));
    if (trip !== mover) end = Math.max(end, trip.start);
    if (isMissed) cost += missing(costs.missed, scanMs);
  }
  const side = action.text ? line.turn : (line.parent as Line).turn;
  const span = {
    start,
    end,
    cost: 0,
    side,
    home: undefined,
    pickedUp: end,
    asBlink: Infinity,
    asKnock: Infinity,
  };
  const timing = timingCost(spans, span, !action.text || before.isGoingBack, scanMs);
  cost += timing + lingering(end - start);
  if (cost > most) return undefined;

  const trips = before.trips.filter((trip) => trip !== mover && !others.includes(trip));
  for (const trip of others) if (trip.home !== undefined) trips.push({ ...trip, kind: 'gone' });
  if (!stay) trips.push({ ...mover, start: left, stays: [], kind: 'gone' });
  else if (!isStanding(stay)) {
    const [stoodMs, stays] = [stay.until - stay.since, mover.stays.slice(landing + 1)];
    const kind = stoodMs === 0 ? 'missed' : 'seen';
    trips.push({ home: stay.square, label: mover.label, start: stay.until, stoodMs, stays, kind });
  }
  trips.sort((a, b) => a.start - b.start);
  return {
    line: line.after(action),
    cost,
    trips,
    touched: undefined,
    spans: withSpan(spans, span, trips),
    isGoingBack: !action.text,
    isTentative: timing >= margins.strained || (before.isTentative && spans.length > 0),
  };
}

/** A landing goes unseen when the piece is at once knocked over or taken, so another hand has just set to work. */
function nextHand(
  { trips }: Hypothesis,
  mover: Trip,
  { taken }: Action,
  { now, scanMs }: Moment,
): Trip | undefined {
  for (const trip of trips)
    if (
      now - trip.start <= scanMs &&
      trip !== mover &&
      trip.kind === 'seen' &&
      !taken.includes(trip.home as Square)
    )
      return trip;
  return undefined;
}

/**
 * Makes a move with this piece, if the last touch may have completed it. Sensors may have missed two changes of one square
 * on the way: then one is supposed before the move, and its opposite after it.
 */
function withMover(
  before: Hypothesis,
  action: Action,
  mover: Trip,
  price: number,
  most: number,
  evidence: Evidence,
): Hypothesis[] | undefined {
  const { from, to, taken, restored, text } = action;
  const { now, scanMs, labels, overruled } = evidence;
  const { touched, trips } = before;
  const { stays } = mover;
  let landing = to === undefined ? stays.length : stays.length - 1;
  while (to !== undefined && landing >= 0 && stays[landing].square !== to) landing--;
  const isThere = landing < 0 || to === undefined || isStanding(stays[landing]);
  if (isThere && landing >= 0 && landing < stays.length - 1) return;
  const isNews =
    !touched ||
    (touched === mover
      ? isThere
      : touched.home === undefined
        ? restored.length > 0
        : taken.includes(touched.home));
  // A piece in the air may come down on a victim's square before the sensor has seen that empty.
  const mayRefill = (square: Square): boolean =>
    touched?.label === labels[square] && !tripFrom(trips, square);
  const isRefilled = !isNews && landing >= 0 && !touched.stays.some(isStanding) && taken.some(mayRefill);
  const isUnseen = to !== undefined && landing < 0 && !overruled.has(to);
  const next = isUnseen && labels[to] === null ? nextHand(before, mover, action, evidence) : undefined;
  if (
    !next &&
    (!(isNews || isRefilled) || (isUnseen && (labels[to] !== mover.label || !trips.includes(mover))))
  )
    return;

  const unlifted = from === undefined || mover.home === from ? [] : [from];
  for (let index = 0; index < stays.length && index !== landing; index++)
    if (isStanding(stays[index])) unlifted.push(stays[index].square);
  const others: Trip[] = [];
  for (const square of taken) {
    const victim = tripFrom(trips, square);
    if (victim) others.push(victim);
    else if (square !== to || landing >= 0) unlifted.push(square);
  }
  for (const square of restored) {
    const piece = trips.find((trip) => trip.home === undefined && standsOn(trip, square));
    if (piece) others.push(piece);
    else if (!overruled.has(square)) return;
  }
  const missed = overruled.size > 0 ? unlifted.filter((square) => !overruled.has(square)) : unlifted;
  const hidden = missed.at(0);
  if (missed.length + Number(isUnseen) > (text ? 1 : 0)) return;
  if (hidden !== undefined && !taken.includes(hidden) && labels[hidden] !== mover.label) return;
  if (hidden !== undefined || (isUnseen && !next)) price += missing(costs.missed, scanMs);
  if (before.cost + price + (next ? costs.knockedToo : 0) > most) return;

  if (to !== undefined && landing < 0) {
    if (isUnseen && !next) {
      // The piece that was there has made way.
      [before] = withTouch(
        before,
        { square: to, filled: false, label: labels[to] ?? '', at: now, stoodMs: 0 },
        evidence,
      );
      if (before.touched?.home === to && taken.includes(to)) others.push(before.touched);
    }
    const since = next ? Math.max(next.start, stays.at(-1)?.until ?? mover.start) : now;
    before = { ...before, trips: before.trips.filter((trip) => trip !== mover) };
    mover = { ...mover, stays: [...stays, { square: to, since, until: next ? since : Infinity }] };
    landing = stays.length;
  }
  const at = mover.stays[landing]?.since ?? now;
  if (unlifted.length > 0) {
    const closed = mover.stays.map((stay, index) =>
      index < landing && isStanding(stay) ? { ...stay, until: at } : stay,
    );
    before = { ...before, trips: before.trips.filter((trip) => trip !== mover) };
    mover = { ...mover, stays: closed };
  }
  const after = made(before, action, mover, landing, others, price, most, evidence);
  if (!after || hidden === undefined) return after && [after];
  const refilled = { square: hidden, filled: true, label: labels[hidden] ?? '', at: now, stoodMs: 0 };
  return withTouch(after, refilled, evidence)
    .filter((one) => one.touched?.home !== undefined || one.line.isPlacing || !one.touched)
    .map((one) => ({ ...one, touched: undefined }));
}

/** The hypotheses with one more move or takeback that cost no more than `most`. */
export function withMove(before: Hypothesis, most: number, evidence: Evidence): Hypothesis[] {
  const { line, trips, touched } = before;
  const { now, script, overruled } = evidence;
  const mayCapture = trips.length > 3 ? (square: Square) => Boolean(tripFrom(trips, square)) : undefined;
  const legal = legalActions(line, script, mayCapture);
  const moveCost = costs.anyMove + Math.min(costs.move, Math.log(legal.length));
  const takebackCost = before.isGoingBack ? costs.takebackAgain : costs.takeback;
  if (before.cost + Math.min(moveCost, takebackCost) > most) return [];
  const brought = trips.filter(({ home }) => home === undefined);
  const found: Hypothesis[] = [];
  const attempt = (action: Action, mover: Trip): void => {
    const blind = overruled.size > 0 && overruled.has(action.to as Square) ? costs.blindLanding : 0;
    const more = withMover(
      before,
      action,
      mover,
      (action.text ? moveCost : takebackCost) + blind,
      most,
      evidence,
    );
    if (more) found.push(...more);
  };
  for (let index = 0; index <= legal.length; index++) {
    const action = legal[index] ?? line.takeback;
    if (!action) break;
    const { from, to } = action;
    const own = from === undefined ? undefined : tripFrom(trips, from);
    if (own) attempt(action, own);
    else
      for (const trip of brought) if (trip.stays.some(({ square }) => square === to)) attempt(action, trip);
    if (from === undefined && brought.length === 0 && touched?.stays.length === 0)
      attempt(action, { home: undefined, label: undefined, start: now, stoodMs: 0, stays: [], kind: 'seen' });
  }
  return found;
}
