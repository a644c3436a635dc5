import {
  type Game,
  GEESE_SIDE,
  livePosition,
  type Position,
  type SpeltMove,
  scramble,
  stalledWinner,
} from '@fox-geese/rules';
import { handicapOf } from '../evaluation/handicaps.ts';
import { type Evaluation, evaluationOf } from '../evaluation/index.ts';
import { loadNetwork } from '../evaluation/network.ts';
import { styleOf } from '../evaluation/style.ts';
import { everyMove } from '../every-move.ts';
import { type Loaded, loadOracle } from '../exact/load.ts';
import { tableFor } from '../exact/solvable.ts';
import { TOP_LEVEL } from '../levels.ts';
import { Pacer, unlessLate } from '../pacer.ts';
import type { SearchBudget } from '../types.ts';
import { gentleMove, headwayOf } from './gentle.ts';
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
const WAITING_SHARE = 0.5;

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
  const onward = moves.filter(({ move }) => headwayOf(position, move) > 0);
  return onward.length > 0 ? onward : moves;
}

/** What a level goes by, as far as that comes in time. Only a proof of the position in hand is worth waiting for. */
async function guidesFor(
  position: Position,
  level: number,
  waitMs: number,
  signal?: AbortSignal,
): Promise<Loaded & { network?: Evaluation }> {
  const { variant, turn } = position;
  const table = tableFor(variant);
  // A plan is of no use to the fox, and an endgame's table proves nothing until the last piece is placed.
  const wantsProof = level === TOP_LEVEL && (turn === GEESE_SIDE || !table?.plan);
  const isUrgent = !table?.endgame || (variant.inReserve?.(position) ?? 0) <= 1;
  // The general evaluation misjudges a stampede too badly for even the lower levels.
  const wantsNetwork = level === TOP_LEVEL || styleOf(variant) === 'stampede';
  const [proofs, learned] = await Promise.all([
    wantsProof && unlessLate(loadOracle(variant, signal), isUrgent ? Infinity : waitMs, {}),
    wantsNetwork && unlessLate(loadNetwork(variant, signal), waitMs, {}),
  ]);
  return { ...proofs, ...learned };
}

/** The lower levels see less far and judge less surely. */
function strengthOf({ variant, turn, ply }: Position, level: number, network?: Evaluation): SearchOptions {
  if (level === 0) return { network, nodes: MOST_NODES };
  const isGeese = turn === GEESE_SIDE;
  const bias = network ? NETWORK_AMBITION * (isGeese ? 1 : -1) : AMBITION * Number(isGeese);
  const usual = { network, bias, repetitionCost: REPETITION_COST };
  if (level === TOP_LEVEL)
    return { ...usual, blur: (network ? NETWORK_BLUR : TOP_BLUR)[ply < OPENING_PLIES ? 'opening' : 'later'] };
  const [depth, ...blurs] = handicapOf(variant, level);
  return { ...usual, depth, blur: blurs[turn], fullWidth: level <= FULL_WIDTH_LEVELS, nodes: MOST_NODES };
}

/** A level's move in a game that is not over. */
export async function playAtLevel(
  game: Game,
  level: number,
  seed: number,
  budget: SearchBudget = {},
): Promise<SpeltMove> {
  const { nodes = Infinity, signal } = budget;
  const [position, pacer, start] = [livePosition(game), new Pacer(signal), performance.now()];
  const waitMs = timeOf(budget) * WAITING_SHARE;
  const { oracle, plan, endgame, network } = await guidesFor(position, level, waitMs, signal);
  const waited = Math.min(waitMs, performance.now() - start);
  const salt = scramble(scramble(seed) ^ position.hashLow);
  const allowed = oracle
    ? await perfectMoves(oracle, position, pacer)
    : (plan ?? endgame)?.bestMoves(position);
  const sound = shuffledMoves(position, salt).filter(({ move }) => allowed?.includes(move) ?? true);
  const moves = withoutDawdling(position, sound);
  if (moves.length === 1) return moves[0];

  // Within the table every allowed move is as good as another to it, so the search looks for chances without it.
  const tables = oracle ? tieBreak : allowed ? { nodes: ENDGAME_NODES } : { endgame };
  const options: SearchOptions = { ...strengthOf(position, level, network), ...tables };
  const limits = { ...budget, nodes: Math.min(nodes, options.nodes ?? nodes) };
  const asked = { ...options, ...limits, timeMs: timeOf(limits) - waited, moves, seed: salt };
  return level === 0 ? gentleMove(position, asked) : (await search(position, asked)).moves[0];
}
