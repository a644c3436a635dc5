import type { MoveListElement } from '@fox-geese/board/move-list';
import type { GameData } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html, type TemplateResult } from 'lit';
import './move-list.css';

const t = catalogue('moveList', { empty: 'No moves yet' });

type Listed = { game: GameData } & Pick<MoveListElement, 'tree' | 'current' | 'ply' | 'marks'>;

/** The element's own list, which is fetched once there is a move. `visit` gets the moves up to the one chosen. */
export function moveList(
  { game, tree, current, ply, marks }: Listed,
  visit: (path: string[]) => void,
  empty = t('empty'),
): TemplateResult {
  if (!(tree ? tree.next.length + tree.comments.length : game.moves.length))
    return html`<move-list class="grow"><p class="muted small">${empty}</p></move-list>`;
  import('@fox-geese/board/move-list').then(({ defineMoveList }) => defineMoveList());
  return html`<move-list class="grow" @visit=${({ detail }: CustomEvent<string[]>) => visit(detail)}>
    <fox-geese-moves .game=${game} .tree=${tree} .current=${current} .ply=${ply} .marks=${marks}></fox-geese-moves>
  </move-list>`;
}
