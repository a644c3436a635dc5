import { type Game, orRefusal, type Side } from '@fox-geese/rules';
import { notesInOrder, readableComments } from '@fox-geese/rules/notes';
import { type Numbering, numberAfter } from '@fox-geese/rules/numbering';
import type { MoveNode } from '@fox-geese/rules/tree';

export interface ListedMove {
  node: MoveNode;
  /** The move before it in the game. */
  parent?: ListedMove;
  numbering: Numbering;
}

/** The moves that one side makes in a row, with their number where a reader needs one. */
interface ListedTurn {
  label: string;
  /** Whether it is by the side that began the game. */
  leads: boolean;
  moves: ListedMove[];
}

/** In reading order: turns, comments and variations. */
export type ListedLine = (ListedTurn | string | ListedLine)[];

export function pathTo(listed: ListedMove | undefined): string[] {
  const path: string[] = [];
  for (let step = listed; step; step = step.parent) path.push(step.node.move);
  return path.reverse();
}

/** The line that begins with the first of `choices`, as far as it is legal. It leaves `game` as it found it. */
function listLine(choices: MoveNode[], game: Game, leader: Side, before?: ListedMove): ListedLine {
  const line: ListedLine = [];
  let [parent, played] = [before, 0];
  let turn: ListedTurn | undefined;
  for (let [node, ...others] = choices; node; [node, ...others] = node.next) {
    const numbering = numberAfter(parent?.numbering, game.turn, leader);
    const variations = others.map((other) => ({
      line: listLine([other], game, leader, parent),
      commentsBefore: node.commentsBefore?.[other.move],
    }));
    if (orRefusal(() => game.play(node.move))) break;
    const leads = numbering.side === leader;
    const preface = readableComments(node.preface);
    if (preface) line.push(preface);
    const resumes = line.at(-1) !== turn || !turn;
    if (!turn || resumes || turn.leads !== leads) {
      const label = numbering.opens ? `${numbering.number}.` : resumes ? `${numbering.number}…` : '';
      turn = { label, leads, moves: [] };
      line.push(turn);
    }
    parent = { node, parent, numbering };
    turn.moves.push(parent);
    played++;
    for (const note of notesInOrder(node.comments, variations)) {
      const listed = Array.isArray(note) ? readableComments(note) : note.line;
      if (listed.length > 0) line.push(listed);
    }
  }
  while (played--) game.undo();
  return line;
}

/** A tree as it is read. `game` stands at its start. */
export const listMoves = ({ comments, next }: MoveNode, game: Game): ListedLine =>
  [readableComments(comments), ...listLine(next, game, game.turn)].filter(Boolean);
