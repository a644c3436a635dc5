// What a position holds besides its pieces and its turn: one counter, and one phase of a turn or of the opening.
import type { Sentence } from '@fox-geese/text';
import { canJump } from './chains.ts';
import type { Equipment, PieceRules } from './compile.ts';
import type { RulesDescription } from './description.ts';
import type { Setup } from './fen.ts';
import { t } from './messages.ts';
import {
  CHAIN,
  EXIT,
  fromOf,
  isJumping,
  isSidewaysStep,
  kindOf,
  type Move,
  PLACE,
  STEP,
  toOf,
} from './move.ts';
import { pieceNoun, sideNoun } from './names.ts';
import {
  EMPTY,
  FOX,
  FOX_SIDE,
  GEESE_SIDE,
  GOOSE,
  indexOfSide,
  letterOf,
  PIECE_LIMIT,
  type Piece,
  type PieceLetter,
  pieceOfLetter,
} from './piece.ts';
import type { Position } from './position.ts';
import { type Zone, zoneOf } from './zone.ts';

type Bounds = readonly [min: number, max: number];

/** Written after the side to move as `name=value`, unless it has its implied value. */
interface Field {
  name: string;
  range: Bounds;
  /** The range beside these pieces, where it depends on them. Play never leads out of it. */
  rangeIn?(position: Position): Bounds;
  /** Zero by default. */
  implied?(position: Position): number;
}

interface Counter extends Field {
  /** What the player reads, such as "Hens owed". */
  readonly title: Sentence;
  /** The number that the player sees, where that is not the stored one. */
  shown?(value: number): number;
}

/** A turn that must be spent putting a piece on an empty square of a zone. */
export interface Placement extends Zone {
  piece: Piece;
}

export interface FurtherState {
  /** What `Position.counter` means. */
  readonly counter: Counter | undefined;
  /** What `Position.phase` means. */
  readonly phase: Field | undefined;
  readonly placement: ((position: Position) => Placement | undefined) | undefined;
  /** How many `G` have still to come on to the board. */
  readonly inReserve: ((position: Position) => number) | undefined;
  /**
   * Updates the counter, phase and turn once the pieces have moved and the turn has changed hands. `removed` is
   * the piece that was captured or left the board or, for a chain, how many were.
   */
  readonly after: ((position: Position, move: Move, removed: number) => void) | undefined;
}

/** A piece is placed only where it may stay. */
const placementOf = (equipment: Equipment, letter: PieceLetter, zone?: string): Placement => ({
  piece: pieceOfLetter[letter],
  ...zoneOf(equipment, zone, equipment.pieces[letter]?.within),
});

const MOST_OWED = 1_000_000;

function debt(equipment: Equipment, zone: string): Partial<FurtherState> {
  const owed = placementOf(equipment, 'G', zone);
  const [, most] = (equipment.pieces.G as PieceRules).count;
  const hasRoom = ({ cells, counts }: Position): boolean =>
    counts[GOOSE] < most && owed.squares.some((square) => cells[square] === EMPTY);
  const title = t.sentence('owed', { flock: pieceNoun(equipment, 'G', 2) });
  return {
    counter: { title, name: 'owed', range: [0, MOST_OWED] },
    // Set between placing an owed piece and the move that follows it.
    phase: { name: 'placed', range: [0, 1] },
    placement: (position) =>
      position.turn === GEESE_SIDE && position.counter > 0 && !position.phase && hasRoom(position)
        ? owed
        : undefined,
    after(position, move) {
      const kind = kindOf(move);
      position.phase = kind === PLACE ? 1 : 0;
      if (kind === PLACE) {
        position.counter--;
        position.turn = GEESE_SIDE;
      } else if (position.turn !== FOX_SIDE) {
        const { chains, endsChain } = position.variant.patterns[FOX];
        const missed =
          kind === STEP
            ? canJump(position, fromOf(move))
            : chains && isJumping(move) && !endsChain[toOf(move)] && canJump(position, toOf(move));
        if (missed && position.counter < MOST_OWED) position.counter++;
      }
    },
  };
}

function sidewaysCount(limit: number): Partial<FurtherState> {
  const title = t.sentence('sidewaysLeft');
  return {
    counter: { title, name: 'sideways', range: [0, limit], shown: (made) => limit - made },
    after(position, move) {
      if (position.turn === FOX_SIDE)
        position.counter = isSidewaysStep(move, position.variant.depths) ? position.counter + 1 : 0;
    },
  };
}

function score(equipment: Equipment, prices: NonNullable<RulesDescription['score']>): Partial<FurtherState> {
  const [saved, lost] = [prices.saved, prices.lost].map((byLetter) =>
    Array.from({ length: PIECE_LIMIT }, (_, piece) => byLetter[letterOf(piece)] ?? 0),
  );
  const most = (piece: Piece): number => equipment.pieces[letterOf(piece)]?.count[1] ?? 0;
  const boundsFor = (count: (piece: Piece) => number): Bounds => [
    -lost.reduce((sum, price, piece) => sum + price * count(piece), 0),
    saved.reduce((sum, price, piece) => sum + price * count(piece), 0),
  ];
  const placed = equipment.rules.placing?.piece;
  return {
    counter: {
      title: t.sentence('score', { side: sideNoun(equipment, 'geese') }),
      name: 'score',
      range: boundsFor(most),
      // A game may be set up with any score in the range, and what its missing pieces have earned is added to that.
      rangeIn: ({ counts, phase }) =>
        boundsFor((piece) => 2 * most(piece) - counts[piece] - (letterOf(piece) === placed ? phase : 0)),
    },
    after(position, move, removed) {
      const kind = kindOf(move);
      if (kind === CHAIN) position.counter -= lost[GOOSE] * removed;
      else position.counter += kind === EXIT ? saved[removed] : -lost[removed];
    },
  };
}

/** The counter holds the pieces taken, so that those neither taken nor on the board are still to be placed. */
function reserve(equipment: Equipment): Partial<FurtherState> {
  const [, most] = (equipment.pieces.G as PieceRules).count;
  const entry = placementOf(equipment, 'G');
  const inReserve = ({ counts, counter }: Position): number => most - counts[GOOSE] - counter;
  const title = t.sentence('taken', { flock: pieceNoun(equipment, 'G', 2) });
  return {
    counter: { title, name: 'taken', range: [0, most], rangeIn: ({ counts }) => [0, most - counts[GOOSE]] },
    inReserve,
    placement: (position) => (position.turn === GEESE_SIDE && inReserve(position) > 0 ? entry : undefined),
    after(position, move, removed) {
      if (kindOf(move) === CHAIN) position.counter += removed;
      else if (removed === GOOSE) position.counter++;
    },
  };
}

function counted(equipment: Equipment): Partial<FurtherState> {
  const { rules } = equipment;
  if (rules.penalty?.kind === 'owe') return debt(equipment, rules.penalty.zone);
  if (rules.sidewaysLimit !== undefined) return sidewaysCount(rules.sidewaysLimit);
  if (rules.score) return score(equipment, rules.score);
  return rules.reserve ? reserve(equipment) : {};
}

/** In a free start, the phase counts the pieces that `opening` lacks and that have still to be placed. */
export function compileState(equipment: Equipment, opening: Setup): Partial<FurtherState> {
  const later = counted(equipment);
  const { placing, first } = equipment.rules;
  if (!placing) return later;
  const count = equipment.rules.setup.split(placing.piece).length - 1;
  const piece = pieceOfLetter[placing.piece];
  const [fewest] = (equipment.pieces[placing.piece] as PieceRules).count;
  const placements = Array.from({ length: count }, (_, index) =>
    placementOf(equipment, placing.piece, placing.zones?.[index]),
  );
  const isUntouched = ({ cells, turn }: Position): boolean =>
    turn === indexOfSide(opening.turn) &&
    [...opening.pieces].every(([square, letter]) => cells[square] === pieceOfLetter[letter]);
  const missing = ({ counts }: Position): number => Math.max(0, count - counts[piece]);
  return {
    ...later,
    phase: {
      name: 'unplaced',
      range: [0, count],
      rangeIn: (position) => [0, missing(position)],
      // A missing piece that could have been lost is taken as unplaced only while all else stands as it began.
      implied: (position) => (fewest >= count || isUntouched(position) ? missing(position) : 0),
    },
    placement: (position) =>
      position.phase ? placements[count - position.phase] : later.placement?.(position),
    after(position, move, removed) {
      if (position.phase) position.turn = indexOfSide(--position.phase ? opening.turn : first);
      else later.after?.(position, move, removed);
    },
  };
}
