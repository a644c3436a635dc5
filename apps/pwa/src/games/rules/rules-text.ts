// A game's rules in plain words, from its description alone.
import {
  Game,
  type Goal,
  type Heading,
  headingOf,
  headings,
  livePosition,
  makeSquare,
  opponent,
  type PieceLetter,
  type PieceRules,
  parseSetup,
  pieceNoun,
  pieceSubject,
  rankOf,
  type Side,
  type Square,
  sideNoun,
  sideOf,
  sides,
  type Variant,
} from '@fox-geese/rules';
import { type Win, winsOf } from '@fox-geese/rules/house-wins';
import type { Sentence, SentenceValues } from '@fox-geese/text';
import { aims, boardKindOf } from '../../ui/game-names.ts';
import { told } from './messages.ts';

const { sentence } = told;

/** A longer list of squares is left to the diagram. */
const MOST_NAMED = 4;

export interface Rule {
  title: Sentence;
  text: Sentence[];
}

const rule = (title: Sentence, ...text: (Sentence | false | undefined)[]): Rule => ({
  title,
  text: text.flatMap((part) => part || []),
});

const lettersOf = ({ pieces }: Variant): PieceLetter[] =>
  (['G', 'S', 'd', 'f'] as const).filter((letter) => pieces[letter]);

/** "the fox" or "the geese", as far as the noun goes. */
const allOf = (variant: Variant, letter: PieceLetter): Sentence =>
  pieceNoun(variant, letter, variant.pieces[letter]?.count[1]);

/** For a pattern that names the `bottom` or the `top` row, or else lists the `squares`. */
function placeOf({ board }: Variant, squares: readonly Square[]): SentenceValues {
  const isRow = (rank: number): boolean =>
    String(squares) === String(board.squares.filter((square) => rankOf(square) === rank));
  return { row: isRow(0) ? 'bottom' : isRow(board.ranks - 1) ? 'top' : '', squares: squares.map(makeSquare) };
}

/** The ways in which lines leave each point. */
const waysOut = ({ board }: Variant): Heading[][] =>
  board.squares.map((from) => board.neighbours(from).map((to) => headingOf(board, from, to)));

function wordWays(variant: Variant, allowed: readonly Heading[]): Sentence {
  const { kind, tilted } = variant.board;
  const onBoard = new Set(waysOut(variant).flat());
  const ways = headings.filter((way) => allowed.includes(way) && onBoard.has(way));
  if (ways.length === onBoard.size && !tilted) return sentence('anyWay', { kind });
  if (String(ways) === 'forward,sideways,back') return sentence('noDiagonal');
  const isOneWay = ways.some((way) => way.endsWith('forward')) && !ways.some((way) => way.endsWith('back'));
  return sentence(isOneWay ? 'neverBack' : 'someWays', { ways: ways.map((way) => sentence(way)) });
}

function wordBoard(variant: Variant): Sentence {
  const { kind, files, ranks, squares, tilted, figure } = variant.board;
  // Off the grid, a slanting line is no diagonal.
  if (figure) return sentence('drawn', { count: squares.length });
  if (tilted) return sentence('tilted', { flock: allOf(variant, 'G') });
  if (kind === 'checkered' && files === 8) return sentence('chessboard');
  if (kind !== 'points') return sentence(kind, { files, ranks });
  const withDiagonals = waysOut(variant).filter((ways) => ways.some((way) => way.startsWith('diagonally')));
  const diagonals = withDiagonals.length === squares.length ? 'all' : withDiagonals.length ? 'some' : 'none';
  return sentence('points', { shape: boardKindOf(variant), count: squares.length, diagonals });
}

/** Where one kind of piece stands at the start. */
function wordStart(variant: Variant, letter: PieceLetter): Sentence | false {
  const { pieces } = parseSetup(variant, variant.start);
  const { squares, ranks } = variant.board;
  const held = squares.filter((square) => pieces.get(square) === letter);
  const rows = Math.min(ranks, ...squares.filter((square) => !held.includes(square)).map(rankOf));
  const others = held.filter((square) => rankOf(square) >= rows).map(makeSquare);
  const values = { pieces: pieceNoun(variant, letter, held.length), count: held.length };
  if (others.length > MOST_NAMED) return sentence('startAsShown', values);
  if (held.length - others.length >= MOST_NAMED)
    return sentence('fillRows', { ...values, rows, others, more: others.length });
  return held.length > 0 && sentence('startOn', { ...values, squares: held.map(makeSquare) });
}

/** Where each piece may be put, if the game begins by placing some. */
function placesOf(variant: Variant): Sentence[] {
  const places = new Map<string, Sentence>();
  for (const game = new Game(variant.id); livePosition(game).phase; game.play(game.moves()[0])) {
    const where = variant.placement?.(livePosition(game))?.where;
    if (where) places.set(JSON.stringify(where), where);
  }
  return [...places.values()];
}

function setUp(variant: Variant): Rule {
  const { placing, reserve, first } = variant.rules;
  const fortress = variant.goals.find(({ kind }) => kind === 'fill')?.squares.map(makeSquare);
  return rule(
    sentence('setUp'),
    wordBoard(variant),
    fortress && sentence('fortress', { count: fortress.length, from: fortress[0], to: fortress.at(-1) }),
    ...lettersOf(variant).map((letter) => wordStart(variant, letter)),
    placing && sentence('placed', { pieces: allOf(variant, placing.piece), where: placesOf(variant) }),
    !!reserve && sentence('reserve', { count: reserve, pieces: allOf(variant, 'G') }),
    sentence(placing ? 'afterPlacing' : 'first', { side: sideNoun(variant, first) }),
  );
}

const isArmed = ({ takes = [], jumps }: PieceRules): boolean => takes.length > 0 || !!jumps;

function moving(variant: Variant, letter: PieceLetter): Rule {
  const { board, rules } = variant;
  const own = variant.pieces[letter] as PieceRules;
  const { moves, range: [least, most] = [1, 1], takes = [], within, exits } = own;
  const [earned = 0, cost] = [rules.score?.saved[letter], rules.score?.lost[letter]];
  const [piece, pieces, side] = [pieceSubject(variant, letter), allOf(variant, letter), sideOf(letter)];
  const subjects = (letters: readonly PieceLetter[]): Sentence[] =>
    letters.map((other) => pieceSubject(variant, other));
  const spared = subjects(lettersOf(variant).filter((one) => sideOf(one) !== side && !takes.includes(one)));
  const gait = most === 1 ? 'steps' : most >= board.files ? 'runs' : least === most ? 'exactly' : 'slides';
  const isPeaceful = !Object.values(variant.pieces).some(isArmed);
  return rule(
    sentence('pieces', { pieces }),
    sentence(gait, { piece, spot: board.kind, ways: wordWays(variant, moves), least, most }),
    within && sentence('within', { piece, where: within.where }),
    takes.length > 0 && sentence('takes', { piece, victims: subjects(takes), spared, spares: spared.length }),
    isPeaceful ? letter === 'f' && sentence('peaceful') : !isArmed(own) && sentence('harmless', { pieces }),
    exits && sentence('exits', { piece, ...placeOf(variant, exits) }),
    exits && rules.score && sentence('earns', { count: earned }),
    !!cost && sentence('costs', { piece, count: cost }),
    variant.sides[side].leader === letter &&
      rules.passes?.includes(side) &&
      sentence('passes', { side: sideNoun(variant, side) }),
  );
}

function capturing(variant: Variant, jumps: readonly Heading[], chains = false): Rule {
  const { penalty, goals } = variant.rules;
  const [piece, victim] = [pieceSubject(variant, 'f'), pieceNoun(variant, 'G')];
  const duty = penalty ? penalty.kind === 'compulsory' && 'compulsory' : 'optional';
  return rule(
    sentence('captures', { side: sideNoun(variant, 'fox'), duty }),
    sentence('jumps', { piece, victim, ways: wordWays(variant, jumps), spot: variant.board.kind }),
    chains ? sentence('chains', { piece }) : sentence('oneJump', { victim }),
    duty && sentence(duty, { chains: String(chains) }),
    chains && goals.some(({ kind }) => kind === 'reach') && sentence('chainEnds'),
  );
}

/** What comes of a missed capture, where one may be missed at a price. */
function penalising(variant: Variant): Rule | undefined {
  const { penalty } = variant.rules;
  const [piece, victim] = [pieceSubject(variant, 'f'), pieceNoun(variant, 'G')];
  const huff = variant.sides.fox.plural ? 'huffAny' : 'huffOnly';
  if (penalty?.kind === 'huff')
    return rule(sentence('huff'), sentence(huff, { piece, side: sideNoun(variant, 'fox') }));
  if (penalty?.kind !== 'owe') return undefined;
  const squares = variant.zones[penalty.zone].map(makeSquare);
  const values = { piece, victim, side: sideNoun(variant, 'geese'), squares };
  const chain = variant.pieces.f?.chains && sentence('oweChain', values);
  return rule(sentence('debt', values), sentence('owe', values), chain, sentence('repay', values));
}

function wordGoal(variant: Variant, goal: Goal, values: SentenceValues): Sentence {
  const { kind, squares, to } = goal;
  const [victim, victims] = [pieceNoun(variant, 'G'), pieceNoun(variant, 'G', 2)];
  if (kind === 'reach') return sentence(kind, { ...values, ...placeOf(variant, squares) });
  if (kind !== 'reduce') return sentence(kind, values);
  if (variant.rules.reserve)
    return sentence('take', { ...values, victims, count: (variant.pieces.G?.count[1] ?? 0) - to });
  const fortress = variant.goals.some((other) => other.kind === 'fill' && other.squares.length > to);
  return sentence(kind, { ...values, victim, victims, left: to, fortress: String(fortress) });
}

function winning(variant: Variant, winner: Side): Rule {
  const [side, other] = [sideNoun(variant, winner), sideNoun(variant, opponent(winner))];
  const jumps = String(winner === 'geese' && !!variant.pieces.f?.jumps);
  const wins = winsOf(variant, winner);
  const word = (win: Win, index: number): Sentence => {
    const values = { side, many: String(variant.sides[winner].plural), also: String(index > 0) };
    if (win.kind === 'trap') return sentence('trap', { ...values, other, jumps });
    return wordGoal(variant, win, values);
  };
  const ways = wins.length > 0 ? wins.map(word) : [aims.sentence('never', { side })];
  return rule(sentence('wins', { side }), ...ways);
}

function stalling(variant: Variant): Rule {
  const { score, stallWinner, repetition } = variant.rules;
  const winner = score ? 'score' : (stallWinner ?? 'draw');
  const values = { winner, side: sideNoun(variant, stallWinner ?? 'geese'), piece: pieceNoun(variant, 'G') };
  return rule(sentence('stalled'), sentence(repetition === 'forbidden' ? 'noRepeats' : 'stall', values));
}

/** A game cannot stall if its geese must keep going forward. */
const canStall = ({ pieces, rules }: Variant): boolean =>
  !!rules.passes || (!rules.sidewaysLimit && !pieces.G?.moves.every((way) => way.endsWith('forward')));

/** In order, by key: a piece's is its letter, and that of a way to win is the side. */
export function rulesOf(variant: Variant): Record<string, Rule> {
  const { score, sidewaysLimit } = variant.rules;
  const penalty = penalising(variant);
  const { jumps, chains } = variant.pieces.f ?? {};
  const both = { flock: sideNoun(variant, 'geese'), fox: sideNoun(variant, 'fox') };
  const limit = { side: sideNoun(variant, 'geese'), count: sidewaysLimit };
  return {
    setUp: setUp(variant),
    ...Object.fromEntries(lettersOf(variant).map((letter) => [letter, moving(variant, letter)])),
    ...(sidewaysLimit && { sideways: rule(sentence('limit', limit), sentence('sidewaysLimit', limit)) }),
    ...(jumps && { captures: capturing(variant, jumps, chains) }),
    ...(penalty && { penalty }),
    ...(score
      ? { score: rule(sentence('counting'), sentence('counted', both)) }
      : Object.fromEntries(sides.map((side) => [side, winning(variant, side)]))),
    ...(canStall(variant) && { stall: stalling(variant) }),
  };
}

/** What is said of `changed` and not of `usual`. */
export function differences(usual: Variant, changed: Variant): Sentence[] {
  const textOf = (variant: Variant): Sentence[] =>
    Object.values(rulesOf(variant)).flatMap(({ text }) => text);
  const known = new Set(textOf(usual).map((part) => JSON.stringify(part)));
  return textOf(changed).filter((part) => !known.has(JSON.stringify(part)));
}
