import { addChains, canJump, isOpen } from './chains.ts';
import {
  fromOf,
  HUFF,
  isJumping,
  isSidewaysStep,
  kindOf,
  type Move,
  MoveList,
  PASS_MOVE,
  PLACE,
  packMove,
  STEP,
  TAKE,
  toOf,
} from './move.ts';
import type { Pattern } from './patterns.ts';
import { EMPTY, FOX, FOX_SIDE } from './piece.ts';
import { type Position, SIDE_OFFSET } from './position.ts';
import { SQUARE_LIMIT, type Square } from './square.ts';

/** Fills `list` with the moves of the side to move. It does not ask whether the game is over: see `goal`. */
export function generate(position: Position, list: MoveList): void {
  const { variant, turn } = position;
  const { jumps, passes, mayRepeat, onlyStepper, sidewaysLimit } = variant.forces[turn];
  const first = turn * SIDE_OFFSET;
  const end = first + position.sideCounts[turn];
  list.length = 0;
  list.partial = false;
  if (variant.placement !== undefined && addPlacements(position, list)) return;
  if (jumps === true) addJumps(position, list);
  const penalty = list.length > 0 ? variant.rules.penalty?.kind : undefined;
  if (penalty === 'compulsory') return;
  if (onlyStepper !== undefined) addSteps(position, onlyStepper, first, end, list);
  else for (let slot = first; slot < end; slot++) addPieceMoves(position, slot, list);
  if (penalty === 'huff') huffSteps(position, list);
  if (sidewaysLimit === position.counter) drop(position, list, isSideways);
  if (!mayRepeat) drop(position, list, repeats);
  if (list.length === 0 && passes) list.push(PASS_MOVE);
}

/** Says whether the turn must be spent on a placement. */
function addPlacements(position: Position, list: MoveList): boolean {
  const placement = position.variant.placement?.(position);
  if (!placement) return false;
  for (const square of placement.squares)
    if (position.cells[square] === EMPTY) list.push(packMove(PLACE, placement.piece, square));
  return true;
}

function addJumps(position: Position, list: MoveList): void {
  const { cells } = position;
  const { jumps, chains } = position.variant.patterns[FOX];
  for (let index = position.sideCounts[FOX_SIDE] - 1; index >= 0; index--) {
    const from = position.pieceSquares[index];
    if (cells[from] !== FOX) continue;
    const candidates = (jumps as Move[][])[from];
    for (let way = 0; way < candidates.length; way++) {
      if (!isOpen(cells, candidates[way])) continue;
      if (chains) addChains(position, from, way, list);
      else list.push(candidates[way]);
    }
  }
}

/** Adds the steps of a run of `pieceSquares`, all of one pattern. */
function addSteps(position: Position, pattern: Pattern, first: number, end: number, list: MoveList): void {
  const { cells, pieceSquares } = position;
  const { steps, stepCount } = pattern;
  const moves = list.reserve((end - first) * stepCount);
  let { length } = list;
  for (let slot = first; slot < end; slot++) {
    for (let index = pieceSquares[slot] * stepCount, last = index + stepCount; index < last; index++) {
      // Every step is written, and kept only if its square is empty: a branch here would often be mispredicted.
      const step = steps[index];
      moves[length] = step;
      length -= (cells[step & 255] - 1) >> 31;
    }
  }
  list.length = length;
}

function addPieceMoves(position: Position, slot: number, list: MoveList): void {
  const { cells } = position;
  const from = position.pieceSquares[slot];
  const pattern = position.variant.patterns[cells[from]];
  if (pattern.rays) addSlides(cells, pattern, from, list);
  else addSteps(position, pattern, slot, slot + 1, list);
  const exit = pattern.exits?.[from];
  if (exit !== undefined) list.push(exit);
}

function addSlides(cells: Uint8Array, pattern: Pattern, from: Square, list: MoveList): void {
  for (const ray of (pattern.rays as Square[][][])[from]) {
    for (let index = 0; index < ray.length; index++) {
      const to = ray[index];
      const farEnough = index + 1 >= pattern.shortest;
      if (cells[to] !== EMPTY) {
        if (farEnough && pattern.victims & (1 << cells[to])) list.push(packMove(TAKE, from, to));
        break;
      }
      if (farEnough) list.push(packMove(STEP, from, to));
    }
  }
}

/** A step forfeits the fox that makes it if that one could have jumped, or else the first that could. */
function huffSteps(position: Position, { moves, length }: MoveList): void {
  let first = SQUARE_LIMIT;
  for (let index = 0; index < length; index++) {
    const move = moves[index];
    // The jumps come before the steps.
    if (isJumping(move)) first = Math.min(first, fromOf(move));
    if (kindOf(move) !== STEP) continue;
    const guilty = position.cells[fromOf(move)] === FOX && canJump(position, fromOf(move));
    moves[index] = packMove(HUFF, fromOf(move), toOf(move), guilty ? toOf(move) : first);
  }
}

const isSideways = ({ variant }: Position, move: Move): boolean => isSidewaysStep(move, variant.depths);
const repeats = (position: Position, move: Move): boolean =>
  kindOf(move) === STEP && position.repeatsAfter(move);

function drop(position: Position, list: MoveList, isBarred: typeof repeats): void {
  const { moves, length } = list;
  list.length = 0;
  for (let index = 0; index < length; index++)
    if (!isBarred(position, moves[index])) moves[list.length++] = moves[index];
}

const scratch = new MoveList();

/** `generate` as a fresh array, for callers that are not in a hurry. */
export function movesOf(position: Position): Move[] {
  generate(position, scratch);
  return scratch.toArray();
}
