import { movesOf } from './generate.ts';
import { type MoveShape, makeMove, makeShape, packMove, STEP, shapeOf } from './move.ts';
import { EMPTY, GEESE_SIDE, GOOSE, letterOf, type Piece, sideIndexOf, sides } from './piece.ts';
import type { Position } from './position.ts';
import type { PieceRules } from './rules.ts';
import { diagonal, fileOf, makeSquare, rankOf, type Square, squareAt } from './square.ts';
import type { Variant } from './variant.ts';
import { indefinite } from './words.ts';

/** A square with room on every side, for asking which way a direction leads. */
const MIDDLE = squareAt(3, 3);

const rulesOf = (variant: Variant, piece: Piece): PieceRules => variant.pieces[letterOf(piece)] as PieceRules;

/** "the fox" where there is only one, otherwise "a goose". */
const nounFor = ({ name, count }: PieceRules): string => (count[1] === 1 ? `the ${name}` : indefinite(name));

/** Why a move that `generate` did not offer is illegal, in a player's words. */
export function explain(position: Position, shape: MoveShape): string {
  const { variant, cells } = position;
  const { board } = variant;
  const { kind, path } = shape;
  const mover = variant.sides[sides[position.turn]];

  const outside = path.find((square) => !board.has(square));
  if (outside !== undefined)
    return board.kind === 'checkered' && fileOf(outside) < board.files && rankOf(outside) < board.ranks
      ? `${makeSquare(outside)} is a light square, and pieces stay on the dark ones`
      : `${makeSquare(outside)} is not on the board`;

  const placement = variant.placement?.(position);
  if (placement) {
    if (kind === 'place' && cells[path[0]] !== EMPTY) return `${makeSquare(path[0])} is occupied`;
    return `${nounFor(rulesOf(variant, placement.piece))} must ${kind === 'place' ? '' : 'first '}be placed ${placement.text}`;
  }
  if (kind === 'place') return 'there is no piece to place now';
  if (kind === 'pass') return `the ${mover.name} can move, and so may not pass`;

  const piece = cells[path[0]];
  if (piece === EMPTY) return `there is no piece on ${makeSquare(path[0])}`;
  if (sideIndexOf(piece) !== position.turn) return `it is the turn of the ${mover.name}`;
  const rules = rulesOf(variant, piece);
  if (kind === 'exit')
    return rules.exits
      ? `${nounFor(rules)} can leave the board only from rank ${rankOf(rules.exits[0]) + 1}`
      : `${nounFor(rules)} cannot leave the board`;

  const legal = movesOf(position);
  const sameSquares = legal.find((move) => String(shapeOf(move).path) === String(path));
  if (sameSquares !== undefined)
    return `it ${kind === 'step' ? 'is' : 'is not'} a capture, so write it ${makeMove(sameSquares)}`;

  const fault =
    explainPath(position, piece, path) ?? variant.forbids?.(position, packMove(STEP, path[0], path[1]));
  if (fault) return fault;
  // The pattern fits, which leaves only a compulsory capture.
  const text = makeShape({ kind: 'capture', path });
  if (legal.some((move) => makeMove(move).startsWith(`${text}x`)))
    return `the ${rules.name} must go on jumping from ${makeSquare(path[path.length - 1])}`;
  return `a capture is possible, and must be made: ${makeMove(legal[0])}`;
}

/** Follows the move leg by leg on a copy of the cells, and says what is wrong with the first bad one. */
function explainPath(position: Position, piece: Piece, path: readonly Square[]): string | undefined {
  const { variant } = position;
  const rules = rulesOf(variant, piece);
  const subject = nounFor(rules);
  const cells = position.cells.slice();
  cells[path[0]] = EMPTY;
  if (path.length > 2 && (rules.jump?.chain ?? 'none') === 'none')
    return `${subject} ${rules.jump ? 'may jump only once a turn' : 'makes only one move a turn'}`;

  for (let leg = 1; leg < path.length; leg++) {
    const from = path[leg - 1];
    const to = path[leg];
    if (leg > 1 && rules.jump?.endsOn?.includes(from)) return `landing on ${makeSquare(from)} ends the move`;
    const fault = explainLeg(position, cells, rules, from, to, path.length > 2);
    if (fault) return fault;
    cells[(from + to) >> 1] = EMPTY;
  }
  return undefined;
}

function explainLeg(
  { variant, turn }: Position,
  cells: Uint8Array,
  rules: PieceRules,
  from: Square,
  to: Square,
  inChain: boolean,
): string | undefined {
  const { board } = variant;
  const subject = nounFor(rules);
  const across = fileOf(to) - fileOf(from);
  const up = rankOf(to) - rankOf(from);
  const distance = Math.max(Math.abs(across), Math.abs(up));
  if (distance === 0) return `${subject} must move to another square`;
  if (across && up && Math.abs(across) !== Math.abs(up)) return `${subject} must move in a straight line`;

  const direction = squareAt(Math.sign(across), Math.sign(up));
  const passed = Array.from({ length: distance - 1 }, (_, index) => from + direction * (index + 1));
  const blocker = passed.find((square) => cells[square] !== EMPTY);
  const jump = distance === 2 && blocker !== undefined ? rules.jump : undefined;
  if (inChain && !jump) return `each part of a chain must jump over ${nounFor(rulesOf(variant, GOOSE))}`;

  if (!(jump ?? rules.slide).directions.includes(direction)) {
    // The fox side faces down the board.
    const gain = (start: Square, end: Square): number =>
      (board.depth(end) - board.depth(start)) * (turn === GEESE_SIDE ? 1 : -1);
    const advance = gain(from, to);
    const retreats = rules.slide.directions.some((step) => gain(MIDDLE, MIDDLE + step) < 0);
    const way =
      advance < 0 && !retreats
        ? 'backward'
        : diagonal.includes(direction)
          ? 'diagonally'
          : advance === 0
            ? 'sideways'
            : `straight ${advance > 0 ? 'forward' : 'back'}`;
    return `${subject} cannot ${jump ? 'jump' : 'move'} ${way}`;
  }
  if ([from, ...passed].some((square) => board.neighbour(square, direction) === undefined))
    return `no line joins ${makeSquare(from)} to ${makeSquare(to)}`;
  if (rules.within && !rules.within.squares.includes(to)) return `${subject} must stay ${rules.within.text}`;

  const [shortest, longest] = rules.slide.range ?? [1, 1];
  if (blocker !== undefined && !(jump && cells[blocker] === GOOSE))
    return rules.jump && cells[blocker] === GOOSE
      ? `a jump must land straight beyond an adjacent ${rulesOf(variant, GOOSE).name}`
      : `${subject} cannot jump over the ${rulesOf(variant, cells[blocker]).name} on ${makeSquare(blocker)}`;
  if (!jump && (distance < shortest || distance > longest))
    return longest === 1
      ? `${subject} moves only one square at a time`
      : `${subject} moves ${shortest === longest ? 'exactly' : 'at most'} ${longest} squares`;

  const target = cells[to];
  if (target === EMPTY || (!jump && rules.slide.captures?.includes(target))) return undefined;
  return rules.slide.captures?.length
    ? `${subject} cannot capture ${nounFor(rulesOf(variant, target))}`
    : `${makeSquare(to)} is occupied`;
}
