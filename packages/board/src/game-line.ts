import {
  Game,
  type GameOptions,
  isKnownGame,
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

/** What the rules say against the variant or a move, which is then `input`, or against the position. */
interface Rejection {
  error: RulesError;
  input: unknown;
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
  /** Whether the moves were last changed on the board, in which case they do not outlive their start. */
  #played = false;
  #settingsStart = '';
  /** What was last asked for, and the start of the game that was made for it. */
  #request = '';
  #own?: { start: string; game: Game };
  #shown!: Shown;
  #refusal?: Rejection;
  readonly #settings: LineSettings;
  readonly #ownId: () => string | undefined;

  /** `ownId` gives the game that the page has described, if it has. */
  constructor(settings: LineSettings, ownId = (): string | undefined => undefined) {
    this.#settings = settings;
    this.#ownId = ownId;
  }

  /** All the moves, also those beyond `ply`. */
  get moves(): string[] {
    return [...this.#data().moves];
  }

  /** The game up to `ply`, or as much of it as is valid. */
  get shown(): Shown {
    this.#resolve();
    return this.#shown;
  }

  /** What is wrong with the variant, the position or the moves. */
  get refusal(): Rejection | undefined {
    this.#resolve();
    return this.#refusal;
  }

  setMoves(moves: string[], played: boolean): void {
    if (played) this.#data();
    this.#moves = moves;
    this.#played = played;
  }

  #data(): { variant?: string | null; position?: string | null; moves: string[] } {
    const host = this.hostGame;
    if (host) {
      // Not `instanceof`: the game may come from another copy of the library.
      const data = (host as Game).toJSON?.() ?? host;
      return { ...data, moves: listFrom(data.moves).map(String) };
    }
    const { variant: named, position } = this.#settings;
    const own = this.#ownId();
    const variant = own && !`${named}`.startsWith(`${own}:`) ? own : named;
    const start = `${variant || ''}\n${position || ''}`;
    if (start !== this.#settingsStart && this.#played) this.#moves = [];
    this.#settingsStart = start;
    return { variant, position, moves: this.#moves };
  }

  #resolve(): void {
    const { variant, position, moves } = this.#data();
    const ply = Math.max(0, Number.parseInt(`${this.#settings.ply}`, 10));
    const given = this.hostGame instanceof Game && !(ply < moves.length) ? this.hostGame : undefined;
    // A program may define a game after it has named it.
    const request = [variant, variant && isKnownGame(`${variant}`), position, ply, ...moves].join('\n');
    if (request === this.#request && this.#shown.game === (given ?? this.#own?.game)) return;
    this.#request = request;
    this.#refusal = given ? undefined : this.#follow(variant || undefined, position || undefined, moves, ply);

    const game = given ?? (this.#own?.game as Game);
    const start = `${game.variant} ${game.start}`;
    const { history } = game;
    if (start === this.#shown?.start && String(history) === String(this.#shown.moves))
      this.#shown.game = game;
    else this.#shown = { game, start, moves: history, lastMove: lastMoveDetail(game) };
  }

  /** Brings the line's own game to `ply`, or as far as it is valid. Moves beyond `ply` are checked too. */
  #follow(
    variant: string | undefined,
    position: string | undefined,
    moves: string[],
    ply: number,
  ): Rejection | undefined {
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
