// A game's rules in plain words, from its description alone.
import {
  fromOf,
  Game,
  type Goal,
  type Heading,
  headingOf,
  headings,
  huffedBy,
  kindOf,
  letterOf,
  makeSquare,
  moveDetails,
  opponent,
  outcomeSentences,
  type PieceLetter,
  type PieceRules,
  parsePosition,
  parseSetup,
  pick,
  pieceNoun,
  pieceOfLetter,
  pieceSubject,
  rankOf,
  type Side,
  STEP,
  seededRandom,
  sideNoun,
  sideOf,
  sides,
  toOf,
  type Variant,
  victimCount,
} from '@fox-geese/rules';
import { winsOf } from '@fox-geese/rules/house-wins';
import type { Sentence } from '@fox-geese/text';
import { findMoment, findWin, type Moment } from '../../ui/find-scene.ts';
import { gameAt, originOf } from '../../ui/scene.ts';
import type { Diagram, Section } from './guide.ts';
import { told } from './messages.ts';

const { sentence } = told;
const OPENING_PLIES = 4;

const present = (text: (Sentence | false | undefined)[]): Sentence[] => text.flatMap((part) => part || []);

const lettersOf = ({ pieces }: Variant): PieceLetter[] =>
  (['G', 'S', 'f', 'd'] as const).filter((letter) => pieces[letter]);

/** "the fox" or "the geese", as far as the noun goes. */
const allOf = (variant: Variant, letter: PieceLetter): Sentence =>
  pieceNoun(variant, letter, variant.pieces[letter]?.count[1]);

/** A diagram of a move that was found. It may happen to end the game. */
function diagramOf(variant: Variant, moment: Moment, caption: Sentence): Diagram {
  const game = gameAt(variant.id, moment.scene);
  game.play(moment.line);
  return { ...moment, caption, ends: { winner: game.result?.winner } };
}

/** The ways in which lines leave each point. */
const waysOut = ({ board }: Variant): Heading[][] =>
  board.squares.map((from) => board.neighbours(from).map((to) => headingOf(board, from, to)));

function wordWays(variant: Variant, allowed: readonly Heading[]): Sentence {
  const onBoard = new Set(waysOut(variant).flat());
  const ways = headings.filter((way) => allowed.includes(way) && onBoard.has(way));
  const list = { ways: ways.map((way) => sentence(way)) };
  if (ways.length === onBoard.size) return sentence(onBoard.has('sideways') ? 'anyWay' : 'anyDiagonal');
  if (String(ways) === 'forward,sideways,back') return sentence('noDiagonal');
  return sentence(ways.some((way) => way.endsWith('back')) ? 'someWays' : 'neverBack', list);
}

function wordBoard(variant: Variant): Sentence {
  const { kind, files, ranks, squares } = variant.board;
  if (kind !== 'points') return sentence(kind, { files, ranks });
  const withDiagonals = waysOut(variant).filter((ways) => ways.some((way) => way.startsWith('diagonally')));
  const diagonals = withDiagonals.length === squares.length ? 'all' : withDiagonals.length ? 'some' : 'none';
  return sentence('points', { count: squares.length, diagonals });
}

function opening(variant: Variant): Diagram {
  const game = new Game(variant.id);
  const random = seededRandom(1);
  while (game.history.length < OPENING_PLIES && !game.result) {
    const moves = moveDetails(game).filter(({ huffed }) => huffed === undefined);
    const quiet = moves.filter(({ captures }) => captures.length === 0);
    game.play(pick(quiet.length ? quiet : moves, random).text);
  }
  return {
    line: game.history.join(' '),
    caption: sentence('setUpCaption'),
    ends: { winner: game.result?.winner },
  };
}

function setUp(variant: Variant): Section {
  const { placing, reserve, first } = variant.rules;
  const standing = [...parseSetup(variant, variant.start).pieces.values()];
  const forces = lettersOf(variant).flatMap((letter) => {
    const count = standing.filter((other) => other === letter).length;
    return count ? sentence('force', { count, piece: pieceNoun(variant, letter, count) }) : [];
  });
  const where = variant.placement?.(parsePosition(variant, variant.start))?.where;
  return {
    title: sentence('setUp'),
    text: present([
      wordBoard(variant),
      sentence('forces', { forces }),
      placing && sentence('placed', { pieces: allOf(variant, placing.piece), where }),
      !!reserve && sentence('reserve', { count: reserve, pieces: allOf(variant, 'G') }),
      sentence('first', { side: sideNoun(variant, first) }),
    ]),
    diagram: opening(variant),
  };
}

/** A piece with as many steps as any is found to have, and no capture to draw the eye. */
function freestPiece(variant: Variant, letter: PieceLetter): Diagram | undefined {
  const piece = pieceOfLetter[letter];
  const most = Math.max(
    ...variant.board.squares.map((from) => variant.patterns[piece].neighbours[from].length),
  );
  for (let least = Math.min(most, 5); least > 1; least--) {
    let count = 0;
    const moment = findMoment(variant, ({ cells }, move, legal) => {
      if (kindOf(move) !== STEP || cells[fromOf(move)] !== piece) return false;
      const own = legal.filter((other) => fromOf(other) === fromOf(move));
      count = own.length;
      return count >= least && own.every((other) => kindOf(other) === STEP);
    });
    if (!moment) continue;
    const square = originOf(moment.line);
    const caption = sentence('movesCaption', { piece: pieceNoun(variant, letter), square, count });
    return { ...diagramOf(variant, moment, caption), reach: square };
  }
  return undefined;
}

function moving(variant: Variant, letter: PieceLetter): Section {
  const {
    moves,
    range: [least, most] = [1, 1],
    takes = [],
    jumps,
    within,
    exits,
  } = variant.pieces[letter] as PieceRules;
  const { passes, sidewaysLimit, score } = variant.rules;
  const [earned, cost] = [score?.saved[letter], score?.lost[letter]];
  const leads = variant.sides[sideOf(letter)].leader === letter;
  const side = sideNoun(variant, sideOf(letter));
  const pieces = allOf(variant, letter);
  const values = {
    piece: pieceSubject(variant, letter),
    spot: variant.board.kind,
    ways: wordWays(variant, moves),
  };
  return {
    title: sentence('pieces', { pieces }),
    text: present([
      sentence(most === 1 ? 'steps' : least === most ? 'exactly' : 'slides', { ...values, least, most }),
      takes.length > 0 &&
        sentence('takes', { victims: takes.map((victim) => pieceSubject(variant, victim)) }),
      within && sentence('within', { where: within.where }),
      exits && sentence('exits', { squares: exits.map(makeSquare) }),
      !!earned && sentence('earns', { count: earned }),
      !!cost && sentence('costs', { count: cost }),
      takes.length === 0 && !jumps && sentence('harmless', { pieces }),
      leads && passes?.includes(sideOf(letter)) && sentence('passes', { side }),
      letter === 'G' &&
        sidewaysLimit !== undefined &&
        sentence('sidewaysLimit', { side, count: sidewaysLimit }),
    ]),
    diagram: freestPiece(variant, letter),
  };
}

function capturing(variant: Variant, jumps: readonly Heading[], chains = false): Section {
  const { penalty } = variant.rules;
  const victim = pieceNoun(variant, 'G');
  const taking = (count: number): Moment | undefined =>
    findMoment(variant, (_, move) => victimCount(move) === count);
  const moment = (chains ? taking(2) : undefined) ?? taking(1);
  const captures = moment ? gameAt(variant.id, moment.scene).inspect(moment.line).captures : [];
  const count = captures.length;
  const caption = sentence('jumpCaption', {
    count,
    victim: pieceNoun(variant, 'G', count),
    square: captures[0],
  });
  return {
    title: sentence('captures', { side: sideNoun(variant, 'fox') }),
    text: present([
      sentence('jumps', {
        piece: pieceSubject(variant, 'f'),
        victim,
        ways: wordWays(variant, jumps),
        spot: variant.board.kind,
      }),
      sentence(chains ? 'chains' : 'oneJump', { victim }),
      penalty?.kind !== 'huff' &&
        sentence(penalty?.kind === 'compulsory' ? 'compulsory' : 'optional', { chains: String(chains) }),
      penalty?.kind === 'owe' &&
        sentence('owe', {
          side: sideNoun(variant, 'geese'),
          piece: victim,
          squares: variant.zones[penalty.zone].map(makeSquare),
        }),
    ]),
    diagram: moment && diagramOf(variant, moment, caption),
  };
}

function huffing(variant: Variant): Section {
  const moment = findMoment(variant, (_, move) => huffedBy(move) === toOf(move));
  const values = { piece: pieceSubject(variant, 'f'), side: sideNoun(variant, 'fox') };
  const caption = sentence('huffCaption', {
    piece: pieceNoun(variant, 'f'),
    square: originOf(moment?.line ?? ''),
  });
  return {
    title: sentence('huff'),
    text: [sentence(variant.sides.fox.plural ? 'huffAny' : 'huffOnly', values)],
    diagram: moment && diagramOf(variant, moment, caption),
  };
}

function wordGoal(variant: Variant, side: Sentence, { kind, piece, squares, to }: Goal): Sentence {
  const names = squares.map(makeSquare);
  const victims = pieceNoun(variant, 'G', 2);
  if (kind === 'reach')
    return sentence(kind, { side, piece: pieceSubject(variant, letterOf(piece)), squares: names });
  if (kind === 'fill') return sentence(kind, { side, count: names.length, from: names[0], to: names.at(-1) });
  if (kind === 'gather') return sentence(kind, { side, rank: rankOf(squares[0]) + 1 });
  return variant.rules.reserve
    ? sentence('take', { side, victims, count: (variant.pieces.G?.count[1] ?? 0) - to })
    : sentence(kind, { side, victims, victim: pieceNoun(variant, 'G'), left: to });
}

function winning(variant: Variant, winner: Side): Section {
  const { score, stallWinner } = variant.rules;
  const side = sideNoun(variant, winner);
  const wins = winsOf(variant, winner);
  const goals = wins.filter((win) => win.kind !== 'trap');
  const moment = wins.length > 0 || score ? findWin(variant, winner) : undefined;
  const game = gameAt(variant.id, moment?.scene);
  if (moment) game.play(moment.line);
  const caption = game.result && sentence('endingCaption', { why: outcomeSentences(game, game.result).why });
  const stall = { winner: stallWinner ?? 'draw', side, piece: pieceNoun(variant, 'G') };
  const marks = goals
    .flatMap(({ kind, squares }) => (kind === 'reach' ? squares.map(makeSquare) : []))
    .join(' ');
  return {
    title: sentence('wins', { side }),
    text: present([
      ...goals.map((goal) => wordGoal(variant, side, goal)),
      wins.length === 0 && !score && sentence('never', { side }),
      wins.length > goals.length &&
        sentence('trap', {
          side,
          other: sideNoun(variant, opponent(winner)),
          also: String(goals.length > 0),
        }),
      score && winner === 'fox' && sentence('counted', { flock: sideNoun(variant, 'geese') }),
      score
        ? sentence('scored', { side, winner })
        : winner === (stallWinner ?? 'geese') && sentence('stall', stall),
    ]),
    diagram:
      moment && caption ? { ...moment, caption, ends: { winner }, ...(marks && { marks }) } : undefined,
  };
}

export function deriveSections(variant: Variant): Record<string, Section> {
  const { jumps, chains } = variant.pieces.f ?? {};
  return {
    setUp: setUp(variant),
    ...Object.fromEntries(lettersOf(variant).map((letter) => [letter, moving(variant, letter)])),
    ...(jumps && { captures: capturing(variant, jumps, chains) }),
    ...(variant.rules.penalty?.kind === 'huff' && { huff: huffing(variant) }),
    ...Object.fromEntries(sides.map((side) => [side, winning(variant, side)])),
  };
}
