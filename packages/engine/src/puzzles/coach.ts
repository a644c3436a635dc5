// Puzzles that are given and not hunted for: by an address, or by a game that was lost. `Coach` describes each call.
import {
  copyGame,
  Game,
  indexOfSide,
  livePosition,
  movesOf,
  opponent,
  type Position,
  type Side,
  type SideIndex,
  type SpeltMove,
  variantOf,
} from '@fox-geese/rules';
import { textOf } from '../every-move.ts';
import type { Oracle } from '../exact/oracle.ts';
import { Pacer } from '../pacer.ts';
import type { Challenge, Coach, PuzzleGoal } from './coach-types.ts';
import { LONGEST_FINISH, proveFinish } from './finish.ts';
import type { Lead } from './grades.ts';
import { Prover } from './prover.ts';
import { refute } from './refute.ts';
import { isSolvedChase, sortMoves, tableOf } from './table-hunt.ts';

/** Far more than the hunt allows itself, so that an address opens whatever found it. */
const ADDRESS_WORK = 50_000_000;
const LOSS_WORK = 200_000;
/** How far from its end a lost game is searched. */
const LOSS_PLIES = 120;
/** How many of the winner's last turns may hold its finish. */
const FINISH_TURNS = 8;
const DEEPEST = { finish: LONGEST_FINISH, hold: 6, keep: 4 };

interface Means {
  variant: string;
  /** The table that judges a win, in place of a search. */
  oracle?: Oracle;
  work: number;
  pacer: Pacer;
}

async function meansFor(game: Game, work: number, signal?: AbortSignal): Promise<Means> {
  const variant = variantOf(game);
  const oracle = isSolvedChase(variant) ? await tableOf(variant, signal) : undefined;
  return { variant: variant.id, oracle, work, pacer: new Pacer(signal) };
}

type Solutions = { moves?: SpeltMove[]; plies?: number };

/** The moves that meet a goal, at the least depth that tells them from the others. */
async function solutions(position: Position, goal: PuzzleGoal, means: Means): Promise<Solutions> {
  const { oracle, work, pacer } = means;
  if (goal === 'win') return { moves: oracle && sortMoves(position, oracle).wins.map((move) => ({ move })) };
  if (goal === 'finish') {
    const prover = new Prover(position, position.turn, 'win', pacer).allow(work);
    const plies = (await prover.shortest(DEEPEST.finish)) ?? Infinity;
    return plies < Infinity ? { moves: await prover.movesWhere(true, plies, 2), plies } : {};
  }
  const attacker = (position.turn ^ 1) as SideIndex;
  const prover = new Prover(position, attacker, goal === 'hold' ? 'win' : 'capture', pacer).allow(work);
  for (let plies = 2; plies <= DEEPEST[goal]; plies += 2) {
    const moves = await prover.movesWhere(false, plies, 2);
    if (moves?.length === 2) continue;
    // A move that only puts the same loss off by a turn is no solution.
    const solves = moves?.length === 1 && (await prover.forcedAfter(moves[0], plies + 2)) === false;
    return solves ? { moves, plies } : {};
  }
  return {};
}

/** It is proved from the lead alone, as its address will show it, without the moves that came before. */
async function challengeAfter(lead: Lead, goal: PuzzleGoal, means: Means): Promise<Challenge | undefined> {
  const { variant } = means;
  const game = new Game(variant, { position: lead.position, moves: [lead.move] });
  const position = livePosition(game);
  if (game.result || movesOf(position).length < 2) return undefined;
  const { moves, plies } = await solutions(position, goal, means);
  if (moves?.length !== 1) return undefined;
  const solution = textOf(moves[0], position);
  return { variant, position: game.position, side: game.turn, solution, lead, goal, ...(plies && { plies }) };
}

/** The same for a new puzzle, whose finish must have no slower rival either. An address is spared that work. */
async function newChallenge(lead: Lead, goal: PuzzleGoal, means: Means): Promise<Challenge | undefined> {
  const challenge = await challengeAfter(lead, goal, means);
  if (challenge?.goal !== 'finish') return challenge;
  return (await proveFinish(means.variant, lead, means.pacer)).find && challenge;
}

const puzzleAt: Coach['puzzleAt'] = async (input, { goal, signal }) => {
  const game = copyGame(input);
  const move = game.undo();
  if (!move) return undefined;
  const means = await meansFor(game, ADDRESS_WORK, signal);
  const provable = goal === 'win' && !means.oracle ? 'finish' : goal;
  return challengeAfter({ position: game.position, move }, provable, means);
};

const puzzleFromLoss: Coach['puzzleFromLoss'] = async (input, { side, signal }) => {
  const game = copyGame(input);
  const means = await meansFor(game, LOSS_WORK, signal);
  const turns: { lead: Lead; mover: Side; played?: string }[] = [];
  for (let played: string | undefined; turns.length < LOSS_PLIES; ) {
    const mover = game.turn;
    const move = game.undo();
    if (!move) break;
    turns.push({ lead: { position: game.position, move }, mover, played });
    played = move;
  }

  const { oracle } = means;
  const goals: PuzzleGoal[] = oracle ? ['win'] : ['finish', 'hold', 'keep'];
  for (const goal of goals)
    for (const { lead, mover, played } of turns) {
      if (mover !== side || !played) continue;
      const challenge = await newChallenge(lead, goal, means);
      if (challenge && challenge.solution !== played) return challenge;
    }

  const punishing = turns.filter(({ mover }) => mover === opponent(side));
  for (const { lead } of oracle ? punishing : []) {
    const before = livePosition(new Game(game.variant, { position: lead.position }));
    const threwAway = oracle?.winner(before) === side;
    const challenge = threwAway && (await challengeAfter(lead, 'win', means));
    if (challenge) return challenge;
  }
  // The earliest finish is the longest.
  for (const { lead } of punishing.slice(0, FINISH_TURNS).reverse()) {
    const challenge = await newChallenge(lead, 'finish', { ...means, work: 5 * LOSS_WORK });
    if (challenge) return challenge;
  }
  return undefined;
};

const bestWithin: Coach['bestWithin'] = async (input, { side, plies, signal }) => {
  const position = livePosition(copyGame(input));
  const prover = new Prover(position, indexOfSide(side), 'win', new Pacer(signal));
  const moves = await prover.inTurns().allow(ADDRESS_WORK).bestMoves(plies);
  // An empty list would mark every answer wrong.
  if (!moves?.length)
    throw new RangeError(`No win for the ${side} side within ${plies} plies could be proved`);
  return moves.map((move) => textOf(move, position));
};

export const coach: Coach = { puzzleAt, puzzleFromLoss, bestWithin, refute };
