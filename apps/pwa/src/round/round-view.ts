import type { Arrow, BoardEventMap, Mark } from '@fox-geese/board';
import { plyForKey } from '@fox-geese/board/stepper';
import { gameOf, stampOf } from '@fox-geese/match';
import { copyGame, type Game, type GameData, lastMoveDetail, opponent, type Side } from '@fox-geese/rules';
import { html, type LitElement, type TemplateResult } from 'lit';
import { findHint, reportEngineFailure } from '../engine/computer.ts';
import { whenShowing } from '../live/watch/showing.ts';
import { unlessLeft } from '../platform/address.ts';
import { nearSide, ownSide, type SavedGame } from '../storage/saved-game.ts';
import { settings } from '../storage/settings.ts';
import { type MenuItem, toast } from '../ui/dialog.ts';
import { boardRatio } from '../ui/game-names.ts';
import { playSound, wakeSoundOn } from '../ui/sounds.ts';
import { t } from './messages.ts';
import type { OwedPiece } from './notes.ts';
import { clockFace } from './player-bars.ts';
import type { Round, RoundCommand } from './round.ts';
import '@fox-geese/board';

const REDRAW_MS = 200;
const none: never[] = [];

/** One way to lay a round out. */
export interface RoundLayout {
  /** Called once, as the screen opens. */
  start?(view: RoundView): void;
  render(view: RoundView): TemplateResult;
}

/** The same objects until the game moves on, so that what draws them can tell when it has. */
interface ShownGame {
  key: string;
  match: SavedGame;
  game: Game;
  data: GameData;
  owed?: OwedPiece;
}

/** What a screen adds to a round, whoever owns that: where the player is looking, hints, sounds and the board. */
export class RoundView {
  /** How many moves the board shows, while someone looks back. */
  ply?: number;
  /** `arrows` has the suggested move, once it has been found. */
  hint?: { search: AbortController; arrows: Arrow[] };
  /** The last attempt, if it was not allowed. With no `why`, it was not the move that the computer chose. */
  refusal?: { why?: BoardEventMap['illegalmove']['detail'] };
  /** The words that a plain game does without, once they have been fetched. */
  notes?: typeof import('./notes.ts');
  shown!: ShownGame;
  #turned?: { id: string; side: Side };

  constructor(
    private readonly host: LitElement,
    readonly round: Round,
    readonly signal: AbortSignal,
    /** For the menu, from whoever opened the round. */
    readonly moreItems: () => (MenuItem | false)[] = () => [],
  ) {
    wakeSoundOn(host);
    whenShowing(async () => (await import('../live/watch/show-control.ts')).relay(round, signal), signal);
    const timer = setInterval(() => this.match.clock?.running && host.requestUpdate(), REDRAW_MS);
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      this.hint?.search.abort();
    });
    round.subscribe(() => this.#changed(), signal);
    this.#changed();
  }

  get match(): SavedGame {
    return this.round.match;
  }

  /** With a move that has been made here, from the moment that it is made. */
  get game(): Game {
    return this.shown.game;
  }

  /** The side at the bottom of the board. */
  get near(): Side {
    return this.#turned?.id === this.match.id ? this.#turned.side : nearSide(this.match);
  }

  get isPlaying(): boolean {
    return this.round.you.length > 0 && !this.match.outcome;
  }

  get mayMove(): boolean {
    const isDue = this.round.you.includes(this.game.turn) || this.match.chosen !== null;
    return this.isPlaying && isDue && this.ply === undefined && this.round.allows('move');
  }

  clock(side: Side): unknown {
    const { match, now } = this.round;
    const press = this.command({ type: match.clock?.running ? 'pause' : 'resume' });
    return clockFace(match, side, now, this.round.allows('pause') && press);
  }

  /** A handler that gives this command for the match as it is being drawn, and for no later state of it. */
  command(command: RoundCommand): () => void {
    const at = stampOf(this.match);
    return () => this.round.send({ ...command, at });
  }

  redraw(): void {
    this.host.requestUpdate();
  }

  flip(): void {
    this.#turned = { id: this.match.id, side: opponent(this.near) };
    this.round.turnTo?.(this.near);
    this.redraw();
  }

  seek(ply: number): void {
    this.ply = ply < this.shown.data.moves.length ? ply : undefined;
    this.redraw();
  }

  stepByKeys(): void {
    const step = (event: KeyboardEvent): void => {
      const { length } = this.shown.data.moves;
      const ply = plyForKey(event, this.ply ?? length, length);
      if (ply !== undefined) this.seek(ply);
    };
    addEventListener('keydown', step, { signal: this.signal });
  }

  async askForHint(): Promise<void> {
    const search = new AbortController();
    this.hint?.search.abort();
    this.hint = { search, arrows: none };
    this.refusal = undefined;
    this.redraw();
    const move = await findHint(this.game, search.signal).catch(() => undefined);
    if (search.signal.aborted) return;
    this.hint = move ? { search, arrows: [{ move, kind: 'hint' }] } : undefined;
    if (!move) this.signal.addEventListener('abort', reportEngineFailure());
    this.redraw();
  }

  /** A handler that opens the menu or one of its dialogs, which are not needed for the first move. */
  opener(name: 'openGameMenu' | 'share' | 'sendLink' | 'askToResign', side?: Side): () => Promise<void> {
    return async () => {
      const menu = await unlessLeft(import('./game-menu.ts')).catch(() => void toast(t('notLoaded')));
      await menu?.[name](this, side);
      this.redraw();
    };
  }

  board({ marks, coordinates = true }: { marks?: Mark[]; coordinates?: boolean } = {}): TemplateResult {
    const { chosen } = this.match;
    const owed = this.ply === undefined ? this.shown.owed : undefined;
    const hinted = chosen ? [{ move: chosen, kind: 'hint' }] : this.ply === undefined && this.hint?.arrows;
    return html`<div class="board-area">
      <fox-geese-board
        bare
        ?no-coordinates=${!coordinates}
        .game=${this.shown.data}
        .ply=${this.ply ?? null}
        .orientation=${this.near}
        .movable=${this.mayMove ? this.game.turn : 'none'}
        .arrows=${hinted || owed?.arrows || none}
        .marks=${marks ?? owed?.marks ?? none}
        @proposemove=${({ detail }: BoardEventMap['proposemove']) => this.#propose(detail)}
        @illegalmove=${({ detail }: BoardEventMap['illegalmove']) => this.#refuse({ why: detail })}
        @pieceselect=${({ detail }: BoardEventMap['pieceselect']) => detail.square && this.#refuse(undefined)}
      ></fox-geese-board>
    </div>`;
  }

  async #propose({ move, ply }: BoardEventMap['proposemove']['detail']): Promise<void> {
    const { chosen, mode, clock } = this.match;
    if (chosen && move !== chosen) return this.#refuse({});
    if (settings().warnOfLosses && mode === 'computer' && !clock) {
      const { data } = this.shown;
      const warning = await import('../learn/warning.ts').catch(() => undefined);
      if (warning && !(await warning.confirmMove(data, move, this.signal))) return;
    }
    this.round.send({ type: 'move', move, at: { ply } });
  }

  #refuse(refusal: RoundView['refusal']): void {
    if (refusal) playSound('refused');
    this.refusal = refusal;
    this.redraw();
  }

  #changed(): void {
    const { match, unsettled, you } = this.round;
    const before: ShownGame | undefined = this.shown;
    this.redraw();
    // The game that a first visit opens on is to load as little as it can.
    const isUsual = match.variant === 'classic' && match.mode === 'computer';
    const hasMore = match.offer || match.pair || match.outcome || match.annotations;
    if (!this.notes && (hasMore || !isUsual)) this.#loadNotes();
    const key = JSON.stringify([stampOf(match), match.moves.at(-1), match.chosen, unsettled]);
    if (key === before?.key) return;

    const game = copyGame(gameOf(match));
    if (unsettled) game.play(unsettled);
    const data = game.toJSON();
    this.shown = { key, match, game, data };
    this.#findOwed();
    this.host.style.setProperty('--board-ratio', String(boardRatio(match.variant)));
    this.hint?.search.abort();
    this.hint = this.refusal = undefined;
    // A spectator who is looking back stays there.
    if (you.length > 0 || data.moves.length <= (this.ply ?? 0)) this.ply = undefined;
    if (before) this.#sound(before);
  }

  #sound(before: ShownGame): void {
    const { match, game, data } = this.shown;
    if (data.moves.length > before.data.moves.length)
      playSound(lastMoveDetail(game)?.captures.length ? 'capture' : 'move');
    const winner = !before.match.outcome && match.outcome?.winner;
    if (winner)
      playSound(winner === 'draw' ? 'draw' : (ownSide(match) ?? winner) === winner ? 'win' : 'loss');
  }

  #findOwed(): void {
    const instruct = this.round.you.includes(this.game.turn);
    this.shown.owed = this.match.outcome ? undefined : this.notes?.owedPiece(this.game, instruct);
  }

  async #loadNotes(): Promise<void> {
    this.notes = await import('./notes.ts').catch(() => void toast(t('notLoaded')));
    this.#findOwed();
    this.redraw();
  }
}
