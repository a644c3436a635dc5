import type { Puzzle } from '@fox-geese/engine/client';
import { copyGame, describeMove, Game, lastMoveDetail, parseVariant, sideNoun } from '@fox-geese/rules';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { engine } from '../../engine/engine.ts';
import { grades } from '../../storage/progress.ts';
import { choices } from '../../ui/controls.ts';
import { gameSelect } from '../../ui/game-select.ts';
import { icon } from '../../ui/icons.ts';
import { t } from '../../ui/print/messages.ts';
import { PrintScreen } from '../../ui/print/print-screen.ts';
import { diagram, heading, nameOf } from '../../ui/print/sheet.ts';
import { counterBadge } from '../../ui/status.ts';
import { winnerMoves } from '../assessment-words.ts';
import { describeFailure } from '../frame.ts';
import { t as puzzleWords } from './messages.ts';
import { parseChoice } from './puzzle-choice.ts';
import { PUZZLES, sheetPuzzles, type WorksheetChoice } from './worksheet.ts';
import './worksheet.css';

const newSeed = (): number => 1 + Math.floor(Math.random() * 1e6);

function question({ variant, position, side, proof, lookahead }: Puzzle): TemplateResult {
  const game = new Game(variant, { position });
  const values = { side: sideNoun(parseVariant(variant), side), moves: winnerMoves(lookahead, true) };
  return html`<li>
    <p><b>${puzzleWords(proof === 'table' ? 'win' : 'finish', values)}</b> ${counterBadge(game)}</p>
    ${diagram(game, { label: position })}
  </li>`;
}

function answer({ variant, position, solution }: Puzzle): TemplateResult {
  const move = lastMoveDetail(copyGame({ variant, position, moves: [solution] }));
  return html`<li>
    <p><b>${move ? describeMove(parseVariant(variant), move) : solution}</b></p>
    ${diagram(new Game(variant, { position }), { moves: [solution] })}
  </li>`;
}

/** A sheet of puzzles and a sheet of their solutions, at `#/print-puzzles?variant=…&grade=…&seed=…`. */
@customElement('worksheet-screen')
export class WorksheetScreen extends PrintScreen {
  @state() private choice!: WorksheetChoice;
  @state() private puzzles: Puzzle[] = [];
  @state() private finding = true;
  @state() private failure?: Error;
  #search = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
    const { variant, grade } = parseChoice(this.query);
    this.#find({ variant, grade, seed: Number(this.query.get('seed')) >>> 0 || newSeed() });
    this.signal.addEventListener('abort', () => this.#search.abort());
  }

  async #find(choice: WorksheetChoice): Promise<void> {
    this.#search.abort();
    this.#search = new AbortController();
    const { signal } = this.#search;
    const { variant, grade, seed } = choice;
    Object.assign(this, { choice, puzzles: [], finding: true, failure: undefined });
    this.setAddress(`#/print-puzzles?${new URLSearchParams({ variant, grade, seed: String(seed) })}`);
    try {
      for await (const puzzle of sheetPuzzles(engine, choice, signal)) {
        signal.throwIfAborted();
        this.puzzles = [...this.puzzles, puzzle];
      }
    } catch (error) {
      if (signal.aborted) return;
      this.failure = error as Error;
    }
    this.finding = false;
  }

  get #status(): string {
    const { finding, failure, puzzles } = this;
    if (finding) return t('finding', { number: Math.min(puzzles.length + 1, PUZZLES), count: PUZZLES });
    if (puzzles.length > 0) return t('paper', { count: 2 });
    return failure?.name === 'RangeError' ? puzzleWords('noneFound') : describeFailure(failure);
  }

  #sheets(): TemplateResult {
    const { puzzles, choice } = this;
    const game = nameOf(parseVariant(choice.variant));
    return html`<div class="sheet">${heading(game, t('puzzles'), [t('task')])}<ol class="paper-puzzles">${puzzles.map(question)}</ol></div>
      <div class="sheet">${heading(game, t('solutions'))}<ol class="paper-puzzles answers">${puzzles.map(answer)}</ol></div>`;
  }

  protected override render(): TemplateResult {
    const { choice } = this;
    const change = (changes: Partial<WorksheetChoice>): void => void this.#find({ ...choice, ...changes });
    const all = grades.map((id) => ({ id, label: puzzleWords(id) }));
    return this.page({
      title: t('puzzlesTitle'),
      about: t('puzzlesAbout'),
      fields: html`${gameSelect(choice.variant, (variant) => change({ variant }))}
        ${choices(puzzleWords('difficulty'), all, choice.grade, (grade) => change({ grade }))}
        <button class="button" @click=${() => change({ seed: newSeed() })}>${icon('again')}${t('others')}</button>`,
      status: this.#status,
      sheets: this.finding || this.puzzles.length === 0 ? undefined : this.#sheets(),
    });
  }
}
