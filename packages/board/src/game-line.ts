import { copyGame, Game, type GameOptions, orRefusal, type RulesError, sharedLength } from '@fox-geese/rules';
import type { FoxGeeseBoard } from './board.ts';
import { listFrom } from './input.ts';

export type HostGame = Game | (GameOptions & { variant: string });

export type LineSettings = Partial<Pick<FoxGeeseBoard, 'variant' | 'position' | 'ply'>>;

export interface ResolvedLine {
  /** The game up to `ply`, or as much of it as is valid. It is never changed, and replaced only by another game. */
  game: Game;
  /** What the rules say against the variant or a move, which is then `input`, or against the position. */
  refusal?: { error: RulesError; input: unknown };
}

/** The variant and the start position together. */
export const originOf = ({ variant, start }: Game): string => `${variant} ${start}`;

/** Plays as much of a game as is valid. The moves that `known` has made already are not played again. */
function playThrough({ variant, position }: LineSettings, moves: string[], known?: Game): ResolvedLine {
  let game: Game | undefined;
  let input = variant;
  const error = orRefusal(() => {
    // Step by step, so that whatever comes before a fault is still shown.
    game = new Game(variant || undefined);
    if (position) game = new Game(game.variant, { position });
    if (known && originOf(known) === originOf(game))
      game = copyGame(known, sharedLength(known.history, moves));
    for (input of moves.slice(game.history.length)) game.play(input);
  });
  return { game: game ?? new Game(), refusal: error ? { error, input } : undefined };
}

/**
 * Turns a board's settings and moves, or its host's game, into the game on show. It looks at them only when asked,
 * and all together, so the order in which they were set does not matter.
 */
export class GameLine {
  /** The game of a host that owns it. It is read where it stands, and never changed. */
  hostGame?: HostGame;
  /** The game that the page has described, if it has. */
  ownId?: string;
  #moves: string[] = [];
  /** The start from which the moves were played on the board, if they were. They do not outlive it. */
  #playedFrom?: string;
  /** The last answer, with what it was to, and its game with the moves beyond `ply`. */
  #last?: ResolvedLine & { request: string; whole: Game };

  constructor(private readonly settings: LineSettings) {}

  /** All the moves, also those beyond `ply`. */
  get moves(): string[] {
    const given = this.hostGame ? this.#hostData().moves : this.#isStale() ? [] : this.#moves;
    return listFrom(given).map(String);
  }

  setMoves(moves: string[], played: boolean): void {
    this.#moves = moves;
    this.#playedFrom = played ? JSON.stringify(this.#start()) : undefined;
  }

  /** Lets go of moves that were played from another start, so that they do not come back with it. */
  dropStaleMoves(): void {
    if (this.#isStale()) this.setMoves([], false);
  }

  /** Works out the game on show, unless nothing has changed since it last did. Moves beyond `ply` are checked too. */
  resolve(): ResolvedLine {
    const { hostGame, moves } = this;
    const start = hostGame ? this.#hostData() : this.#start();
    const ply = Math.max(0, Number.parseInt(`${this.settings.ply}`, 10));
    const request = [start.variant, start.position, ply, ...moves].join('\n');
    const last = this.#last;
    // A program may define a game after it has named it.
    if (request === last?.request && last.refusal?.error.code !== 'variant') return last;
    const known = hostGame instanceof Game ? hostGame : last?.whole;
    const { game: whole, refusal } = playThrough(start, moves, known);
    const game = ply < moves.length ? copyGame(whole, ply) : whole;
    const isSame = last && JSON.stringify(game) === JSON.stringify(last.game);
    this.#last = { request, whole, refusal, game: isSame ? last.game : game };
    return this.#last;
  }

  #start(): LineSettings {
    const { ownId, settings } = this;
    const variant = ownId && !`${settings.variant}`.startsWith(`${ownId}:`) ? ownId : settings.variant;
    return { variant: variant || undefined, position: settings.position || undefined };
  }

  #isStale(): boolean {
    return this.#playedFrom !== undefined && this.#playedFrom !== JSON.stringify(this.#start());
  }

  /** Not by `instanceof`: the game may come from another copy of the library. */
  #hostData(): LineSettings & GameOptions {
    return (this.hostGame as Game).toJSON?.() ?? this.hostGame;
  }
}
