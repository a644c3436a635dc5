import { type Game, livePosition } from '@fox-geese/rules';
import { differences, type Sight, UNKNOWN_PIECE } from '../sensing/sight.ts';
import { type Interpretation, Interpreter, type Line, lastMatch, wereMadeInTurn } from './interpret.ts';
import { sameMoves, sharedLength, supposing } from './moves.ts';
import type { Script } from './search.ts';

/** A game that the board may be showing. */
export interface Option {
  moves: string[];
  /** Once it is the only one left and is this long, play itself has settled the matter. Never, if it is doubtful. */
  provenAt: number;
}

export type Verdict =
  /** These may be the moves that the game already has. */
  | { kind: 'accept'; moves: string[] }
  | { kind: 'ask'; options: Option[]; doubtful: boolean }
  | { kind: 'unexplained' };

/** As many as anyone could choose from. */
const mostOptions = 8;
/** One move may be a knocked piece. Two more in turn are play. */
const pliesToProve = 2;
/** A chain of jumps under way leaves about this many squares wrong. */
const mostStraySquares = 6;
const mostFormerLines = 3;
/** A longer run of moves could as well be chance, once options have had to be dropped. */
const mostMovesAfterDropping = 3;

const isDoubtful = ({ provenAt }: Option): boolean => provenAt === Infinity;

function distinct(options: Option[]): Option[] {
  return options
    .toSorted((a, b) => Number(isDoubtful(a)) - Number(isDoubtful(b)))
    .filter((option, index, all) => all.findIndex(({ moves }) => sameMoves(moves, option.moves)) === index);
}

/** How many moves hands must make to turn one game into another, apart from those that they take back. */
const countMade = (from: string[], to: string[]): number =>
  to.slice(sharedLength(from, to)).filter((move) => move !== 'pass').length;

/** Whether a knock, or a hand in mid-slide, could have looked like this change to a line. */
function isShaky(line: Line, moves: string[], sight: Sight): boolean {
  const made = countMade(line.moves, moves);
  if (countMade(moves, line.moves) > 0) return true;
  if (made === 0) return false;
  if (made > 1) return sight.cells.includes(UNKNOWN_PIECE) || !wereMadeInTurn(line, moves, sight);
  return sight
    .evidenceSince(lastMatch(line))
    .refilled.some((square) => sight.cells[square] === UNKNOWN_PIECE);
}

function isReordering(a: string[], b: string[]): boolean {
  const shared = sharedLength(a, b);
  return sameMoves(a.slice(shared).sort(), b.slice(shared).sort());
}

/**
 * Decides what a settled board means for a game. It accepts an explanation only if there is no other. Where there
 * are several it follows them all, until a player chooses or later moves leave just one.
 */
export class Referee {
  private accepted: Line;
  private open: (Line & Option)[] = [];
  /** The game before a shaky reading. What follows is also read from here, until the game has `until` moves. */
  private former: (Line & { until: number })[] = [];
  /** Since the last accepted move there have been more options than could be followed. */
  private dropped = false;

  constructor(private readonly game: Game) {
    this.accepted = { moves: game.history, matchedAt: [] };
  }

  /** When the board last matched the game, or one of the options that are being followed. */
  lastMatch(moves = this.accepted.moves): number {
    return lastMatch(this.open.find((line) => sameMoves(line.moves, moves)) ?? this.accepted);
  }

  /** The moves that the pieces are held against: of the games that may well be the true one, the nearest. */
  reference(sight: Sight): string[] {
    const distance = (line: Line): number => this.distance(line, sight);
    const lines: Line[] = this.open.filter((line) => !isDoubtful(line));
    // The one way to excuse the board is to rewrite the past: it may well be an illegal move, so that is explained.
    const rewrites = ({ moves }: Line): boolean =>
      moves.length > 0 && countMade(moves, this.accepted.moves) > 0;
    if (lines.length === 1 && rewrites(lines[0])) return this.accepted.moves;
    return lines.reduce((best, line) => (distance(line) <= distance(best) ? line : best), this.accepted)
      .moves;
  }

  /** Whether the pieces are far from every option, as when they are being put away. */
  hasLostTrack(sight: Sight): boolean {
    return this.open.every((line) => this.distance(line, sight) > mostStraySquares);
  }

  /** Changes nothing: follow it with `accept` or `follow`. */
  judge(sight: Sight, script?: Script): Verdict {
    const interpreter = new Interpreter(this.game, sight, script);
    const matches = interpreter.fits(this.accepted.moves);
    const own = this.interpretAccepted(interpreter, sight, matches);
    // A finished game changes only when a player says so.
    const isFrozen = this.game.result !== null && !matches;
    const ownIsFirm = own.options.length > 0 && !own.doubtful && !isFrozen;
    const lines = this.open.filter((line) => !(ownIsFirm && isDoubtful(line)));
    const followed = lines.map((line): Option[] => {
      const { options, doubtful } = interpreter.interpret(line);
      return options.map((moves) => ({ moves, provenAt: doubtful ? Infinity : line.provenAt }));
    });

    const provenAt = ownIsFirm
      ? Math.max(...own.options.map(({ length }) => length)) + pliesToProve
      : Infinity;
    // Lines that were followed move by move know the order better than a fresh look at all that has happened.
    // That gives them no say over the order of moves that were accepted.
    const known = followed.flat().filter((option) => !isDoubtful(option));
    const undone = (moves: string[]): number => countMade(moves, this.accepted.moves);
    const fresh = own.options.filter(
      (moves) =>
        !known.some((option) => isReordering(option.moves, moves) && undone(option.moves) <= undone(moves)),
    );
    const all = distinct([...followed.flat(), ...fresh.map((moves) => ({ moves, provenAt }))]);
    const doubtful = all.every(isDoubtful);
    const options = doubtful ? all : all.filter((option) => !isDoubtful(option));

    if (options.length === 0) return this.lookBack(interpreter, sight);
    if (options.length > mostOptions) {
      // The true one may be among those left out, so none of the rest can ever be proven.
      const shortest = options.toSorted((a, b) => a.moves.length - b.moves.length).slice(0, mostOptions);
      return { kind: 'ask', options: shortest.map(({ moves }) => ({ moves, provenAt: Infinity })), doubtful };
    }
    if (options.length > 1 || doubtful) return { kind: 'ask', options, doubtful };
    const [{ moves }] = options;
    const proven =
      matches ||
      moves.length >= options[0].provenAt ||
      (lines.length > 1 && followed.every((found) => found.some((option) => !isDoubtful(option)))) ||
      (lines.length === 0 && this.isEvident(moves, sight));
    return proven && !this.needsConfirming(moves, sight)
      ? { kind: 'accept', moves }
      : { kind: 'ask', options, doubtful };
  }

  /** The game has been made to match the board. */
  accept(sight: Sight): void {
    const moves = this.game.history;
    const before = this.accepted;
    this.former = this.former.filter(({ until }) => moves.length < until).slice(-mostFormerLines);
    // An ending may be a chain half made, and no later move would show that up.
    if (this.game.result || isShaky(before, moves, sight))
      this.former.push({ ...before, until: Math.max(before.moves.length, moves.length) + pliesToProve });
    this.accepted = this.lineOf(moves, sight.at);
    this.dropped = false;
    this.open = [];
  }

  /** Keeps these options open from now on. Earlier ones that the board has left stay too: a knock may pass. */
  follow(options: Option[], at: number): void {
    const isLeft = (old: Option): boolean =>
      !isDoubtful(old) && !options.some(({ moves }) => sharedLength(moves, old.moves) === old.moves.length);
    const lines = options.map((option) => ({ ...option, ...this.lineOf(option.moves, at) }));
    this.open = [...lines, ...this.open.filter(isLeft)].slice(0, 2 * mostOptions);
    this.dropped ||= options.length === mostOptions && options.every(isDoubtful);
  }

  /** A player has spoken, so all doubts about the game as it now stands are dropped. */
  settle(at = this.lastMatch()): void {
    this.accepted = this.lineOf(this.game.history, at);
    this.open = [];
    this.former = [];
    this.dropped = false;
  }

  /** Some readings are too costly to get wrong, even where play seems to have proven them. */
  private needsConfirming(moves: string[], sight: Sight): boolean {
    const { accepted, game } = this;
    const made = countMade(accepted.moves, moves);
    if (this.dropped && made > mostMovesAfterDropping) return true;
    // A finished game is frozen, so later moves could not correct a tangle that ended it by chance.
    return made > 2 && supposing(game, moves, () => game.result !== null) && !this.isEvident(moves, sight);
  }

  /** A long tangle of moves that fits may do so by chance, while a capture is half made or a piece is in the air. */
  private isEvident(moves: string[], sight: Sight): boolean {
    const { accepted } = this;
    const made = countMade(accepted.moves, moves);
    if (made <= 1) return true;
    if (countMade(moves, accepted.moves) > 0) return false;
    return made === 2 || lastMatch(accepted) < sight.watchedSince || wereMadeInTurn(accepted, moves, sight);
  }

  private distance({ moves }: Line, sight: Sight): number {
    return supposing(this.game, moves, () => differences(livePosition(this.game), sight).count);
  }

  private lineOf(moves: string[], at: number): Line {
    const closest = [...this.open, this.accepted].reduce((best, line) =>
      sharedLength(line.moves, moves) >= sharedLength(best.moves, moves) ? line : best,
    );
    const matchedAt = closest.matchedAt.slice(0, sharedLength(closest.moves, moves) + 1);
    matchedAt[moves.length] = at;
    return { moves, matchedAt };
  }

  private interpretAccepted(interpreter: Interpreter, sight: Sight, matches: boolean): Interpretation {
    const own = interpreter.interpret(this.accepted);
    if (matches) return own;
    const firm = own.doubtful ? [] : own.options;
    const rivals = this.former
      .filter((line) => lastMatch(line) >= sight.watchedSince)
      .flatMap((line) => interpreter.seenFrom(line))
      .filter((rival) => !firm.some((moves) => isReordering(moves, rival)));
    if (rivals.length === 0) return own;
    // With nothing but pieces missing, they are more likely to be in someone's hand.
    const { extra, wrong } = differences(livePosition(this.game), sight);
    if (firm.length === 0 && extra.length + wrong.length === 0)
      return { options: [...own.options, ...rivals], doubtful: true };
    return { options: [...firm, ...rivals], doubtful: false };
  }

  private lookBack(interpreter: Interpreter, sight: Sight): Verdict {
    const { extra, wrong } = differences(livePosition(this.game), sight);
    const moves = !this.game.result && extra.length + wrong.length > 1 && interpreter.rewind();
    if (!moves) return { kind: 'unexplained' };
    // A first move from the opening position shows that a new game was meant, even where there is no screen.
    const anew = moves.length === 0 && this.lastMatch() >= sight.watchedSince;
    return { kind: 'ask', options: [{ moves, provenAt: anew ? 1 : Infinity }], doubtful: !anew };
  }
}
