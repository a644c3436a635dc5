import { TOP_LEVEL } from '@fox-geese/engine/levels';
import { opponent, parseVariant } from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { engine } from '../../engine/engine.ts';
import { navigate } from '../../platform/address.ts';
import { studyAddress } from '../../platform/study-address.ts';
import { t as common } from '../../round/messages.ts';
import { startGame } from '../../round/start.ts';
import { RealBoard } from '../../table/real-board.ts';
import { action, t as app, choices, labelled, tool } from '../../ui/controls.ts';
import { openChoices, openMenu } from '../../ui/dialog.ts';
import { Job } from '../../ui/element.ts';
import { gameSelect } from '../../ui/game-choices.ts';
import { titleOf } from '../../ui/game-names.ts';
import { copyText, sendUrl } from '../../ui/send.ts';
import { iframeSnippet } from '../../ui/snippet.ts';
import { Drill } from '../drill/drill.ts';
import { answerDrill, drillBoard, drillPage } from '../drill/drill-view.ts';
import { searchJudge, tableJudge } from '../drill/judges.ts';
import { boardFrame, type PanelPage, panelPage, StudyScreen } from '../frame.ts';
import { changeProgress, countPuzzle, grades, markLearned, progress } from '../progress.ts';
import { explainPuzzle } from './insight.ts';
import { gameOf, type Posed, type PuzzleChoice, parseChoice, pose, puzzleAddress } from './pose.ts';
import { failurePage, praiseOf, questionOf, t } from './puzzle-words.ts';

/** The address that opens just this puzzle, on any device and any day. */
const addressOf = (puzzle: Posed, { grade }: PuzzleChoice): string =>
  puzzleAddress({ ...puzzle, grade: puzzle.grade ?? grade, game: gameOf(puzzle) });

function record(puzzle: Posed, { flawed, state }: Drill): void {
  const solved = state.phase === 'solved';
  if (flawed || solved) countPuzzle(puzzle, !flawed);
  if (solved && puzzle.day !== undefined) changeProgress({ daily: puzzle.day });
  if (solved && !flawed && puzzle.gameId) markLearned(puzzle.gameId);
}

/** Positions with one solution: endless ones from any game, today's, or those from the player's lost games. */
export class PuzzleScreen extends StudyScreen {
  @state() private choice!: PuzzleChoice;
  /** Null when the lost games have run out. */
  @state() private current?: { puzzle: Posed; drill: Drill; insight: string[] } | null;
  readonly #passed = new Set<string>();
  readonly #search = new Job(this);
  readonly #realBoard = new RealBoard(this, () => {
    const { drill } = this.current ?? {};
    const moved = (moves: string[]): void => drill && answerDrill(drill, moves[moves.length - 1]);
    return drill && { game: drill.game.toJSON(), side: drill.side, moved };
  });

  protected override enter(): void {
    this.#open(parseChoice(this.query, this.params));
    this.signal.addEventListener('abort', () => this.current?.drill.stop());
  }

  #open(choice: PuzzleChoice): void {
    this.current?.drill.stop();
    this.current = undefined;
    this.choice = choice;
    this.setAddress(puzzleAddress(choice));
    this.#search.run(async (signal) => {
      const puzzle = await pose(choice, engine, this.#passed, signal);
      const insight = puzzle?.goal === 'win' ? await explainPuzzle(puzzle, engine, signal) : [];
      signal.throwIfAborted();
      this.current = puzzle ? { puzzle, drill: this.#begin(puzzle), insight } : null;
    });
  }

  #begin(puzzle: Posed): Drill {
    if (!this.choice.source) this.setAddress(addressOf(puzzle, this.choice));
    this.#passed.add(puzzle.gameId ?? puzzle.position);
    const judge = puzzle.goal === 'win' ? tableJudge(engine, 'move') : searchJudge(engine, puzzle);
    const drill = new Drill(gameOf(puzzle), judge, engine, () => {
      record(puzzle, drill);
      this.requestUpdate();
    });
    drill.ask();
    return drill;
  }

  /** Another of the same kind. Only the lost games go on as they are, since a day has one puzzle. */
  #next(): void {
    const source = this.choice.source === 'mine' && this.current !== null ? 'mine' : undefined;
    const { variant, grade } = this.choice;
    this.#open({ variant, grade, source });
  }

  #choose(changes: Partial<Pick<PuzzleChoice, 'variant' | 'grade'>>): void {
    const { variant, grade } = { ...this.choice, ...changes };
    changeProgress({ variant, grade });
    this.#open({ variant, grade });
  }

  #choices(): TemplateResult {
    const { variant, grade } = this.choice;
    return html`${choices(t('difficulty'), labelled(grades, t), grade, (grade) => this.#choose({ grade }), t('gradeHelp', { grade }))}
      ${gameSelect(variant, (variant) => this.#choose({ variant }))}`;
  }

  #page(): PanelPage {
    const { failure } = this.#search;
    const onward = (label: string, look = 'primary'): unknown =>
      action('next', label, () => this.#next(), look);
    const again = action('again', app('tryAgain'), () => this.#open(this.choice), 'primary');
    if (failure) return failurePage(failure, again, onward(t('another')));
    if (this.current === null)
      return { heading: t('noLosses'), text: t('noLossesText'), actions: onward(t('more')) };
    if (!this.current) return { heading: t('finding') };
    const { puzzle, drill, insight } = this.current;
    if (drill.state.phase !== 'solved')
      return drillPage(drill, { ...questionOf(puzzle, drill), actions: onward(t('skip'), '') });
    const playOn = (): void => startGame(drill.game, { computer: opponent(puzzle.side), level: TOP_LEVEL });
    const next = onward(t(this.choice.source === 'daily' ? 'more' : 'next'));
    const actions = [drill.game.result ? nothing : action('play', t('playOn'), playOn), next];
    return { ...praiseOf(puzzle, drill, insight), tone: 'good', actions };
  }

  #board(): unknown {
    if (!this.current)
      return html`<fox-geese-board class="waiting" bare readonly .variant=${this.choice.variant}></fox-geese-board>`;
    const { drill, puzzle } = this.current;
    const kind = puzzle.goal === 'hold' || puzzle.goal === 'keep' ? 'note' : 'win';
    const justFound = drill.state.phase === 'solved' && drill.atStart;
    const { marks } = this.#realBoard;
    return drillBoard(drill, { marks, arrows: justFound ? [{ move: puzzle.solution, kind }] : undefined });
  }

  #share(puzzle: Posed): Promise<void> {
    const { variant, side, solution, goal, grade = this.choice.grade } = puzzle;
    const iframe = iframeSnippet({ game: gameOf(puzzle), orientation: side }, { solution, goal });
    return openMenu(common('share'), [
      ['link', t('link'), () => sendUrl(addressOf(puzzle, this.choice))],
      ['code', t('iframe'), () => copyText(iframe, app('snippet'))],
      ['print', t('print'), () => navigate(`#/print-puzzles?${new URLSearchParams({ variant, grade })}`)],
    ]);
  }

  #tools(): TemplateResult[] {
    const { puzzle, drill } = this.current ?? {};
    const analyse = (): void =>
      drill &&
      navigate(studyAddress('analysis', { game: drill.game.toJSON(), ply: 1, orientation: drill.side }));
    const isSolved = drill?.state.phase === 'solved';
    const menu = (): unknown =>
      openMenu(app('puzzles'), [isSolved && ['search', app('analyse'), analyse], this.#realBoard.menuItem]);
    const choose = (): unknown => openChoices(app('puzzles'), () => this.#choices(), app('done'));
    return [
      tool('share', common('share'), () => puzzle && this.#share(puzzle), { bare: true, disabled: !puzzle }),
      tool('settings', t('choose'), choose, { bare: true }),
      tool('menu', common('menu'), menu, { bare: true }),
    ];
  }

  protected override render(): TemplateResult {
    const { source } = this.choice;
    const { variant, grade = this.choice.grade } = this.current?.puzzle ?? this.choice;
    const counts = progress();
    const game = titleOf(parseVariant(variant));
    const subtitle = counts.streak > 0 ? t('subtitle', { streak: counts.streak, game }) : game;
    return boardFrame({
      variant,
      title: source ? t(source) : t('title', { grade }),
      subtitle: source && !this.current ? '' : subtitle,
      tools: this.#tools(),
      board: this.#board(),
      panel: html`${this.#realBoard.prompt}${panelPage(this.#page())}
        ${source ? nothing : html`<form class="stack extra ruled">${this.#choices()}</form>`}
        <dl class="tally ruled">
          ${(['solved', 'streak', 'bestStreak'] as const).map((count) => html`<div><dt class="muted small">${t(count)}</dt><dd>${counts[count]}</dd></div>`)}
        </dl>`,
    });
  }
}
