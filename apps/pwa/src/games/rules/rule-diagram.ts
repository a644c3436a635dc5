import '@fox-geese/board';
import type { BoardEventMap } from '@fox-geese/board';
import { say } from '@fox-geese/text';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { action } from '../../ui/controls.ts';
import { AppElement } from '../../ui/element.ts';
import { type Diagram, firstArrows } from './guide.ts';
import { t } from './messages.ts';

/** One rule on a real board. The reader may play any legal move, or be shown the diagram's own. */
@customElement('rule-diagram')
export class RuleDiagram extends AppElement {
  @property({ attribute: false }) diagram!: Diagram;
  @state() private moves: string[] = [];

  protected override render(): TemplateResult {
    const { moves, diagram } = this;
    const caption = say(diagram.caption);
    const line = diagram.line.split(' ');
    const next = moves.every((move, ply) => move === line[ply]) ? line[moves.length] : undefined;
    // One button, so that it keeps the focus and is never dead.
    const label = t(!next ? 'startAgain' : moves.length > 0 ? 'nextMove' : 'showMe');
    return html`<figure>
      <fox-geese-board
        .variant=${diagram.variant}
        .position=${diagram.position ?? null}
        .moves=${live(moves)}
        .label=${caption}
        .marks=${diagram.marks ?? ''}
        .arrows=${moves.length === 0 ? firstArrows(diagram) : (next ?? '')}
        @move=${({ detail }: BoardEventMap['move']) => (this.moves = [...moves, detail.move])}
      ></fox-geese-board>
      <figcaption class="row ruled">
        <p class="muted small">${caption}</p>
        ${action(next ? 'play' : 'again', label, () => (this.moves = next ? [...moves, next] : []))}
      </figcaption>
    </figure>`;
  }
}
