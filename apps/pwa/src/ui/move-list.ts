import type { GameData } from '@fox-geese/rules';
import { numberMoves } from '@fox-geese/rules/numbering';
import { catalogue } from '@fox-geese/text';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from './element.ts';
import './move-list.css';

const t = catalogue('moveList', { moves: 'Moves', empty: 'No moves yet' });

/** A note beside a move, such as "??". `label` is what it means, read aloud. */
export interface MoveMark {
  text: string;
  label: string;
  tone?: 'good' | 'bad';
}

/** A game's plies, from 1, in turns. A turn is longer than one ply when a side places and then moves. */
function turnsOf(data: GameData): number[][] {
  const turns: number[][] = [];
  numberMoves(data).forEach(({ side }, index, plies) => {
    if (side !== plies[index - 1]?.side) turns.push([]);
    turns[turns.length - 1].push(index + 1);
  });
  return turns;
}

/** Scrolls a list of moves to the one on the board, which takes the focus if the list has it. */
export function keepCurrentInView(list: HTMLElement | null): void {
  // After layout, and within the list alone: scrollIntoView would move the page as well.
  requestAnimationFrame(() => {
    const current = list?.querySelector<HTMLElement>('[aria-current]');
    list?.scrollTo({
      left: current ? current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2 : 0,
      top: current ? current.offsetTop - (list.clientHeight - current.offsetHeight) / 2 : 0,
    });
    if (list?.matches(':focus-within')) current?.focus({ preventScroll: true });
  });
}

/**
 * A game's numbered moves: a table where there is height for one, or else a strip.
 * Fires `seek`, whose `detail` is the number of moves to show.
 */
@customElement('move-list')
export class MoveListElement extends AppElement {
  @property({ attribute: false }) game?: GameData;
  /** How many moves the board shows. All by default. */
  @property({ attribute: false }) ply?: number;
  /** By ply, where the first move is 1. */
  @property({ attribute: false }) marks?: ReadonlyMap<number, MoveMark>;
  /** Shown until there is a move. */
  @property() empty?: string;

  #turns: number[][] = [];

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('game')) this.#turns = this.game ? turnsOf(this.game) : [];
  }

  protected override render(): TemplateResult {
    const turns = this.#turns;
    if (turns.length === 0) return html`<p class="muted small">${this.empty ?? t('empty')}</p>`;
    const rows = Array.from({ length: Math.ceil(turns.length / 2) }, (_, row) =>
      turns.slice(2 * row, 2 * row + 2),
    );
    return html`<ol aria-label=${t('moves')}>
      ${rows.map(
        (row, index) => html`<li>
          <span class="number" aria-hidden="true">${index + 1}</span>
          ${row.map((turn) => html`<span class="turn">${turn.map((ply) => this.#move(ply))}</span>`)}
        </li>`,
      )}
    </ol>`;
  }

  protected override updated(): void {
    keepCurrentInView(this.querySelector('ol'));
  }

  #move(ply: number): TemplateResult {
    const moves = this.game?.moves ?? [];
    const shown = this.ply ?? moves.length;
    const mark = this.marks?.get(ply);
    // One tab stop for the whole list: the screens step through it with the arrow keys.
    return html`<button
      aria-current=${ply === shown ? 'step' : nothing}
      tabindex=${ply === Math.max(shown, 1) ? 0 : -1}
      @click=${() => this.dispatchEvent(new CustomEvent('seek', { detail: ply }))}
    >${moves[ply - 1]}${
      mark
        ? html`<b class=${mark.tone ?? nothing} role="img" aria-label=${mark.label}>${mark.text}</b>`
        : nothing
    }</button>`;
  }
}
