import type { BoardEventMap } from '@fox-geese/board';
import {
  copyGame,
  describeOutcome,
  describeTurn,
  describeVariant,
  type Game,
  outcomeSentences,
  variantOf,
} from '@fox-geese/rules';
import { readableComments } from '@fox-geese/rules/notes';
import { annotationsFit, type MovePath } from '@fox-geese/rules/tree';
import { say } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { engine } from '../../engine/engine.ts';
import { navigate } from '../../platform/address.ts';
import { parseStudy, parseView, studyAddress } from '../../platform/study-address.ts';
import { findGame } from '../../round/start.ts';
import { isOpen, nearSide, type SavedGame } from '../../storage/saved-game.ts';
import { tool } from '../../ui/controls.ts';
import '../../ui/move-list.ts';
import { counterBadge } from '../../ui/status.ts';
import { plyForKey, stepButtons, stepForKey } from '../../ui/stepper.ts';
import { toast } from '../../ui/toast.ts';
import { describeAssessment } from '../assessment.ts';
import { boardFrame, certaintyBadge, missingGamePage, StudyScreen } from '../frame.ts';
import { t as shared } from '../messages.ts';
import { Analyser } from './analyser.ts';
import { openAnalysisMenu, openMoveMenu } from './analysis-menu.ts';
import { t } from './messages.ts';
import { marksFor, type RatedLine, type Rating, rate, rateLine } from './move-marks.ts';
import { bestLines, legend, ratedMoves } from './move-ratings.ts';
import { type Aside, OpenStudy } from './open-study.ts';
import './analysis.css';

/** A board on which both sides are moved freely, the engine marks every move, and the moves made form a study. */
@customElement('analysis-screen')
export class AnalysisScreen extends StudyScreen {
  /** Null once a stored game is known to be missing. */
  @state() private study?: OpenStudy | null;
  /** The square of the piece that is taken up. */
  @state() private selected?: string;
  /** The listed move that the pointer or the focus is on. */
  @state() private pointed?: string;
  #shown?: Game;
  /** The lines that were on offer when one was tried. They stay while it is stepped through. */
  #offered: RatedLine[] = [];
  readonly #analyser = new Analyser(engine, () => this.requestUpdate());

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', (event) => this.#onKey(event), { signal: this.signal });
    this.signal.addEventListener('abort', () => this.#analyser.stop());
    this.#open();
  }

  async #open(): Promise<void> {
    const [id] = this.params;
    const saved = id ? await findGame(id) : undefined;
    if (this.signal.aborted) return;
    if (saved) this.study = this.#openSaved(saved);
    else if (id) this.study = null;
    else {
      const { problem, ...study } = parseStudy(this.query);
      if (problem) toast(problem);
      this.study = new OpenStudy(study, { written: () => this.#changed() });
    }
    this.#changed();
  }

  #openSaved(saved: SavedGame): OpenStudy {
    const game = copyGame(saved).toJSON();
    const { annotations = [] } = saved;
    const whole = annotationsFit(game, annotations);
    if (!whole) toast(t('damagedNotes'));
    const { orientation = nearSide(saved), ...view } = parseView(this.query, game);
    // A study is read from its beginning.
    const ply = !String(this.query) && (saved.mode === 'study' || annotations.length > 0) ? 0 : view.ply;
    const followed = (): void => {
      const { moves, annotations = [] } = study.file?.saved ?? saved;
      study.show({ moves, annotations });
      this.#changed();
    };
    // Nothing is written over a game that is still being played, or over notes that could not be read.
    const study = new OpenStudy(
      { game, annotations: whole ? annotations : [], ...view, ply, orientation },
      { written: () => this.#changed(), followed },
      whole && !isOpen(saved) ? saved : undefined,
    );
    study.file?.follow(this.signal);
    return study;
  }

  /** Brings the address, the engine and the page up to date with the study. */
  #changed(): void {
    const { study } = this;
    if (!study || this.signal.aborted) return;
    const { address } = study;
    if (address !== this.address) this.setAddress(address);
    this.requestUpdate();
    if (this.#shown?.history.join() === study.path.join()) return;
    this.pointed = undefined;
    this.#shown = copyGame(study.shown);
    this.#analyser.look(study.shown);
  }

  #do(step: () => unknown): void {
    step();
    this.#changed();
  }

  #edited(aside?: Aside): void {
    if (aside) toast(t(aside));
    this.#changed();
  }

  #onKey(event: KeyboardEvent): void {
    const { study } = this;
    if (!study) return;
    const ply = plyForKey(event, study.path.length, study.route.length);
    const step = stepForKey(event);
    if (ply !== undefined) this.#do(() => study.seek(ply));
    else if (step) this.#do(() => study.switchVariation(step));
  }

  #board(study: OpenStudy, game: Game, ratings: Rating[]): TemplateResult {
    const pointed = ratings.filter(({ move }) => move === this.pointed);
    const { arrows, marks } =
      pointed.length > 0 ? { arrows: pointed, marks: [] } : marksFor(ratings, this.selected);
    const select = ({ detail }: BoardEventMap['pieceselect']): void => {
      this.selected = detail.square ?? undefined;
    };
    return html`<fox-geese-board
      bare
      .game=${game}
      .orientation=${study.orientation}
      .arrows=${arrows}
      .marks=${marks}
      @proposemove=${({ detail }: BoardEventMap['proposemove']) => this.#edited(study.play(detail.move))}
      @pieceselect=${select}
    ></fox-geese-board>`;
  }

  #verdict(game: Game): TemplateResult {
    const { analysis, failure } = this.#analyser;
    if (game.result)
      return html`<h2>${describeOutcome(game, game.result).headline}</h2>
        <p>${t('why', { why: outcomeSentences(game, game.result).why })}</p>`;
    if (!analysis && failure) return html`<h2>${shared('engineStopped')}</h2><p>${failure}</p>`;
    return html`<div class="lead">
      <h2>${analysis ? describeAssessment(variantOf(game), game.turn, analysis) : t('thinking')}</h2>
      ${analysis ? certaintyBadge(analysis.winner !== undefined) : nothing}
    </div>`;
  }

  #lines(study: OpenStudy, game: Game): TemplateResult {
    const { trial, path } = study;
    const from = trial?.from ?? path.length;
    const lines = trial
      ? this.#offered
      : (this.#analyser.analysis?.lines ?? []).map((line) => rateLine(line, game.turn));
    const follow = ({ moves }: RatedLine): void => {
      this.#offered = lines;
      const again = trial?.moves[from] === moves[0] && path.length < trial.moves.length;
      this.#do(() => (again ? study.seek(path.length + 1) : study.tryLine(moves, from)));
    };
    return bestLines(lines, path.slice(from), follow);
  }

  #panel(study: OpenStudy, game: Game, ratings: Rating[]): TemplateResult {
    const { analysis, thinking } = this.#analyser;
    const { path, node, mainPly } = study;
    const comment = node && readableComments([...node.preface, ...node.comments]);
    const point = (move?: string): void => {
      this.pointed = move;
    };
    const annotate = (): unknown =>
      openMoveMenu(study, (line, path) => this.#edited(study.change(line, path)));
    const backToGame = (): void =>
      this.#do(() => study.goTo(path.slice(0, Math.min(mainPly, study.trial?.from ?? mainPly))));
    return html`<div class="words" role="status" aria-busy=${thinking}>${this.#verdict(game)}</div>
      ${analysis?.warningSentence ? html`<p class="notice small warning" tabindex="0">${say(analysis.warningSentence)}</p>` : nothing}
      <p class="turn muted small">${game.result ? nothing : describeTurn(game)} ${counterBadge(game)}</p>
      ${comment ? html`<p class="comment" translate="no" dir="auto" tabindex="0">${comment}</p>` : nothing}
      ${this.#lines(study, game)}
      ${ratedMoves(ratings, (move) => this.#edited(study.play(move)), point)} ${legend(ratings)}
      <move-list
        class="grow"
        empty=${t('noMoves')}
        .game=${study.game}
        .tree=${study.tree}
        .current=${node}
        @visit=${({ detail }: CustomEvent<MovePath>) => this.#do(() => study.goTo(detail))}
      ></move-list>
      <div class="toolbar">
        ${stepButtons(path.length, study.route.length, (ply) => this.#do(() => study.seek(ply)))}
        ${tool('undo', t('backToGame'), backToGame, { bare: true, disabled: mainPly === path.length && !study.trial })}
        ${tool('comment', t('notes'), annotate, { bare: true })}
      </div>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { study } = this;
    const game = this.#shown;
    if (!study || !game) return study === null ? missingGamePage() : nothing;
    const ratings = this.#analyser.analysis?.moves.map((move) => rate(move, game.turn)) ?? [];
    const position = { variant: game.variant, position: game.position, moves: [] };
    const edit = (): void =>
      navigate(studyAddress('editor', { game: position, orientation: study.orientation }));
    return boardFrame({
      variant: game.variant,
      title: study.name
        ? html`<span translate="no" dir="auto">${study.name}</span>`
        : t(study.file?.saved.mode === 'study' ? 'study' : 'title'),
      subtitle: describeVariant(variantOf(game)),
      tools: [
        tool('edit', t('edit'), edit, { bare: true }),
        tool('menu', t('menu'), () => openAnalysisMenu(study, () => this.#changed()), { bare: true }),
      ],
      board: this.#board(study, game, ratings),
      panel: this.#panel(study, game, ratings),
    });
  }
}
