import {
  EXIT,
  fromOf,
  type Game,
  GEESE_SIDE,
  kindOf,
  livePosition,
  type Position,
  type SpeltMove,
  scramble,
  stalledWinner,
  toOf,
} from '@fox-geese/rules';
import { handicapOf } from '../evaluation/handicaps.ts';
import { evaluationOf } from '../evaluation/index.ts';
import { loadNetwork } from '../evaluation/network.ts';
import { everyMove } from '../every-move.ts';
import { type Loaded, loadOracle } from '../exact/load.ts';
import { tableFor } from '../exact/solvable.ts';
import { TOP_LEVEL } from '../levels.ts';
import { Pacer } from '../pacer.ts';
import type { SearchBudget } from '../types.ts';
import { gentleMove } from './gentle.ts';
import { perfectMoves } from './perfect.ts';
import { type SearchOptions, search, timeOf } from './search.ts';

/** What every level but the top one may search for a move, so that none of them looks at the clock unasked. */
const MOST_NODES = 3000;
/** The lowest levels pass over no move: their judgement is too blurred to prune by. */
const FULL_WIDTH_LEVELS = 2;
/** The top level's blur is just enough for its games to differ. It takes more in the opening, where little is at stake. */
const TOP_BLUR = { opening: 15, later: 3 };
const NETWORK_BLUR = { opening: 4, later: 1 };
const OPENING_PLIES = 8;
/** The part of its time that it waits for a file that it can do without. */
const WAITING_SHARE = 0.25;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Picks among moves that are all perfect, so as to make headway where the table holds no distances. */
const tieBreak: SearchOptions = { nodes: 2000, blur: 30 };
/** Among the moves that an endgame's table allows, this is enough to set problems. */
const ENDGAME_NODES = 50_000;

/** Only the geese side can force matters, so it counts a draw as this much worse than a level game. */
const AMBITION = 120;
/** A network knows who can, and only needs a nudge to play on. */
const NETWORK_AMBITION = 10;
const REPETITION_COST = 40;

/** Dawdling is this many plies without progress, at an evaluation this low. */
const PATIENCE = 12;
const HOPELESS = -600;

/** The legal moves in an order drawn from the seed. */
const shuffledMoves = (position: Position, seed: number): SpeltMove[] =>
  everyMove(position).moves.sort((a, b) => scramble(a.move ^ seed) - scramble(b.move ^ seed));

/** A geese side that is hopelessly behind on counters soon moves on, rather than drag the game out to a stall. */
function withoutDawdling(position: Position, moves: SpeltMove[]): SpeltMove[] {
  const dawdling =
    position.variant.rules.score &&
    position.turn === GEESE_SIDE &&
    position.quiet >= PATIENCE &&
    stalledWinner(position) === 'fox';
  if (!dawdling || evaluationOf(position.variant)(position) > HOPELESS) return moves;
  const { depths } = position.variant;
  const onward = moves.filter(
    ({ move }) => kindOf(move) === EXIT || depths[toOf(move)] > depths[fromOf(move)],
  );
  return onward.length > 0 ? onward : moves;
}

/** Gives up waiting after so long, and leaves the load to go on for later moves. */
function unlessLate<T>(load: Promise<T>, waitMs: number): Promise<Partial<T>> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, Math.min(waitMs, LONGEST_TIMER_MS), {});
    load.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The top level plays what is proven, and otherwise searches with all that it can get in time. */
async function masterMove(game: Game, given: SpeltMove[], options: SearchOptions): Promise<SpeltMove> {
  const position = livePosition(game);
  const { variant, turn, ply } = position;
  const { signal, nodes = Infinity } = options;
  const [start, timeMs] = [performance.now(), timeOf(options)];
  const waitMs = timeMs * WAITING_SHARE;
  // A plan is of no use to the fox, and an endgame's table proves nothing until the last piece is placed.
  const table = tableFor(variant);
  const isUseful = turn === GEESE_SIDE || !table?.plan;
  const isUrgent = !table?.endgame || (variant.inReserve?.(position) ?? 0) <= 1;
  const [{ oracle, plan, endgame }, { network }] = await Promise.all([
    isUseful ? unlessLate(loadOracle(variant, signal), isUrgent ? Infinity : waitMs) : ({} as Loaded),
    unlessLate(loadNetwork(variant, signal), waitMs),
  ]);
  const timeLeft = timeMs - Math.min(waitMs, performance.now() - start);

  const allowed = (plan ?? endgame)?.bestMoves(position);
  const moves = oracle
    ? await perfectMoves(oracle, position, given, new Pacer(signal))
    : given.filter(({ move }) => allowed?.includes(move) ?? true);
  if (moves.length === 1) return moves[0];

  const blur = (network ? NETWORK_BLUR : TOP_BLUR)[ply < OPENING_PLIES ? 'opening' : 'later'];
  const bias = network ? NETWORK_AMBITION * (turn === GEESE_SIDE ? 1 : -1) : options.bias;
  // Within the table every allowed move is as good as another to it, so the search looks for chances without it.
  const tables: SearchOptions = oracle ? tieBreak : allowed ? { nodes: ENDGAME_NODES } : { endgame };
  const limits = { timeMs: timeLeft, nodes: Math.min(nodes, tables.nodes ?? nodes) };
  return (await search(position, { ...options, moves, network, blur, bias, ...tables, ...limits })).moves[0];
}

/** A level's move in a game that is not over. The lower levels see less far and judge less surely. */
export async function playAtLevel(
  game: Game,
  level: number,
  seed: number,
  budget: SearchBudget = {},
): Promise<SpeltMove> {
  budget.signal?.throwIfAborted();
  const position = livePosition(game);
  const { variant, turn } = position;
  const salt = scramble(scramble(seed) ^ position.hashLow);
  const moves = withoutDawdling(position, shuffledMoves(position, salt));
  if (moves.length === 1) return moves[0];

  const options = {
    ...budget,
    seed: salt,
    bias: turn === GEESE_SIDE ? AMBITION : 0,
    repetitionCost: REPETITION_COST,
  };
  if (level === TOP_LEVEL) return masterMove(game, moves, options);
  const nodes = Math.min(MOST_NODES, budget.nodes ?? Infinity);
  if (level === 0) return gentleMove(position, { ...budget, nodes, moves, seed: salt });
  const [depth, ...blurs] = handicapOf(variant, level);
  const handicap = { depth, nodes, blur: blurs[turn], fullWidth: level <= FULL_WIDTH_LEVELS };
  return (await search(position, { ...options, ...handicap, moves })).moves[0];
}
