import type { Puzzle } from '@fox-geese/engine/client';
import { Game, parseVariant, sideNoun } from '@fox-geese/rules';
import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { engine } from '../../engine/engine.ts';
import { describeNextMove } from '../../round/words.ts';
import { action, t as app, choices, labelled } from '../../ui/controls.ts';
import { Job } from '../../ui/element.ts';
import { gameSelect } from '../../ui/game-choices.ts';
import { counterBadge, nameOf } from '../../ui/game-names.ts';
import { diagram, heading, PrintScreen, t } from '../../ui/print.ts';
import { winnerMoves } from '../assessment.ts';
import { grades } from '../progress.ts';
import { parseChoice } from './pose.ts';
import { t as puzzleWords, whyNone } from './puzzle-words.ts';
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
  const game = new Game(variant, { position });
  return html`<li>
    <p><b>${describeNextMove(game, solution)}</b></p>
    ${diagram(game, { moves: [solution] })}
  </li>`;
}

/** A sheet of puzzles and a sheet of their solutions, at `#/print-puzzles?variant=…&grade=…&seed=…`. */
export class WorksheetScreen extends PrintScreen {
  @state() private choice!: WorksheetChoice;
  @state() private puzzles: Puzzle[] = [];
  readonly #search = new Job(this);

  protected override enter(): void {
    const { variant, grade } = parseChoice(this.query);
    this.#find({ variant, grade, seed: Number(this.query.get('seed')) >>> 0 || newSeed() });
  }

  #find(choice: WorksheetChoice): void {
    this.choice = choice;
    this.puzzles = [];
    this.setAddress(`#/print-puzzles?${new URLSearchParams({ ...choice, seed: String(choice.seed) })}`);
    this.#search.run(async (signal) => {
      for await (const puzzle of sheetPuzzles(engine, choice, signal)) {
        signal.throwIfAborted();
        this.puzzles = [...this.puzzles, puzzle];
      }
    });
  }

  get #status(): string {
    const { busy, failure } = this.#search;
    if (busy) return t('finding', { number: Math.min(this.puzzles.length + 1, PUZZLES), count: PUZZLES });
    return failure && this.puzzles.length === 0 ? whyNone(failure) : t('paper', { count: 2 });
  }

  #sheets(): TemplateResult {
    const { puzzles, choice } = this;
    const game = nameOf(parseVariant(choice.variant));
    return html`<div class="sheet">${heading(game, app('puzzles'), [t('task')])}<ol class="paper-puzzles">${puzzles.map(question)}</ol></div>
      <div class="sheet">${heading(game, t('solutions'))}<ol class="paper-puzzles answers">${puzzles.map(answer)}</ol></div>`;
  }

  protected override render(): TemplateResult {
    const { choice } = this;
    const change = (changes: Partial<WorksheetChoice>): void => this.#find({ ...choice, ...changes });
    return this.page({
      about: t('puzzlesAbout'),
      fields: html`${gameSelect(choice.variant, (variant) => change({ variant }))}
        ${choices(puzzleWords('difficulty'), labelled(grades, puzzleWords), choice.grade, (grade) => change({ grade }))}
        ${action('again', t('others'), () => change({ seed: newSeed() }))}`,
      status: this.#status,
      sheets: this.#search.busy || this.puzzles.length === 0 ? undefined : this.#sheets(),
    });
  }
}
