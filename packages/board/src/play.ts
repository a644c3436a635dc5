import { type Game, lastMoveDetail, type MoveDetail, makeSquare, orRefusal } from '@fox-geese/rules';
import { inEnglish } from '@fox-geese/text';
import { emit } from './dom.ts';
import { originOf } from './game-line.ts';
import type { HandInput } from './hand.ts';
import { sentence } from './messages.ts';
import { MoveEntry } from './move-entry.ts';
import type { Stage } from './stage.ts';
import { describeChange, describeSelection, statusOf } from './status.ts';
import type { MoveEventDetail } from './types.ts';

/** How long a proposed move stays on show while the host has not taken it. */
const PROPOSAL_MS = 500;

/** Makes or proposes a board's moves, whoever asks, and tells the page and screen readers what happened. */
export class BoardPlay {
  entry!: MoveEntry;
  /** The last move of the game that the user sees, which is the entry's. */
  lastMove?: MoveDetail;

  constructor(private readonly stage: Stage) {}

  /** Catches up with the game on show. Gives the move to animate, if just one led there. */
  follow(game: Game, userMayMove: boolean): MoveDetail | undefined {
    const { stage, entry, lastMove: undone } = this;
    if (game !== entry?.game || userMayMove !== entry.enabled) {
      if (entry?.selected !== undefined)
        queueMicrotask(() => emit(stage.host, 'pieceselect', { square: null }));
      this.entry = new MoveEntry(game, userMayMove);
      this.lastMove = lastMoveDetail(game);
    }
    if (!entry || game === entry.game) return this.entry.proposed;

    const { position, history: moves } = game;
    const growth = originOf(entry.game) === originOf(game) ? moves.length - entry.game.history.length : 0;
    stage.notify();
    stage.say(describeChange(game, this.lastMove, growth));
    queueMicrotask(() => emit(stage.host, 'gamechange', { position, moves }));
    if (growth === -1 && undone) return { ...undone, kind: 'step', path: [...undone.path].reverse() };
    return growth === 1 ? this.lastMove : undefined;
  }

  take(input: HandInput): void {
    const { stage, entry } = this;
    stage.host.requestUpdate();
    stage.hand?.take(input);
    // The game may have moved on before the user has seen that.
    if (stage.hand || stage.line.resolve().game !== entry.game) return;
    const before = entry.selected;
    const result = entry.take(input);
    const { selected } = entry;
    if (selected !== before) {
      stage.say(describeSelection(entry));
      stage.notify();
      emit(stage.host, 'pieceselect', { square: selected === undefined ? null : makeSquare(selected) });
    }
    if (result?.kind === 'ambiguous') stage.notify(sentence('ambiguous'));
    if (result?.kind === 'move') this.play(result.move, 'user');
  }

  letGo(): void {
    if (this.entry) this.take({ kind: 'cancel' });
  }

  play(move: string, by: MoveEventDetail['by']): boolean {
    const { host: board, line } = this.stage;
    const { game, refusal } = line.resolve();
    const moves = game.history;
    const error = refusal?.error ?? orRefusal(() => void game.inspect(move));
    if (error) {
      const reason = error.sentence;
      if (by === 'user') this.stage.notify(sentence('refused', { reason }));
      emit(board, 'illegalmove', { move, reason: error.reason, ...reason });
      return false;
    }
    const detail = { move, side: game.turn, by, position: game.position };
    if (line.hostGame) {
      if (by === 'user') this.#holdProposal(move);
      emit(board, 'proposemove', { ...detail, ply: moves.length });
      return true;
    }
    // A listener may also have changed the game, to which the move would then not belong.
    if (!emit(board, 'beforemove', detail) || line.resolve().game !== game) {
      this.letGo();
      return false;
    }
    this.setPlayed([...moves, move]);
    const after = line.resolve().game;
    const { position, result } = after;
    const status = statusOf(after);
    emit(board, 'move', { ...detail, position });
    if (result) emit(board, 'gameover', { ...result, message: inEnglish(status), ...status });
    return true;
  }

  setPlayed(moves: string[]): void {
    const { host, line } = this.stage;
    if (line.hostGame) return;
    line.setMoves(moves, true);
    host.ply = null;
    host.requestUpdate();
  }

  /** Shows the move as made for a moment, so that a host may answer a little later without the piece flickering. */
  #holdProposal(move: string): void {
    const { entry } = this;
    this.letGo();
    entry.propose(move);
    const { proposed } = entry;
    setTimeout(() => entry === this.entry && entry.proposed === proposed && this.letGo(), PROPOSAL_MS);
  }
}
