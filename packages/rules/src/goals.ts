import type { Sentence } from '@fox-geese/text';
import type { Equipment, Variant } from './compile.ts';
import type { GoalDescription } from './description.ts';
import type { Winner } from './ending.ts';
import { t } from './messages.ts';
import { pieceNoun, pieceSubject, sideNoun } from './names.ts';
import { GEESE_SIDE, GOOSE, type Piece, pieceOfLetter, sideOf, sides } from './piece.ts';
import { type Position, SIDE_OFFSET } from './position.ts';
import { makeSquare, SQUARE_LIMIT, type Square } from './square.ts';

/** Who has won, and why, as a sentence without its full stop: "The fox got past the geese". */
export interface GoalReached {
  readonly winner: Winner;
  readonly sentence: Sentence;
}

/** A `GoalDescription`, compiled. Every kind has every property, so that they are all tested as fast. */
export interface Goal extends GoalReached {
  readonly kind: GoalDescription['kind'];
  readonly piece: Piece;
  readonly squares: readonly Square[];
  /** By square: 1 for each of `squares`. */
  readonly inZone: Uint8Array;
  readonly to: number;
}

function wordGoal(equipment: Equipment, goal: GoalDescription): Sentence {
  const { rules, zones, pieces } = equipment;
  const flock = pieceNoun(equipment, 'G', 2);
  const names = { fox: sideNoun(equipment, 'fox'), geese: sideNoun(equipment, 'geese') };
  if (goal.kind === 'reduce') {
    const fill = rules.goals.find((other) => other.kind === 'fill');
    if (goal.to === 0) return t.sentence('tookLast', { ...names, piece: pieceNoun(equipment, 'G') });
    const count = (pieces.G?.count[1] ?? 0) - goal.to;
    if (rules.reserve)
      return t.sentence('took', { ...names, count, piece: pieceNoun(equipment, 'G', count) });
    return fill && goal.to < zones[fill.zone].length
      ? t.sentence('tooFewToFill', { flock, zone: fill.zone })
      : t.sentence('tooFewToPen', { ...names, flock });
  }
  if (goal.kind !== 'reach') return t.sentence(goal.kind, { flock, zone: goal.zone });
  const piece = pieceSubject(equipment, goal.piece);
  const squares = zones[goal.zone];
  if (squares.length === 1) return t.sentence('reachedSquare', { piece, square: makeSquare(squares[0]) });
  return sideOf(goal.piece) === 'fox'
    ? t.sentence('gotPast', { ...names, piece })
    : t.sentence('reached', { piece, zone: goal.zone });
}

export function compileGoals(equipment: Equipment): Goal[] {
  return equipment.rules.goals.map((goal) => {
    const letter = goal.kind === 'reach' ? goal.piece : 'G';
    const squares = goal.kind === 'reduce' ? [] : equipment.zones[goal.zone];
    const inZone = new Uint8Array(SQUARE_LIMIT);
    for (const square of squares) inZone[square] = 1;
    return {
      kind: goal.kind,
      winner: goal.kind === 'reduce' ? 'fox' : sideOf(letter),
      sentence: wordGoal(equipment, goal),
      piece: pieceOfLetter[letter],
      squares,
      inZone,
      to: goal.kind === 'reduce' ? goal.to : 0,
    };
  });
}

/** Whether one of the goal's pieces stands inside its zone (1) or outside it (0). */
function anyStands(position: Position, { piece, inZone }: Goal, inside: number): boolean {
  const { pieceSquares, sideCounts, cells } = position;
  const first = (piece & 1) * SIDE_OFFSET;
  for (let slot = first, end = first + sideCounts[piece & 1]; slot < end; slot++)
    if (inZone[pieceSquares[slot]] === inside && cells[pieceSquares[slot]] === piece) return true;
  return false;
}

function isFilled({ cells }: Position, { squares }: Goal): boolean {
  for (let index = 0; index < squares.length; index++) if (cells[squares[index]] !== GOOSE) return false;
  return true;
}

function testOf(otherwise: Variant['goal'], goal: Goal): Variant['goal'] {
  switch (goal.kind) {
    case 'reach':
      return (position) => (anyStands(position, goal, 1) ? goal : otherwise(position));
    case 'gather':
      return (position) =>
        !anyStands(position, goal, 0) && position.counts[GOOSE] > 0 ? goal : otherwise(position);
    case 'fill':
      return (position) => (isFilled(position, goal) ? goal : otherwise(position));
    default:
      return (position) => {
        const left = position.counts[GOOSE] + (position.variant.inReserve?.(position) ?? 0);
        return left <= goal.to ? goal : otherwise(position);
      };
  }
}

/** Chains a test for each goal. The compiler inlines such a chain, which a loop over the goals would prevent. */
export function goalTest(goals: readonly Goal[], scored: Variant['stalled']): Variant['goal'] {
  const last: Variant['goal'] = scored
    ? (position) => (position.sideCounts[GEESE_SIDE] === 0 ? scored(position) : undefined)
    : () => undefined;
  return goals.reduceRight(testOf, last);
}

export function compileStall(equipment: Equipment): Variant['stalled'] {
  const { score, stallWinner } = equipment.rules;
  const [foxWins, geeseWin] = sides.map((winner) => ({
    winner,
    sentence: t.sentence(stallWinner ? 'stallWon' : 'ahead', { side: sideNoun(equipment, winner) }),
  }));
  if (stallWinner) return () => (stallWinner === 'fox' ? foxWins : geeseWin);
  const level: GoalReached = { winner: 'draw', sentence: t.sentence('level') };
  return score && (({ counter }) => (counter > 0 ? geeseWin : counter < 0 ? foxWins : level));
}
