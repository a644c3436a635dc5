import {
  applyCommand,
  gameOf,
  type MatchCommand,
  type MatchEvent,
  type MatchRefusal,
  moversOf,
  type Stamp,
  takebackPly,
} from '@fox-geese/match';
import { ComputerPlayer, computerTurn, type MatchEngine } from '@fox-geese/match/computer';
import { type Game, opponent, type Side } from '@fox-geese/rules';
import { reportEngineFailure } from '../engine/computer.ts';
import { GameFile } from '../storage/game-file.ts';
import { unsaved } from '../storage/games.ts';
import { isOpen, isRecord, type SavedGame } from '../storage/saved-game.ts';
import { lastAttended, leftAt, noteAttendance } from './attendance.ts';
import { nearSide, ownSide } from './sides.ts';

/** An instant answer would land before the player's own piece does. */
const LEAST_THOUGHT_MS = 450;
/** The tab in which the player moved answers for the computer. Another steps in only if that one has gone. */
const STAND_IN_MS = 8000;
const NOTE_EVERY_MS = 1000;

export interface MatchListener {
  /** With no events when only the clock, the view or another tab has changed it. */
  changed(events: MatchEvent[]): void;
  /** A write has ended. `copied` means that another tab had changed the game, so this one now has a new id. */
  written(copied: boolean): void;
}

/** A match that is open on a screen. It gives the match the time and the computer's answers, and stores it. */
export class MatchSession {
  /** The side at the bottom of the board. */
  near: Side;
  readonly #file: GameFile;
  readonly #computer: ComputerPlayer;
  /** The moves as they stood before each undo, the latest last. */
  #undone: string[][] = [];
  /** Whether the library has it, or would have if storage worked. */
  #stored: boolean;
  #inView = true;
  #notedAt = 0;
  #dismissFailure?: () => void;

  constructor(
    saved: SavedGame,
    engine: MatchEngine,
    private readonly listener: MatchListener,
  ) {
    this.near = nearSide(saved);
    this.#stored = saved.revision > 0;
    this.#computer = new ComputerPlayer(engine);
    this.#file = new GameFile(saved, {
      written: (copied) => listener.written(copied),
      followed: () => {
        this.#undone = [];
        this.#stored = true;
        this.#attend(STAND_IN_MS);
        listener.changed([]);
      },
    });
  }

  get saved(): SavedGame {
    return this.#file.saved;
  }

  get game(): Game {
    return gameOf(this.saved);
  }

  /** Whether the library would give it back after a reload. */
  get isSafe(): boolean {
    return this.#stored && !this.isRefused;
  }

  /** Whether it should be in the library, and storage would not take it. */
  get isRefused(): boolean {
    return unsaved.has(this.saved.id);
  }

  /** Against someone elsewhere, a player can take back only what they did last themselves. */
  get canUndo(): boolean {
    const { saved } = this;
    const ply = isRecord(saved) ? undefined : takebackPly(saved);
    const own = ownSide(saved);
    if (ply === undefined || !own || saved.players[opponent(own)].kind === 'computer')
      return ply !== undefined;
    return ply < saved.moves.length ? moversOf(saved)[ply] === own : saved.outcome?.winner === opponent(own);
  }

  get canRedo(): boolean {
    return isOpen(this.saved) && this.#undone.length > 0;
  }

  /** Plays until `signal` aborts, which stops the clock. */
  start(signal: AbortSignal): void {
    this.#file.follow(signal);
    this.setInView(true);
    this.#attend();
    signal.addEventListener('abort', () => {
      this.send({ type: 'pause' });
      this.#computer.stop();
      this.#dismissFailure?.();
    });
  }

  /** Returns why the command was refused, if it was. A record takes none. */
  send(command: MatchCommand, now = this.#now()): MatchRefusal | undefined {
    const before = this.saved;
    if (isRecord(before)) return { code: 'over' };
    const { match, events, refusal } = applyCommand(before, command, now);
    if (match === before) return refusal;
    if (command.type === 'takeback' && match.moves.length < before.moves.length)
      this.#undone.push(before.moves);
    else if (command.type === 'move' && !refusal) this.#undone = [];
    const annotations = before.annotations?.filter(({ ply }) => ply <= match.moves.length);
    this.#save({ ...match, annotations }, events);
    return refusal;
  }

  redo(at?: Stamp): void {
    const moves = this.#undone.at(-1);
    if (moves && this.canRedo && !this.send({ type: 'correct', moves, at })) this.#undone.pop();
  }

  flip(): void {
    this.near = opponent(this.near);
    // Merely looking must not bring an old game to the top of the library.
    if (isOpen(this.saved)) this.#save({}, []);
    else this.listener.changed([]);
  }

  /** Stores the game now, whether or not anyone has moved. */
  keep(changes: Partial<SavedGame> = {}): void {
    this.#stored = true;
    this.#file.change(changes);
    this.listener.changed([]);
  }

  /** Call it several times a second, while the board is in view. */
  tick(): void {
    if (!this.#inView || !this.saved.clock?.running) return;
    const now = Date.now();
    // The device's own time was set back.
    if (now < this.#notedAt) {
      this.send({ type: 'pause' }, this.#notedAt);
      this.send({ type: 'resume' });
    }
    if (Math.abs(now - this.#notedAt) >= NOTE_EVERY_MS) this.#note(now);
    this.send({ type: 'tick' });
  }

  setInView(inView: boolean): void {
    const now = Date.now();
    const left = inView ? leftAt(this.saved, now) : undefined;
    const wasInView = this.#inView;
    this.#inView = inView;
    if (left !== undefined) this.send({ type: 'pause' }, left);
    if (this.saved.clock && (inView || wasInView)) this.#note(now);
  }

  #note(now: number): void {
    this.#notedAt = now;
    noteAttendance(this.saved, now);
  }

  /** Time stands still for a board that is out of view. */
  #now(): number {
    return (!this.#inView && lastAttended(this.saved)) || Date.now();
  }

  #save(changes: Partial<SavedGame>, events: MatchEvent[]): void {
    const next = { ...this.saved, ...changes, orientation: this.near };
    const byPerson = (side: Side): boolean => next.players[side].kind !== 'computer';
    const acted = events.some(
      (event) => event.type === 'result' || (event.type === 'move' && byPerson(event.side)),
    );
    // The library gets no game in which no person has moved, unless it has been sent to someone.
    this.#stored =
      (this.#stored && next.mode === 'link') || ((this.#stored || acted) && moversOf(next).some(byPerson));
    if (this.#stored) this.#file.change(next);
    else this.#file.changeUnstored(next);
    this.#attend();
    this.listener.changed(events);
  }

  async #attend(leastMs = LEAST_THOUGHT_MS): Promise<void> {
    const turn = isOpen(this.saved) ? computerTurn(this.saved) : undefined;
    const thought = this.#computer.attend(turn, leastMs);
    if (!this.#computer.failure) this.#dismissFailure?.();
    const answer = await thought;
    if (answer?.type === 'failed') {
      this.#dismissFailure = reportEngineFailure();
      // The computer is not to lose on time for that.
      this.send({ type: 'pause' });
    }
    // The game may have been given a new id meanwhile, as a copy.
    else if (answer) this.send({ ...answer, at: { ...answer.at, match: undefined } });
  }
}
