// Positions that show a rule, for the games whose diagrams nobody has set by hand.

import {
  FOX,
  fromOf,
  Game,
  GOOSE,
  huffedBy,
  kindOf,
  type Move,
  makeMove,
  makePosition,
  makeSetup,
  moveDetails,
  movesOf,
  orRefusal,
  type PieceLetter,
  type Position,
  parsePosition,
  pick,
  pieceOfLetter,
  resultOf,
  type Setup,
  type Side,
  type Square,
  STEP,
  seededRandom,
  toOf,
  type Variant,
  victimCount,
} from '@fox-geese/rules';

/** A position, and the move in it that makes the point. */
export interface Moment {
  position: string;
  line: string;
}

/** The square that a move starts from. */
export const originOf = (move: string): string => move.split(/[-x]/)[0];

type Wanted = (position: Position, move: Move, legal: readonly Move[]) => boolean;

/** Enough to meet any common event, and quick enough to do while the page opens. */
const MOST_PLIES = 2500;

function momentIn(position: Position, legal: readonly Move[], wanted: Wanted): Moment | undefined {
  const move = legal.find((candidate) => wanted(position, candidate, legal));
  if (move === undefined) return undefined;
  return { position: makePosition(position), line: makeMove(move, position) };
}

/** The first wanted move in some seeded random games. */
function findMoment(variant: Variant, wanted: Wanted): Moment | undefined {
  const random = seededRandom(1);
  let position = parsePosition(variant, variant.start);
  for (let ply = 0; ply < MOST_PLIES; ply++) {
    const legal = movesOf(position);
    if (resultOf(position, legal.length)) {
      position = parsePosition(variant, variant.start);
      continue;
    }
    const moment = momentIn(position, legal, wanted);
    if (moment) return moment;
    // A fox that is huffed at random would end most games before they showed anything.
    const careful = legal.filter((move) => huffedBy(move) === undefined);
    position.make(pick(careful, random));
  }
  return undefined;
}

const OPENING_PLIES = 4;

/** The first moves of a game, quiet ones if there are any and short of its end, with spaces between. */
export function findOpening(variant: Variant): string {
  const game = new Game(variant.id);
  const random = seededRandom(1);
  while (game.history.length < OPENING_PLIES && !game.result) {
    const moves = moveDetails(game).filter(({ huffed }) => huffed === undefined);
    const quiet = moves.filter(({ captures }) => captures.length === 0);
    game.play(pick(quiet.length ? quiet : moves, random).text);
  }
  if (game.result && game.history.length > 1) game.undo();
  return game.history.join(' ');
}

/** A step by a piece that has at least so many, with no win or capture to draw the eye. */
export const findStep = (variant: Variant, letter: PieceLetter, least = 1): Moment | undefined =>
  findMoment(
    variant,
    ({ cells }, move, legal) =>
      kindOf(move) === STEP &&
      cells[fromOf(move)] === pieceOfLetter[letter] &&
      !variant.goals.some(({ kind, inZone }) => kind === 'reach' && inZone[toOf(move)]) &&
      legal.every((other) => victimCount(other) === 0 && huffedBy(other) === undefined) &&
      legal.filter((other) => fromOf(other) === fromOf(move)).length >= least,
  );

const winning =
  (side: Side, reasons = ['goal', 'no-move']): Wanted =>
  (position, move) => {
    position.make(move);
    const result = resultOf(position, movesOf(position).length);
    position.unmake();
    return result?.winner === side && reasons.includes(result.reason);
  };

/** No longer chain is on offer, so that nobody wonders whether to stop. If it can be helped, the game goes on. */
export function findJump(variant: Variant, victims: number): Moment | undefined {
  const jumps: Wanted = (_, move, legal) =>
    victimCount(move) === victims && legal.every((other) => victimCount(other) <= victims);
  const goesOn: Wanted = (...tried) => jumps(...tried) && !winning('fox')(...tried);
  return findMoment(variant, goesOn) ?? findMoment(variant, jumps);
}

export const findHuff = (variant: Variant): Moment | undefined =>
  findMoment(variant, (_, move) => huffedBy(move) === toOf(move));

/** The foxes huddled round a point, and the points that geese must hold to leave them no step and no jump. */
function pen({ board, pieces, patterns }: Variant, centre: Square): { foxes: Square[]; held: Square[] } {
  const near = new Set([centre]);
  for (const square of near) for (const next of board.neighbours(square)) near.add(next);
  const foxes = [...near].slice(0, pieces.f?.count[1]);
  const { neighbours, jumps } = patterns[FOX];
  const exits = foxes.flatMap((fox) => [...neighbours[fox], ...(jumps?.[fox] ?? []).map(toOf)]);
  return { foxes, held: [...new Set(exits)].filter((square) => !foxes.includes(square)) };
}

/** The geese one move short of holding some points, with enough others about for the game to be still going. */
function oneMoveShort(variant: Variant, foxes: Square[], held: readonly Square[]): Moment | undefined {
  const { board, goals, patterns, pieces, rules } = variant;
  const fewest = Math.max(0, ...goals.map(({ to }) => to)) + 1;
  const free = board.squares.filter((square) => !foxes.includes(square) && !held.includes(square));
  for (const from of free)
    for (const to of patterns[GOOSE].neighbours[from].filter((square) => held.includes(square))) {
      const others = free.filter((square) => square !== from).slice(0, Math.max(0, fewest - held.length));
      const geese = [...held.filter((square) => square !== to), from, ...others];
      const setup: Setup = { pieces: new Map(), turn: 'geese', fields: new Map() };
      for (const square of foxes) setup.pieces.set(square, 'f');
      for (const square of geese) setup.pieces.set(square, 'G');
      if (rules.reserve) setup.fields.set('taken', (pieces.G?.count[1] ?? 0) - geese.length);
      const position = orRefusal(() => parsePosition(variant, makeSetup(variant, setup)));
      if (position instanceof Error) return undefined;
      const moment = !variant.goal(position) && momentIn(position, movesOf(position), winning('geese'));
      if (moment) return moment;
    }
  return undefined;
}

/** Geese that move at random hardly ever win, so their last move is staged. */
function stageGeeseWin(variant: Variant): Moment | undefined {
  const { board, goals, pieces } = variant;
  const fill = goals.find(({ kind }) => kind === 'fill');
  const outside = board.squares.filter((square) => board.depth(square) === 2).slice(0, pieces.f?.count[1]);
  const pens = board.squares.map((square) => pen(variant, square)).reverse();
  pens.sort((a, b) => a.held.length - b.held.length);
  for (const { foxes, held } of fill ? [{ foxes: outside, held: fill.squares }, ...pens] : pens) {
    const moment = oneMoveShort(variant, foxes, held);
    if (moment) return moment;
  }
  return undefined;
}

/** By the side's usual way to win, if that can be found. */
export const findWin = (variant: Variant, side: Side): Moment | undefined =>
  (side === 'geese' ? stageGeeseWin(variant) : findMoment(variant, winning(side, ['goal']))) ??
  findMoment(variant, winning(side));
