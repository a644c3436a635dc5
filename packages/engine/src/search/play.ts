import {
  FOX_SIDE,
  fromOf,
  type Game,
  GEESE_SIDE,
  kindOf,
  livePosition,
  type Move,
  makeMove,
  movesOf,
  type Position,
  type SpeltMove,
  STEP,
  scramble,
  sides,
  stalledWinner,
  toOf,
} from '@fox-geese/rules';
import { handicapOf } from '../evaluation/handicaps.ts';
import { type Evaluation, evaluationOf } from '../evaluation/index.ts';
import { type Learned, loadNetwork } from '../evaluation/network.ts';
import { styleOf } from '../evaluation/style.ts';
import { everyMove } from '../every-move.ts';
import { type Loaded, loadOracle } from '../exact/load.ts';
import type { Oracle } from '../exact/oracle.ts';
import { after, bestFirst, endingOf, provenMoves } from '../exact/proof.ts';
import { tableFor } from '../exact/solvable.ts';
import { TOP_LEVEL } from '../levels.ts';
import { Pacer, unlessLate } from '../pacer.ts';
import type { SearchBudget } from '../types.ts';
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

/** Level 0 looks far enough to see what it gives away. */
const GENTLE = { depth: 4, blur: 60, scoreAll: true };
/** How far behind it likes to be: a little at first, and more with every ply, so that the game comes to an end. */
const FIRST_DEFICIT = 200;
const DEFICIT_PER_PLY = 15;
/** It would rather miss that mark by this much than go backward, or shuffle to and fro. */
const ONWARD = 40;
const REPEATING = 300;

/** 1 for a step towards the other side's end, and -1 for a step away from it. */
function headwayOf({ variant: { depths }, turn }: Position, move: Move): number {
  if (kindOf(move) !== STEP) return 1;
  return Math.sign(depths[toOf(move)] - depths[fromOf(move)]) * (turn === FOX_SIDE ? -1 : 1);
}

/**
 * Level 0 plays as a kind grown-up does. It presses forward and takes a win that is lying there, but otherwise
 * chooses the move that leaves its opponent a little ahead.
 */
async function gentleMove(position: Position, options: SearchOptions): Promise<SpeltMove> {
  const found = await search(position, { ...options, ...GENTLE });
  const [best] = found.moves;
  if (best.ends && best.score > 0) return best;
  const mark = -FIRST_DEFICIT - DEFICIT_PER_PLY * position.ply;
  const misses = found.moves.map(
    ({ move, score, repeats }) =>
      Math.abs(Math.max(score, mark) - mark) - ONWARD * headwayOf(position, move) + (repeats ? REPEATING : 0),
  );
  return found.moves[misses.indexOf(Math.min(...misses))];
}

/** How easy a lost move makes the opponent's task: chiefly, how many replies keep the win. */
async function easeOf(oracle: Oracle, start: Position, move: Move, pacer: Pacer): Promise<number> {
  const position = start.clone();
  position.make(move);
  if (endingOf(position)) return Infinity;
  const replies = position.turn === start.turn ? [] : movesOf(position);
  let winning = 0;
  for (const reply of replies) {
    if (pacer.due) await pacer.pause();
    if (after(position, reply, () => oracle.winner(position)) === sides[start.turn]) continue;
    // A lone winning reply is no test if it ends the game, and nor are a few if there is no wrong one.
    if (after(position, reply, endingOf)) return Infinity;
    winning++;
  }
  return winning < replies.length ? winning : 100 + winning;
}

/** The moves that a perfect player would choose among: the quickest wins, or the hardest losses. */
async function perfectMoves(oracle: Oracle, position: Position, pacer: Pacer): Promise<Move[]> {
  let solved = provenMoves(oracle, position);
  const byText = new Map(movesOf(position).map((move) => [makeMove(move, position), move]));
  const packed = ({ move }: { move: string }): Move => byText.get(move) as Move;
  if (solved[0].score < 0) {
    const eases: number[] = [];
    for (const known of solved) eases.push(await easeOf(oracle, position, packed(known), pacer));
    solved = solved.filter((_, index) => eases[index] === Math.min(...eases));
  }
  return solved.filter((known) => bestFirst(known, solved[0]) === 0).map(packed);
}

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
): Promise<Loaded & Learned> {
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
