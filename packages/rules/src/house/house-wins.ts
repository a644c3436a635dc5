// Which wins can happen under house rules. A win is called impossible only where the numbers of pieces and the lines
// that they may take rule it out, however helpfully the other side plays.

import type { Variant } from '../compile.ts';
import { parseLayout } from '../fen.ts';
import type { Goal } from '../goals.ts';
import { memoised } from '../memo.ts';
import { toOf } from '../move.ts';
import { FOX, GOOSE, opponent, type Side, sides } from '../piece.ts';
import { SQUARE_LIMIT, type Square } from '../square.ts';

/** One of the game's goals, or leaving the other side no move. */
export type Win = Goal | { kind: 'trap'; winner: Side };

/** For each goose, the points that it can get to. */
type GooseRanges = ReadonlySet<Square>[];

/** Which geese can stand on `points` together, one to a point. Earlier geese are served first. */
function fitting(flock: GooseRanges, points: readonly Square[]): boolean[] {
  const holders = new Map<Square, GooseRanges[number]>();
  const fit = (goose: GooseRanges[number], tried: Set<Square>): boolean =>
    points.some((point) => {
      if (!goose.has(point) || tried.has(point)) return false;
      tried.add(point);
      const holder = holders.get(point);
      return (!holder || fit(holder, tried)) && !!holders.set(point, goose);
    });
  return flock.map((goose) => holders.size < points.length && fit(goose, new Set()));
}

const count = (flags: boolean[]): number => flags.filter(Boolean).length;

/** Keeps the form quick. A search that is cut short counts as having found its win. */
const MOST_STEPS = 300_000;

interface Enclosure {
  /** By point, where an enclosed piece would step. */
  neighbours: Square[][];
  /** How many pieces may be enclosed, and how many of the other side's may block them. */
  most: number;
  blockers: number;
  /** Whether pieces can get to these points. If not, adding more is no use. */
  canStand(inside: Square[], blocked: Square[]): boolean;
  /** Whether that is the whole side, with no move left. */
  isWhole(inside: Square[], blocked: Square[]): boolean;
}

/** Whether pieces can stand so that each of their steps leads to one of themselves or to a blocker. */
function canEnclose(points: readonly Square[], enclosure: Enclosure): boolean {
  const { neighbours, most, blockers, canStand, isWhole } = enclosure;
  const [inside, blocked]: Square[][] = [[], []];
  const taken = new Uint8Array(SQUARE_LIMIT);
  let steps = 0;
  function tryWith(list: Square[], point: Square, lowest: Square, done: number): boolean {
    if (list.length === (list === inside ? most : blockers)) return false;
    list.push(point);
    taken[point] = 1;
    const found = grow(lowest, done);
    taken[point] = 0;
    list.pop();
    return found;
  }
  /** A group is grown from its `lowest` point, so that it is met only once. The first `done` pieces are shut in. */
  function grow(lowest: Square, done: number): boolean {
    if (++steps > MOST_STEPS) return true;
    for (let index = done; index < inside.length; index++) {
      const open = neighbours[inside[index]].find((point) => !taken[point]);
      if (open === undefined) continue;
      return tryWith(blocked, open, lowest, index) || (open > lowest && tryWith(inside, open, lowest, index));
    }
    // Fitting the geese is the slow part.
    steps += inside.length * 5;
    if (!canStand(inside, blocked)) return false;
    return (
      isWhole(inside, blocked) ||
      points.some((point) => point > lowest && !taken[point] && tryWith(inside, point, point, inside.length))
    );
  }
  return grow(-1, 0);
}

/** A test of whether a win can happen. The named games have no other kind. */
function canHappenIn(variant: Variant): (win: Win) => boolean {
  if (variant.game.id !== 'house') return () => true;
  const { board, goals, patterns, rules } = variant;
  const pieces = [...parseLayout(variant, rules.setup)];
  const foxes = pieces.filter(([, letter]) => letter === 'f').length;
  const home = goals.find(({ kind }) => kind === 'reach')?.squares ?? [];
  const jumpsFrom = (from: Square): { over: Square; to: Square }[] =>
    (patterns[FOX].jumps?.[from] ?? []).map(toOf).map((to) => ({ over: (from + to) / 2, to }));
  // A fox that gets home has won by that.
  const exposed = board.squares
    .flatMap((from) => (home.includes(from) ? [] : jumpsFrom(from)))
    .flatMap(({ over, to }) => (home.includes(to) ? [] : over));
  const geese = pieces.flatMap(([start, letter]) => {
    const reach = new Set([start]);
    for (const point of reach) for (const next of patterns[GOOSE].neighbours[point]) reach.add(next);
    return letter === 'G' ? [reach] : [];
  });
  const safe = geese.filter((goose) => !exposed.some((point) => goose.has(point)));
  const flock = [...new Set([...safe, ...geese])];
  const fewest = Math.max(safe.length, (goals.find(({ kind }) => kind === 'reduce')?.to ?? 0) + 1);

  const canFill = (points: readonly Square[]): boolean => count(fitting(flock, points)) === points.length;
  /** Whether all the geese that are left can be on these points, with the game still going. */
  function canGather(points: readonly Square[]): boolean {
    const fits = fitting(flock, points);
    return count(fits) >= fewest && fits.slice(0, safe.length).every(Boolean);
  }
  function stopsJumps(inside: Square[], blocked: Square[]): boolean {
    const held = new Set(blocked);
    for (const point of held)
      for (const { over, to } of inside.flatMap(jumpsFrom))
        if (over === point && !inside.includes(to)) held.add(to);
    return canFill([...held]);
  }
  const canPenFoxes = (): boolean =>
    rules.penalty?.kind === 'huff' ||
    canEnclose(board.squares, {
      ...patterns[FOX],
      most: foxes,
      blockers: flock.length,
      canStand: (inside, blocked) => !inside.some((point) => home.includes(point)) && canFill(blocked),
      isWhole: (inside, blocked) => inside.length === foxes && stopsJumps(inside, blocked),
    });
  const roamed = board.squares.filter((point) => flock.some((goose) => goose.has(point)));
  const canBlockGeese = (): boolean =>
    canEnclose(roamed, {
      ...patterns[GOOSE],
      most: flock.length,
      blockers: foxes,
      canStand: canFill,
      isWhole: (inside) => inside.length >= fewest && canGather(inside),
    });

  return (win) => {
    if (win.kind === 'trap') return win.winner === 'geese' ? canPenFoxes() : canBlockGeese();
    if (win.kind === 'fill') return canFill(win.squares);
    if (win.kind === 'gather') return canGather(win.squares);
    return win.kind === 'reach' || safe.length <= win.to;
  };
}

const possibleWins = memoised((variant: Variant): Win[] => {
  const trappers = sides.filter((winner) => !variant.rules.passes?.includes(opponent(winner)));
  const traps = trappers.map((winner): Win => ({ kind: 'trap', winner }));
  const wins = [...variant.goals, ...traps].filter(canHappenIn(variant));
  return wins.sort((a, b) => Number(a.kind === 'gather') - Number(b.kind === 'gather'));
});

/** The ways in which a side can win, with its goals first, but for gathering, which is the rarest. */
export const winsOf = (variant: Variant, side: Side): Win[] =>
  possibleWins(variant).filter(({ winner }) => winner === side);
