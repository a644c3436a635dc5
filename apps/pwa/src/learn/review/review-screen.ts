import type { Arrow } from '@fox-geese/board';
import { plyForKey, stepButtons } from '@fox-geese/board/stepper';
import type { Refutation, Review } from '@fox-geese/engine/client';
import { computerOf } from '@fox-geese/match';
import { copyGame, type Game, opponent, outcomeSentences, type Side, variantOf } from '@fox-geese/rules';
import { say } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { engine } from '../../engine/engine.ts';
import { navigate } from '../../platform/address.ts';
import { t as common } from '../../round/messages.ts';
import { playerName } from '../../round/players.ts';
import { findGame, rematch, startGame } from '../../round/start.ts';
import { nearSide, ownSide, type SavedGame } from '../../storage/saved-game.ts';
import { action, t as app, tool } from '../../ui/controls.ts';
import { Job } from '../../ui/element.ts';
import { titleOf } from '../../ui/game-names.ts';
import { moveList } from '../../ui/move-list.ts';
import { boardFrame, missingGamePage, panelPage, StudyScreen } from '../frame.ts';
import { describeFailure } from '../messages.ts';
import { describeFlaw, flawMarks, PACE_MS, pause, playOut } from '../show-why.ts';
import { commentAt, isError, MOST_BETTER, moveMarks } from './commentary.ts';
import { reviewGraph } from './graph.ts';
import { t } from './messages.ts';
import './review.css';

/** The last review, so that coming back from "Try again" or the analysis board costs no wait. */
let remembered: { game: string; review: Review } | undefined;

/** The milliseconds for each position. A long game gets fewer, so that its review takes about 15 seconds. */
const timeForEach = ({ moves }: SavedGame): number => Math.max(25, Math.min(150, 15_000 / moves.length));

/** A first look with a tenth of the time nearly always finds the same losing move, and is shown meanwhile. */
const TIME_SHARES = [0.1, 0.9];

/** Who was winning when, the move that lost the game, and what was right instead. */
export class ReviewScreen extends StudyScreen {
  /** Null once it is known to be missing. */
  @state() private saved?: SavedGame | null;
  @state() private review?: Review;
  @state() private progress = 0;
  /** The move under discussion, from 1. The board shows the position after it or, for a mistake, before it. */
  @state() private ply = 0;
  @state() private near: Side = 'geese';
  /** The game in which a mistake is being played out. */
  @state() private why?: { game: Game; refutation?: Refutation };
  #game!: Game;
  readonly #reviewing = new Job(this);
  readonly #showing = new Job(this);

  protected override async enter(): Promise<void> {
    const step = (event: KeyboardEvent): void => {
      const ply = this.saved ? plyForKey(event, this.ply, this.saved.moves.length) : undefined;
      if (ply !== undefined) this.#seek(ply);
    };
    addEventListener('keydown', step, { signal: this.signal });
    const saved = this.params[0] ? await findGame(this.params[0]) : undefined;
    if (this.signal.aborted) return;
    this.saved = saved ?? null;
    if (!saved) return;
    this.#game = copyGame(saved);
    this.near = nearSide(saved);
    this.ply = saved.moves.length;
    this.#reviewing.run((signal) => this.#start(saved, signal));
  }

  async #start(saved: SavedGame, signal: AbortSignal): Promise<void> {
    const game = JSON.stringify(this.#game);
    // In steps, or a long game would be drawn again for each of its moves.
    const onProgress = (done: number, total: number): unknown =>
      (this.progress = Math.ceil((20 * done) / total) / 20);
    // Until the player steps elsewhere, the board is at the move that the address names, or else at the turning point.
    const asked = this.query.get('ply')?.match(/^\d+$/)?.[0];
    let offered = this.ply;
    for (const share of TIME_SHARES) {
      const options = { signal, onProgress, timeMs: share * timeForEach(saved) };
      this.progress = 0;
      this.review = remembered?.game === game ? remembered.review : await engine.review(this.#game, options);
      if (this.ply === offered && !this.why) {
        const wanted = asked ? Number(asked) : (this.review.turningPoint ?? Infinity) + 1;
        offered = Math.min(wanted, saved.moves.length);
        this.#seek(offered);
      }
      if (this.review.exact) break;
    }
    // One made without its table is not kept, since the table may come.
    if (this.review && !this.review.warning) remembered = { game, review: this.review };
  }

  #seek(ply: number): void {
    this.#showing.stop();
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
    const after = copyGame(saved, this.ply);
    const game = own && erred !== own && !after.result ? after : copyGame(saved, this.#shownPly);
    startGame(game, { computer: opponent(own ?? game.turn), level: computerOf(saved)?.level });
  }

  async #showWhy(signal: AbortSignal): Promise<void> {
    const game = copyGame(this.#game, this.ply);
    const better = this.review?.moves[this.ply - 1].better[0];
    this.why = { game };
    // The wrong move is left in view for a moment first.
    const [refutation] = await Promise.all([engine.refute(game, { better, signal }), pause(PACE_MS)]);
    signal.throwIfAborted();
    this.why = { game, refutation };
    await playOut(game, refutation.line, () => this.requestUpdate(), signal);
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

  #waiting(saved: SavedGame): TemplateResult {
    const job = this.#reviewing;
    if (job.busy) return panelPage({ heading: t('reviewing') });
    return panelPage({
      heading: t(job.failure ? 'failed' : 'cancelled'),
      text: job.failure ? describeFailure(job.failure) : t('cancelledText'),
      actions: action('chart', t('start'), () => job.run((signal) => this.#start(saved, signal)), 'primary'),
    });
  }

  #findings(saved: SavedGame, review: Review): TemplateResult {
    const comment = commentAt(this.#game, review, this.ply, saved.outcome);
    const isBad = comment.tone === 'bad';
    const errors = [...moveMarks(review).keys()];
    const nextError = errors.find((ply) => ply > this.ply) ?? errors.find((ply) => ply < this.ply);
    const isOver = this.#shownPly === saved.moves.length && this.#game.result;
    const actions = [
      isBad && action('play', app('showWhy'), () => this.#showing.run((signal) => this.#showWhy(signal))),
      !isOver && action('again', t('tryAgain'), () => this.#tryAgain(saved), isBad ? 'primary' : ''),
      isOver && computerOf(saved) && action('again', t('swapSides'), () => rematch(saved, this.near)),
      nextError && tool('target', t('nextMistake'), () => this.#seek(nextError), { bare: isBad }),
    ].filter(Boolean);
    const [refutation, { busy, failure }] = [this.why?.refutation, this.#showing];
    const pending = failure ? describeFailure(failure) : busy ? app('thinking') : undefined;
    const why = refutation ? describeFlaw(variantOf(this.#game), refutation) : pending;
    const text = `${why ?? comment.text} ${review.warningSentence ? say(review.warningSentence) : ''}`;
    const names = { fox: playerName(saved, 'fox'), geese: playerName(saved, 'geese') };
    const graph = reviewGraph(this.#game, review, names, this.ply, (ply) => this.#seek(ply));
    return panelPage({ ...comment, text, actions }, graph);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { saved, review, ply, near, why } = this;
    if (saved === undefined) return nothing;
    if (!saved) return missingGamePage();
    const { busy } = this.#reviewing;
    const game = this.#game.toJSON();
    const result = saved.outcome ? outcomeSentences(this.#game, saved.outcome).headline : t('unfinished');
    const analysis = `#/analysis/${encodeURIComponent(saved.id)}?ply=${this.#shownPly}&orientation=${near}`;
    return boardFrame({
      variant: game.variant,
      title: this.heading(),
      subtitle:
        busy && review ? t('deeper') : t('subtitle', { result, game: titleOf(variantOf(this.#game)) }),
      tools: [
        busy ? tool('close', app('cancel'), () => this.#reviewing.stop()) : nothing,
        tool('flip', common('flip'), () => (this.near = opponent(near)), { bare: true }),
        tool('search', app('analyse'), () => navigate(analysis), { bare: true }),
      ],
      board: html`<fox-geese-board
        bare
        readonly
        .game=${why?.game ?? { ...game, moves: game.moves.slice(0, this.#shownPly) }}
        .marks=${why?.refutation ? flawMarks(why.refutation) : []}
        .orientation=${near}
        .arrows=${this.#arrows()}
      ></fox-geese-board>`,
      panel: html`${busy ? html`<progress aria-label=${t('reviewing')} value=${this.progress}></progress>` : nothing}
        ${review ? this.#findings(saved, review) : this.#waiting(saved)}
        ${moveList({ game: saved, ply, marks: review && moveMarks(review) }, (path) => this.#seek(path.length))}
        <div class="toolbar">${stepButtons(ply, game.moves.length, (ply) => this.#seek(ply))}</div>`,
    });
  }
}
