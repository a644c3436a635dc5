import { copyGame, type Game, type GameData, opponent, type Side, type Winner } from '@fox-geese/rules';
import { stampOf } from './match.ts';
import { gameOf } from './played.ts';
import type { Match, Stamp } from './schema.ts';

type Prospects = { winner?: Winner; score: number };

/** As much of an engine as a match needs. */
export interface MatchEngine {
  chooseMove(game: Game, options: { level: number; signal: AbortSignal }): Promise<string>;
  /** For the offer of a draw, which it otherwise never takes. `score` is for the side to move. */
  analyse?(game: Game, options: { timeMs: number; signal: AbortSignal }): Promise<Prospects>;
}

/** Where the game is not solved, the computer takes a draw once its score, from -1 to 1, has fallen to this. */
const DRAW_SCORE = -0.1;
const GLANCE_MS = 700;

const wantsDraw = ({ winner, score }: Prospects, turn: Side, side: Side): boolean =>
  winner ? winner !== side : (turn === side ? score : -score) <= DRAW_SCORE;

/** What the computer has to think about. */
export interface ComputerTurn {
  game: GameData;
  level: number;
  /** Its side, when it is to answer the offer of a draw rather than move. */
  offeredDraw?: Side;
  at?: Stamp;
}

/** A command for the match, or why there is none. */
export type ComputerAnswer =
  | { type: 'choose'; move: string; at?: Stamp }
  | { type: 'accept' | 'decline'; kind: 'draw'; side: Side; at?: Stamp }
  | { type: 'failed'; error: Error };

/** What a match is waiting for the computer to do, if anything. */
export function computerTurn(match: Match): ComputerTurn | undefined {
  const { variant, position, moves, offer, outcome, chosen } = match;
  const asked = offer?.kind === 'draw' && offer.status === 'open' ? opponent(offer.by) : undefined;
  const offeredDraw = asked && match.players[asked].kind === 'computer' ? asked : undefined;
  const player = match.players[offeredDraw ?? gameOf(match).turn];
  if (outcome || player.kind !== 'computer' || (chosen && !offeredDraw)) return undefined;
  return { game: { variant, position, moves }, level: player.level, offeredDraw, at: stampOf(match) };
}

/** Keeps the computer thinking about the present turn, and about no other. */
export class ComputerPlayer {
  /** Why the present turn got no answer. It is not tried again until after `stop`. */
  failure?: Error;
  #search?: { key: string; controller: AbortController; running: boolean };

  constructor(private readonly engine: MatchEngine) {}

  get thinking(): boolean {
    return this.#search?.running ?? false;
  }

  /**
   * Call this after every change. It starts or cancels a search, and resolves with its answer, no sooner than
   * `leastMs`. It resolves with nothing if the turn has passed by then, or if an earlier call has it in hand.
   */
  async attend(turn: ComputerTurn | undefined, leastMs = 0): Promise<ComputerAnswer | undefined> {
    const key = JSON.stringify(turn);
    if (key === this.#search?.key) return undefined;
    this.stop();
    if (!turn) return undefined;
    const search = { key, controller: new AbortController(), running: true };
    const { signal } = search.controller;
    this.#search = search;
    const [answer] = await Promise.all([
      this.#think(turn, signal),
      leastMs > 0 && new Promise((resolve) => setTimeout(resolve, leastMs)),
    ]);
    if (signal.aborted) return undefined;
    search.running = false;
    if (answer.type === 'failed') this.failure = answer.error;
    return answer;
  }

  stop(): void {
    this.#search?.controller.abort();
    this.#search = this.failure = undefined;
  }

  async #think(turn: ComputerTurn, signal: AbortSignal): Promise<ComputerAnswer> {
    const { level, offeredDraw, at } = turn;
    try {
      const game = gameOf(turn.game);
      if (offeredDraw) {
        const prospects = await this.engine.analyse?.(copyGame(game), { timeMs: GLANCE_MS, signal });
        const accepts = prospects && wantsDraw(prospects, game.turn, offeredDraw);
        return { type: accepts ? 'accept' : 'decline', kind: 'draw', side: offeredDraw, at };
      }
      const move = await this.engine.chooseMove(copyGame(game), { level, signal });
      // An illegal move is the engine's failure, not the match's to refuse.
      copyGame(game).play(move);
      return { type: 'choose', move, at };
    } catch (error) {
      return { type: 'failed', error: error instanceof Error ? error : new Error(String(error)) };
    }
  }
}
