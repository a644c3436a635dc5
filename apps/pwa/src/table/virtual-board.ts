import { pictureUrl, piecePicture } from '@fox-geese/board/art';
import type { TableNews } from '@fox-geese/match/table-messages';
import { type PieceLetter, parseVariant, pieceLetters, pieceNoun, type Side, sideOf } from '@fox-geese/rules';
import type { Sentence } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { choices } from '../ui/controls.ts';
import { AppElement } from '../ui/element.ts';
import { t } from './messages.ts';
import { sensorGrid } from './sensor-grid.ts';
import type { TableClient } from './table-client.ts';

/** A sensor board with no rules of its own: any piece can be lifted, and put down anywhere. */
@customElement('virtual-board')
export class VirtualBoard extends AppElement {
  @property({ attribute: false }) grid!: TableNews['simulator'];
  @property() variant = 'classic';
  @property() turn: Side = 'fox';
  @property({ attribute: false }) table!: TableClient;
  /** What a tap on an empty square puts there. */
  @state() private inHand: PieceLetter = 'G';
  @state() private focused = 0;
  /** The piece in hand belongs to the side to move, so lifting what it captures does not change it. */
  #moving = false;
  #dragFrom?: number;

  #lift(cell: number, piece: PieceLetter): void {
    if (!this.#moving || sideOf(piece) === this.turn) this.inHand = piece;
    this.#moving = sideOf(this.inHand) === this.turn;
    this.table.send({ type: 'lift', cell });
  }

  #put(cell: number): void {
    this.#moving = false;
    this.table.send({ type: 'put', cell, piece: this.inHand });
  }

  #touch(cell: number): void {
    const piece = this.grid.cells[cell];
    this.focused = cell;
    if (piece) this.#lift(cell, piece);
    else this.#put(cell);
  }

  #onPress(event: PointerEvent, cell: number): void {
    if (event.button !== 0) return;
    // A finger is captured by the square that it lands on, which would hide where it is let go.
    (event.target as Element).releasePointerCapture(event.pointerId);
    this.#dragFrom = this.grid.cells[cell] ? cell : undefined;
    this.#touch(cell);
  }

  #onRelease(cell: number): void {
    if (this.#dragFrom !== undefined && this.#dragFrom !== cell) this.#put(cell);
    this.#dragFrom = undefined;
  }

  async #onKey(event: KeyboardEvent): Promise<void> {
    const { columns, cells } = this.grid;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (step === undefined && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (step === undefined) this.#touch(this.focused);
    else if (cells[this.focused + step] !== undefined) this.focused += step;
    await this.updateComplete;
    this.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]')?.focus();
  }

  /** A piece left over from another game is drawn as its side's main one. */
  #describe(letter: PieceLetter): { name: Sentence; picture: TemplateResult } {
    const rules = parseVariant(this.variant).pieces[letter];
    const source = pictureUrl(piecePicture(this.variant, rules ? letter : sideOf(letter)));
    return {
      name: rules ? pieceNoun(parseVariant(this.variant), letter) : t.sentence('piece'),
      picture: html`<img class="piece" alt="" draggable="false" src=${source} />`,
    };
  }

  #cell(cell: number, name: string, shade: string): TemplateResult {
    const { grid } = this;
    const letter = grid.cells[cell];
    const piece = letter && this.#describe(letter);
    const lit = grid.lit.includes(cell);
    return html`<div
      role="gridcell"
      class="${shade} ${lit ? 'lit' : ''}"
      data-cell=${name}
      aria-label=${t('cell', { square: name, content: piece?.name ?? t.sentence('empty'), lit })}
      tabindex=${cell === this.focused % grid.cells.length ? 0 : -1}
      @pointerdown=${(event: PointerEvent) => this.#onPress(event, cell)}
      @pointerup=${() => this.#onRelease(cell)}
    >${piece?.picture ?? nothing}</div>`;
  }

  protected override render(): TemplateResult {
    const { grid } = this;
    const letters = pieceLetters.filter((letter) => parseVariant(this.variant).pieces[letter]);
    const spares = letters.map((id) => {
      const { name, picture } = this.#describe(id);
      return { id, label: html`${picture}${t('spare', { piece: name })}` };
    });
    return html`<div @keydown=${this.#onKey}>${sensorGrid(grid, 'grid', t('simulator'), (...cell) => this.#cell(...cell))}</div>
      ${choices(t('spares'), spares, this.inHand, (letter) => (this.inHand = letter))}`;
  }
}
