import { type Position, resultOf, type SpeltMove, sides, type Winner } from '@fox-geese/rules';
import { type Evaluation, evaluationOf } from '../evaluation/index.ts';
import { everyMove } from '../every-move.ts';
import { Pacer } from '../pacer.ts';
import type { SearchBudget } from '../types.ts';
import { estimator } from './estimate.ts';
import { isForced, pliesOf, type Score, WIN } from './score.ts';
import { Transpositions } from './transpositions.ts';
import { type Knowledge, type Pausing, Tree } from './tree.ts';

export interface SearchOptions extends SearchBudget {
  /** The moves to choose among. Of equals, the first is taken. All the legal ones by default. */
  moves?: SpeltMove[];
  /** The most plies to look ahead, captures apart. */
  depth?: number;
  /** Gives every move its own score, rather than showing only that it is no better than the best. */
  scoreAll?: boolean;
  /** Searches every line to the full depth, with no reductions or pruning. */
  fullWidth?: boolean;
  /** Misjudges each position by up to this much, in a way fixed by `seed`. */
  blur?: number;
  seed?: number;
  /** Added to every estimate, for the geese side. */
  bias?: number;
  /** What a side that is ahead gives up rather than return to a position that it has been in. */
  repetitionCost?: number;
  /** Judges in place of the hand-made evaluation. */
  network?: Evaluation;
  evaluation?: Evaluation;
  endgame?: Knowledge['endgame'];
  /** What earlier searches of the same game, judged in the same way, have learnt. */
  transpositions?: Transpositions;
  /** Awaited after each depth. The position is as it was given meanwhile. */
  onDepth?(result: SearchResult): unknown;
}

export interface ScoredMove extends SpeltMove {
  score: Score;
  /** Set if the move itself ends the game. */
  ends?: Winner;
  /** Whether it returns to a position that the game has been in. */
  repeats: boolean;
  /** With `scoreAll`, the move and the best play that was seen to follow. */
  line?: string[];
}

export interface SearchResult {
  /** Best first. */
  moves: ScoredMove[];
  /** The last depth that was searched to its end. */
  depth: number;
  nodes: number;
}

const DEFAULT_TIME_MS = 1000;
/** However small the budget, the search sees a win in one and a loss in one. */
const LEAST_DEPTH = 2;
/** That takes far fewer positions than this, unless there are hundreds of chains at every turn. */
const MOST_EXTRA_NODES = 4000;
const MOST_DEPTH = 100;
/** A generous guess, used only to size the table. */
const NODES_PER_MS = 4000;

export const timeOf = ({ timeMs, nodes = Infinity }: SearchBudget): number =>
  timeMs ?? (nodes < Infinity ? Infinity : DEFAULT_TIME_MS);

function judgeEnding(position: Position, { move, jumps }: SpeltMove): ScoredMove {
  const mover = sides[position.turn];
  position.make(move, jumps);
  const ends = resultOf(position)?.winner;
  const repeats = position.repetitions() > 0;
  position.unmake();
  const score = ends === mover ? WIN - 1 : !ends || ends === 'draw' ? 0 : 1 - WIN;
  return { move, jumps, ends, repeats, score };
}

/** Searches one ply deeper each time, keeping `result` fit to use at every pause. */
function* deepen(tree: Tree, result: SearchResult, options: SearchOptions): Pausing<void> {
  const { scoreAll, repetitionCost = 0, depth: mostDepth = MOST_DEPTH } = options;
  const { position } = tree;
  let moves = (options.moves ?? everyMove(position).moves).map((move) => judgeEnding(position, move));
  result.moves = moves.toSorted((a, b) => b.score - a.score);
  for (let depth = 1; depth <= mostDepth; depth++) {
    const scored: typeof moves = [];
    let alpha = -WIN;
    for (const entry of moves) {
      let { score } = entry;
      if (!entry.ends) {
        const cost = entry.repeats ? repetitionCost : 0;
        score = alpha > -WIN ? yield* tree.scoreOf(entry, depth - 1, alpha, alpha + 1) : WIN;
        if (score > alpha) score = yield* tree.scoreOf(entry, depth - 1, alpha, WIN);
        if (score > 0 && !isForced(score)) score = Math.max(0, score - cost);
      }
      if (scoreAll) scored.push({ ...entry, score, line: tree.lineFrom(entry, depth) });
      else if (score <= alpha) scored.push({ ...entry, score });
      else {
        // A new best move is worth having even if this depth is never finished.
        alpha = score;
        scored.unshift({ ...entry, score });
        result.moves = scored;
      }
    }
    result.moves = moves = scoreAll ? scored.sort((a, b) => b.score - a.score) : scored;
    result.depth = depth;
    yield;
    const isDecided = ({ score }: ScoredMove): boolean => pliesOf(score) <= depth;
    if (scoreAll ? moves.every((move) => move.ends || isDecided(move)) : isDecided(moves[0])) return;
  }
}

/** Searches a position whose game is not over, and leaves it as it was. Nothing else may use it meanwhile. */
export async function search(position: Position, options: SearchOptions): Promise<SearchResult> {
  const { nodes = Infinity } = options;
  const timeMs = timeOf(options);
  const deadline = performance.now() + timeMs;
  const pacer = new Pacer(options.signal);
  const { network, evaluation = network ?? evaluationOf(position.variant), blur, seed, bias } = options;
  const tree = new Tree(position, {
    transpositions: options.transpositions ?? new Transpositions(Math.min(nodes, timeMs * NODES_PER_MS)),
    estimate: estimator(evaluation, blur, seed, bias),
    learned: !!network,
    selective: !options.fullWidth,
    endgame: options.endgame,
  });
  const result: SearchResult = { moves: [], depth: 0, nodes: 0 };
  let reported = 0;
  try {
    for (const _ of deepen(tree, result, options)) {
      if (options.onDepth && result.depth > reported) {
        reported = result.depth;
        await options.onDepth({ ...result, nodes: tree.nodes });
      }
      if (pacer.due) await pacer.pause();
      const mayStop = result.depth >= LEAST_DEPTH || tree.nodes >= MOST_EXTRA_NODES;
      if (mayStop && (tree.nodes >= nodes || performance.now() >= deadline)) break;
    }
  } finally {
    tree.unwind();
  }
  return { ...result, nodes: tree.nodes };
}
