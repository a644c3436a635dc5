import {
  applyCommand,
  gameOf,
  type MatchCommand,
  type MatchEvent,
  moversOf,
  runClock,
  takebackPly,
} from '@fox-geese/match';
import { ComputerPlayer, computerTurn, type MatchEngine } from '@fox-geese/match/computer';
import { opponent, type Side, sides } from '@fox-geese/rules';
import { reportEngineFailure } from '../engine/computer.ts';
import { Changes } from '../platform/changes.ts';
import { GameFile } from '../storage/game-file.ts';
import { unsaved } from '../storage/games.ts';
import { notify } from '../storage/notices.ts';
import { isOpen, isRecord, nearSide, ownSide, type SavedGame } from '../storage/saved-game.ts';
import { Attendance } from './attendance.ts';
import { t } from './messages.ts';
import type { Round, RoundCommand } from './round.ts';
import { drafts, makeCurrent, rematch } from './start.ts';

/** An instant answer would land before the player's own piece does. */
const LEAST_THOUGHT_MS = 450;
/** The tab in which the player moved answers for the computer. Another steps in only if that one has gone. */
const STAND_IN_MS = 8000;
const TICK_MS = 200;

/** These are chosen in a dialog, under which the game may change. Other stale commands are double taps. */
const deliberate = ['resign', 'agree-draw', 'offer'];

/** A match that this tab owns. It gives the match the time and the computer's answers, and stores it. */
export class LocalRound extends Changes implements Round {
  readonly #file: GameFile;
  readonly #computer: ComputerPlayer;
  readonly attendance = new Attendance(this, (command, now) => this.#apply(command, now));
  #near: Side;
  /** The game as it stood before each undo, the latest last. */
  #undone: Pick<SavedGame, 'moves' | 'clock'>[] = [];
  /** Whether the library has it, or would have if storage worked. */
  #stored: boolean;
  #dismissFailure?: () => void;

  /** Plays until `signal` aborts, which stops the clock. */
  constructor(
    saved: SavedGame,
    engine: MatchEngine,
    private readonly signal: AbortSignal,
  ) {
    super();
    this.#near = nearSide(saved);
    this.#stored = saved.revision > 0;
    this.#computer = new ComputerPlayer(engine);
    this.#file = new GameFile(saved, {
      written: (copied) => {
        if (copied) notify(t('copied'));
        this.#changed();
      },
      followed: () => {
        this.#undone = [];
        this.#stored = true;
        this.#attend(STAND_IN_MS);
        this.#changed();
      },
    });
    this.#file.follow(signal);
    // The second of two games is part of a match that has begun.
    if (!this.#stored && saved.pair?.first) this.keep();
    this.attendance.setInView(true);
    this.#attend();
    this.#changed();
    const timer = saved.clock ? setInterval(() => this.attendance.tick(), TICK_MS) : undefined;
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      this.send({ type: 'pause' });
      this.#computer.stop();
      this.#dismissFailure?.();
    });
  }

  get match(): SavedGame {
    return this.#file.saved;
  }

  get you(): Side[] {
    return isRecord(this.match) ? [] : sides.filter((side) => this.match.players[side].kind === 'here');
  }

  get now(): number {
    return this.attendance.now;
  }

  /** Whether the library would give it back after a reload. */
  get isSafe(): boolean {
    return this.#stored && !unsaved.has(this.match.id);
  }

  allows(type: RoundCommand['type']): boolean {
    const { match } = this;
    if (this.you.length === 0) return false;
    if (type === 'takeback') return this.#mayUndo();
    if (type === 'next-game') return match.outcome !== null && (match.mode !== 'link' || !!ownSide(match));
    return isOpen(match) && (type !== 'redo' || this.#undone.length > 0);
  }

  /** Against someone elsewhere, a player can take back only what they did last themselves. */
  #mayUndo(): boolean {
    const { match } = this;
    const ply = takebackPly(match);
    const own = ownSide(match);
    if (ply === undefined || !own || match.players[opponent(own)].kind === 'computer')
      return ply !== undefined;
    return ply < match.moves.length ? moversOf(match)[ply] === own : match.outcome?.winner === opponent(own);
  }

  send(command: RoundCommand): void {
    if (command.type !== 'redo' && command.type !== 'next-game')
      this.#apply(command as MatchCommand, this.now);
    else if (!this.allows(command.type)) return;
    else if (command.type === 'redo') this.#redo(command);
    else rematch(this.match, this.#near);
  }

  turnTo(side: Side): void {
    this.#near = side;
    // Merely looking must not bring an old game to the top of the library.
    if (isOpen(this.match)) this.#save({}, []);
  }

  keep(changes: Partial<SavedGame> = {}): void {
    this.#stored = true;
    this.#file.change(changes);
    this.#changed();
  }

  #apply(command: MatchCommand, now: number): void {
    const before = this.match;
    if (this.you.length === 0) return;
    const { match, events, refusal } = applyCommand(before, command, now);
    if (refusal?.code === 'stale' && deliberate.includes(command.type)) notify(t('stale'));
    if (match === before) return;
    if (command.type === 'takeback' && match.moves.length < before.moves.length)
      this.#undone.push({ moves: before.moves, clock: before.clock && runClock(before.clock, null, now) });
    else if (command.type === 'move' && !refusal) this.#undone = [];
    const annotations = before.annotations?.filter(({ ply }) => ply <= match.moves.length);
    this.#save({ ...match, annotations }, events);
  }

  /** The times come back with the moves. */
  #redo({ at }: RoundCommand): void {
    const { moves, clock } = this.#undone[this.#undone.length - 1];
    const { match, events, refusal } = applyCommand(this.match, { type: 'correct', moves, at }, this.now);
    if (refusal) return;
    this.#undone.pop();
    const running = match.outcome ? null : gameOf(match).turn;
    this.#save({ ...match, clock: clock && runClock(clock, running, this.now) }, events);
  }

  #save(changes: Partial<SavedGame>, events: MatchEvent[]): void {
    const next = { ...this.match, ...changes, orientation: this.#near };
    const byPerson = (side: Side): boolean => next.players[side].kind !== 'computer';
    const acted = events.some(
      (event) => event.type === 'result' || (event.type === 'move' && byPerson(event.side)),
    );
    if (next.mode === 'link' && events.length > 0) next.unsent = true;
    // The library gets no game in which no person has moved, unless a friend or another game depends on it.
    this.#stored =
      (this.#stored || acted) &&
      (next.mode === 'link' || next.pair !== null || moversOf(next).some(byPerson));
    if (this.#stored) this.#file.change(next);
    else this.#file.changeUnstored(next);
    this.#attend();
    this.#changed();
  }

  #changed(): void {
    const { match } = this;
    if (this.isSafe) drafts.delete(match.id);
    else drafts.set(match.id, match);
    if (isOpen(match) && this.you.length > 0 && !this.signal.aborted) makeCurrent(match, this.#stored);
    this.announce();
  }

  async #attend(leastMs = LEAST_THOUGHT_MS): Promise<void> {
    const turn = isOpen(this.match) && !this.signal.aborted ? computerTurn(this.match) : undefined;
    const thought = this.#computer.attend(turn, leastMs);
    if (!this.#computer.failure) this.#dismissFailure?.();
    const answer = await thought;
    // The game may have been given a new id meanwhile, as a copy.
    if (answer?.type !== 'failed')
      return answer && this.send({ ...answer, at: { ...answer.at, match: undefined } });
    this.#dismissFailure = reportEngineFailure();
    // The computer is not to lose on time for that.
    this.send({ type: 'pause' });
  }
}
