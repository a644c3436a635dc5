import type { Coach, Refutation } from '@fox-geese/engine/client';
import { copyGame, type Game, type GameData, type Side } from '@fox-geese/rules';
import type { Sentence } from '@fox-geese/text';
import { originOf } from '../../ui/find-position.ts';
import { PACE_MS, pause, playOut } from '../show-why.ts';
import type { Judge, Marking } from './judges.ts';

export type DrillState =
  | { phase: 'asking'; help?: 'piece' | 'move'; slower?: string; refused?: Sentence }
  | { phase: 'waiting' }
  | { phase: 'wrong'; move: string; refutation: Refutation; shown: boolean }
  | { phase: 'solved' }
  | { phase: 'failed'; error: unknown };

/** The squares of the pieces that can move. A placement has none. */
export const movablePieces = (game: Game): string[] =>
  [...new Set(game.moves().map(originOf))].filter((square) => !/^(@|pass)/.test(square));

/** One exercise: it has the learner's moves judged, answers them, and shows why a wrong one fails. */
export class Drill {
  state: DrillState = { phase: 'waiting' };
  /** The game on the board. */
  game: Game;
  readonly side: Side;
  /** Of the position in which the learner was last asked to move. */
  marking?: Marking;
  /** Whether the learner has gone wrong or had help. */
  flawed = false;
  #asked: GameData;
  #work = new AbortController();

  constructor(
    private readonly start: GameData,
    private readonly judge: Judge,
    private readonly coach: Pick<Coach, 'refute'>,
    private readonly changed: () => void,
    private readonly paceMs = PACE_MS,
  ) {
    this.#asked = start;
    this.game = copyGame(start);
    this.side = this.game.turn;
  }

  /** Whether the learner has yet to get past the first move. */
  get atStart(): boolean {
    return this.#asked.moves.length === this.start.moves.length;
  }

  /** Asks for a move: at first, and again after a wrong one. */
  ask(): Promise<void> {
    this.game = copyGame(this.#asked);
    return this.#run((signal) => this.#askHere(signal));
  }

  async answer(move: string): Promise<void> {
    const { game, marking, judge } = this;
    if (this.state.phase !== 'asking' || !marking) return;
    if (marking.slower.includes(move)) return this.#enter({ phase: 'asking', slower: move });
    const right = marking.right.includes(move);
    this.flawed ||= !right;
    game.play(move);
    await this.#run(async (signal) => {
      if (!right) {
        const refutation = await this.coach.refute(game, { demand: marking.demand, signal });
        return { phase: 'wrong', move, refutation, shown: false };
      }
      if (!judge.playsOn(game)) return { phase: 'solved' };
      while (!game.result && game.turn !== this.side) {
        const [reply] = await Promise.all([judge.reply(game, signal), pause(this.paceMs)]);
        signal.throwIfAborted();
        game.play(reply);
        this.changed();
      }
      return game.result ? { phase: 'solved' } : this.#askHere(signal);
    });
  }

  /** Notes why the board refused a move or, with no reason, that the learner has gone on. */
  refuse(refused?: Sentence): void {
    if (this.state.phase === 'asking') this.#enter({ ...this.state, refused });
  }

  /** Points out the piece to move, and then the move. */
  hint(): void {
    if (this.state.phase !== 'asking') return;
    this.flawed = true;
    // Pointing out the only piece that can move would be no help.
    const isObvious = movablePieces(this.game).length <= 1;
    this.#enter({ phase: 'asking', help: this.state.help || isObvious ? 'move' : 'piece' });
  }

  /** Plays out the refutation of a wrong move. */
  async showWhy(): Promise<void> {
    if (this.state.phase !== 'wrong' || this.state.shown) return;
    const state = { ...this.state, shown: true };
    await this.#run(async (signal) => {
      await playOut(this.game, state.refutation.line, this.changed, signal, this.paceMs);
      return state;
    }, state);
  }

  stop(): void {
    this.#work.abort();
  }

  async #askHere(signal: AbortSignal): Promise<DrillState> {
    this.#asked = this.game.toJSON();
    const marking = await this.judge.mark(this.game, signal);
    signal.throwIfAborted();
    this.marking = marking;
    return { phase: 'asking' };
  }

  /** Drops whatever was under way, and does `work` to reach the next state. */
  async #run(
    work: (signal: AbortSignal) => Promise<DrillState>,
    meanwhile: DrillState = { phase: 'waiting' },
  ): Promise<void> {
    this.stop();
    this.#work = new AbortController();
    const { signal } = this.#work;
    this.#enter(meanwhile);
    const next = await work(signal).catch((error): DrillState => ({ phase: 'failed', error }));
    if (!signal.aborted) this.#enter(next);
  }

  #enter(state: DrillState): void {
    this.state = state;
    this.changed();
  }
}
