// The search for the hypotheses that follow from some others and are worth keeping.
import { EMPTY, PIECE_LIMIT, type SideIndex } from '@fox-geese/rules';
import { agrees, type Snapshot } from '../sensing/snapshot.ts';
import { atBest, costs, margins } from './costs.ts';
import { type Hypothesis, lineAfter, withAction } from './hypothesis.ts';
import type { Action, Line } from './line.ts';
import { slipsCost } from './slips.ts';

export interface Scored extends Hypothesis {
  /** Its cost if it makes no further move. */
  score: number;
  /** The board shows its position. */
  fits: boolean;
}

/** A player who is not at the table, such as the computer, may only be moved as they chose. */
export interface Script {
  side: SideIndex;
  /** Games that end with a move of theirs, or that they have played through. */
  plans: readonly Line[];
}

/** What hypotheses are held against. */
export interface Evidence {
  snapshot: Snapshot;
  now: number;
  script?: Script;
  /** Whether touches were seen, or only the outcome. */
  isWatched: boolean;
  /** What an unlikely hypothesis could do with the touches up to this time has already been tried. */
  triedUntil: number;
}

const beamWidth = 24;
/** Of one line's hypotheses, which differ only in when its last move ended. */
const mostTimings = 2;
/** For one board. Each hypothesis counts once for each of its loose touches. */
const mostWork = 4000;

/** What the squares that read otherwise count against a line, of those that count at least so much. */
export function misfit({ cells }: Line, { watched, against }: Snapshot, least = 0): number {
  let sum = 0;
  for (const square of watched) {
    const cost = against[square * PIECE_LIMIT + cells[square]];
    if (cost >= least) sum += Math.min(cost, costs.wrongSquare);
  }
  return sum;
}

/** What a hypothesis has yet to pay for, if hands make no further move. */
function unpaid(
  { line, loose, spans }: Hypothesis,
  fits: boolean,
  { snapshot, now, isWatched }: Evidence,
): number {
  if (!isWatched) return misfit(line, snapshot);
  const { watched, labels, against, scanMs } = snapshot;
  let sum = slipsCost(loose, { line, spans, now, scanMs });
  // The touches have paid for every wrong square, but for one that holds the wrong piece.
  for (const square of fits ? [] : watched) {
    const piece = line.cells[square];
    if (piece !== EMPTY && labels[square] !== null && against[square * PIECE_LIMIT + piece] > 0)
      sum += costs.wrongSquare;
  }
  return sum;
}

function legalActions({ line, loose }: Hypothesis, { snapshot: { labels }, script }: Evidence): Action[] {
  const unlisted = line.unlisted(
    (square) => labels[square] === null || loose.some((touch) => touch.square === square),
  );
  const legal = unlisted.length > 0 ? [...line.actions, ...unlisted] : line.actions;
  if (line.turn !== script?.side) return legal;
  const plans = script.plans.map((plan) => plan.at(line.depth + 1));
  return legal.filter(({ text }) =>
    plans.some((plan) => plan.text === text && plan.parent?.key === line.key),
  );
}

/** The hypotheses with one more move or takeback. `made` is how many this search has already added. */
function following(before: Scored, made: number, best: number, scene: Evidence): Hypothesis[] {
  const { snapshot, isWatched, triedUntil } = scene;
  const { line } = before;
  const legal = legalActions(before, scene);
  const isGoingBack = before.before?.line.parent?.key === line.key;
  const moveCost = Math.min(costs.move, Math.log(legal.length));
  const takebackCost = isGoingBack
    ? costs.takebackAgain
    : costs[isWatched ? 'takeback' : 'unwatchedTakeback'];
  const since = made === 0 && before.score > best + margins.likely ? triedUntil : -Infinity;
  const found: Hypothesis[] = [];
  for (const action of line.takeback ? [...legal, line.takeback] : legal) {
    let cost = before.cost + (action.text ? moveCost : takebackCost);
    if (action.to !== undefined && snapshot.excused.has(action.to)) cost += costs.blindLanding;
    if (isWatched) {
      found.push(...withAction(before, action, cost, best + margins.forget, since, snapshot));
      continue;
    }
    // To take a move back and make another is one change of mind.
    if (made > (isGoingBack && action.text ? 1 : 0))
      cost += made === 1 ? costs.secondMove : costs.furtherMove;
    // A board that was away may have been jostled, so going back is only offered.
    const isTentative = !snapshot.isCamera && (!action.text || before.isTentative);
    if (cost <= best + margins.forget)
      found.push({ ...before, line: lineAfter(line, action), cost, before, isTentative });
  }
  return found;
}

const byScore = (a: Scored, b: Scored): number => a.score - b.score;

/** Gives the cheapest first. */
export function search(roots: readonly Hypothesis[], scene: Evidence): Scored[] {
  const byLine = new Map<number, Scored[]>();
  const queue: { next: Scored; made: number }[] = [];
  let [best, work] = [Infinity, 0];

  const add = (hypothesis: Hypothesis, made: number): void => {
    const { line, cost, loose, heard, spans, before, isTentative } = hypothesis;
    const kin = byLine.get(line.key) ?? [];
    const twin = kin.findIndex((other) => other.spans.at(-1)?.end === spans.at(-1)?.end);
    if (twin >= 0 && kin[twin].cost <= cost && kin[twin].loose.length === loose.length) return;
    const fits = kin[0]?.fits ?? agrees(line.cells, scene.snapshot);
    const score = cost + unpaid(hypothesis, fits, scene);
    if (made > 0) work += 1 + loose.length;
    if (twin >= 0 && kin[twin].score <= score) return;
    const next = { line, cost, loose, heard, spans, before, isTentative, score, fits };
    kin[twin >= 0 ? twin : kin.length] = next;
    byLine.set(line.key, kin);
    best = Math.min(best, score);
    if (scene.isWatched ? loose.length > 0 : score > cost)
      queue.splice(queue.findLastIndex((other) => other.next.score > score) + 1, 0, { next, made });
  };

  for (const root of roots) add(root, 0);
  for (let cheapest = queue.pop(); cheapest; cheapest = queue.pop()) {
    const { next, made } = cheapest;
    const { line, cost, score, loose } = next;
    const hope = cost + (scene.isWatched ? loose.length * atBest.touch : (score - cost) * atBest.square);
    if (
      hope > best + margins.search ||
      (made > 0 && work > mostWork) ||
      !byLine.get(line.key)?.includes(next)
    )
      continue;
    for (const hypothesis of following(next, made, best, scene)) add(hypothesis, made + 1);
  }
  return (
    [...byLine.values()]
      .flatMap((kin) =>
        kin
          .sort(byScore)
          .filter(({ score }, rank) => rank < mostTimings && score < kin[0].score + margins.timing),
      )
      .sort(byScore)
      // However many ways there are for hands to be unfinished, they should not crowd out the games that the board shows.
      .filter(({ fits, score }, rank) => score <= best + margins.forget && rank < beamWidth * (fits ? 3 : 1))
  );
}
