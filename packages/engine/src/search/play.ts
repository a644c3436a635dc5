import {
  EXIT,
  fromOf,
  GEESE_SIDE,
  kindOf,
  type Move,
  makeMove,
  movesOf,
  type Position,
  scramble,
  stalledWinner,
  toOf,
} from '@fox-geese/rules';
import { handicapOf } from '../evaluation/handicaps.ts';
import { evaluationOf } from '../evaluation/index.ts';
import { loadOracle } from '../exact/load.ts';
import { levels } from '../levels.ts';
import { Pacer } from '../pacer.ts';
import type { AnalyseOptions } from '../types.ts';
import { perfectMoves } from './perfect.ts';
import { type SearchOptions, search } from './search.ts';

/** What every level but the top one may search for a move, so that none of them looks at the clock unasked. */
const MOST_NODES = 3000;
/** The lowest levels pass over no move: their judgement is too blurred to prune by. */
const FULL_WIDTH_LEVELS = 2;
/** Just enough for its games to differ. */
const TOP_BLUR = 3;

/** Picks among moves that are all perfect, so as to make headway where the table holds no distances. */
const tieBreak: SearchOptions = { nodes: 2000, blur: 30 };

/** Only the geese side can force matters, so it counts a draw as this much worse than a level game. */
const AMBITION = 120;

/** Dawdling is this many plies without progress, at an evaluation this low. */
const PATIENCE = 12;
const HOPELESS = -600;

/** The legal moves in an order drawn from the seed. It goes by their text, which every thread agrees on. */
function shuffledMoves(position: Position, seed: number): Move[] {
  const lotOf = (move: Move): number =>
    [...makeMove(move)].reduce((lot, letter) => scramble(lot + letter.charCodeAt(0)), seed);
  return movesOf(position)
    .map((move) => [lotOf(move), move])
    .sort((a, b) => a[0] - b[0])
    .map(([, move]) => move);
}

/** A geese side that is hopelessly behind on counters soon moves on, rather than drag the game out to a stall. */
function withoutDawdling(position: Position, moves: Move[]): Move[] {
  const dawdling =
    position.turn === GEESE_SIDE && position.quiet >= PATIENCE && stalledWinner(position) === 'fox';
  if (!dawdling || evaluationOf(position.variant)(position) > HOPELESS) return moves;
  const { depths } = position.variant;
  const onward = moves.filter((move) => kindOf(move) === EXIT || depths[toOf(move)] > depths[fromOf(move)]);
  return onward.length > 0 ? onward : moves;
}

/** The lower levels see less far and judge less surely. */
function strengthOf({ variant, turn }: Position, level: number): SearchOptions {
  const handicap = handicapOf(variant, level);
  if (!handicap) return { blur: TOP_BLUR };
  const [depth, ...blurs] = handicap;
  return { depth, blur: blurs[turn], fullWidth: level <= FULL_WIDTH_LEVELS, nodes: MOST_NODES };
}

/** A level's move in a position whose game is not over. */
export async function playAtLevel(
  position: Position,
  level: number,
  seed: number,
  { timeMs, nodes = Infinity, signal }: AnalyseOptions = {},
): Promise<Move> {
  const pacer = new Pacer(signal);
  const salt = scramble(scramble(seed) ^ position.hashLow);
  let moves = withoutDawdling(position, shuffledMoves(position, salt));

  const { oracle } = level === levels.length ? await loadOracle(position.variant, signal) : {};
  if (oracle) moves = await perfectMoves(oracle, position, moves, pacer);
  if (moves.length === 1) return moves[0];

  const strength = oracle ? tieBreak : strengthOf(position, level);
  const limits = { timeMs, nodes: Math.min(nodes, strength.nodes ?? nodes), signal };
  const evaluate = evaluationOf(position.variant);
  const evaluation = (seen: Position): number => evaluate(seen) + AMBITION;
  const found = await search(position, { ...strength, ...limits, moves, seed: salt, evaluation });
  return found.moves[0].move;
}
