import { copyGame, type Game, livePosition, type Side, type SpeltMove, variantOf } from '@fox-geese/rules';
import { summarise } from './analyse.ts';
import { loadNetwork } from './evaluation/network.ts';
import { everyMove, textOf } from './every-move.ts';
import { barredPositions } from './exact/endgame.ts';
import { LastPlacements } from './exact/last-placements.ts';
import { type Loaded, loadOracle } from './exact/load.ts';
import { bestFirst, provenFor, provenMoves } from './exact/proof.ts';
import { checkBudget, checkNumber } from './options.ts';
import { Pacer } from './pacer.ts';
import { analysisOf } from './search/index.ts';
import { search } from './search/search.ts';
import { Transpositions } from './search/transpositions.ts';
import type {
  Analysis,
  Assessment,
  GameInput,
  MoveAnalysis,
  MoveReview,
  Review,
  ReviewOptions,
  SearchBudget,
} from './types.ts';
import { doubtOf, judge, turningPointOf } from './verdicts.ts';

const DEFAULT_TIME_MS = 150;
const REMEMBERED_NODES = 2 ** 21;
/** The share of the effort that goes on one look at every position. The rest goes where the verdict is in doubt. */
const FIRST_LOOK = 0.3;
/** The most of it that goes on proofs instead, where an endgame's table is near. */
const PROVING = 0.8;
/** Less doubt than this for each unit of effort is not worth the wait, so a one-sided game is soon reviewed. */
const LEAST_CLAIM = 0.15;

/** One position of the game, and what has been learnt of it. */
interface ReviewedTurn {
  ply: number;
  side: Side;
  /** Absent in the last position. Its worth is never searched for: it is that of the position that it led to. */
  played?: string;
  /** A move that is proven no better than the one played may stand here as its equal. */
  proven: MoveAnalysis[];
  /** The other moves, and the best of them as the latest search had it, with that search's effort. */
  others: SpeltMove[];
  rival?: MoveAnalysis;
  effort: number;
  partial: boolean;
  /** The moves that a plan proves, if they show that the geese win here. */
  planned?: string[];
  analysis: Analysis;
}

function turnAt(game: Game, played: string | undefined, { oracle, plan, endgame }: Loaded): ReviewedTurn {
  const { result, turn: side } = game;
  const position = livePosition(game);
  const { moves, partial } = result ? { moves: [], partial: false } : everyMove(position);
  const proven = result ? [] : provenMoves(oracle ?? endgame, position);
  const byPlan = result ? [] : provenMoves(plan, position).map(({ move }) => move);
  const isPlanned = byPlan.length > 0 && (side === 'geese' || byPlan.length === moves.length);
  const settled = new Set([played, ...proven.map(({ move }) => move)]);
  const ending = result ? provenFor(side, result.winner, 0) : { score: 0 };
  return {
    ply: position.ply,
    side,
    played,
    proven,
    others: moves.filter((move) => !settled.has(textOf(move, position))),
    effort: 0,
    partial,
    planned: isPlanned ? byPlan : undefined,
    analysis: { exact: true, ...ending, moves: [] },
  };
}

/** Works out a turn's analysis again, from what is known of its moves and of the turn that came next. */
function update(turn: ReviewedTurn, next?: ReviewedTurn): void {
  const { side, played, proven, rival, partial } = turn;
  const moves = [...proven, ...(rival ? [rival] : [])];
  if (played && next && !proven.some(({ move }) => move === played)) {
    const { plies, ...after } = seenBy(side, next);
    moves.unshift({ move: played, ...after, ...(plies !== undefined && { plies: plies + 1 }) });
  }
  if (moves.length > 0) turn.analysis = summarise(moves.sort(bestFirst), partial);
}

function seenBy(viewer: Side, { side, analysis: { winner, plies, score } }: ReviewedTurn): Assessment {
  return {
    ...(winner && { winner }),
    ...(plies !== undefined && { plies }),
    score: viewer === side ? score : 0 - score,
  };
}

/** A plan knows one winning move of many. Another is no mistake for being off it, so the search alone judges that. */
function verdictOn({ played, side, planned, proven, others, analysis }: ReviewedTurn): MoveReview {
  const move = played as string;
  const unblamed = { move, side, exact: true, better: [] };
  if (others.length === 0 && proven.every((known) => known.move === move))
    return { ...unblamed, verdict: 'forced' };
  return planned?.includes(move) ? { ...unblamed, verdict: 'good' } : judge(move, side, analysis);
}

/** Judges every move of a game, finished or not. */
export async function review(input: GameInput, options: ReviewOptions = {}): Promise<Review> {
  checkBudget(options);
  checkNumber('last', options.last, 0);
  const { signal, nodes, timeMs = nodes === undefined ? DEFAULT_TIME_MS : undefined, onProgress } = options;
  const game = copyGame(input);
  const { oracle, plan, endgame, ...warned } = await loadOracle(variantOf(game), signal);
  const { network, ...unaided } = oracle ? {} : await loadNetwork(variantOf(game), signal);
  const memory = oracle ? undefined : new Transpositions(REMEMBERED_NODES);
  const pacer = new Pacer(signal);
  const total = Math.min(game.history.length, Math.floor(options.last ?? Infinity)) + 1;
  const turns: ReviewedTurn[] = [];
  const rewound = copyGame(game);
  for (let played: string | undefined; turns.length < total; played = rewound.undo()) {
    turns.unshift(turnAt(rewound, played, { oracle, plan, endgame }));
    if (pacer.due) await pacer.pause();
  }

  // An effort of 1 is the budget for one move.
  const budgetOf = (effort: number): SearchBudget => ({
    timeMs: timeMs && timeMs * effort,
    nodes: nodes && nodes * effort,
    signal,
  });
  const allowed = turns.filter(({ others }) => others.length > 0).length;
  const placements = new LastPlacements(endgame, budgetOf(PROVING * allowed));
  let searched = 0;
  let reported = 0;
  const spent = (): number => searched + PROVING * allowed * Math.min(1, placements.spent);

  function report(share = spent() / (allowed + 1)): void {
    for (; reported < Math.floor(Math.min(share, 1) * total); reported++) {
      onProgress?.(reported + 1, total);
      signal?.throwIfAborted();
    }
  }

  async function prove(turn: ReviewedTurn, next?: ReviewedTurn): Promise<void> {
    const here = copyGame(game, turn.ply);
    const floor = next?.analysis.winner && seenBy(turn.side, next).score;
    while (turn.others.length > 0) {
      const found = await placements.prove(livePosition(here), turn.others[0], floor);
      if (!found) return;
      turn.proven.push(found);
      turn.others.shift();
      report();
    }
  }

  async function look(turn: ReviewedTurn, effort: number): Promise<void> {
    const here = livePosition(copyGame(game, turn.ply));
    // What was learnt elsewhere in the game may not hold where a position is barred.
    const [barred] = barredPositions(here);
    const knowledge = { endgame, network, transpositions: barred ? undefined : memory };
    const { moves } = await search(here, { ...budgetOf(effort), ...knowledge, moves: turn.others });
    turn.rival = analysisOf(here, moves[0]);
    turn.effort = effort;
    searched += effort;
    report();
    await pacer.pause();
  }

  // From the end, so that each position has the benefit of hindsight.
  for (const [index, turn] of [...turns.entries()].reverse()) {
    if (endgame) await prove(turn, turns[index + 1]);
    if (turn.others.length > 0) await look(turn, FIRST_LOOK);
    update(turn, turns[index + 1]);
  }

  const claimOf = ({ rival, played, planned, analysis, effort }: ReviewedTurn): number =>
    !rival || planned?.includes(played as string) || spent() + 2 * effort > allowed
      ? 0
      : doubtOf(rival, played, analysis) / effort;
  for (let claims = turns.map(claimOf); Math.max(...claims) > LEAST_CLAIM; claims = turns.map(claimOf)) {
    const index = claims.lastIndexOf(Math.max(...claims));
    await look(turns[index], 2 * turns[index].effort);
    for (let earlier = index; earlier >= 0; earlier--) update(turns[earlier], turns[earlier + 1]);
  }
  report(1);

  const moves = turns.slice(0, -1).map(verdictOn);
  const positions = turns.map((turn) =>
    turn.planned && !turn.analysis.winner ? provenFor('fox', 'geese') : seenBy('fox', turn),
  );
  const turningPoint = turningPointOf(moves, positions[total - 1]);
  return {
    exact: moves.every(({ exact }) => exact) && positions.every(({ winner }) => winner),
    moves,
    positions,
    ...(turningPoint >= 0 && { turningPoint }),
    ...unaided,
    ...warned,
  };
}
