import {
  FOX_SIDE,
  fromOf,
  indexOfSide,
  kindOf,
  type Move,
  makeMove,
  makePosition,
  memoised,
  movesOf,
  orRefusal,
  PLACE,
  type Position,
  parseSetup,
  positionOf,
  type Random,
  RulesError,
  resultOf,
  sides,
  startOf,
  toOf,
  type Variant,
  victimCount,
} from '@fox-geese/rules';
import { Territory } from '../evaluation/territory.ts';
import { endingOf } from '../exact/proof.ts';
import { proveFinish } from './finish.ts';
import { type Find, gradeRanges, type Hunt, LEAST_CHOICES, type Lead } from './grades.ts';
import { Prover } from './prover.ts';

// All in the prover's units of work.
const HUNT_WORK = 30_000_000;
const CANDIDATE_WORK = 1_500_000;
/** What it costs to glance at one move of a game. */
const GLANCE_WORK = 60;

const LONGEST_GAME = 300;
const NEW_GAME_CHANCE = 0.1;
const MOST_TAKEN_BACK = 12;
/** How many of the loser's other moves are tried at each turn near the end. */
const OTHER_LEADS = 4;

interface Hunted {
  /** A puzzle of the grade or, when a fixed amount of work finds none, the nearest below it. */
  found?: Find;
  /** A sound puzzle that was passed over, because another move wins in the end. */
  spare?: Find;
}

// The games are between two quick, human-looking players, who end them several times as soon as the evaluation would.
const WINNING = 1000;
const PIECE = 30;
/** A fox with this many points to walk to is not cramped at all. */
const AMPLE_ROOM = 20;

const territoryOf = memoised((variant: Position['variant']) => new Territory(variant));

/** How many points the fox side stands on or could walk to if nothing else moved. */
function roomOf(position: Position): number {
  const territory = territoryOf(position.variant);
  territory.survey(position);
  return Math.min(AMPLE_ROOM, position.sideCounts[FOX_SIDE] + territory.room);
}

/** How good a move looks at a glance: take, leave nothing to be taken, cramp the other side, and press on. */
function appealOf(position: Position, move: Move): number {
  const mover = position.turn;
  const { depths } = position.variant;
  const to = depths[toOf(move)];
  const from = kindOf(move) === PLACE ? to : depths[fromOf(move)];
  let appeal = PIECE * victimCount(move);
  position.make(move);
  const replies = movesOf(position);
  const winner = resultOf(position, replies.length)?.winner;
  if (winner) appeal += winner === sides[mover] ? WINNING : -WINNING;
  else if (position.turn !== mover) {
    if (replies.some(victimCount)) appeal -= PIECE;
    if (mover === FOX_SIDE) appeal -= 4 * Math.max(...replies.map((reply) => depths[toOf(reply)]));
    else appeal += 3 * (to - from) - from / 2 - Math.min(8, replies.length) - roomOf(position);
  }
  position.unmake();
  return appeal;
}

/** The most appealing of the moves, each misjudged by up to `sloppiness`, where a piece is worth 30. */
function sparringMove(position: Position, moves: Move[], sloppiness: number, random: Random): Move {
  const appeals = moves.map((move) => appealOf(position, move) + random() * sloppiness);
  return moves[appeals.indexOf(Math.max(...appeals))];
}

/** A start from which a share of the geese is missing, if the rules allow that position. */
function startAtOdds(variant: Variant, odds: number, random: Random): Position {
  const setup = parseSetup(variant, variant.start);
  for (const [square, letter] of setup.pieces)
    if (letter === 'G' && random() < odds) setup.pieces.delete(square);
  const start = orRefusal(() => positionOf(variant, setup));
  return start instanceof RulesError ? startOf(variant).copy() : start;
}

/** Plays games that one side is likely to win, and looks back from each ending for a win that was forced. */
export async function searchHunt({ variant, side, grade, random, pacer, oracle }: Hunt): Promise<Hunted> {
  const [least, most] = gradeRanges.search[grade];
  const hunted: Hunted = {};
  /** Leads to puzzles that are easier than was asked. They are proved only if nothing better turns up. */
  const easier: { lead: Lead; plies: number }[] = [];
  let position = startOf(variant).copy();
  let work = 0;
  const goesOn = (limit: number): boolean => !hunted.found && work < limit;
  const isOwnTurn = (): boolean => sides[position.turn] === side;

  /** Plays the game to its end, and returns whether the side won. */
  async function playOn(): Promise<boolean> {
    const [own, other] = [4 + 30 * random() ** 3, 10 + 90 * random()];
    while (position.ply < LONGEST_GAME && !endingOf(position)) {
      if (pacer.due) await pacer.pause();
      const moves = movesOf(position);
      work += (moves.length + 1) * GLANCE_WORK;
      position.make(sparringMove(position, moves, isOwnTurn() ? own : other, random));
    }
    return endingOf(position) === side;
  }

  async function prove(lead: Lead, plies: number): Promise<void> {
    const finish = await proveFinish(variant.id, lead, pacer, oracle);
    work += finish.work;
    if (finish.find?.lookahead === plies) hunted[finish.rivalled ? 'spare' : 'found'] ??= finish.find;
  }

  /** Sifts a lead within the game in hand, and has it proved if it looks right. Returns whether it loses by force. */
  async function tryLead(sieve: Prover, move: Move): Promise<boolean> {
    const lead = { position: makePosition(position), move: makeMove(move, position) };
    position.make(move);
    // A puzzle ends with the solver's move, so only odd lengths are tried.
    const plies = (await sieve.allow(CANDIDATE_WORK).shortest(most - 1, 2)) ?? Infinity;
    const promising = plies < most && isOwnTurn() && movesOf(position).length >= LEAST_CHOICES;
    position.unmake();
    if (promising && plies >= least) await prove(lead, plies);
    else if (promising) easier.push({ lead, plies });
    return plies < most;
  }

  /** Goes back through the loser's last turns, trying its move and some others as the lead, until none loses by force. */
  async function lookBack(): Promise<void> {
    const sieve = new Prover(position, indexOfSide(side), 'win', pacer);
    for (let lost = true; lost && position.ply > 0; ) {
      const actual = position.last?.move as Move;
      position.unmake();
      if (isOwnTurn()) continue;
      const others = movesOf(position).filter((move) => move !== actual);
      const drawn = Array.from({ length: Math.min(OTHER_LEADS, others.length) }, () =>
        others.splice(random() * others.length, 1),
      );
      lost = false;
      for (const move of [actual, ...drawn.flat()])
        if (goesOn(HUNT_WORK - sieve.work) && (await tryLead(sieve, move))) lost = true;
    }
    work += sieve.work;
  }

  while (goesOn(HUNT_WORK)) {
    const won = await playOn();
    if (won) await lookBack();
    // A fox side that cannot win from the start begins as if it had already taken some geese.
    if (random() < NEW_GAME_CHANCE * (won ? 1 : 3))
      position = startAtOdds(variant, !won && side === 'fox' ? random() : 0, random);
    else {
      // Another ending to the same game is far cheaper than another game.
      const kept = Math.max(0, position.ply - 2 - MOST_TAKEN_BACK * random());
      while (position.ply > kept) position.unmake();
    }
  }
  for (const { lead, plies } of easier.sort((a, b) => b.plies - a.plies))
    if (goesOn(2 * HUNT_WORK)) await prove(lead, plies);
  return hunted;
}
