import type { BoardEventMap } from '@fox-geese/board';
import { plyForKey, stepButtons, stepForKey } from '@fox-geese/board/stepper';
import type { Analysis } from '@fox-geese/engine/client';
import { copyGame, describeOutcome, describeTurn, type Game, variantOf } from '@fox-geese/rules';
import { readableComments } from '@fox-geese/rules/notes';
import { annotationsFit } from '@fox-geese/rules/tree';
import { say } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { engine } from '../../engine/engine.ts';
import { navigate } from '../../platform/address.ts';
import { parseStudy, parseView, studyAddress } from '../../platform/study-address.ts';
import { t as common } from '../../round/messages.ts';
import { findGame } from '../../round/start.ts';
import { isOpen, nearSide, type SavedGame } from '../../storage/saved-game.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { RealBoard } from '../../table/real-board.ts';
import { t as app, tool } from '../../ui/controls.ts';
import { toast } from '../../ui/dialog.ts';
import { Job } from '../../ui/element.ts';
import { counterBadge, nameOf } from '../../ui/game-names.ts';
import { moveList } from '../../ui/move-list.ts';
import { describeAssessment, leadOf } from '../assessment.ts';
import { boardFrame, certaintyBadge, missingGamePage, StudyScreen } from '../frame.ts';
import { describeFailure, t as shared } from '../messages.ts';
import { openAnalysisMenu, openMoveMenu } from './analysis-menu.ts';
import { t } from './messages.ts';
import { OpenStudy } from './open-study.ts';
import { bestLines, LINES, marksFor, type Rating, rate, ratedMoves } from './ratings.ts';
import './analysis.css';

/** A board on which both sides are moved freely, the engine thinks along, and the moves made form a study. */
export class AnalysisScreen extends StudyScreen {
  /** Null once a stored game is known to be missing. */
  @state() private study?: OpenStudy | null;
  /** The square of the piece that is taken up. */
  @state() private selected?: string;
  /** The listed move that the pointer or the focus is on. */
  @state() private pointed?: string;
  @state() private analysis?: Analysis;
  /** How far the fox side is ahead. It outlasts the analysis, so that the bar does not jump between moves. */
  #lead = 0;
  #shown?: Game;
  /** The lines that were on offer when one was tried. They stay while it is stepped through. */
  #offered: Parameters<typeof bestLines>[0] = { lines: [], mover: 'fox' };
  readonly #thinking = new Job(this);
  readonly #realBoard = new RealBoard(this, () => {
    const { study } = this;
    return study && { game: study.shown, moved: (moves) => this.#do(() => study.reach(moves)) };
  });

  protected override async enter(): Promise<void> {
    addEventListener('keydown', (event) => this.#onKey(event), { signal: this.signal });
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
    this.pointed = this.analysis = undefined;
    const game = copyGame(study.shown);
    this.#shown = game;
    this.#thinking.run((signal) => this.#think(game, signal));
  }

  /** Goes deeper and deeper, until all is proven or the position changes. */
  async #think(game: Game, signal: AbortSignal): Promise<void> {
    const show = (analysis: Analysis): void => {
      if (signal.aborted) return;
      this.analysis = analysis;
      this.#lead = game.turn === 'fox' ? leadOf(analysis) : -leadOf(analysis);
    };
    show(await engine.analyse(game, { timeMs: Infinity, lines: LINES, signal, onProgress: show }));
  }

  /** Takes a step in the study, and tells the player whatever came of it besides. */
  readonly #do = (step: () => unknown): void => {
    const aside = step();
    if (aside === 'copied' || aside === 'tooDeep') toast(t(aside));
    this.#changed();
  };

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
    const all = settings().markEveryMove;
    const { arrows, marks } = pointed[0] ? marksFor(pointed, true) : marksFor(ratings, all, this.selected);
    const share = Math.round(50 + 50 * this.#lead);
    const look = `gauge ${study.orientation} ${this.analysis?.winner ? '' : 'estimated'}`;
    return html`<div class=${look} style=${styleMap({ '--share': `${share}%` })} role="meter" aria-label=${t('gauge')} aria-valuenow=${share} aria-valuetext=${this.#headline(game)}></div>
      <fox-geese-board
        bare
        .game=${game}
        .orientation=${study.orientation}
        .arrows=${arrows}
        .marks=${this.#realBoard.marks ?? marks}
        @proposemove=${({ detail }: BoardEventMap['proposemove']) => this.#do(() => study.play(detail.move))}
        @pieceselect=${({ detail }: BoardEventMap['pieceselect']) => (this.selected = detail.square ?? undefined)}
      ></fox-geese-board>`;
  }

  #headline(game: Game): string {
    if (game.result) return describeOutcome(game, game.result).headline;
    if (this.#thinking.failure) return shared('engineStopped');
    return this.analysis ? describeAssessment(variantOf(game), game.turn, this.analysis) : app('thinking');
  }

  #verdict(game: Game): TemplateResult {
    const { analysis } = this;
    const { failure } = this.#thinking;
    const ending = game.result && app('sentence', { text: describeOutcome(game, game.result).why });
    const detail = ending || (failure ? describeFailure(failure) : describeTurn(game));
    // The depth changes too often to be read aloud each time.
    return html`<div class="words" tabindex="0">
      <div class="lead beside" role="status">
        <h2>${this.#headline(game)}</h2>
        ${analysis && !game.result ? certaintyBadge(!!analysis.winner) : nothing}
      </div>
      <p class="beside muted small">
        ${detail}${counterBadge(game)}
        <span class="move trailing">${analysis?.depth && !analysis.exact ? t('depth', { depth: analysis.depth }) : nothing}</span>
      </p>
    </div>`;
  }

  #lines(study: OpenStudy, game: Game): TemplateResult {
    const { trial, path } = study;
    const from = trial?.from ?? path.length;
    if (!trial) this.#offered = { lines: this.analysis?.lines ?? [], mover: game.turn };
    return bestLines(this.#offered, path.slice(from), (moves) => {
      const again = trial?.moves[from] === moves[0] && path.length < trial.moves.length;
      this.#do(() => (again ? study.seek(path.length + 1) : study.tryLine(moves, from)));
    });
  }

  #panel(study: OpenStudy, game: Game, ratings: Rating[]): TemplateResult {
    const { warningSentence, exact } = this.analysis ?? {};
    const { path, node, mainPly, trial } = study;
    const comment = node && readableComments([...node.preface, ...node.comments]);
    const point = (move?: string): unknown => (this.pointed = move);
    const backToGame = (): void =>
      this.#do(() => study.goTo(path.slice(0, Math.min(mainPly, trial?.from ?? mainPly))));
    return html`${this.#realBoard.prompt} ${this.#verdict(game)}
      ${warningSentence ? html`<p class="remark notice small" tabindex="0">${say(warningSentence)}</p>` : nothing}
      ${comment ? html`<p class="remark notice small comment" translate="no" dir="auto" tabindex="0">${comment}</p>` : nothing}
      ${this.#lines(study, game)}
      ${exact || settings().markEveryMove ? ratedMoves(ratings, (move) => this.#do(() => study.play(move)), point) : nothing}
      ${moveList({ game: study.game, tree: study.tree, current: node }, (path) => this.#do(() => study.goTo(path)), t('noMoves'))}
      <div class="toolbar">
        ${stepButtons(path.length, study.route.length, (ply) => this.#do(() => study.seek(ply)))}
        ${tool('undo', common('backToGame'), backToGame, { bare: true, disabled: mainPly === path.length && !trial })}
        ${tool('comment', t('notes'), () => openMoveMenu(study, this.#do), { bare: true })}
      </div>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { study } = this;
    const game = this.#shown;
    if (!study || !game) return study === null ? missingGamePage() : nothing;
    const ratings = this.analysis?.moves.map((move) => rate(move, game.turn)) ?? [];
    const position = { variant: game.variant, position: game.position, moves: [] };
    const editor = studyAddress('editor', { game: position, orientation: study.orientation });
    const pressed = settings().markEveryMove;
    const markAll = (): void => this.#do(() => changeSettings({ markEveryMove: !pressed }));
    const menu = (): unknown => openAnalysisMenu(study, this.#do, this.#realBoard.menuItem);
    return boardFrame({
      variant: game.variant,
      title: study.name
        ? html`<span translate="no" dir="auto">${study.name}</span>`
        : t(study.file?.saved.mode === 'study' ? 'study' : 'title'),
      subtitle: nameOf(variantOf(game)),
      tools: [
        tool('target', t('markAll'), markAll, { bare: true, pressed }),
        tool('edit', t('edit'), () => navigate(editor), { bare: true }),
        tool('menu', common('menu'), menu, { bare: true }),
      ],
      board: this.#board(study, game, ratings),
      panel: this.#panel(study, game, ratings),
    });
  }
}
