// One account of what has happened, and how a move is added to it.
import { EMPTY, type Square, sideIndexOf } from '@fox-geese/rules';
import type { Snapshot, Touch } from '../sensing/snapshot.ts';
import { costs, durationsMs, margins } from './costs.ts';
import type { Action, Line } from './line.ts';
import { type Carry, lingering, mistiming, overlapping, type Span, slipCost, slipsOf } from './slips.ts';

export interface Hypothesis {
  line: Line;
  /** Of its moves, and of all other touches up to the last of them. */
  cost: number;
  /** The touches since then, which later moves may yet account for: these are the pieces in hand. */
  loose: readonly Touch[];
  /** How many of the tracker's touches it has been given. */
  heard: number;
  spans: readonly Span[];
  /** As it was before its last move, which may turn out to be part of another. */
  before?: Hypothesis;
  /** Only a player can confirm it: it has just gone far back, or needs a move so mistimed that the truth may be unknown. */
  isTentative?: boolean;
}

/** The touches that made a move, and the one that the sensors must have missed if there is one. */
interface Matching {
  used: number[];
  cost: number;
  start: number;
  end: number;
  carries: Carry[];
  /** A missed change has a missed opposite, which the next move may need: the square is still read as it was. */
  leftOver?: Touch;
}

const keptSpans = 3;

/** Picks a move's touches out of the loose ones, the latest first. */
class Picker {
  readonly used: number[] = [];
  /** What the move needs, and no touch shows. */
  readonly missed: { square: Square; filled: boolean }[] = [];

  /** With `early`, a piece is taken to have left before the brief visit that its square last had. */
  constructor(
    private readonly loose: readonly Touch[],
    private readonly until: number,
    private readonly early: boolean,
    private readonly excused: ReadonlySet<Square>,
  ) {}

  /** The last such touch up to a time, and before any on its square that has been picked. */
  find(square: Square, filled: boolean, latest = this.until): Touch | undefined {
    const { loose, used } = this;
    let index = loose.length;
    for (const other of used) if (loose[other].square === square && other < index) index = other;
    let found = -1;
    while (index-- > 0) {
      const touch = loose[index];
      if (touch.square !== square || touch.filled !== filled || touch.at > Math.min(latest, this.until))
        continue;
      const goesOn = this.early && found < 0 && !filled && touch.stoodMs <= durationsMs.carryOff;
      found = index;
      if (!goesOn) break;
    }
    if (found < 0) return undefined;
    used.push(found);
    return loose[found];
  }

  need(square: Square, filled: boolean, likelyBy = this.until): Touch | undefined {
    const touch = this.find(square, filled, likelyBy) ?? this.find(square, filled);
    if (!touch && !this.excused.has(square)) this.missed.push({ square, filled });
    return touch;
  }
}

/** A missed change leads nowhere unless it is reported later, or there is a reply that may have hidden it. */
function mayBeHidden(square: Square, { line, loose }: Hypothesis, used: number[], end: number): boolean {
  if (line.parent?.isPlacing && line.cells[square] !== EMPTY) return true;
  return loose.some((touch, index) => {
    if (touch.square === square) return touch.at > end;
    const piece = line.cells[touch.square];
    return !used.includes(index) && !touch.filled && piece !== EMPTY && sideIndexOf(piece) !== line.turn;
  });
}

/** How long a piece must stand between two moves of its own, if this reply comes between them. */
const leastStay = ({ start, end }: Span): number =>
  durationsMs.together + Math.max(durationsMs.reach, end - start - 2 * durationsMs.overlap);

/** Finds the touches that make a move which ends at `end`, working back from its landing. */
function match(
  before: Hypothesis,
  action: Action,
  end: number,
  early: boolean,
  snapshot: Snapshot,
): Matching | undefined {
  const { from, to, hops, taken, restored } = action;
  const { scanMs, labels, excused } = snapshot;
  const { loose, spans } = before;
  const picker = new Picker(loose, end, early, excused);
  const { used, missed } = picker;
  const carries: Carry[] = [];
  const quickness = Math.log(durationsMs.slowScan / scanMs);
  let cost = 0;

  for (const square of restored) picker.need(square, true);
  const landing = to === undefined ? undefined : picker.need(to, true);
  let reached = landing?.at ?? end;
  let missedHops = 0;
  for (let index = hops.length - 1; index >= 0; index--) {
    const left = picker.find(hops[index], false, reached + scanMs);
    const came = left && picker.find(hops[index], true);
    if (came) reached = came.at;
    else missedHops++;
    if (left && !came) used.pop();
  }
  cost +=
    missedHops > 0 && missedHops === hops.length ? costs.noHops : missedHops * (costs.missedHop + quickness);
  const lift = from === undefined ? undefined : picker.need(from, false, reached + scanMs);
  for (const square of taken) {
    const victim = picker.need(square, false);
    if (victim)
      carries.push({
        from: square,
        to: square,
        start: victim.at,
        end: victim.at + durationsMs.carryOff,
        label: victim.label,
      });
  }
  const isSwap = missed.length === 2 && missed[0].square === missed[1].square && from !== to;
  const endsUnseen = used.length > 0 && missed.length === 1 && missed[0].filled;
  if (missed.length > (isSwap ? 2 : 1)) return undefined;
  if (!endsUnseen && !used.some((index) => loose[index].at === end)) return undefined;

  let start = end;
  for (const index of used) {
    const { at, filled, isMissed } = loose[index];
    // A landing that was missed may have come at any time, and so may the lift that undid it.
    if (filled || !isMissed) start = Math.min(start, at);
    if (isMissed && spans.length > 1 && at <= spans[spans.length - 2].end)
      cost += costs.overlap + mistiming(leastStay(spans[spans.length - 1]), scanMs);
  }
  cost += lingering(end - start);
  if (lift && landing) cost += mistiming(lift.at - landing.at, scanMs, costs.landedFirst);

  let leftOver: Touch | undefined;
  let [lifted, landed] = [lift?.label, landing?.label];
  if (missed.length > 0) {
    const [{ square, filled }] = missed;
    if (!isSwap && !mayBeHidden(square, before, used, end)) return undefined;
    // Where pieces can be told apart, only a like one can take another's place unseen.
    const standing =
      loose.find((touch) => touch.square === square && touch.at > end)?.label ?? labels[square] ?? '';
    if (isSwap) landed = standing;
    else if (square === from) lifted = standing;
    cost += isSwap ? costs.missedSwap : costs.missed + quickness;
    if (!isSwap)
      leftOver = {
        square,
        filled: !filled,
        label: filled ? lifted : standing,
        at: end,
        stoodMs: Infinity,
        isMissed: true,
      };
  }
  if (lifted !== undefined && landed !== undefined && lifted !== landed) cost += costs.otherPiece;
  carries.push({
    from: from ?? (to as Square),
    to: to ?? (from as Square),
    start:
      from === undefined
        ? -Infinity
        : lift?.isMissed
          ? spans[spans.length - 1].end + scanMs
          : (lift?.at ?? start),
    end: to === undefined ? end + durationsMs.carryOff : (landing?.at ?? end),
    label: lifted ?? landed,
  });
  return { used, cost, start, end, carries, leftOver };
}

/** Pays for the slips that are over by `until`, and gives the touches that remain. */
export function payUpTo(
  { line, loose, spans }: Pick<Hypothesis, 'line' | 'loose' | 'spans'>,
  until: number,
  scanMs: number,
  used: readonly number[] = [],
): { paid: number; loose: Touch[] } {
  const [earlier, later]: Touch[][] = [[], []];
  for (let index = 0; index < loose.length; index++) {
    if (used.includes(index)) continue;
    const touch = loose[index];
    let lastUsed = -1;
    for (const other of used) if (loose[other].square === touch.square) lastUsed = Math.max(lastUsed, other);
    ((lastUsed < 0 ? touch.at <= until : index < lastUsed) ? earlier : later).push(touch);
  }
  const setting = { line, spans, now: until, scanMs };
  const slips = slipsOf(earlier, setting);
  const open: Touch[] = [];
  let paid = 0;
  for (const slip of slips)
    if (slip.mended) paid += slipCost(slip, slips, setting);
    else if (!used.some((index) => loose[index].square === slip.from)) open.push(slip.touch);
  return { paid, loose: open.length > 0 ? [...open, ...later].sort((a, b) => a.at - b.at) : later };
}

export const lineAfter = (line: Line, { text }: Action): Line =>
  text ? line.after(text) : (line.parent as Line);

const isPartOf = ({ square, filled }: Touch, { from, to, taken, restored }: Action): boolean =>
  filled ? square === to || restored.includes(square) : square === from || taken.includes(square);

/** Each way in which the loose touches may hold a move, if one since `since` is part of it, of those that bring the cost from `least` to no more than `most`. */
export function withAction(
  before: Hypothesis,
  action: Action,
  least: number,
  most: number,
  since: number,
  snapshot: Snapshot,
): Hypothesis[] {
  const { line, loose, heard } = before;
  const { from, to, taken } = action;
  const { scanMs } = snapshot;
  const found: Hypothesis[] = [];
  if (!loose.some((touch) => touch.at > since && isPartOf(touch, action))) return found;
  const filledAt = loose.find(({ square, filled }) => filled && square === to)?.at ?? -Infinity;
  const liftedAt = loose.find(({ square, filled }) => !filled && square === from)?.at ?? Infinity;
  let tried: number | undefined;
  for (const touch of loose) {
    const { square, filled, at } = touch;
    // The hand that puts a piece down may knock it over at once with others, so it is first seen when put back.
    const mayHide =
      !filled &&
      at < filledAt &&
      (at > liftedAt || from === undefined) &&
      line.cells[square] !== EMPTY &&
      square !== from;
    if (!(mayHide ? filledAt > since || at > since : at > since && isPartOf(touch, action)) || at === tried)
      continue;
    tried = at;
    for (let pass = taken.length > 0 && loose.length > taken.length + 3 ? 0 : 1; pass < 2; pass++) {
      const matching = match(before, action, at, pass === 0, snapshot);
      if (!matching) continue;
      const { start, end, carries, used, leftOver } = matching;
      const side = action.text ? line.turn : (line.parent as Line).turn;
      let [clash, haste] = [0, 0];
      for (const span of before.spans) {
        const early = span.end - start;
        const isTogether =
          action.text && early >= 0 && Math.abs(start - span.start) <= durationsMs.together + scanMs;
        clash = Math.max(clash, overlapping(early, scanMs) + (isTogether ? costs.together : 0));
        const hurry = span.side === side && action.text ? early + durationsMs.reach : 0;
        if (hurry > 0) haste = costs.hurry + mistiming(hurry, scanMs);
      }
      const cost = least + matching.cost + Math.min(costs.outOfTurn + costs.overlap, clash + haste);
      if (cost > most) continue;
      const spans = [...before.spans.slice(1 - keptSpans), { side, start, end, carries }];
      const rest = payUpTo({ line, loose, spans }, end, scanMs, used);
      if (cost + rest.paid > most) continue;
      if (leftOver) rest.loose.splice(rest.loose.findLastIndex((touch) => touch.at <= end) + 1, 0, leftOver);
      found.push({
        line: lineAfter(line, action),
        cost: cost + rest.paid,
        loose: rest.loose,
        heard,
        spans,
        before,
        isTentative:
          clash + haste >= margins.strained || (before.isTentative === true && before.spans.length > 0),
      });
    }
  }
  return found;
}
