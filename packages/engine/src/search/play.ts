import {
  EXIT,
  fromOf,
  type Game,
  GEESE_SIDE,
  kindOf,
  livePosition,
  type Move,
  movesOf,
  type Position,
  resultOf,
  type SpeltMove,
  scramble,
  stalledWinner,
  toOf,
} from '@fox-geese/rules';
import { handicapOf } from '../evaluation/handicaps.ts';
import { type Evaluation, evaluationOf } from '../evaluation/index.ts';
import { loadNetwork } from '../evaluation/network.ts';
import { everyMove } from '../every-move.ts';
import { loadOracle } from '../exact/load.ts';
import { tableFor } from '../exact/solvable.ts';
import { TOP_LEVEL } from '../levels.ts';
import { Pacer } from '../pacer.ts';
import type { SearchBudget } from '../types.ts';
import { gentleMove } from './gentle.ts';
import { perfectMoves } from './perfect.ts';
import { type SearchOptions, search } from './search.ts';

/** What every level but the top one may search for a move, so that none of them looks at the clock unasked. */
const MOST_NODES = 3000;
/** The lowest levels pass over no move: their judgement is too blurred to prune by. */
const FULL_WIDTH_LEVELS = 2;
/** The top level's blur is just enough for its games to differ. It takes more in the opening, where little is at stake. */
const TOP_BLUR = { opening: 15, later: 3 };
const NETWORK_BLUR = { opening: 4, later: 1 };
const OPENING_PLIES = 8;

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

function endsGame(position: Position, move: Move): boolean {
  position.make(move);
  const result = resultOf(position, movesOf(position).length);
  position.unmake();
  return result !== null;
}

/** The lower levels see less far and judge less surely. */
function strengthOf({ variant, turn, ply }: Position, level: number, network?: Evaluation): SearchOptions {
  const isGeese = turn === GEESE_SIDE;
  const bias = network ? NETWORK_AMBITION * (isGeese ? 1 : -1) : AMBITION * Number(isGeese);
  const usual = { network, bias, repetitionCost: REPETITION_COST };
  const handicap = handicapOf(variant, level);
  if (!handicap)
    return { ...usual, blur: (network ? NETWORK_BLUR : TOP_BLUR)[ply < OPENING_PLIES ? 'opening' : 'later'] };
  const [depth, ...blurs] = handicap;
  return { ...usual, depth, blur: blurs[turn], fullWidth: level <= FULL_WIDTH_LEVELS, nodes: MOST_NODES };
}

/** A level's move in a game that is not over. */
export async function playAtLevel(
  game: Game,
  level: number,
  seed: number,
  { timeMs, nodes = Infinity, signal }: SearchBudget = {},
): Promise<SpeltMove> {
  const position = livePosition(game);
  const pacer = new Pacer(signal);
  const salt = scramble(scramble(seed) ^ position.hashLow);
  let moves = withoutDawdling(position, shuffledMoves(position, salt));

  if (level === 0) return gentleMove(position, moves, salt, { timeMs, nodes, signal });

  // A plan is of no use to the fox, so a game as the fox does not fetch it.
  const { variant, turn } = position;
  const wantsProof = level === TOP_LEVEL && (turn === GEESE_SIDE || !tableFor(variant)?.plan);
  const { oracle, plan, endgame } = wantsProof ? await loadOracle(variant, signal) : {};
  const planned = plan?.provenMoves(game) ?? [];
  if (planned.length > 0) return { move: planned.find((move) => endsGame(position, move)) ?? planned[0] };
  if (oracle) moves = await perfectMoves(oracle, position, moves, pacer);
  const allowed = endgame?.bestMoves(position);
  if (allowed) moves = moves.filter(({ move }) => allowed.includes(move));
  if (moves.length === 1) return moves[0];

  const { network } = level === TOP_LEVEL ? await loadNetwork(variant, signal) : {};
  // Within the table every allowed move is as good as another to it, so the search looks for chances without it.
  const tables = oracle ? tieBreak : allowed ? { nodes: ENDGAME_NODES } : { endgame };
  const options: SearchOptions = { ...strengthOf(position, level, network), ...tables };
  const limits = { timeMs, nodes: Math.min(nodes, options.nodes ?? nodes), signal };
  return (await search(position, { ...options, ...limits, moves, seed: salt })).moves[0];
}
