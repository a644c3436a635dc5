import {
  Game,
  type GameOptions,
  lastMoveDetail,
  type MoveDetail,
  type RulesError,
  sharedLength,
} from '@fox-geese/rules';
import { listFrom, refusalOf } from './input.ts';

export interface LineSettings {
  variant?: string | null;
  position?: string | null;
  ply?: number | null;
}

/** The game on show. It is the same object until that game changes; the `Game` in it may then be changed too. */
export interface Shown {
  game: Game;
  /** The variant and the start position together. */
  start: string;
  moves: readonly string[];
  lastMove: MoveDetail | undefined;
}

export interface ResolvedLine {
  /** The game up to `ply`, or as much of it as is valid. */
  shown: Shown;
  /** What the rules say against the variant or a move, which is then `input`, or against the position. */
  refusal?: { error: RulesError; input: unknown };
}

/** Takes back and plays only as many moves as it must for the game to have these. */
function steer(game: Game, moves: readonly string[]): void {
  const { history } = game;
  const kept = sharedLength(history, moves);
  for (const _ of history.slice(kept)) game.undo();
  for (const move of moves.slice(kept)) game.play(move);
}

/**
 * Turns a board's settings and moves, or its host's game, into the game on show. It looks at them only when asked,
 * and all together, so the order in which they were set does not matter.
 */
export class GameLine {
  /** The game of a host that owns it. A `Game` is read where it stands, and never changed. */
  hostGame?: Game | (GameOptions & { variant: string });
  #moves: string[] = [];
  /** The start from which the moves were played on the board, if they were. They do not outlive it. */
  #playedFrom?: string;
  /** What was last asked for, the game that was made for it, and the answer. */
  #request = '';
  #own?: { start: string; game: Game };
  #resolved?: ResolvedLine;

  /** `ownId` gives the game that the page has described, if it has. */
  constructor(
    private readonly settings: LineSettings,
    private readonly ownId = (): string | undefined => undefined,
  ) {}

  /** All the moves, also those beyond `ply`. */
  get moves(): string[] {
    return [...this.#data().moves];
  }

  setMoves(moves: string[], played: boolean): void {
    this.#moves = moves;
    this.#playedFrom = played ? String(this.#start()) : undefined;
  }

  /** Lets go of moves that were played from another start, so that they do not come back with it. */
  dropStaleMoves(): void {
    if (this.#isStale()) this.setMoves([], false);
  }

  /** Works out the game on show, unless nothing has changed since it last did. */
  resolve(): ResolvedLine {
    const { variant, position, moves } = this.#data();
    const ply = Math.max(0, Number.parseInt(`${this.settings.ply}`, 10));
    const given = this.hostGame instanceof Game && !(ply < moves.length) ? this.hostGame : undefined;
    const request = [variant, position, ply, ...moves].join('\n');
    const last = this.#resolved;
    // A program may define a game after it has named it.
    const isSettled = request === this.#request && last?.refusal?.error.code !== 'variant';
    if (last && isSettled && last.shown.game === (given ?? this.#own?.game)) return last;
    this.#request = request;
    const refusal = given ? undefined : this.#follow(variant || undefined, position || undefined, moves, ply);

    const game = given ?? (this.#own?.game as Game);
    const start = `${game.variant} ${game.start}`;
    const { history } = game;
    const isSame = start === last?.shown.start && String(history) === String(last.shown.moves);
    const shown = isSame
      ? Object.assign(last.shown, { game })
      : { game, start, moves: history, lastMove: lastMoveDetail(game) };
    this.#resolved = { shown, refusal };
    return this.#resolved;
  }

  #start(): [variant?: string | null, position?: string | null] {
    const { variant, position } = this.settings;
    const own = this.ownId();
    return [own && !`${variant}`.startsWith(`${own}:`) ? own : variant, position];
  }

  #isStale(): boolean {
    return this.#playedFrom !== undefined && this.#playedFrom !== String(this.#start());
  }

  #data(): { variant?: string | null; position?: string | null; moves: string[] } {
    const host = this.hostGame;
    if (host) {
      // Not `instanceof`: the game may come from another copy of the library.
      const data = (host as Game).toJSON?.() ?? host;
      return { ...data, moves: listFrom(data.moves).map(String) };
    }
    const [variant, position] = this.#start();
    return { variant, position, moves: this.#isStale() ? [] : this.#moves };
  }

  /** Brings the line's own game to `ply`, or as far as it is valid. Moves beyond `ply` are checked too. */
  #follow(
    variant: string | undefined,
    position: string | undefined,
    moves: string[],
    ply: number,
  ): ResolvedLine['refusal'] {
    const start = `${variant}\n${position}`;
    let game = this.#own?.start === start ? this.#own.game : undefined;
    let valid = Boolean(game);
    const error = refusalOf(() => {
      if (!game) {
        // Step by step, so that whatever comes before a fault is still shown.
        game = new Game(variant);
        if (position) game = new Game(variant, { position });
        valid = true;
      }
      steer(game, moves);
    });
    game ??= new Game();
    const input = valid ? moves[game.history.length] : variant;
    if (ply < moves.length) steer(game, game.history.slice(0, ply));
    this.#own = { start: valid ? start : '', game };
    return error && { error, input };
  }
}
