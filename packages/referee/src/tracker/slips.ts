// What the touches cost that are no part of any move: hesitations, slides, knocks, and a sensor's blinks.
import { EMPTY, fileOf, rankOf, type SideIndex, type Square, sideIndexOf } from '@fox-geese/rules';
import type { Touch } from '../sensing/snapshot.ts';
import { costs, durationsMs } from './costs.ts';
import type { Line } from './line.ts';

/** A piece in a hand, which may touch down near its way. */
export interface Carry {
  from: Square;
  to: Square;
  start: number;
  end: number;
  label?: string;
}

/** When hands were busy with a move, and what they carried. */
export interface Span {
  side: SideIndex;
  start: number;
  end: number;
  carries: Carry[];
}

/** A time for which a square differed from the game: its piece was away, or it had a visit from another. */
interface Slip extends Carry {
  touch: Touch;
  /** The touch that put it right, if one has. */
  mended?: Touch;
}

/** What slips are judged against. */
export interface Setting {
  line: Line;
  /** The latest moves. */
  spans: readonly Span[];
  now: number;
  scanMs: number;
}

export const lingering = (ms: number): number => costs.lingering * Math.log1p(Math.max(0, ms) / 1000);

/** For being so much earlier or later than the scan can account for. */
export const mistiming = (ms: number, scanMs: number, most = costs.outOfTurn): number =>
  Math.min(most, (Math.max(0, ms - scanMs) * costs.per100Ms) / 100);

/** For two things that would have to be this much further apart to have been done one after the other. */
export const overlapping = (ms: number, scanMs: number): number =>
  ms < 0 ? 0 : costs.overlap + mistiming(ms - durationsMs.overlap, scanMs);

const overlapOf = (a: Span | Carry, b: Span | Carry): number => Math.min(a.end - b.start, b.end - a.start);

export function slipsOf(touches: readonly Touch[], { line: { cells }, now }: Setting): Slip[] {
  const slips: Slip[] = [];
  for (const touch of touches) {
    const { square, filled, at, label } = touch;
    let open: Slip | undefined;
    for (const slip of slips) if (slip.from === square && !slip.mended) open = slip;
    const differs = filled === (cells[square] === EMPTY);
    if (differs && !open)
      slips.push({ from: square, to: square, start: at, end: now, label, touch, mended: undefined });
    else if (open && !differs) {
      open.end = at;
      open.mended = touch;
    }
  }
  return slips;
}

const isOtherPiece = ({ label, mended }: Slip): boolean =>
  label !== undefined && (mended?.label ?? label) !== label;

/** A sensor may miss two frames running, and the next may be a scan late. */
const blinkMs = (scanMs: number): number => 2 * Math.max(100, scanMs) + scanMs;

const mayBeBlink = (slip: Slip, scanMs: number): boolean =>
  slip.end - slip.start <= blinkMs(scanMs) && !isOtherPiece(slip);

const mayBeVictim = ({ from, mended }: Slip, line: Line): boolean =>
  !mended &&
  sideIndexOf(line.cells[from]) !== line.turn &&
  line.actions.some(({ taken }) => taken.includes(from));

const mayBeHop = ({ from: square }: Slip, { from: origin }: Slip, line: Line): boolean =>
  sideIndexOf(line.cells[origin]) === line.turn &&
  line.actions.some(
    ({ from, to, hops }) => from === origin && hops.length > 0 && (to === square || hops.includes(square)),
  );

/** The first of the pieces that left at the same moment as this one, if there were several. */
function spillOf(slip: Slip, slips: Slip[], scanMs: number): Slip | undefined {
  let first: Slip | undefined;
  let count = 0;
  for (const other of slips) {
    if (other.touch.filled || Math.abs(slip.start - other.start) > durationsMs.together + scanMs) continue;
    if (other !== slip && (overlapOf(slip, other) < 0 || (other.mended && mayBeBlink(other, scanMs))))
      continue;
    first ??= other;
    count++;
  }
  return count > 1 ? first : undefined;
}

function awayCost(slip: Slip, slips: Slip[], { line, spans, scanMs }: Setting): number {
  const { touch, start, end } = slip;
  const isExchanged = isOtherPiece(slip);
  const isVictim = mayBeVictim(slip, line);
  const spill = spillOf(slip, slips, scanMs);
  const isOwn = sideIndexOf(line.cells[slip.from]) === line.turn && !isExchanged;
  let clash = 0;
  for (const span of spans)
    if (!(end <= span.end && isMoved(slip.from, span)))
      clash = Math.max(clash, overlapping(overlapOf(slip, span), scanMs));
  let cost = (isVictim ? costs.victimFirst : isOwn ? costs.hesitation : costs.knock) + lingering(end - start);
  // Fallen pieces are all off their squares together, and take their time to be put back.
  if (spill === slip) cost = costs.spill;
  else if (spill) [cost, clash] = [costs.knockedToo, 0];
  else if (!isVictim)
    for (const other of slips) {
      if (other === slip) break;
      if (other.touch.filled || other.touch.isMissed || mayBeBlink(other, scanMs) || mayBeVictim(other, line))
        continue;
      clash = Math.max(clash, Math.min(costs.twoAway, overlapping(overlapOf(slip, other), scanMs)));
    }
  cost += clash + (isExchanged ? costs.exchange : 0);
  // A piece that has turned up elsewhere has really left.
  const isElsewhere =
    !slip.mended &&
    slips.some(
      (other) =>
        other.touch.filled &&
        !other.mended &&
        other.label === slip.label &&
        Math.abs(other.start - start) <= durationsMs.fall + scanMs,
    );
  if (isElsewhere || !mayBeBlink(slip, scanMs)) return cost;
  return Math.min(cost, touch.stoodMs <= durationsMs.wobble + scanMs ? costs.bounce : costs.dropout);
}

const isMoved = (square: Square, { carries }: Span): boolean => carries.some(({ from }) => from === square);

const isBetween = (value: number, a: number, b: number): boolean =>
  value >= Math.min(a, b) - 1 && value <= Math.max(a, b) + 1;

/** Whether a square is in, or beside, the rectangle that a piece's way spans. */
const isOnTheWay = (square: Square, { from, to }: Carry): boolean =>
  isBetween(fileOf(square), fileOf(from), fileOf(to)) && isBetween(rankOf(square), rankOf(from), rankOf(to));

/** For a visit being by the piece that is carried. */
const visitorCost = (
  { from, start, end, label }: Slip,
  carry: Carry & { mended?: Touch },
  scanMs: number,
): number =>
  (isOnTheWay(from, carry) ? 0 : costs.detour) +
  ((carry.label ?? label) === label || carry.mended?.label === label ? 0 : costs.otherPiece) +
  mistiming(Math.max(carry.start - start, end - carry.end), scanMs, Infinity);

function visitCost(slip: Slip, slips: Slip[], { line, spans, scanMs }: Setting): number {
  const { start, end, mended } = slip;
  const stay =
    (mended && end - start <= durationsMs.touch + scanMs ? 0 : costs.pause) + lingering(end - start);
  // The visitor may only have vanished for a moment.
  const isResumed = slips.some(
    (other) =>
      other.from === slip.from &&
      other.end < start &&
      other.label === slip.label &&
      start - other.end <= blinkMs(scanMs),
  );
  const touchDown = isResumed ? costs.bounce + (mended ? 0 : stay) : costs.touchDown + stay;
  let clash = 0;
  let least = Infinity;
  for (const span of spans) {
    clash = Math.max(clash, overlapping(overlapOf(slip, span), scanMs));
    if (span.end + durationsMs.carryOff + scanMs >= start)
      for (const carry of span.carries) least = Math.min(least, touchDown + visitorCost(slip, carry, scanMs));
  }
  for (const other of slips) {
    if (other.touch.filled) continue;
    const { isMissed } = other.touch;
    if (!other.mended && !isMissed && other.start <= start + scanMs && mayBeHop(slip, other, line))
      least = Math.min(least, costs.hop);
    const hasFallen =
      start - other.start <= durationsMs.fall + scanMs &&
      ((mended && !isMissed) || spillOf(other, slips, scanMs));
    // A piece whose landing was missed has landed before the next move, and before it was reported.
    const carried = touchDown + (!isMissed ? 0 : other.mended ? Infinity : clash + costs.overlap);
    least = Math.min(least, (hasFallen ? costs.fall : carried) + visitorCost(slip, other, scanMs));
  }
  return Math.min(least, (line.isPlacing ? touchDown : costs.stray + stay) + clash);
}

export function slipCost(slip: Slip, slips: Slip[], setting: Setting): number {
  const { touch, mended, start, end } = slip;
  // A piece that is knocked over as it lands is sure to be missed, so what was paid for that comes back.
  const spill = touch.isMissed && !touch.filled && spillOf(slip, slips, setting.scanMs);
  if (spill)
    return (
      (spill === slip ? costs.spill : costs.knockedToo) + (mended ? -costs.missed : lingering(end - start))
    );
  if (touch.isMissed)
    return (
      (mended ? costs.lateReport : costs.noReport) +
      mistiming(end - start, durationsMs.late, costs.hesitation) +
      lingering(end - start)
    );
  // Whatever is wrong, someone soon puts it right.
  return (
    (touch.filled ? visitCost : awayCost)(slip, slips, setting) + (mended ? 0 : lingering((end - start) / 4))
  );
}

/** What these touches cost if no move was made with them. */
export function slipsCost(touches: readonly Touch[], setting: Setting): number {
  const slips = slipsOf(touches, setting);
  let sum = 0;
  for (const slip of slips) sum += slipCost(slip, slips, setting);
  return sum;
}
