import type { MoveMark } from '@fox-geese/board/move-list';
import type { GameData } from '@fox-geese/rules';
import type { MoveNode } from '@fox-geese/rules/tree';
import { catalogue, type Sentence, say } from '@fox-geese/text';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from './element.ts';
import './move-list.css';

export type { MoveMark };

const t = catalogue('moveList', { empty: 'No moves yet' });

/** The element's own list, which is fetched once there is a move, and until then the words `empty`. */
@customElement('move-list')
export class AppMoveList extends AppElement {
  @property({ attribute: false }) game?: GameData;
  @property({ attribute: false }) tree?: MoveNode;
  @property({ attribute: false }) current?: MoveNode;
  @property({ attribute: false }) ply?: number;
  @property({ attribute: false }) marks?: ReadonlyMap<number, MoveMark>;
  @property() empty?: string;

  protected override render(): TemplateResult {
    const { game, tree } = this;
    if (!(tree ? tree.next.length + tree.comments.length : game?.moves.length))
      return html`<p class="muted small">${this.empty ?? t('empty')}</p>`;
    import('@fox-geese/board/move-list').then(({ defineMoveList }) => defineMoveList());
    return html`<fox-geese-moves .game=${game} .tree=${tree} .current=${this.current} .ply=${this.ply} .marks=${this.marks} .words=${(sentence: Sentence) => say(sentence)}></fox-geese-moves>`;
  }
}
