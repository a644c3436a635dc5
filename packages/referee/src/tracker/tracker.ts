// Readings in, likely games out: a beam of hypotheses under one cost. A tracker is a value, and is never altered.
import { EMPTY, PIECE_LIMIT } from '@fox-geese/rules';
import { agrees, type Snapshot, SURE, type Touch } from '../sensing/snapshot.ts';
import { costs, durationsMs, margins } from './costs.ts';
import { type Hypothesis, payUpTo } from './hypothesis.ts';
import type { Line } from './line.ts';
import { type Evidence, misfit, type Scored, type Script, search } from './search.ts';

export interface Tracker {
  /** The cheapest first. */
  beam: readonly Scored[];
  /** The latest touches, and how many there have been in all. */
  touches: readonly Touch[];
  heard: number;
  /** What it was last shown. Undefined if the pieces may have been moved unwatched since the game stood as it does. */
  snapshot?: Snapshot;
  /** Itself, when the board last showed a likely game. */
  lastFit?: Tracker;
}

/** About as many touches as a plain move has. A longer burst is followed a part at a time. */
const touchesAtOnce = 4;
/** How many moves are looked at afresh, when hands have done more than make a plain one. */
const mostMovesRevised = 3;
const keptTouches = 64;
const mostLoose = 40;
/** How far back a game is searched for the position on the board, besides its start. */
const longestRewind = 40;

/** Begins from a game that is not in doubt. With a snapshot, whatever differs from it has only just been moved. */
export function startTracker(line: Line, snapshot?: Snapshot): Tracker {
  const loose = snapshot ? outOfPlace(line, snapshot) : [];
  const beam = [{ line, cost: 0, loose, heard: 0, spans: [], score: 0, fits: loose.length === 0 }];
  return { beam, touches: [], heard: 0, snapshot };
}

/** Takes a player's word for a game that the board showed, perhaps some touches ago. */
export function trust(tracker: Tracker, { line, heard, spans }: Hypothesis): Tracker {
  const known = caughtUp({ line, cost: 0, loose: [], heard, spans }, tracker);
  if (!known) return startTracker(line, tracker.snapshot);
  return { ...tracker, beam: [{ ...known, score: 0, fits: true }], lastFit: undefined };
}

/** From now on, anything may be happening to the pieces. */
export function lookAway(tracker: Tracker): Tracker {
  const { beam } = tracker.lastFit ?? tracker;
  const games = beam
    .filter(({ fits }, rank) => fits || rank === 0)
    .map((one) => ({ ...one, cost: one.score }));
  return { beam: games, touches: [], heard: tracker.heard };
}

function outOfPlace({ cells }: Line, { watched, labels, excused, at, isCamera }: Snapshot): Touch[] {
  return (isCamera ? [] : watched).flatMap((square) => {
    const label = labels[square] ?? undefined;
    const filled = label !== undefined;
    const differs = filled === (cells[square] === EMPTY) && !excused.has(square);
    return differs ? [{ square, filled, label, at, stoodMs: Infinity }] : [];
  });
}

/** With the touches that have come since, unless they are too many. */
function caughtUp(old: Hypothesis, { touches, heard }: Tracker): Hypothesis | undefined {
  const { line, cost, loose, spans, before, isTentative } = old;
  const from = touches.length - (heard - old.heard);
  if (from < 0) return undefined;
  return { line, cost, loose: [...loose, ...touches.slice(from)], heard, spans, before, isTentative };
}

/** The last moves may be part of others, so the search goes back to before them, however dear that looks now. */
function rootsOf(tracker: Tracker, movesBack: number, scanMs: number): Hypothesis[] {
  const { beam, lastFit } = tracker;
  const close = beam.filter(
    ({ score, fits }, rank) => rank === 0 || (fits && score < beam[0].score + margins.sure),
  );
  const roots = new Set([...beam, ...close.map(({ before }) => before)]);
  let earlier: Hypothesis | undefined = lastFit?.beam[0];
  for (let back = 0; back <= movesBack; back++, earlier = earlier?.before) roots.add(earlier);
  return [...roots].flatMap((old) => {
    const root = old && caughtUp(old, tracker);
    if (!root || root.loose.length <= mostLoose) return root ?? [];
    const { paid, loose } = payUpTo(root, root.loose[root.loose.length - mostLoose / 2].at, scanMs);
    return { ...root, cost: root.cost + paid, loose };
  });
}

/** The pieces may have been set up as the game stood before, in whatever order. The start wins, being a new game. */
function searchOrRewind(roots: Hypothesis[], scene: Evidence): Scored[] {
  const beam = search(roots, scene);
  const [before] = beam;
  const { line, cost, heard, fits } = before;
  if (fits) return beam;
  let earlier = agrees(line.start.cells, scene.snapshot)
    ? line.start
    : line.at(line.depth - mostMovesRevised);
  while (!agrees(earlier.cells, scene.snapshot)) {
    if (!earlier.parent || line.depth - earlier.depth > longestRewind) return beam;
    earlier = earlier.parent;
  }
  const back = {
    line: earlier,
    cost: cost + payUpTo(before, scene.now, scene.snapshot.scanMs).paid + costs.rewind,
    loose: [],
    heard,
    spans: [],
    before,
    isTentative: true,
  };
  return search([...beam, back], scene);
}

/** Where only the outcome was seen. */
function inferMoves({ beam, heard, snapshot: last }: Tracker, scene: Evidence): Scored[] {
  const { snapshot } = scene;
  // A picture that is replaced leaves its sure squares behind as evidence. Its doubts may be the same ones again.
  const isNew = last && String(last.labels) !== String(snapshot.labels);
  const roots = beam.map((one) => ({
    ...one,
    heard,
    cost: one.cost + (isNew ? misfit(one.line, last, SURE) : 0),
  }));
  const found = searchOrRewind(roots, scene);
  const [best] = found;
  // With no touches to go by, a board that fits leaves nothing for hands to finish.
  return found
    .filter(
      ({ fits, score }) => !best.fits || ((fits || snapshot.isCamera) && score < best.score + margins.sure),
    )
    .map((one) => ({ ...one, loose: outOfPlace(one.line, snapshot), before: undefined }));
}

/** Advances by a board that has come to rest. The same board may be shown again, with no touches, as time passes. */
export function track(
  old: Tracker,
  snapshot: Snapshot,
  news: readonly Touch[],
  now: number,
  script?: Script,
): Tracker {
  const { lastFit } = old;
  const isWatched = old.snapshot !== undefined && !snapshot.isCamera;
  if (isWatched && news.length > touchesAtOnce * 1.5) {
    const [first, rest] = [news.slice(0, touchesAtOnce), news.slice(touchesAtOnce)];
    const labels = [...snapshot.labels];
    for (const { square, filled, label = '' } of rest.toReversed()) labels[square] = filled ? null : label;
    const midway = track(old, { ...snapshot, labels, watched: [] }, first, rest[0].at, script);
    return track({ ...midway, lastFit }, snapshot, rest, now, script);
  }
  const [touches, heard] = [[...old.touches.slice(-keptTouches), ...news], old.heard + news.length];
  const isPlain = news.length > 0 && heard - (lastFit?.heard ?? 0) <= touchesAtOnce;
  const triedUntil = news.length > 0 ? news[0].at - (isPlain ? 1 : durationsMs.late) : -Infinity;
  const scene = { snapshot, now, script, isWatched, triedUntil };
  const told = { ...old, touches, heard };
  const beam = isWatched
    ? searchOrRewind(rootsOf(told, isPlain ? 1 : mostMovesRevised, snapshot.scanMs), scene)
    : inferMoves(told, scene);
  const next = { beam, touches, heard, snapshot };
  return { ...next, lastFit: beam[0].fits ? next : lastFit };
}

/** What the board means, if it shows any game that is worth offering. */
export interface TrackerVerdict {
  /** The games that it may be showing, the likeliest first, down to those that can be ruled out. */
  games: Scored[];
  /** By how much the first is likelier than that hands are in the middle of something else. */
  lead: number;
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
  const games = beam.filter(
    ({ fits, score, line }, rank) =>
      fits &&
      score < best.score + margins.sure &&
      beam.findIndex((other) => other.line.key === line.key) === rank,
  );
  const unfinished = beam.find(({ fits }) => !fits);
  const rivals = games.slice(1);
  const playMayTell = rivals.every(({ line }) => line.position !== best.line.position && !best.line.isOver);
  const isLikely = playMayTell && rivals.every(({ score }) => score >= best.score + margins.likely);
  const { cells } = best.line;
  const changed = snapshot.watched.filter((square) => cells[square] !== recorded.cells[square]);
  const against = (square: number, line: Line): number =>
    snapshot.against[square * PIECE_LIMIT + line.cells[square]];
  const hasArrival = changed.some((square) => cells[square] !== EMPTY && against(square, recorded) > 0);
  const isGuess = changed.reduce((sum, square) => sum + against(square, best.line), 0) >= margins.leaning;
  return {
    games,
    lead: (unfinished?.score ?? Infinity) - best.score,
    playMayTell,
    isLikely,
    hasArrival,
    isGuess,
  };
}
