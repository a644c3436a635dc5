import {
  generate,
  type Move,
  type MoveList,
  makeMove,
  movesOf,
  type Position,
  QUIET_LIMIT,
  resultOf,
  type SpeltMove,
  sides,
  stalledWinner,
  victimCount,
  type Winner,
} from '@fox-geese/rules';
import { Candidates, HISTORY_BITS, putFirst } from './ordering.ts';
import { ESTIMATE_LIMIT, FORCED, type Score, STALLED_WIN, TABLE_WIN, WIN } from './score.ts';
import { AT_LEAST, AT_MOST, type Transpositions } from './transpositions.ts';

/** Work that stops now and then, so that its caller can look at the clock, and resume or abandon it. */
export type Pausing<T> = Generator<void, T, void>;

/** What a search goes by, besides the rules. */
export interface Knowledge {
  transpositions: Transpositions;
  estimate(position: Position): Score;
  /** Whether the estimate is a network's, which sees captures and traps coming. */
  learned: boolean;
  /** Whether it may pass over unpromising moves, or search them less deeply. */
  selective: boolean;
  endgame?: { probe(position: Position): number | undefined };
}

const NODES_BETWEEN_PAUSES = 128;
/** Only chains of jumps make a list this long. Each then counts as a node, since it costs as much to find. */
const LONG_LIST = 128;
/** Beyond the horizon, only this many of the largest captures are played out. */
const MOST_CAPTURES = 12;
/** And in only this many positions. Where both sides capture by landing, the exchanges are as good as endless. */
const MOST_EXCHANGED = 100;
/** How far an estimate is thought able to move in one ply. */
const MARGIN = 70;
/** Moves and positions are passed over only this near the horizon. */
const PRUNING_DEPTH = 3;
/** From this depth on, a network is asked about every move, to put them in order. */
const LOOKING_DEPTH = 4;
/** No score: the position must be searched. */
const OPEN = 2 * WIN;

const logs = Float32Array.from({ length: 128 }, (_, index) => Math.log(index));

/** Late moves are seldom best, so they are first searched less deeply. */
const reductionOf = (depth: number, index: number): number =>
  Math.min(depth - 2, (0.5 + (logs[depth] * logs[Math.min(index, 127)]) / 1.8) | 0);

/**
 * Alpha-beta below the root. A selective search can overlook a forced win, but never invents one: it passes over
 * no move until one has escaped a forced loss, and neither a stalled game nor a list of moves that is cut short gets
 * a forced loss.
 */
export class Tree {
  nodes = 0;
  private nextPause = 0;
  /** The count of nodes at which the captures in hand are given up, or 0 within the horizon. */
  private exchangeEnd = 0;
  /** What `settle` found out about a position that it left open: its entry, and whether it looks hopeless. */
  private entry = -1;
  private isHopeless = false;
  private readonly rootPly: number;
  private readonly history = new Int16Array(2 ** HISTORY_BITS);
  private readonly candidates: Candidates[] = [];
  /** The hash at each ply of the line being searched. */
  private readonly line = new Int32Array(256);
  /** By side, whether it has any way to capture. */
  private readonly captures: boolean[];

  constructor(
    readonly position: Position,
    private readonly knowledge: Knowledge,
  ) {
    this.rootPly = position.ply;
    this.line[0] = position.hashLow;
    const { patterns } = position.variant;
    this.captures = sides.map((_, side) =>
      patterns.some(({ jumps, victims }, piece) => (piece & 1) === side && (jumps || victims)),
    );
  }

  /** A move's score for the side that makes it, seeing `depth` plies beyond it. */
  *scoreOf({ move, jumps }: SpeltMove, depth: number, alpha: Score, beta: Score): Pausing<Score> {
    if (this.isDue()) yield;
    const { turn } = this.position;
    const score = this.enter(move, depth, alpha, beta, jumps);
    return score === OPEN ? yield* this.expand(turn, depth, alpha, beta) : score;
  }

  /** A move that has just been scored, and the best play that the table holds after it. */
  lineFrom({ move, jumps }: SpeltMove, plies: number): string[] {
    const { position } = this;
    const { transpositions } = this.knowledge;
    const text = makeMove(move, position, jumps);
    position.make(move, jumps);
    const next = transpositions.moveAt(transpositions.find(position));
    const moves = movesOf(position);
    const goesOn = plies > 1 && moves.includes(next) && !resultOf(position, moves.length);
    const rest = goesOn ? this.lineFrom({ move: next }, plies - 1) : [];
    position.unmake();
    return [text, ...rest];
  }

  /** Takes back the moves of an abandoned search. */
  unwind(): void {
    while (this.ply > 0) this.position.unmake();
  }

  private get ply(): number {
    return this.position.ply - this.rootPly;
  }

  private isDue(): boolean {
    if (this.nodes < this.nextPause) return false;
    this.nextPause = this.nodes + NODES_BETWEEN_PAUSES;
    return true;
  }

  /** A move's score, or `OPEN` with the move left made for `expand`. Most have one, and so cost no generator. */
  private enter(move: Move, depth: number, alpha: Score, beta: Score, jumps?: readonly Move[]): Score {
    const { position } = this;
    const mover = position.turn;
    position.make(move, jumps);
    const movesAgain = position.turn === mover;
    const score = this.settle(depth, movesAgain ? alpha : 0 - beta, movesAgain ? beta : 0 - alpha);
    if (score === OPEN) return OPEN;
    position.unmake();
    return movesAgain ? score : 0 - score;
  }

  /** Searches the position that `mover` has just made, and takes the move back. The scores are `mover`'s. */
  private *expand(mover: number, depth: number, least: Score, most: Score): Pausing<Score> {
    const { position, ply } = this;
    const { transpositions, selective, learned } = this.knowledge;
    const { turn } = position;
    const floor = turn === mover ? least : 0 - most;
    const beta = turn === mover ? most : 0 - least;
    const list = this.generate();
    const candidates = this.candidates[ply];
    const mayPrune = selective && beta - floor === 1 && depth <= PRUNING_DEPTH;
    const enough = !mayPrune ? list.length : this.isHopeless ? 2 + depth : 4 + 3 * depth * depth;

    let alpha = floor;
    let best = ply - WIN;
    let bestMove = transpositions.moveAt(this.entry);
    const known = this.entry >= 0 && putFirst(list, bestMove) ? 1 : 0;
    const looks = learned && depth >= LOOKING_DEPTH;
    for (let index = 0; index < list.length && (index < enough || best < -FORCED); index++) {
      if (index === known) {
        candidates.rank(index, turn);
        if (looks) this.rankByEstimate(candidates, index);
      }
      if (index >= known) candidates.pick(index);
      const move = list.moves[index];
      const late = selective && index > 1 && depth > 2 && !victimCount(move);
      const reduction = late ? reductionOf(depth, index) : 0;

      // After the first move, it is cheaper to ask only whether a move is better, and then by how much.
      let reach = depth - 1 - reduction;
      let ceiling = index === 0 ? beta : alpha + 1;
      let score: Score;
      for (;;) {
        if (this.isDue()) yield;
        score = this.enter(move, reach, alpha, ceiling);
        if (score === OPEN) score = yield* this.expand(turn, reach, alpha, ceiling);
        if (score > alpha && reach < depth - 1) reach = depth - 1;
        else if (score > alpha && score < beta && ceiling < beta) ceiling = beta;
        else break;
      }

      best = Math.max(best, score);
      if (score <= alpha) continue;
      alpha = score;
      bestMove = move;
      if (score >= beta) {
        candidates.reward(index, turn, depth);
        break;
      }
    }
    if (list.partial) best = Math.max(best, -ESTIMATE_LIMIT);
    const bound = (best > floor ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    transpositions.store(position, ply, depth, best, bound, bestMove);
    position.unmake();
    return turn === mover ? best : 0 - best;
  }

  private rankByEstimate({ list, ranks }: Candidates, from: number): void {
    const { position } = this;
    const { turn } = position;
    for (let index = from; index < list.length; index++) {
      position.make(list.moves[index]);
      const estimate = this.knowledge.estimate(position);
      ranks[index] = position.turn === turn ? estimate : -estimate;
      position.unmake();
    }
    this.nodes += list.length - from;
  }

  /** The score, where the end of the game, a table, the horizon or a clear lead gives it. */
  private settle(depth: number, alpha: Score, beta: Score): Score {
    const { position, ply, knowledge } = this;
    this.nodes++;
    const goal = position.variant.goal(position);
    if (goal) return this.signOf(goal.winner) * (WIN - ply);
    if (this.isStalled()) return this.signOf(stalledWinner(position)) * STALLED_WIN;
    // Within two plies the search goes on, so that it still sees the game end.
    const known = ply > 2 ? knowledge.endgame?.probe(position) : undefined;
    if (known !== undefined) return known * TABLE_WIN + (knowledge.estimate(position) >> 4);
    if (depth <= 0) return this.quiesce(alpha, beta);

    const entry = knowledge.transpositions.find(position);
    const stored = entry < 0 ? undefined : knowledge.transpositions.scoreAt(entry, ply, depth, alpha, beta);
    if (stored !== undefined) return stored;
    this.entry = entry;
    this.isHopeless = false;
    if (!knowledge.selective || beta - alpha > 1 || depth > PRUNING_DEPTH || beta <= -FORCED) return OPEN;
    const estimate = knowledge.estimate(position);
    const margin = MARGIN * depth;
    this.isHopeless = estimate + margin <= alpha;
    // A side with few moves may be about to run out of good ones.
    const isSafe =
      estimate - margin >= beta && ((knowledge.learned && ply > 2) || this.generate().length > 3);
    return isSafe ? estimate : OPEN;
  }

  /** Plays out the captures, so that no position is judged in the middle of an exchange. */
  private quiesce(alpha: Score, beta: Score): Score {
    const { position, knowledge } = this;
    const isFar = knowledge.selective && this.ply > 2;
    if (isFar && !this.captures[position.turn]) return knowledge.estimate(position);
    const { moves, length, partial } = this.generate();
    const isFirst = this.exchangeEnd === 0;
    if (!isFirst && this.nodes >= this.exchangeEnd && length > 0) return knowledge.estimate(position);
    let captures = 0;
    for (let index = 0; index < length; index++)
      if (victimCount(moves[index])) moves[captures++] = moves[index];

    let best = captures < length ? knowledge.estimate(position) : this.ply - WIN;
    const tried = Math.min(captures, MOST_CAPTURES);
    if (tried < captures) moves.subarray(0, captures).sort((a, b) => victimCount(b) - victimCount(a));
    if (isFirst) this.exchangeEnd = this.nodes + MOST_EXCHANGED;
    for (let index = 0; index < tried && best < beta; index++)
      best = Math.max(best, this.enter(moves[index], 0, Math.max(alpha, best), beta));
    if (isFirst) this.exchangeEnd = 0;
    return partial || tried < captures ? Math.max(best, -ESTIMATE_LIMIT) : best;
  }

  /** Whoever can bring a position back within the search can do so again, so there once is enough. */
  private isStalled(): boolean {
    const { position, line, ply } = this;
    line[ply] = position.hashLow;
    const repetitions = position.repetitions();
    if (position.quiet >= QUIET_LIMIT || repetitions > 1) return true;
    return repetitions > 0 && line.indexOf(line[ply]) < ply;
  }

  private signOf(winner: Winner): number {
    return winner === 'draw' ? 0 : winner === sides[this.position.turn] ? 1 : -1;
  }

  private generate(): MoveList {
    const { candidates, ply } = this;
    while (candidates.length <= ply) candidates.push(new Candidates(this.history));
    const { list } = candidates[ply];
    generate(this.position, list);
    if (list.length > LONG_LIST) this.nodes += list.length;
    return list;
  }
}
