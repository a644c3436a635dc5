import '@fox-geese/board';
import type { BoardEventMap } from '@fox-geese/board';
import type { Game } from '@fox-geese/rules';
import { say } from '@fox-geese/text';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { AppElement } from '../../ui/element.ts';
import { icon } from '../../ui/icons.ts';
import { gameAt } from '../../ui/scene.ts';
import { type Diagram, firstArrows } from './guide.ts';
import { t } from './messages.ts';

/** One rule on a real board. The reader may play any legal move, or be shown the diagram's own. */
@customElement('rule-diagram')
export class RuleDiagram extends AppElement {
  @property({ attribute: false }) diagram!: Diagram;
  @state() private moves: string[] = [];
  #start!: Game;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('diagram')) this.#start = gameAt(this.diagram.variant, this.diagram.scene);
  }

  protected override render(): TemplateResult {
    const { moves } = this;
    const caption = say(this.diagram.caption);
    const line = this.diagram.line.split(' ');
    const next = moves.every((move, ply) => move === line[ply]) ? line[moves.length] : undefined;
    const arrows = moves.length === 0 ? firstArrows(this.#start, this.diagram) : next ? [next] : [];
    const show = (moves: string[]): void => {
      this.moves = moves;
    };
    // One button, so that it keeps the focus and is never dead.
    const label = t(!next ? 'startAgain' : moves.length > 0 ? 'nextMove' : 'showMe');
    return html`<figure>
      <fox-geese-board
        .variant=${this.#start.variant}
        .position=${this.#start.start}
        .moves=${live(moves)}
        .label=${caption}
        .marks=${this.diagram.marks ?? ''}
        .arrows=${arrows}
        @move=${({ detail }: BoardEventMap['move']) => show([...moves, detail.move])}
      ></fox-geese-board>
      <figcaption>
        <p>${caption}</p>
        <button class="button" @click=${() => show(next ? [...moves, next] : [])}>
          ${icon(next ? 'play' : 'again')}${label}
        </button>
      </figcaption>
    </figure>`;
  }
}
