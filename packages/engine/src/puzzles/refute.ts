import {
  copyGame,
  type Game,
  indexOfSide,
  livePosition,
  type Move,
  opponent,
  type Side,
  sideOf,
  variantOf,
} from '@fox-geese/rules';
import { analyse } from '../analyse.ts';
import { chooseMove } from '../choose-move.ts';
import { everyMove, textOf } from '../every-move.ts';
import { LastPlacements } from '../exact/last-placements.ts';
import { loadOracle } from '../exact/load.ts';
import { TOP_LEVEL } from '../levels.ts';
import { Pacer } from '../pacer.ts';
import type { MoveAnalysis } from '../types.ts';
import type { Coach, Demand, Flaw } from './coach-types.ts';
import { arrivalOf, type Blame, contrast, fallOf, howItEnds, PlayedLine } from './flaws.ts';
import { type Aim, Prover } from './prover.ts';

const PROOF_WORK = 4_000_000;
const PROOF_PLIES = 7;
/** How much of an estimated line is shown, and how much further it is played. */
const SHOWN_PLIES = 8;
const FURTHER_PLIES = 4;
/** The positions searched for each move of a line. A table needs the search only to choose among equals. */
const NODES = { estimated: 15_000, exact: 2000 };
/** The positions for proving the last placements of both lines. */
const PLACING_NODES = 5_000_000;

const proverOf = ({ game }: PlayedLine, attacker: Side, aim: Aim, pacer: Pacer): Prover =>
  new Prover(livePosition(game), indexOfSide(attacker), aim, pacer);

/** Plays out what a side can force, against the most stubborn defence. Returns whether it can. */
async function playForced(line: PlayedLine, attacker: Side, aim: Aim, pacer: Pacer): Promise<boolean> {
  const prover = proverOf(line, attacker, aim, pacer).allow(PROOF_WORK);
  const length = (await prover.shortest(PROOF_PLIES)) ?? Infinity;
  if (length === Infinity) return false;
  prover.allow(Infinity);
  for (let plies = length; plies > 0; plies--) {
    const [move] = (await prover.bestMoves(plies, 1)) ?? [];
    if (move) line.play(textOf(move, prover.position));
  }
  return true;
}

/** Plays the reply after which the loser has no win in `plies`, nor if possible in two more. */
async function playEscape(line: PlayedLine, loser: Side, plies: number, pacer: Pacer): Promise<void> {
  const prover = proverOf(line, loser, 'win', pacer);
  for (let mover = loser; !line.game.result && mover === loser; ) {
    const left = plies - line.moves.length;
    const [lasting] = (await prover.allow(PROOF_WORK).movesWhere(false, left + 2, 1)) ?? [];
    const move = lasting ?? (await prover.allow(Infinity).movesWhere(false, left, 1))?.[0];
    if (!move) return;
    mover = line.game.turn;
    line.play(textOf(move, prover.position));
  }
}

/** A move, unless another is proven better. */
async function surest(game: Game, move: string, placements: LastPlacements): Promise<string> {
  const position = livePosition(game);
  const { moves } = everyMove(position);
  let best: MoveAnalysis | undefined;
  for (const next of [...moves.filter((legal) => textOf(legal, position) === move), ...moves]) {
    const found = await placements.prove(position, next, best?.score);
    if (found && found.score > (best?.score ?? -Infinity)) best = found;
  }
  return best?.move ?? move;
}

/** What follows an only move, or a wrong answer to a puzzle, whose solution is proved to avoid it. */
async function failure(wrong: PlayedLine, loser: Side, pacer: Pacer, demand?: Demand): Promise<Flaw> {
  const aim = demand?.goal === 'keep' ? 'capture' : 'win';
  const isForced = await playForced(wrong, opponent(loser), aim, pacer);
  if (!isForced) await playEscape(wrong, loser, demand?.plies ?? 0, pacer);
  const [loss] = wrong.lossesOf(loser);
  const flaw = howItEnds(wrong, loser) ?? (loss && fallOf(loss));
  if (flaw || isForced) return flaw ?? { kind: 'ends' };
  const answer = wrong.moves.map(arrivalOf).find((arrival) => arrival && sideOf(arrival.piece) !== loser);
  return answer?.piece === 'f' ? { kind: 'escapes', ...answer } : { kind: 'slow' };
}

async function bestBesides(game: Game, played: string, signal?: AbortSignal): Promise<string | undefined> {
  const { moves } = await analyse(game, { nodes: 10 * NODES.estimated, signal });
  return moves.find(({ move }) => move !== played)?.move;
}

async function compare(before: Game, wrong: PlayedLine, better: PlayedLine, pacer: Pacer): Promise<Blame> {
  const loser = before.turn;
  const { oracle, endgame } = await loadOracle(variantOf(before), pacer.signal);
  const { signal } = pacer;
  const placements = new LastPlacements(endgame, { nodes: PLACING_NODES, signal });
  async function playOn(line: PlayedLine, goesOn: () => boolean, nodes: number): Promise<void> {
    while (!line.game.result && goesOn()) {
      const move = await chooseMove(line.game, { level: TOP_LEVEL, seed: 1, nodes, signal });
      line.play(await surest(line.game, move, placements));
    }
  }

  const position = livePosition(wrong.game);
  const first = await placements.prove(livePosition(before), { move: position.last?.move as Move });
  const isSolved = oracle || first || endgame?.probe(livePosition(before)) !== undefined;
  function isLost(): boolean {
    if (oracle) return oracle.winner(position) !== loser;
    const known = endgame?.probe(position);
    return known === undefined ? first?.score === -1 : known === (wrong.game.turn === loser ? -1 : 1);
  }
  if (!isLost()) await playForced(wrong, opponent(loser), 'win', pacer);
  await playOn(wrong, () => !isLost() && wrong.moves.length < SHOWN_PLIES, NODES.estimated);
  // A loss that is proven is followed to the end, since it may be slow to tell.
  await playOn(wrong, isLost, NODES.exact);
  const shown = Math.max(SHOWN_PLIES, wrong.moves.length);
  const nodes = isSolved ? NODES.exact : NODES.estimated;
  for (const line of [wrong, better])
    await playOn(line, () => line.moves.length < shown + FURTHER_PLIES, nodes);
  return contrast(wrong, better, loser, shown);
}

export const refute: Coach['refute'] = async (input, { demand, better, signal } = {}) => {
  const before = copyGame(input);
  const played = before.undo();
  if (!played) throw new RangeError('There is no move to refute');
  const pacer = new Pacer(signal);
  const wrong = new PlayedLine(before, played);
  const instead = demand?.plies ? undefined : (better ?? (await bestBesides(before, played, signal)));
  const [flaw, plies] = instead
    ? await compare(before, wrong, new PlayedLine(before, instead), pacer)
    : [await failure(wrong, before.turn, pacer, demand), Infinity];
  return { side: before.turn, line: wrong.moves.slice(1, plies).map(({ text }) => text), flaw };
};
