// What can be wrong with rules that have the right shape.
import { catalogue, type Sentence } from '@fox-geese/text';
import { type Board, compileBoard, parseLine, rangesOf, straightRun } from '../board.ts';
import { canBeLost, compile, countInSet } from '../compile.ts';
import type { BoardDescription, RulesDescription } from '../description.ts';
import { startable } from '../ending.ts';
import { bearingOf, gapBetween, gridPlace, type Place } from '../figure.ts';
import type { GameInfo } from '../options.ts';
import { type PieceLetter, pieceLetters, sideOf } from '../piece.ts';
import { MOST_PHASE, SIDE_OFFSET } from '../position.ts';
import { makeSquare, type Square } from '../square.ts';
import { excerpt } from '../words.ts';
import { parseZone } from '../zone.ts';

/** Why a description is refused. */
export const { sentence } = catalogue('definition', {
  shape: '{path}: {problem}',
  unknown: '{path} is not a property of a description; check its spelling',
  missing: '{path} is missing',
  taken: '"{name}" already names the game {id}; choose another name',
  manyOptions: 'the options have {count} combinations, and there may be {most} at most',
  withOptions: 'with {variant}, {reason}',
  line: 'the line "{line}" must have two or more points, none of them twice, and a range must follow a rank, a file or a diagonal',
  stray: 'places has "{name}", which is on no line',
  hub: 'more than {most} lines leave {square}',
  crowded: '{first} and {second} are drawn too close together: the board would be over {most} pieces across',
  twoWays:
    '{letter} has two ways from {from} to {to}, which a move cannot tell apart; add a point to one, or part the line',
  overlap: 'two lines leave {square} in the same direction; join them into one',
  tilted: 'only a square checkerboard can be tilted',
  noZone: 'there is no zone "{zone}"; add it to zones',
  emptyZone: 'the zone "{zone}" has no point of the board',
  noPiece: 'the rules name the piece {letter}, which is not among the pieces',
  jumper: 'only f can jump, not {letter}',
  ownSide: '{letter} cannot take a piece of its own side',
  needsJumps: 'chains and penalties need an f that has jumps',
  lost: '{letter} can leave the board, so its count must begin at 0',
  foxSide: 'the fox side may have {most} pieces at most',
  counters: 'a game may have only one of reserve, score, sidewaysLimit and the penalty owe',
  owe: 'the penalty owe needs a single f, and no placing',
  reserve: 'with a reserve, G cannot have a count of its own or be the piece of placing',
  stall: 'a game with a score cannot also have a stallWinner',
  placing: 'placing needs 1 to {most} of {letter} in the set-up, and a zone for each if it has zones',
  outside: '{letter} is placed in the zone "{zone}", which lies wholly outside its zone "{within}"',
});

/** A chain's first jump is kept in three bits. */
const MOST_NEIGHBOURS = 8;
/** In pieces, across or up. On a larger board they would be too small to tap. */
const WIDEST_FIGURE = 20;

function isLine(text: string): boolean {
  const line = parseLine(text);
  const isRing = line.length > 3 && line[0] === line.at(-1);
  const rangesAreStraight = rangesOf(text).every(([from, to]) => straightRun(from, to).length);
  return rangesAreStraight && line.length > 1 && new Set(line).size === line.length - Number(isRing);
}

function* boardFaults(description: BoardDescription): Generator<Sentence> {
  if (description.kind !== 'points') {
    if (description.tilted && description.files !== description.ranks) yield sentence('tilted');
    return;
  }
  const { lines, curves = [], places = {} } = description;
  for (const line of [...lines, ...curves]) if (!isLine(line)) yield sentence('line', { line });
  const straight = compileBoard({ kind: 'points', lines });
  const { squares, neighbours } = compileBoard({ kind: 'points', lines: [...lines, ...curves] });
  const names = squares.map(makeSquare);
  for (const name of Object.keys(places))
    if (!names.includes(name)) yield sentence('stray', { name: excerpt(name) });
  const placeOf = (square: Square): Place => places[makeSquare(square)] ?? gridPlace(square);
  for (const square of squares) {
    const values = { square: makeSquare(square), most: MOST_NEIGHBOURS };
    const ways = straight.neighbours(square).map((next) => bearingOf(placeOf(square), placeOf(next)));
    if ([ways, neighbours(square)].some((all) => new Set(all).size < all.length))
      yield sentence('overlap', values);
    if (neighbours(square).length > MOST_NEIGHBOURS) yield sentence('hub', values);
  }
  const { figure } = compileBoard(description);
  if (!figure || Math.max(figure.width, figure.height) <= WIDEST_FIGURE) return;
  const gapOf = ([a, b]: Square[]): number => gapBetween(placeOf(a), placeOf(b));
  const pairs = squares.flatMap((a, index) => squares.slice(index + 1).map((b) => [a, b]));
  const [first, second] = pairs.sort((a, b) => gapOf(a) - gapOf(b))[0].map(makeSquare);
  yield sentence('crowded', { first, second, most: WIDEST_FIGURE });
}

/** A move is written as its landings, which must therefore tell the way that it went. */
function* routeFaults(rules: RulesDescription, board: Board): Generator<Sentence> {
  for (const [letter, { range: [shortest, longest] = [1, 1], jumps }] of Object.entries(rules.pieces))
    for (const from of board.squares) {
      const mayLand = (leg: number): unknown =>
        (leg + 1 >= shortest && leg < longest) || (jumps && leg === 1);
      const landings = board.rays(from).flatMap((ray) => ray.filter((_, leg) => mayLand(leg)));
      const to = landings.find((square, index) => landings.indexOf(square) < index);
      if (to !== undefined) yield sentence('twoWays', { letter, from: makeSquare(from), to: makeSquare(to) });
    }
}

function* referenceFaults(rules: RulesDescription, board: Board): Generator<Sentence> {
  const { zones = {}, pieces, goals, penalty, placing, score, leaders = {} } = rules;
  const kinds = Object.values(pieces);
  const zonesNamed = [
    ...[...goals, penalty ?? {}].map((rule) => ('zone' in rule ? rule.zone : undefined)),
    ...kinds.flatMap(({ within, exits }) => [within, exits]),
    ...(placing?.zones ?? []),
  ] as (string | undefined)[];
  for (const zone of zonesNamed) if (zone && !Object.hasOwn(zones, zone)) yield sentence('noZone', { zone });
  for (const [zone, text] of Object.entries(zones))
    if (parseZone(board, text).length === 0) yield sentence('emptyZone', { zone });
  const lettersNamed = [
    ...goals.map((goal) => (goal.kind === 'reach' ? goal.piece : undefined)),
    ...kinds.flatMap(({ takes }) => takes),
    ...(Object.keys({ ...score?.saved, ...score?.lost }) as PieceLetter[]),
    ...Object.values(leaders),
    placing?.piece,
  ];
  for (const letter of lettersNamed) if (letter && !pieces[letter]) yield sentence('noPiece', { letter });
  const placed: [PieceLetter, string][] = placing?.zones?.map((zone) => [placing.piece, zone]) ?? [];
  if (penalty?.kind === 'owe') placed.push(['G', penalty.zone]);
  for (const [letter, zone] of placed) {
    const within = pieces[letter]?.within ?? zone;
    const [squares, allowed] = [zone, within].map((name) => parseZone(board, zones[name]));
    if (!squares.some((square) => allowed.includes(square)))
      yield sentence('outside', { letter, zone, within });
  }
}

function* ruleFaults(rules: RulesDescription): Generator<Sentence> {
  const { pieces, penalty, placing, reserve, score } = rules;
  const most = (letter: PieceLetter): number => pieces[letter]?.count?.[1] ?? countInSet(rules, letter);
  for (const letter of pieceLetters) {
    const { jumps, takes = [], count = [0] } = pieces[letter] ?? {};
    if (jumps && letter !== 'f') yield sentence('jumper', { letter });
    if (takes.some((victim) => sideOf(victim) === sideOf(letter))) yield sentence('ownSide', { letter });
    if (count[0] > 0 && canBeLost(rules, letter)) yield sentence('lost', { letter });
  }
  if ((penalty || Object.values(pieces).some(({ chains }) => chains)) && !pieces.f?.jumps)
    yield sentence('needsJumps');
  if (most('f') + most('d') > SIDE_OFFSET) yield sentence('foxSide', { most: SIDE_OFFSET });
  const owes = penalty?.kind === 'owe';
  if ([reserve, score, rules.sidewaysLimit, owes].filter(Boolean).length > 1) yield sentence('counters');
  if (owes && (placing || most('f') !== 1)) yield sentence('owe');
  if (reserve && (pieces.G?.count || placing?.piece === 'G')) yield sentence('reserve');
  if (score && rules.stallWinner) yield sentence('stall');
  if (!placing) return;
  const count = countInSet(rules, placing.piece);
  if (count < 1 || count > MOST_PHASE || (placing.zones?.length ?? count) !== count)
    yield sentence('placing', { most: MOST_PHASE, letter: placing.piece });
}

/** Take only the first: each check relies on those before it. */
export function* faultsIn(game: GameInfo, rules: RulesDescription): Generator<Sentence> {
  yield* boardFaults(rules.board);
  const board = compileBoard(rules.board);
  for (const check of [routeFaults, referenceFaults, ruleFaults]) yield* check(rules, board);
  const made = startable(() => compile(game.id, game, {}, rules));
  if ('code' in made) yield made;
}
