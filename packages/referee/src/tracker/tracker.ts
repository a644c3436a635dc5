// Readings in, likely games out: a beam of hypotheses under one cost. A tracker is a value, and is never altered.
import { EMPTY, PIECE_LIMIT, type Square } from '@fox-geese/rules';
import { agrees, differences, type Snapshot, SURE, type Touch } from '../sensing/snapshot.ts';
import { costs, durationsMs, margins } from './costs.ts';
import { Hypothesis } from './hypothesis.ts';
import type { Line } from './line.ts';
import { type Evidence, legalActions, type Script, withMove } from './move.ts';
import { isStanding, type Scan, Trip } from './trip.ts';

/** A hypothesis as it stands against a board at rest. */
export interface Scored {
  hypothesis: Hypothesis;
  line: Line;
  /** Its cost if it makes no further move. */
  score: number;
  /** The board shows its position. */
  fits: boolean;
}

export interface Tracker {
  /** The cheapest first. */
  beam: readonly Scored[];
  /** What it was last shown. Undefined if the pieces may have been moved unwatched since the game stood as it does. */
  snapshot?: Snapshot;
  /** The beam, when the board last showed a likely game. */
  lastFit?: readonly Scored[];
  /** How far the times in the beam run ahead of the clock. */
  aheadMs?: number;
}

const beamWidth = 200;
/** For one touch. A hypothesis counts once for each of its open trips. */
const mostWork = 4000;
/** How many positions are tried for one board, where only the outcome was seen. */
const mostInferred = 4000;
/** And how many are kept, of which a third may be ones that the board does not show. */
const mostGames = 72;
/** The share of what wrong squares cost that no later move could save. */
const leastShare = 0.4;
/** How far back a game is searched for the position on the board, besides its start. */
const longestRewind = 40;

const byScore = (a: { score: number }, b: { score: number }): number => a.score - b.score;

const atRest = ({ line, isTentative }: Hypothesis, cost: number): Hypothesis =>
  new Hypothesis(line, cost, isTentative);

/** Whatever differs from the game is taken to have only just been moved. */
function adrift(hypothesis: Hypothesis, snapshot: Snapshot | undefined): Hypothesis {
  if (!snapshot || snapshot.isCamera) return hypothesis;
  const { missing, extra } = differences(hypothesis.line, snapshot);
  const { at, labels } = snapshot;
  const landed = (square: Square): Trip =>
    new Trip(undefined, labels[square] ?? undefined, at, [{ square, since: at, until: Infinity }]);
  return hypothesis.with([...missing.map((home) => new Trip(home, undefined, at)), ...extra.map(landed)]);
}

/** Begins from a game that is not in doubt. */
export function startTracker(line: Line, snapshot?: Snapshot): Tracker {
  const hypothesis = adrift(new Hypothesis(line), snapshot);
  return { beam: [{ hypothesis, line, score: 0, fits: hypothesis.trips.length === 0 }], snapshot };
}

/** From now on, anything may be happening to the pieces. */
export function lookAway({ beam, lastFit = beam }: Tracker): Tracker {
  const games = lastFit.filter(({ fits }, rank) => fits || rank === 0);
  return { beam: games.map((one) => ({ ...one, hypothesis: atRest(one.hypothesis, one.score) })) };
}

/** The same for hypotheses that have the same pieces in hand, and whose lines have the same `lineKey`. */
function keyOf({ trips, spans }: Hypothesis, lineKey: number): number {
  const last = spans[spans.length - 1];
  let key = lineKey + (last?.end >= trips[0]?.start && last.side === undefined ? 1 : 0);
  for (const { home = -1, start, stays, kind } of trips) {
    let hash = Math.imul(start | 0, 0x9e3779b1) ^ (home << 8) ^ (kind === 'gone' ? 1 : 0);
    for (const stay of stays)
      hash =
        Math.imul(hash ^ (hash >>> 15) ^ stay.since, 0x85ebca6b) + 2 * stay.square + Number(isStanding(stay));
    key += Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  }
  return key;
}

/** One scan reports its squares in any order, but a piece leaves one square before it comes to the next. */
function liftsFirst(touches: readonly Touch[], scanMs: number): Touch[] {
  const ordered: Touch[] = [];
  for (const touch of touches) {
    const { filled, square, at } = touch;
    const last = ordered.findLastIndex(
      (other) => filled || other.square === square || at - other.at > scanMs,
    );
    const landing = ordered.findIndex((other, index) => index > last && other.filled);
    ordered.splice(landing < 0 ? ordered.length : landing, 0, touch);
  }
  return ordered;
}

/** The likeliest accounts of one more touch, as they will stand `later`, when the next comes. */
function afterTouch(beam: Hypothesis[], touch: Touch, evidence: Evidence, later: Scan): Hypothesis[] {
  const found = new Map<number, { hypothesis: Hypothesis; score: number }>();
  const forget = margins.forget - (margins.crowded * beam.length) / beamWidth;
  let most = Infinity;
  let work = 0;
  // A move may yet account for trips that are dear as they stand.
  const limitOf = ({ trips }: Hypothesis): number => most + costs.hesitation * trips.length;
  const add = (hypothesis: Hypothesis): boolean => {
    if (hypothesis.cost > most) return false;
    work += hypothesis.trips.length;
    const score = hypothesis.score(later, limitOf(hypothesis));
    if (score > limitOf(hypothesis)) return false;
    const key = keyOf(hypothesis, hypothesis.line.key | 0);
    if ((found.get(key)?.score ?? Infinity) <= score) return false;
    found.set(key, { hypothesis, score });
    most = Math.min(most, score + forget);
    return true;
  };
  const move = (before: Hypothesis): void => {
    for (const next of withMove(before, most, evidence))
      if (work < 2 * mostWork && add(next) && next.trips.length > 0) move(next);
  };
  for (const before of beam)
    if (work < mostWork)
      for (const next of before.withoutDeparted(evidence).withTouch(touch, evidence)) add(next);
  for (const { hypothesis, score } of [...found.values()].sort(byScore))
    if (work < 2 * mostWork && hypothesis.touched && score <= limitOf(hypothesis)) move(hypothesis);
  // Other moves to the same position will never gain or lose again, so those that are ruled out go at once.
  const bests = new Map<number, number>();
  const kept = [...found.values()].sort(byScore).filter(({ hypothesis, score }) => {
    const key = keyOf(hypothesis, hypothesis.line.position);
    if (!bests.has(key)) bests.set(key, score);
    return score <= Math.min(most, (bests.get(key) as number) + margins.sure);
  });
  return kept.slice(0, beamWidth).map(({ hypothesis }) => hypothesis);
}

/** What the squares that read otherwise count against a line, of those that count at least so much. */
function misfit({ cells }: Line, { watched, against }: Snapshot, least = 0): number {
  let sum = 0;
  for (const square of watched) {
    const cost = against[square * PIECE_LIMIT + cells[square]];
    if (cost >= least) sum += Math.min(cost, costs.wrongSquare);
  }
  return sum;
}

/** Where only the outcome was seen: the games that may lead to it from these, the likeliest first. */
function inferMoves(roots: readonly Hypothesis[], snapshot: Snapshot, script?: Script): Scored[] {
  const found = new Map<number, Scored>();
  const queue: { one: Scored; made: number }[] = [];
  let [best, tried] = [Infinity, 0];
  const add = (hypothesis: Hypothesis, made: number): void => {
    const { line, cost } = hypothesis;
    const score = cost + misfit(line, snapshot);
    if ((found.get(line.key)?.score ?? Infinity) <= score) return;
    const one = { hypothesis, line, score, fits: agrees(line.cells, snapshot) };
    found.set(line.key, one);
    best = Math.min(best, score);
    if (score > cost)
      queue.splice(queue.findLastIndex((other) => other.one.score > score) + 1, 0, { one, made });
  };
  for (const root of roots) add(root, 0);
  for (let next = queue.pop(); next && tried < mostInferred; next = queue.pop()) {
    const { line, score, hypothesis: before } = next.one;
    if (before.cost + (score - before.cost) * leastShare > best + margins.offer) continue;
    const legal = legalActions(line, script, (square) => snapshot.labels[square] === null);
    for (const action of line.takeback ? [...legal, line.takeback] : legal) {
      const takeback = before.isGoingBack ? costs.takebackAgain : costs.unwatchedTakeback;
      let cost = before.cost + (action.text ? Math.min(costs.move, Math.log(legal.length)) : takeback);
      if (action.to !== undefined && snapshot.overruled.has(action.to)) cost += costs.blindLanding;
      // To take a move back and make another is one change of mind.
      if (next.made > (before.isGoingBack && action.text ? 1 : 0))
        cost += next.made === 1 ? costs.secondMove : costs.furtherMove;
      if (cost > best + margins.offer) continue;
      // A board that was away may have been jostled, so going back is only offered.
      const isTentative = !snapshot.isCamera && (!action.text || before.isTentative);
      add(new Hypothesis(line.after(action), cost, isTentative, !action.text), next.made + 1);
      tried++;
    }
  }
  const [first, ...rest] = [...found.values()].sort(byScore);
  // With no touches to go by, a board that fits leaves nothing for hands to finish.
  const isKept = ({ fits, score }: Scored): boolean =>
    first.fits
      ? (fits || snapshot.isCamera) && score < best + margins.unwatched
      : score <= best + margins.offer;
  return [first, ...rest.filter(isKept)]
    .filter(({ fits }, rank) => rank < (fits ? mostGames : mostGames / 3))
    .map((one) => ({ ...one, hypothesis: adrift(atRest(one.hypothesis, one.hypothesis.cost), snapshot) }));
}

/** The pieces may have been set up as the game stood before, in whatever order. The start wins, being a new game. */
function withRewind(beam: Scored[], snapshot: Snapshot): Scored[] {
  const [{ line, hypothesis, fits }] = beam;
  if (fits) return beam;
  let earlier = agrees(line.start.cells, snapshot) ? line.start : line;
  while (!agrees(earlier.cells, snapshot)) {
    if (!earlier.parent || line.depth - earlier.depth > longestRewind) return beam;
    earlier = earlier.parent;
  }
  const cost = hypothesis.cost + (earlier.parent ? costs.rewind : costs.newGame);
  const score = cost + misfit(earlier, snapshot);
  if (beam.some((one) => one.line.key === earlier.key && one.score <= score)) return beam;
  return [
    ...beam,
    { hypothesis: new Hypothesis(earlier, cost, true), line: earlier, score, fits: true },
  ].sort(byScore);
}

/** Advances by a board that has come to rest. The same board may be shown again, with no touches, as time passes. */
export function track(
  tracker: Tracker,
  snapshot: Snapshot,
  touches: Touch[],
  clockMs: number,
  script?: Script,
): Tracker {
  const { beam: old, snapshot: last, lastFit } = tracker;
  const { scanMs, overruled } = snapshot;
  let hypotheses = old.map(({ hypothesis }) => hypothesis);
  let beam: Scored[];
  let aheadMs = 0;
  if (last && !snapshot.isCamera) {
    const isHurried = old[0].fits && touches.length > 0 && clockMs - last.at < durationsMs.twoRests;
    aheadMs = (tracker.aheadMs ?? 0) + (isHurried ? durationsMs.rest : 0);
    const [now, labels] = [clockMs + aheadMs, [...last.labels]];
    const ordered = liftsFirst(touches, scanMs).map((touch) => ({ ...touch, at: touch.at + aheadMs }));
    let at = -Infinity;
    for (const [index, touch] of ordered.entries()) {
      labels[touch.square] = touch.filled ? touch.label : null;
      at = Math.max(at, touch.at);
      const later = { now: Math.max(at, ordered[index + 1]?.at ?? now), scanMs };
      hypotheses = afterTouch(hypotheses, touch, { now: at, scanMs, labels, overruled, script }, later);
    }
    beam = hypotheses.map((hypothesis) => {
      const { line } = hypothesis;
      // The trips have paid for every wrong square, but for one that holds the wrong piece.
      const { count, wrong } = differences(line, snapshot);
      const score = hypothesis.score({ now, scanMs }) + wrong.length * costs.wrongSquare;
      return { hypothesis, line, score, fits: count === 0 };
    });
  } else {
    // A picture that is replaced leaves its sure squares behind as evidence. Its doubts may be the same ones again.
    if (last && String(last.labels) !== String(snapshot.labels))
      hypotheses = hypotheses.map((one) => one.with(one.trips, misfit(one.line, last, SURE)));
    beam = inferMoves(hypotheses, snapshot, script);
  }
  beam = withRewind(beam.sort(byScore), snapshot);
  return { beam, snapshot, lastFit: beam[0].fits ? beam : lastFit, aheadMs };
}

/** What the board means, if it shows any game that is worth offering. */
export interface TrackerVerdict {
  /** The games that it may be showing, the likeliest first, down to those that can be ruled out. */
  games: Scored[];
  /** By how much the first is likelier than that hands are in the middle of something else. */
  lead: number;
  /** The same, leaving aside that its own last move may be unfinished. */
  firmLead: number;
  /** The others are in other positions, so the next moves may rule them out. */
  playMayTell: boolean;
  /** That is so, and they are unlikely too. */
  isLikely: boolean;
  /** A piece is seen where the first has put it, so that is no piece in the hand. */
  hasArrival: boolean;
  /** A camera leans against the first on the very squares that it changes. */
  isGuess: boolean;
}

export function verdictOf({ beam, snapshot }: Tracker, recorded: Line): TrackerVerdict | undefined {
  const best = beam.find(({ fits }) => fits);
  if (!best || !snapshot || best.score > beam[0].score + margins.offer) return undefined;
  const mayShowUp = ({ position }: Line): boolean => position !== best.line.position && !best.line.isOver;
  const games = beam.filter(
    ({ fits, score, line }, rank) =>
      fits &&
      score < best.score + (mayShowUp(line) ? margins.sureEnough : margins.sure) &&
      beam.findIndex((other) => other.line.key === line.key) === rank,
  );
  const unfinished = beam.filter(({ fits }) => !fits);
  const leadOver = (other?: Scored): number => (other?.score ?? Infinity) - best.score;
  const rivals = games.slice(1);
  const playMayTell = rivals.every(({ line }) => mayShowUp(line));
  const isLikely = playMayTell && rivals.every(({ score }) => score >= best.score + margins.likely);
  const { cells } = best.line;
  const changed = snapshot.watched.filter((square) => cells[square] !== recorded.cells[square]);
  const against = (square: number, line: Line): number =>
    snapshot.against[square * PIECE_LIMIT + line.cells[square]];
  const hasArrival = changed.some((square) => cells[square] !== EMPTY && against(square, recorded) > 0);
  const isGuess = changed.reduce((sum, square) => sum + against(square, best.line), 0) >= margins.leaning;
  const lead = leadOver(unfinished[0]);
  const firmLead = leadOver(unfinished.find(({ line }) => line.key !== best.line.parent?.key));
  return { games, lead, firmLead, playMayTell, isLikely, hasArrival, isGuess };
}
