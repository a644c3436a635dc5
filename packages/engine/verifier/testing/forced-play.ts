// What a side can force within so many plies: minimax over `Game`, which alone says how and when a game ends.
import type { Game, Side } from '@fox-geese/rules';

/** In this many plies, no position that has stood only once can stand twice more. */
const TOO_SOON = 4;

/**
 * The games in which repeating can win. In the rest it draws, and a quickest win visits no position twice, so it does
 * not matter which have stood once.
 */
const STALLING_WINS = /^(hare-and-hounds|schapendief)/;

export class ForcedPlay {
  /** The positions that the game has been in, up to the one before this. */
  private readonly line: string[] = [];
  /** By position: the fewest plies known to be enough or, negated, the most known to be too few. */
  private readonly known = new Map<string, number>();
  /** With more plies left than this, the way to a position always matters. */
  private readonly mostKept: number;
  /** By plies left: the moves that have settled positions, the latest first. Trying them first only saves time. */
  private readonly settlers: string[][] = [];

  /** `game` must be only a few moves old, far from the limit on moves without progress. */
  constructor(
    private readonly game: Game,
    private readonly side: Side,
    /** Whether a capture will do as well as a win, and whether a placement and the move after it count as one. */
    private readonly terms: { orCapture?: boolean; inTurns?: boolean } = {},
  ) {
    this.mostKept = STALLING_WINS.test(game.variant) ? TOO_SOON : Infinity;
    const moves = game.history;
    for (const _ of moves) game.undo();
    for (const move of moves) {
      this.line.push(game.position);
      game.play(move);
    }
  }

  /** The moves after which the side has its way, within `plies` that count the move. */
  after(plies: number, moves = this.game.moves()): string[] {
    this.line.push(this.game.position);
    const forced = moves.filter((move) => plies > 0 && this.follows(move, plies, false));
    this.line.pop();
    return forced;
  }

  /** Once the line has `looped`, the way to a position matters, so nothing is looked up or kept. */
  private follows(move: string, plies: number, looped: boolean): boolean {
    const { game, side } = this;
    if (this.terms.orCapture && game.turn === side && move.includes('x')) return true;
    const mover = game.turn;
    game.play(move);
    const left = this.terms.inTurns && game.turn === mover ? plies : plies - 1;
    const forced = game.result
      ? game.result.winner === side
      : left > 0 && this.isForced(left, looped || move === 'pass');
    game.undo();
    return forced;
  }

  private isForced(plies: number, loopedBefore: boolean): boolean {
    const { game, line, known } = this;
    const { position } = game;
    const looped = loopedBefore || line.includes(position);
    const isKept = !looped && plies <= this.mostKept;
    const bound = (isKept && known.get(position)) || 0;
    if (bound > 0 ? plies >= bound : plies <= -bound) return bound > 0;

    const wanted = game.turn === this.side;
    // A win that is quicker than need be is far cheaper to show.
    if (wanted && plies > 2 && this.isForced(plies - 2, loopedBefore)) return true;
    const moves = game.moves();
    const settlers = this.settlers[plies] ?? [];
    const settles = (move: string): boolean => this.follows(move, plies, looped) === wanted;
    line.push(position);
    const settling =
      settlers.find((move) => moves.includes(move) && settles(move)) ??
      moves.find((move) => !settlers.includes(move) && settles(move));
    line.pop();
    if (settling && settling !== settlers[0])
      this.settlers[plies] = [settling, ...settlers.filter((move) => move !== settling)].slice(0, 6);
    const forced = (settling !== undefined) === wanted;
    if (isKept) known.set(position, forced ? plies : -plies);
    return forced;
  }
}
