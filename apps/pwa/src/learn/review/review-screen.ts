import type { Arrow } from '@fox-geese/board';
import type { Review } from '@fox-geese/engine/client';
import {
  copyGame,
  type Game,
  type GameData,
  opponent,
  outcomeSentences,
  type Side,
  variantOf,
} from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { engine } from '../../engine/engine.ts';
import { navigate } from '../../platform/address.ts';
import { findGame, rematch, startGame } from '../../round/start.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { tool } from '../../ui/controls.ts';
import { titleOf } from '../../ui/game-names.ts';
import { StudyScreen } from '../study-screen.ts';
import '../../ui/move-list.ts';
import { computerOf } from '@fox-geese/match';
import { say } from '@fox-geese/text';
import { nearSide, ownSide } from '../../storage/saved-game.ts';
import { plyForKey, stepButtons } from '../../ui/stepper.ts';
import { action, boardFrame, certaintyBadge, describeFailure, missingGamePage, unbroken } from '../frame.ts';
import { describeFlaw, flawMarks, ShownRefutation } from '../show-why.ts';
import { commentAt, isError, MOST_BETTER, moveMarks } from './commentary.ts';
import { graphKey, reviewGraph } from './graph.ts';
import { t } from './messages.ts';
import './review.css';

/** The last review, so that coming back from "Try again" or the analysis board costs no wait. */
let remembered: { game: string; review: Review } | undefined;

/** The milliseconds for each position. A long game gets fewer, so that its review takes about 15 seconds. */
const timeForEach = ({ moves }: GameData): number => Math.max(25, Math.min(150, 15_000 / moves.length));

/** Who was winning when, the move that lost the game, and what was right instead. */
@customElement('review-screen')
export class ReviewScreen extends StudyScreen {
  /** Null once it is known to be missing. */
  @state() private saved?: SavedGame | null;
  @state() private review?: Review;
  /** How much of the review is done, while it is being made. */
  @state() private progress?: number;
  @state() private failure?: string;
  /** The move under discussion, from 1. The board shows the position after it or, for a mistake, before it. */
  @state() private ply = 0;
  @state() private near: Side = 'geese';
  @state() private why?: ShownRefutation;
  #game!: Game;
  #data!: GameData;
  #work = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', (event) => this.#onKey(event), { signal: this.signal });
    this.signal.addEventListener('abort', () => {
      this.#work.abort();
      this.why?.stop();
    });
    this.#open();
  }

  async #open(): Promise<void> {
    const saved = this.params[0] ? await findGame(this.params[0]) : undefined;
    if (this.signal.aborted) return;
    this.saved = saved ?? null;
    if (!saved) return;
    this.#game = copyGame(saved);
    this.#data = this.#game.toJSON();
    this.near = nearSide(saved);
    this.ply = saved.moves.length;
    this.#start();
  }

  async #start(): Promise<void> {
    this.#work = new AbortController();
    const { signal } = this.#work;
    const game = JSON.stringify(this.#data);
    const onProgress = (done: number, total: number): void => {
      if (!signal.aborted) this.progress = done / total;
    };
    this.failure = undefined;
    this.progress = 0;
    try {
      const review =
        remembered?.game === game
          ? remembered.review
          : await engine.review(this.#data, { signal, onProgress, timeMs: timeForEach(this.#data) });
      if (signal.aborted) return;
      // One made without its table is not kept, since the table may come.
      if (!review.warning) remembered = { game, review };
      this.review = review;
      const asked = this.query.get('ply')?.match(/^\d+$/)?.[0];
      this.#seek(
        Math.min(review.moves.length, asked ? Number(asked) : (review.turningPoint ?? Infinity) + 1),
      );
    } catch (error) {
      if (!signal.aborted) this.failure = describeFailure(error);
    }
    if (!signal.aborted) this.progress = undefined;
  }

  #cancel(): void {
    this.#work.abort();
    this.progress = undefined;
  }

  #onKey(event: KeyboardEvent): void {
    const ply = this.saved ? plyForKey(event, this.ply, this.saved.moves.length) : undefined;
    if (ply !== undefined) this.#seek(ply);
  }

  #seek(ply: number): void {
    this.why?.stop();
    this.why = undefined;
    this.ply = ply;
    if (this.review) this.setAddress(`#/review/${encodeURIComponent(this.params[0])}?ply=${ply}`);
  }

  /** How many moves the board shows. */
  get #shownPly(): number {
    return isError(this.review?.moves[this.ply - 1]) ? this.ply - 1 : this.ply;
  }

  /**
   * A new game against the computer, in which the player keeps their side: from before their own mistake, or from
   * after the opponent's. Where both sides were played here, they take the one to move.
   */
  #tryAgain(saved: SavedGame): void {
    const own = ownSide(saved);
    const erred = this.review?.moves[this.ply - 1]?.side;
    const after = copyGame(this.#data, this.ply);
    const game = own && erred !== own && !after.result ? after : copyGame(this.#data, this.#shownPly);
    startGame(game, { computer: opponent(own ?? game.turn), level: computerOf(saved)?.level });
  }

  #showWhy(): void {
    this.why?.stop();
    this.why = new ShownRefutation(copyGame(this.#data, this.ply), engine, () => this.requestUpdate());
  }

  #arrows(): Arrow[] {
    const judged = this.review?.moves[this.ply - 1];
    if (!isError(judged) || this.why) return [];
    const { move, better, exact } = judged;
    const drawn = this.review?.positions[this.ply - 1].winner === 'draw';
    const kind = exact ? (drawn ? 'draw' : 'win') : 'estimate';
    return [
      exact ? { move, kind: 'loss' } : { move, label: '?' },
      ...better.slice(0, MOST_BETTER).map((move): Arrow => ({ move, kind })),
    ];
  }

  #waiting(): TemplateResult {
    if (this.progress !== undefined)
      return html`<div class="words">
          <h2 id="reviewing">${t('reviewing')}</h2>
          <progress aria-labelledby="reviewing" value=${this.progress}></progress>
        </div>
        <div class="actions">${action('close', t('cancel'), () => this.#cancel())}</div>`;
    return html`<div class="words" role="status">
        <h2>${t(this.failure ? 'failed' : 'cancelled')}</h2>
        <p>${this.failure ?? t('cancelledText')}</p>
      </div>
      <div class="actions">${action('chart', t('start'), () => this.#start(), true)}</div>`;
  }

  #findings(saved: SavedGame, review: Review): TemplateResult {
    const { heading, text, proven, tone } = commentAt(this.#game, review, this.ply, saved.outcome);
    const errors = review.moves.flatMap((move, index) => (isError(move) ? [index + 1] : []));
    const nextError = errors.find((ply) => ply > this.ply) ?? errors.find((ply) => ply < this.ply);
    const over = this.#shownPly === saved.moves.length && this.#game.result;
    const swapSides = computerOf(saved)
      ? action('again', t('swapSides'), () => rematch(saved, this.near))
      : nothing;
    const { refutation, failure } = this.why ?? {};
    const why = refutation
      ? describeFlaw(variantOf(this.#game), refutation)
      : failure && describeFailure(failure);
    return html`<div class="words ${tone ?? ''}" role="status" tabindex="0">
        <div class="lead"><h2>${heading}</h2>${certaintyBadge(proven)}</div>
        <p>${unbroken(why || text)}</p>
        ${review.warningSentence ? html`<p class="muted small">${say(review.warningSentence)}</p>` : nothing}
      </div>
      ${reviewGraph(this.#game, review, this.ply, (ply) => this.#seek(ply))} ${graphKey(review)}
      <div class="actions">
        ${tone === 'bad' ? action('play', t('showWhy'), () => this.#showWhy()) : nothing}
        ${over ? swapSides : action('again', t('tryAgain'), () => this.#tryAgain(saved), tone === 'bad')}
        ${nextError ? tool('target', t('nextMistake'), () => this.#seek(nextError), { bare: tone === 'bad' }) : nothing}
      </div>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { saved, review, ply, near, why } = this;
    if (saved === undefined) return nothing;
    if (!saved) return missingGamePage();
    const game = this.#data;
    const result = saved.outcome
      ? outcomeSentences(this.#game, saved.outcome).headline
      : t.sentence('unfinished');
    const analyse = (): void =>
      navigate(`#/analysis/${encodeURIComponent(saved.id)}?ply=${this.#shownPly}&orientation=${near}`);
    const flip = (): void => {
      this.near = opponent(near);
    };
    return boardFrame({
      variant: game.variant,
      title: t('title'),
      subtitle: t('subtitle', { result, game: titleOf(variantOf(this.#game)) }),
      tools: [
        tool('flip', t('flip'), flip, { bare: true }),
        tool('search', t('analyse'), analyse, { bare: true }),
      ],
      board: html`<fox-geese-board
        bare
        readonly
        .game=${why?.game ?? { ...game, moves: game.moves.slice(0, this.#shownPly) }}
        .marks=${why?.refutation ? flawMarks(why.refutation) : []}
        .orientation=${near}
        .arrows=${this.#arrows()}
      ></fox-geese-board>`,
      panel: html`${review ? this.#findings(saved, review) : this.#waiting()}
        <move-list
          class="grow"
          .game=${game}
          .ply=${ply}
          .marks=${review && moveMarks(review)}
          @seek=${({ detail }: CustomEvent<number>) => this.#seek(detail)}
        ></move-list>
        <div class="toolbar">${stepButtons(ply, game.moves.length, (ply) => this.#seek(ply))}</div>`,
    });
  }
}
