import { copyGame, type GameData } from '@fox-geese/rules';
import { readableGlyphs } from '@fox-geese/rules/notes';
import { type MoveNode, nodesAlong, treeOf } from '@fox-geese/rules/tree';
import { catalogue, say } from '@fox-geese/text';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { define } from '../dom.ts';
import type { Wording } from '../stage.ts';
import { type ListedLine, type ListedMove, listMoves, pathTo } from './listed-moves.ts';

const { sentence } = catalogue('board.parts', { moves: 'Moves', variation: 'Variation' });

const listStyles = css`
  :host {
    display: grid;
    grid-template: 100% / 100%;
    container-type: size;
  }
  div,
  span {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }
  .main {
    position: relative;
    display: grid;
    grid-template-columns: 5fr 4fr;
    align-content: start;
    overflow: auto;
    direction: ltr;
    scrollbar-width: thin;
  }
  span {
    grid-column: 2;
  }
  .leads {
    grid-column: 1;
  }
  .variation,
  p {
    grid-column: 1 / 3;
    flex: 100%;
  }
  .variation {
    margin-left: 10px;
    border-left: 2px solid #8886;
  }
  p {
    margin: 0;
    padding: 2px 8px;
    font-size: 0.9em;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  button {
    all: unset;
    flex: auto;
    padding: 0 8px;
    border-radius: 10px;
    line-height: 44px;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  :focus-visible {
    outline: 3px solid var(--fox-geese-focus, #3584e4);
    outline-offset: -3px;
  }
  [aria-current] {
    background: #8883;
    font-weight: 700;
  }
  small {
    display: inline-block;
    min-width: 1.7em;
    font-weight: 400;
  }
  @container (height < 88px) {
    .main,
    .variation,
    span {
      display: flex;
      flex: none;
      flex-wrap: nowrap;
      scrollbar-width: none;
      white-space: nowrap;
    }
    .variation {
      margin: 0;
      padding: 0 2px;
      border-right: 2px solid #8886;
      border-radius: 12px;
    }
    .commented {
      text-decoration: underline dotted;
    }
    p {
      display: none;
    }
  }
`;

/** A note beside a move, such as "??". `label` is what it means, read aloud. */
export interface MoveMark {
  text: string;
  label: string;
  tone?: 'bad';
}

/**
 * A game's moves with their variations and comments: two columns, or one row where it is given no more height. A
 * choice fires `visit` with the moves that lead there.
 */
export class MoveListElement extends LitElement {
  static override styles = listStyles;
  static override properties = { game: {}, tree: {}, current: {}, ply: {}, marks: {}, words: {} };

  game?: GameData;
  /** Listed in place of the game's moves. `current` then says which move is on the board. */
  tree?: MoveNode;
  current?: MoveNode;
  /** With no tree, how many moves the board shows. All by default. */
  ply?: number;
  /** On the main line, by ply. The first move is 1. */
  marks?: ReadonlyMap<number, MoveMark>;
  words: Wording = say;

  #start = treeOf({ moves: [], annotations: [] });
  #line: ListedLine = [];
  /** The start, and then the game's own moves. */
  #nodes: MoveNode[] = [];
  #scrolledTo?: string;
  readonly #resizes = new ResizeObserver(() => this.#showCurrent());

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { game, tree } = this;
    if (!game || !(changed.has('tree') || (!tree && changed.has('game')))) return;
    this.#start = tree ?? treeOf({ moves: game.moves, annotations: [] });
    this.#nodes = nodesAlong(this.#start, game.moves);
    this.#line = listMoves(this.#start, copyGame(game, 0));
  }

  protected override render(): TemplateResult {
    const current = this.tree ? this.current : this.#nodes.at(this.ply ?? -1);
    const marks = new Map([...(this.marks ?? [])].map(([ply, mark]) => [this.#nodes[ply], mark]));
    // One tab stop for the whole list, which the arrow keys step through.
    const stop = current?.move ? current : this.#start.next[0];

    const renderMove = (listed: ListedMove, label: string): TemplateResult => {
      const { node } = listed;
      const mark = marks.get(node);
      const visit = (): unknown =>
        this.dispatchEvent(new CustomEvent('visit', { detail: pathTo(listed), bubbles: true }));
      return html`<button translate="no" part="move ${node === current ? 'current' : ''}" class=${node.comments.length ? 'commented' : nothing} aria-current=${node === current ? 'step' : nothing} tabindex=${node === stop ? 0 : -1} @click=${visit}>${label && html`<small part="number" aria-hidden="true">${label}</small>`}${node.move + readableGlyphs(node.glyphs)}${mark && html` <b part="mark ${mark.tone}" role="img" aria-label=${mark.label}>${mark.text}</b>`}</button>`;
    };
    const renderLine = (line: ListedLine): TemplateResult[] =>
      line.map((item) => {
        if (typeof item === 'string') return html`<p part="note" translate="no" dir="auto">${item}</p>`;
        if (Array.isArray(item))
          return html`<div part="variation" class="variation" role="group" aria-label=${this.words(sentence('variation'))}>${renderLine(item)}</div>`;
        return html`<span class=${item.leads ? 'leads' : nothing}>${item.moves.map((move, index) => renderMove(move, index ? '' : item.label))}</span>`;
      });
    return html`<div class="main" role="group" aria-label=${this.words(sentence('moves'))} tabindex=${stop ? nothing : 0}>${renderLine(this.#line)}</div>`;
  }

  protected override updated(): void {
    this.#resizes.observe(this);
    requestAnimationFrame(() => this.#showCurrent());
  }

  /** Scrolls the list alone, where `scrollIntoView` would move the page too, and only when its move has shifted. */
  #showCurrent(): void {
    const list = this.renderRoot.querySelector('div');
    const current = list?.querySelector<HTMLElement>('button[tabindex="0"]');
    if (!list || !current) return;
    const left = current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2;
    const top = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
    if (`${left} ${top}` === this.#scrolledTo) return;
    this.#scrolledTo = `${left} ${top}`;
    list.scrollTo({ left, top });
    if (list.matches(':focus-within')) current.focus({ preventScroll: true });
  }
}

export const defineMoveList = (): void => define('fox-geese-moves', MoveListElement);
