import { copyGame, type Game, type GameData, type Side } from '@fox-geese/rules';
import { notesInOrder, readableComments, readableGlyphs } from '@fox-geese/rules/notes';
import { type Numbering, numberAfter } from '@fox-geese/rules/numbering';
import type { MoveNode } from '@fox-geese/rules/tree';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../../ui/element.ts';
import { keepCurrentInView } from '../../ui/move-list.ts';
import { t } from './messages.ts';
import './move-tree.css';

/** A move as it is written in its line. */
interface WrittenNode {
  node: MoveNode;
  /** Its number, where a reader needs one. */
  label: string;
  before?: WrittenNode;
  numbering: Numbering;
  variations: WrittenNode[][];
}

/** The line that begins with the first of `choices`. Its moves are played on `game` and taken back. */
function write(game: Game, choices: MoveNode[], leader: Side, before?: WrittenNode): WrittenNode[] {
  const line: WrittenNode[] = [];
  for (let [node, ...others] = choices; node; [node, ...others] = node.next) {
    const last = line.at(-1);
    const previous = last ?? before;
    const numbering = numberAfter(previous?.numbering, game.turn, leader);
    const resumes = !last || last.variations.length + last.node.comments.length > 0;
    const label = numbering.opens ? `${numbering.number}.` : resumes ? `${numbering.number}…` : '';
    const variations = others.map((other) => write(game, [other], leader, previous));
    line.push({ node, label, before: previous, numbering, variations });
    game.play(node.move);
  }
  for (const _ of line) game.undo();
  return line;
}

function pathTo(written: WrittenNode): string[] {
  const path: string[] = [];
  for (let step: WrittenNode | undefined = written; step; step = step.before) path.push(step.node.move);
  return path.reverse();
}

function comment(comments: string[]): TemplateResult | typeof nothing {
  const text = readableComments(comments);
  return text ? html`<p translate="no" dir="auto">${text}</p>` : nothing;
}

/** A game with its variations and comments, or a strip of its moves where there is no height. Fires `visit` with a path. */
@customElement('move-tree')
export class MoveTree extends AppElement {
  /** Where the game starts. Its moves are not used. */
  @property({ attribute: false }) game!: GameData;
  @property({ attribute: false }) tree!: MoveNode;
  @property({ attribute: false }) current?: MoveNode;

  #mainLine: WrittenNode[] = [];

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('tree')) return;
    const game = copyGame(this.game, 0);
    this.#mainLine = write(game, this.tree.next, game.turn);
  }

  protected override shouldUpdate(changed: PropertyValues<this>): boolean {
    return changed.has('tree') || changed.has('current');
  }

  protected override render(): TemplateResult {
    if (this.#mainLine.length + this.tree.comments.length === 0)
      return html`<p class="muted small">${t('noMoves')}</p>`;
    return html`<div role="group" aria-label=${t('moves')} tabindex=${this.#mainLine.length > 0 ? nothing : 0}>
      ${comment(this.tree.comments)}${this.#line(this.#mainLine)}
    </div>`;
  }

  protected override updated(): void {
    keepCurrentInView(this.querySelector('div'));
  }

  #line(line: WrittenNode[]): TemplateResult[] {
    // One tab stop for the whole tree: the arrow keys step through it, and change variation.
    const stop = this.current?.move ? this.current : this.tree.next[0];
    return line.map((written) => {
      const { node, label, variations } = written;
      const placed = variations.map((line) => ({
        line,
        commentsBefore: node.commentsBefore?.[line[0].node.move],
      }));
      const notes = notesInOrder(node.comments, placed).map((note) =>
        Array.isArray(note) ? comment(note) : html`<div class="variation">${this.#line(note.line)}</div>`,
      );
      return html`${comment(node.preface)}<button
          translate="no"
          aria-current=${node === this.current ? 'step' : nothing}
          tabindex=${node === stop ? 0 : -1}
          @click=${() => this.dispatchEvent(new CustomEvent('visit', { detail: pathTo(written) }))}
        ><small aria-hidden="true">${label}</small>${node.move}<b>${readableGlyphs(node.glyphs)}</b></button
        >${notes}`;
    });
  }
}
