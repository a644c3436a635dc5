// Turns a game's description into the tables that play it.
import { type Board, compileBoard } from './board.ts';
import type { PieceDescription, RulesDescription } from './description.ts';
import { makeSetup, openingOf } from './fen.ts';
import { compileState, type FurtherState } from './further-state.ts';
import { compileGoals, compileStall, type Goal, type GoalReached, goalTest } from './goals.ts';
import { addNouns, pluralOf } from './names.ts';
import type { GameInfo, Options } from './options.ts';
import { compilePattern, type Force, forceOf, type Pattern } from './patterns.ts';
import { PIECE_LIMIT, type PieceLetter, pieceLetters, pieceOfLetter, type Side, sides } from './piece.ts';
import type { Position } from './position.ts';
import { SQUARE_LIMIT, type Square } from './square.ts';
import { parseZone, type Zone, zoneOf } from './zone.ts';

/** A piece's description, with its defaults filled in and its zones looked up. */
export interface PieceRules extends Omit<PieceDescription, 'within' | 'exits'> {
  plural: string;
  count: readonly [min: number, max: number];
  within: Zone | undefined;
  exits: readonly Square[] | undefined;
}

/** What is read straight from a description. The rest of a variant is built on it. */
export interface Equipment {
  readonly game: GameInfo;
  /** The description, with the options applied. */
  readonly rules: RulesDescription;
  readonly board: Board;
  readonly zones: Readonly<Record<string, readonly Square[]>>;
  readonly pieces: Partial<Record<PieceLetter, PieceRules>>;
  /** The piece that each side is called after, and whether there are several. */
  readonly sides: Record<Side, { leader: PieceLetter; name: string; plural: boolean }>;
}

/** A game with its options chosen. All else in the product learns the game from this. */
export interface Variant extends Equipment, FurtherState {
  /** The one way to write it: the game's id, then the options that are not defaults, in the game's order. */
  readonly id: string;
  /** Every option, defaults included. */
  readonly options: Options;
  readonly start: string;
  readonly goals: readonly Goal[];
  /** The game's own ending, if it has been reached. */
  readonly goal: (position: Position) => GoalReached | undefined;
  /** Who wins a stalled game, where that is not a draw. */
  readonly stalled: ((position: Position) => GoalReached) | undefined;
  /** By piece, with gaps for the pieces that the game lacks. */
  readonly patterns: readonly Pattern[];
  readonly depths: Uint8Array;
  /** By side index. */
  readonly forces: readonly Force[];
}

/** Whether a piece of this kind can be captured, huffed or taken off by its own side. */
export const canBeLost = ({ pieces, penalty }: RulesDescription, letter: PieceLetter): boolean =>
  !!pieces[letter]?.exits ||
  Object.values(pieces).some(({ takes }) => takes?.includes(letter)) ||
  (letter === 'f' ? penalty?.kind === 'huff' : letter === 'G' && !!pieces.f?.jumps);

/** How many pieces of a kind the game starts with, on the board and off it. */
export const countInSet = ({ setup, reserve = 0 }: RulesDescription, letter: PieceLetter): number =>
  setup.split(letter).length - 1 + (letter === 'G' ? reserve : 0);

function equip(game: GameInfo, rules: RulesDescription): Equipment {
  const board = compileBoard(rules.board);
  addNouns(Object.values(rules.pieces));
  const zones = Object.fromEntries(
    Object.entries(rules.zones ?? {}).map(([name, text]) => [name, parseZone(board, text)]),
  );
  const isOwed = rules.penalty?.kind === 'owe';
  const pieces: Equipment['pieces'] = {};
  for (const letter of pieceLetters) {
    const piece = rules.pieces[letter];
    if (!piece) continue;
    // Debts can bring a goose to every point but the fox's.
    const most = letter === 'G' && isOwed ? board.squares.length - 1 : countInSet(rules, letter);
    pieces[letter] = {
      ...piece,
      plural: pluralOf(piece),
      count: piece.count ?? [letter === 'f' && !canBeLost(rules, letter) ? most : 0, most],
      within: piece.within === undefined ? undefined : zoneOf({ board, zones }, piece.within),
      exits: piece.exits === undefined ? undefined : zones[piece.exits],
    };
  }
  const ledBy = (leader: PieceLetter): Equipment['sides'][Side] => {
    const { name, plural, count } = pieces[leader] as PieceRules;
    return { leader, name: count[1] > 1 ? plural : name, plural: count[1] > 1 };
  };
  const { fox = 'f', geese = 'G' } = rules.leaders ?? {};
  return { game, rules, board, zones, pieces, sides: { fox: ledBy(fox), geese: ledBy(geese) } };
}

export function compile(id: string, game: GameInfo, options: Options, rules: RulesDescription): Variant {
  const equipment = equip(game, rules);
  const { board, pieces } = equipment;
  const opening = openingOf(equipment);
  const goals = compileGoals(equipment);
  const patterns = new Array<Pattern>(PIECE_LIMIT);
  for (const letter of pieceLetters) {
    const piece = pieceOfLetter[letter];
    const home = goals.flatMap((goal) => (goal.kind === 'reach' && goal.piece === piece ? goal.squares : []));
    if (pieces[letter]) patterns[piece] = compilePattern(board, pieces[letter], home);
  }
  const stalled = compileStall(equipment);
  const { counter, phase, placement, inReserve, after } = compileState(equipment, opening);
  // One literal with no spread gives every variant the same flat shape, which keeps the hot paths fast.
  return {
    id,
    options,
    game,
    rules,
    board,
    zones: equipment.zones,
    pieces,
    sides: equipment.sides,
    counter,
    phase,
    placement,
    inReserve,
    after,
    start: makeSetup(equipment, opening),
    goals,
    goal: goalTest(goals, rules.score && stalled),
    stalled,
    patterns,
    depths: Uint8Array.from({ length: SQUARE_LIMIT }, (_, square) => board.depth(square)),
    forces: sides.map((side) => forceOf(rules, patterns, side)),
  };
}
