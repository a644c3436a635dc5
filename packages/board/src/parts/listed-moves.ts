import { copyGame, type Game, type GameData, type Side } from '@fox-geese/rules';
import { readableComments, readableGlyphs } from '@fox-geese/rules/notes';
import { type Numbering, numberAfter } from '@fox-geese/rules/numbering';
import type { MoveNode } from '@fox-geese/rules/tree';
import { html, type TemplateResult } from 'lit';
import { refusalOf } from '../input.ts';

/** A move in its place in the list. */
export interface ListedMove {
  node: MoveNode;
  /** The move before it in the game. */
  parent?: ListedMove;
  numbering: Numbering;
  /** The lines that may be played instead of it. */
  variations: ListedMove[][];
}

export function pathTo(listed: ListedMove | undefined): string[] {
  const path: string[] = [];
  for (let step = listed; step; step = step.parent) path.push(step.node.move);
  return path.reverse();
}

/** The line that begins with the first of `choices`, as far as it is legal. It leaves `game` as it found it. */
function listLine(choices: MoveNode[], game: Game, leader: Side, before?: ListedMove): ListedMove[] {
  const line: ListedMove[] = [];
  for (
    let [node, ...others] = choices;
    node && !refusalOf(() => game.inspect(node.move));
    [node, ...others] = node.next
  ) {
    const parent = line.at(-1) ?? before;
    const variations = others.map((other) => listLine([other], game, leader, parent));
    line.push({ node, parent, numbering: numberAfter(parent?.numbering, game.turn, leader), variations });
    game.play(node.move);
  }
  for (const _ of line) game.undo();
  return line;
}

export function listMoves(data: GameData, start: MoveNode): ListedMove[] {
  const game = copyGame(data, 0);
  return listLine(start.next, game, game.turn);
}

interface ListView {
  current: MoveNode;
  /** The one move that Tab stops on. */
  tabStop: MoveNode | undefined;
  variationLabel: string;
  seek(path: string[]): void;
}

export function renderLine(line: ListedMove[], view: ListView): TemplateResult[] {
  return line.map((listed, index) => {
    const { node, numbering, variations } = listed;
    const resumes = index === 0 || line[index - 1].variations.length > 0;
    const number = numbering.opens ? `${numbering.number}.` : resumes ? `${numbering.number}…` : '';
    const text = node.move + readableGlyphs(node.glyphs);
    const commented = readableComments([...node.preface, ...node.comments]);
    return html`<span class="move" translate="no"><span aria-hidden="true">${number}</span><button class=${commented ? 'commented' : ''} aria-current=${node === view.current} tabindex=${node === view.tabStop ? 0 : -1} @click=${() => view.seek(pathTo(listed))} .textContent=${text}></button></span>${variations.map(
      (variation) =>
        html`<div part="variation" role="group" aria-label=${view.variationLabel}>${renderLine(variation, view)}</div>`,
    )}`;
  });
}
