import { dropGame, getGame, onChangeElsewhere, queueWrite, writeGame } from './games.ts';
import type { SavedGame } from './saved-game.ts';

export interface FileListener {
  /** A write has ended. `copied` means that another tab had changed the game, so this one now has a new id. */
  written?(copied: boolean): void;
  /** Another tab has moved on in the game, and `saved` has followed it. */
  followed?(): void;
}

/** A game that is open on a screen. Changes show in `saved` at once, and are written in order. */
export class GameFile {
  #pendingWrites = 0;

  constructor(
    public saved: SavedGame,
    readonly listener: FileListener = {},
  ) {}

  /** Never rejects. */
  change(changes: Partial<SavedGame>): Promise<void> {
    this.saved = { ...this.saved, ...changes, updatedAt: Date.now() };
    this.#pendingWrites++;
    return queueWrite(async () => {
      const sent = this.saved;
      const written = await writeGame(sent);
      const { id, revision, moves, outcome, annotations } = written;
      const isMerged = moves !== sent.moves || outcome !== sent.outcome || annotations !== sent.annotations;
      // A change made meanwhile knows nothing of what was merged, so it keeps its revision and is merged in turn.
      if (!isMerged) this.saved = { ...this.saved, id, revision };
      else if (this.saved === sent) this.saved = written;
      this.#pendingWrites--;
      this.listener.written?.(id !== sent.id);
      if (isMerged) this.listener.followed?.();
    });
  }

  /** Changes a game that is not worth keeping, and takes it out of the library if it is there. */
  changeUnstored(changes: Partial<SavedGame>): void {
    this.saved = { ...this.saved, ...changes, updatedAt: Date.now() };
    queueWrite(() => dropGame(this.saved));
  }

  /** Keeps up with what other tabs do to this game, until `signal` aborts. */
  follow(signal: AbortSignal): void {
    onChangeElsewhere(async (id) => {
      if (id !== this.saved.id) return;
      const theirs = await getGame(id);
      const newer = theirs?.id === this.saved.id && theirs.revision > this.saved.revision;
      if (!newer || this.#pendingWrites > 0 || signal.aborted) return;
      this.saved = theirs;
      this.listener.followed?.();
    }, signal);
  }
}
