// A game as a tree. Every function takes a record's `Line` and returns a new one. A place in the tree is named by
// its path: the moves that lead there from the start.
import { copyGame, type Game, type GameData } from './game.ts';
import { type AnnotatedLine, type Annotation, GLYPH, limits } from './records/record.ts';

export type MovePath = readonly string[];

/** One move of a tree, or its start. */
export interface MoveNode {
  /** Empty at the start. */
  move: string;
  glyphs: string[];
  comments: string[];
  /** The comments that open a variation, before its first move. */
  preface: string[];
  /** By the first move of a variation that replaces this move: how many of `comments` precede it, if not all. */
  commentsBefore?: Record<string, number>;
  /** The move that carries the line on, and then those that may be played instead. */
  next: MoveNode[];
}

const newNode = (move: string): MoveNode => ({ move, glyphs: [], comments: [], preface: [], next: [] });

function childOf(parent: MoveNode, move: string): MoveNode {
  const known = parent.next.find((node) => node.move === move);
  return known ?? parent.next[parent.next.push(newNode(move)) - 1];
}

/** A record may give one move twice from the same position. Here the two become one, with the notes of both. */
function graft(start: MoveNode, { moves, annotations }: AnnotatedLine): void {
  const nodes = [start];
  for (const move of moves) nodes.push(childOf(nodes[nodes.length - 1], move));
  for (const { ply, glyphs, comments, variations } of annotations) {
    const node = nodes[ply];
    if (ply === 0 || !node) continue;
    node.glyphs = [...new Set([...node.glyphs, ...glyphs])];
    const earlier = node.comments.length;
    node.comments = node.comments.concat(comments);
    for (const variation of variations) {
      graft(nodes[ply - 1], variation);
      const [before, first] = [variation.commentsBefore, variation.moves[0]];
      if (before !== undefined) node.commentsBefore = { [first]: earlier + before, ...node.commentsBefore };
      const opening = openingComments(variation);
      if (variation.moves.length === 0) node.comments = node.comments.concat(opening);
      else childOf(nodes[ply - 1], first).preface.push(...opening);
    }
  }
}

const openingComments = ({ annotations }: AnnotatedLine): string[] =>
  annotations.flatMap(({ ply, comments }) => (ply === 0 ? comments : []));

/** A line as linked nodes, for walking and showing it. */
export function treeOf(line: AnnotatedLine): MoveNode {
  const start = { ...newNode(''), comments: openingComments(line) };
  graft(start, line);
  return start;
}

/** The line that begins with the first of `choices`, and has the others as variations. */
function lineOf(choices: MoveNode[], opening: string[]): AnnotatedLine {
  const line: AnnotatedLine = { moves: [], annotations: [] };
  const lead = [...opening, ...(choices[0]?.preface ?? [])];
  if (lead.length > 0) line.annotations.push({ ply: 0, glyphs: [], comments: lead, variations: [] });
  for (let [node, ...others] = choices; node; [node, ...others] = node.next) {
    const ply = line.moves.push(node.move);
    // A record has no place before a move in mid-line, so such a preface joins the move's own comments.
    const comments = ply > 1 ? [...node.preface, ...node.comments] : node.comments;
    const variations = others.map((other) => {
      const before = node.commentsBefore?.[other.move];
      const joined = comments.length - node.comments.length;
      return { ...lineOf([other], []), ...(before !== undefined && { commentsBefore: joined + before }) };
    });
    if (node.glyphs.length + comments.length + variations.length > 0)
      line.annotations.push({ ply, glyphs: node.glyphs, comments, variations });
  }
  return line;
}

/** The start and then the node of each move, as far as the tree has the path. */
export function nodesAlong(start: MoveNode, path: MovePath): MoveNode[] {
  const nodes = [start];
  for (const move of path) {
    const node = nodes[nodes.length - 1].next.find((known) => known.move === move);
    if (!node) break;
    nodes.push(node);
  }
  return nodes;
}

/** As much of a path as the tree has, and then its line to the end. */
export function lineThrough(start: MoveNode, path: MovePath): string[] {
  const nodes = nodesAlong(start, path);
  for (let [node] = nodes[nodes.length - 1].next; node; [node] = node.next) nodes.push(node);
  return nodes.slice(1).map(({ move }) => move);
}

/** Applies `change` to the nodes along a path. A path that the tree lacks changes nothing. */
function edit(line: AnnotatedLine, path: MovePath, change: (nodes: MoveNode[]) => void): AnnotatedLine {
  const nodes = nodesAlong(treeOf(line), path);
  if (nodes.length <= path.length) return line;
  change(nodes);
  return lineOf(nodes[0].next, nodes[0].comments);
}

/** Adds whatever moves of a path are new: at the end of a line they carry it on, and elsewhere they branch off. */
export const addMoves = (line: AnnotatedLine, path: MovePath): AnnotatedLine =>
  edit(line, [], ([start]) => path.reduce(childOf, start));

/** Deletes a path's last move, and all that follows from it. Its first variation, if it has one, takes its place. */
export const deleteMove = (line: AnnotatedLine, path: MovePath): AnnotatedLine =>
  edit(line, path, (nodes) => {
    const [node, parent] = [nodes.at(-1), nodes.at(-2)];
    if (parent) parent.next = parent.next.filter((other) => other !== node);
  });

/** Puts the variation that a path ends in ahead of the line that it branches from. */
export const promoteVariation = (line: AnnotatedLine, path: MovePath): AnnotatedLine =>
  edit(line, path, (nodes) => {
    const fork = nodes.findLastIndex((node, ply) => ply < path.length && node.next[0] !== nodes[ply + 1]);
    if (fork >= 0) nodes[fork].next = [...new Set([nodes[fork + 1], ...nodes[fork].next])];
  });

/** Replaces the glyphs of a path's last move, and all its words if `comments` is given. The start has no glyphs. */
export const annotate = (
  line: AnnotatedLine,
  path: MovePath,
  { glyphs, comments }: { glyphs: string[]; comments?: string[] },
): AnnotatedLine =>
  edit(line, path, (nodes) =>
    Object.assign(nodes[path.length], { glyphs }, comments && { comments, preface: [], commentsBefore: {} }),
  );

const isTexts = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

/** Plays a line of unknown origin on `game` and takes it back. Throws if any part of it is wrong. */
function walk(game: Game, { moves, annotations }: AnnotatedLine, depth: number): void {
  if (depth > limits.depth || !isTexts(moves)) throw new TypeError('Not a line');
  const variationsAt = new Map<number, AnnotatedLine[]>();
  for (const { ply, glyphs, comments, variations } of annotations) {
    const placed = Number.isInteger(ply) && ply >= 0 && ply <= moves.length && !variationsAt.has(ply);
    const written = isTexts(comments) && isTexts(glyphs) && glyphs.every((glyph) => GLYPH.test(glyph));
    if (!placed || !written || !Array.isArray(variations)) throw new TypeError('Not an annotation');
    variationsAt.set(ply, variations);
  }
  moves.forEach((move, index) => {
    for (const variation of variationsAt.get(index + 1) ?? []) walk(game, variation, depth + 1);
    game.play(move);
  });
  for (const _ of moves) game.undo();
}

/** Whether notes from a link or from storage are whole, and a record could hold them with this game. */
export function annotationsFit(game: GameData, annotations: unknown): annotations is Annotation[] {
  try {
    walk(copyGame(game, 0), { moves: game.moves, annotations: annotations as Annotation[] }, 0);
    return Array.isArray(annotations);
  } catch {
    return false;
  }
}
