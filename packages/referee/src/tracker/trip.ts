// One piece's way from its square, and what that costs: as a move, or as a hesitation, a knock or a sensor's blink.
import { fileOf, rankOf, type SideIndex, type Square, sideIndexOf, straightRun } from '@fox-geese/rules';
import { costs, durationsMs } from './costs.ts';
import type { Action, Line } from './line.ts';

/** A piece on a square. `until` is infinite while it is there. */
export interface Stay {
  square: Square;
  since: number;
  until: number;
}

/** A piece that is not where the game has it. These values are classes, since a spread copies far more slowly. */
export class Trip {
  constructor(
    /** Undefined for one that is being placed, or that has been seen to land before it is seen to leave. */
    readonly home: Square | undefined,
    /** Undefined if it left unwatched. */
    readonly label: string | undefined,
    readonly start: number,
    readonly stays: readonly Stay[] = [],
    /** For how long it had stood at home. */
    readonly stoodMs = Infinity,
    /** `missed`: it came and left again with no sensor noticing. `gone`: the game has taken it off the board. */
    readonly kind: 'seen' | 'missed' | 'gone' = 'seen',
    /** The square that it left. That is its home, unless a like piece has been put back there in its place. */
    readonly origin = home,
  ) {}

  with(stays: readonly Stay[], label = this.label, kind = this.kind, home = this.home): Trip {
    return new Trip(home, label, this.start, stays, this.stoodMs, kind, this.origin);
  }

  /** Which of its stays has it on a square now, or -1. */
  standsAt(square: Square): number {
    return this.stays.findIndex((stay) => stay.square === square && isStanding(stay));
  }
}

/** A time for which a hand was busy. */
export class Span {
  cost = 0;
  /** What it would add to the cost to blame a sensor in place of a hand, and to blame a knock. */
  asBlink = Infinity;
  asKnock = Infinity;

  constructor(
    readonly start: number,
    readonly end: number,
    /** Whose move it was, if it was one. */
    readonly side?: SideIndex,
    /** Where the piece stood, if it was none, and when it was last picked up, to be put back. */
    readonly origin?: Square,
    readonly pickedUp = end,
  ) {}
}

/** The time of a reading, and how long the board takes over each. */
export interface Scan {
  now: number;
  scanMs: number;
}

/** How far apart the pieces may stand that one knock fells. */
const elbowSquares = 3;

export const isStanding = ({ until }: Stay): boolean => until === Infinity;

export const lingering = (ms: number): number => costs.lingering * Math.log1p(Math.max(0, ms) / 1000);

/** For a change that must have happened so much earlier or later than it was reported. */
export function mistiming(ms: number, scanMs: number): number {
  if (ms <= scanMs) return (costs.jitter * Math.max(0, ms)) / scanMs;
  const seconds = (ms - scanMs) / 1000;
  const late = Math.min(costs.perSecond * seconds, costs.heldUp + costs.heldUpPerSecond * seconds);
  return Math.min(costs.outOfTurn, costs.jitter + late);
}

/** For two things that would have to be this much further apart to have been done one after the other. */
export const overlapping = (ms: number, scanMs: number): number =>
  ms < 0 ? 0 : costs.overlap + mistiming(ms - durationsMs.overlap, scanMs);

export const missing = (cost: number, scanMs: number): number =>
  cost + Math.log(durationsMs.slowScan / scanMs);

/** A sensor may miss two frames running. */
const blinking = (awayMs: number, stoodMs: number, scanMs: number): number =>
  (stoodMs <= durationsMs.wobble + scanMs ? costs.bounce : costs.dropout) +
  mistiming(awayMs - 2 * Math.max(100, scanMs), scanMs);

const outside = (value: number, a: number, b: number): number =>
  Math.max(Math.min(a, b) - value, value - Math.max(a, b));

/** For a square that is further than `reach` from the rectangle that a piece's way spans. */
function detour(square: Square, from: Square, to: Square, reach = 1): number {
  const across = outside(fileOf(square), fileOf(from), fileOf(to));
  const along = outside(rankOf(square), rankOf(from), rankOf(to));
  return costs.detour * Math.min(2, Math.max(0, across - reach, along - reach));
}

/** What it costs that a piece is sensed on its next square before it has left the last. */
const overstaying = (ms: number, isOver: boolean, scanMs: number): number =>
  Math.min(costs.twoSquares, Math.max(mistiming(ms, scanMs), isOver ? 0 : costs.heldUp));

/** A stay that ends no trip. `pause` is what its timing costs, if the piece was in a hand. */
interface Visit extends Stay {
  pause: number;
}

/** The first `count` stays of a trip, and what the sensors' faults among them cost. A blink may cut one in two. */
function visitsOf({ start, stays, kind }: Trip, count: number, { now, scanMs }: Scan): [Visit[], number] {
  const visits: Visit[] = [];
  let faults = 0;
  let left = kind === 'missed' ? Number.NaN : start;
  for (let index = 0; index < stays.length && index <= count; index++) {
    const { square, since } = stays[index];
    if (left > since) faults += overstaying(Math.min(now, left) - since, left < Infinity, scanMs);
    const hover = since - left > durationsMs.touch + scanMs ? costs.hover : 0;
    for (left = stays[index].until; index < count && stays[index + 1]?.square === square; index++) {
      const next = stays[index + 1];
      faults += Math.min(blinking(next.since - left, left - stays[index].since, scanMs), costs.touchDown);
      left = next.until;
    }
    const until = index === count ? stays[index].since : Math.min(now, left);
    const pause =
      (until - since > durationsMs.touch + scanMs / 2 ? costs.pause : 0) + lingering(until - since);
    if (index === count) faults += pause;
    else visits.push({ square, since, until, pause: pause + hover });
  }
  return [visits, faults];
}

/** For the squares that a piece touches before its move ends with the stay at `landing`. */
export function wayCost(trip: Trip, landing: number, action: Action, scan: Scan): number {
  const { hops, from = action.to as Square, to = from } = action;
  const [visits, faults] = visitsOf(trip, landing, scan);
  let cost = faults;
  let next = 0;
  let seen = 0;
  for (const { square, pause } of visits) {
    const hop = hops.indexOf(square, next);
    if (hop >= 0) [next, seen] = [hop + 1, seen + 1];
    else if (straightRun(from, to).slice(1, -1).includes(square)) cost += pause + costs.onItsWay;
    else cost += pause + costs.touchDown + detour(square, from, to) + (hops.length > 0 ? costs.offChain : 0);
  }
  const unseen = hops.length > seen ? (hops.length - seen) * missing(costs.missedHop, scan.scanMs) : 0;
  return cost + (seen === 0 ? Math.min(costs.noHops, unseen) : unseen);
}

/**
 * The cheapest account of a trip that makes no move: up to `now` if it is still open, or else up to its last stay, which
 * has brought it home. `isAnswered` says that the side to move has a piece in hand too.
 */
export function slipOf(
  trip: Trip,
  isOpen: boolean,
  line: Line,
  spans: readonly Span[],
  isAnswered: boolean,
  scan: Scan,
): Span {
  const { home, origin, start, stays, kind } = trip;
  const { now, scanMs } = scan;
  const count = isOpen ? stays.length : stays.length - 1;
  const end = !isOpen ? stays[count].since : home === undefined ? Math.min(now, stays[count - 1].until) : now;
  const [visits, faults] = visitsOf(trip, count, scan);
  const pickedUp = isOpen ? Infinity : (visits.at(-1)?.until ?? end);
  const span = new Span(start, end, undefined, origin, pickedUp);

  // What each account comes to: the piece is in a hand, has been knocked over, or has been captured.
  let inHand = 0;
  let knocked = 0;
  let taken = 0;
  for (const { square, since, until, pause } of visits) {
    const from = origin ?? square;
    const away = detour(square, from, from);
    const hasFallen = since - start <= durationsMs.fall + 2 * scanMs;
    knocked += away + (hasFallen ? costs.fall : costs.fumble + pause);
    taken += away + costs.carriedLow + mistiming(until - start - durationsMs.carryOff, scanMs);
    const action = home === undefined || kind === 'gone' ? undefined : line.actionVia(from, square);
    if (action && isOpen && action.taken.length > 0) inHand += until < now ? costs.goOn : costs.onItsWay;
    else if (action) inHand += costs.onItsWay + pause;
    else inHand += costs.touchDown + pause + (isOpen ? detour(square, from, from, 2) : away);
  }
  if (kind === 'gone') return Object.assign(span, { cost: faults + taken, asBlink: 0 });

  let overlap = 0;
  let clash = 0;
  let joined = Infinity;
  // The piece that was knocked first pays for what goes on meanwhile, but only until it is back.
  let paidUntil = start;
  for (const other of spans) {
    const ms = Math.min(other.end - start, end - other.start);
    if (ms < 0) continue;
    overlap = Math.max(overlap, Math.min(other.asBlink, overlapping(ms, scanMs)));
    const apart = Math.abs(other.start - start) - durationsMs.together;
    if (other.asKnock < Infinity && apart < 2 * scanMs) {
      const beyond = detour(origin as Square, other.origin as Square, other.origin as Square, elbowSquares);
      const atOnce = Math.min(other.end - pickedUp, end - other.pickedUp) + durationsMs.reach > scanMs / 2;
      const more = mistiming(apart, scanMs) + beyond + (atOnce ? costs.bothHands : 0);
      joined = Math.min(joined, other.asKnock + more);
      paidUntil = Math.max(paidUntil, other.end);
    } else clash = Math.max(clash, Math.min(other.asBlink, mistiming(ms, scanMs)));
  }
  if (home === undefined) {
    // Unless it is being placed, its lift has yet to be reported.
    const isPlaced = line.isPlacing || (isAnswered && line.parent?.isPlacing);
    const early = isPlaced ? 0 : costs.hesitation + overstaying(now - start, false, scanMs);
    span.cost = faults + inHand + Math.min(early + overlap, isPlaced ? Infinity : costs.stray);
    span.asBlink = isPlaced ? Infinity : 0;
    return span;
  }

  const unseen = kind === 'missed' ? missing(costs.missed, scanMs) : 0;
  const waited = lingering(end - start);
  const mayLift = isAnswered || kind === 'missed' || sideIndexOf(line.cells[home]) === line.turn;
  const hurry = kind === 'missed' && !isOpen ? costs.hurry : 0;
  inHand += mayLift ? costs.hesitation + waited + overlap + unseen + hurry : Infinity;
  taken += isOpen && line.mayTake(home) ? (isAnswered ? costs.goOn : costs.victim + waited) : Infinity;
  const noHand =
    unseen + Math.min(taken, count === 0 ? blinking(end - start, trip.stoodMs, scanMs) : Infinity);
  const alone = costs.knock + waited + clash + unseen;
  let unpaid = 0;
  for (const other of paidUntil > start ? spans : []) {
    const ms = Math.min(other.end - paidUntil, end - other.start);
    if (ms > 0) unpaid = Math.max(unpaid, Math.min(other.asBlink, mistiming(ms, scanMs)));
  }
  const along = costs.knockedToo + joined + unpaid + (isOpen ? waited : 0);
  knocked += isOpen ? 0 : mistiming(start + durationsMs.putBack - end, scanMs);
  const cost = Math.min(inHand, noHand, knocked + Math.min(alone, along));
  span.cost = faults + cost;
  span.asBlink = cost === knocked + along ? 0 : noHand - cost;
  span.asKnock = knocked + Math.min(alone - unseen, along) - cost;
  return span;
}
