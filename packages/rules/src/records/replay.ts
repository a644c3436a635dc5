import type { Sentence } from '@fox-geese/text';
import { chainAlong, LISTED_CHAINS, type SpeltMove } from '../chains.ts';
import { type Result, resultOf } from '../ending.ts';
import { explain } from '../explain.ts';
import { makePosition } from '../fen.ts';
import { movesOf } from '../generate.ts';
import { type MoveShape, makeMove, makeShape, shapeOf } from '../notation.ts';
import { EMPTY } from '../piece.ts';
import type { Position } from '../position.ts';
import { excerpt } from '../words.ts';
import { t } from './messages.ts';
import { notesInOrder } from './notes.ts';
import type { WrittenGame, WrittenLine, WrittenMove } from './parse.ts';
import type { AnnotatedLine, Annotation, RecordFault, Variation } from './record.ts';
import { type RecordView, readShape } from './view.ts';

export type LegalReplay = { line: AnnotatedLine; result: Result | null; notices: Sentence[] };
/** The fault is worded only for the reading that is reported. */
export type FailedReplay = { movesPlayed: number; fault(): RecordFault };

/** The move with just these squares, whatever sign joins them; failing that, the chains with these ends. */
function candidatesFor({ kind, path }: MoveShape, position: Position): SpeltMove[] {
  if (path.length > 1 && position.cells[path[0]] === EMPTY) return [];
  const legal = movesOf(position);
  if (resultOf(position, legal.length)) return [];
  if (path.length > 2) return [chainAlong(position, legal, path) ?? []].flat();
  const byEnds: SpeltMove[] = [];
  for (const move of legal) {
    const other = shapeOf(move, position);
    const hasSameEnds = other.path[0] === path[0] && other.path.at(-1) === path.at(-1);
    if (!hasSameEnds || (path.length < 2 && other.kind !== kind)) continue;
    if (other.path.length === path.length) return [{ move }];
    if (path.length === 2) byEnds.push({ move });
  }
  // Where there are too many chains to list, one that seems alone may not be.
  return byEnds.length === 1 && legal.length >= LISTED_CHAINS ? [] : byEnds;
}

function refusal(position: Position, shape: MoveShape | undefined): Sentence {
  if (resultOf(position)) return t.sentence('gameOver');
  if (!shape) return t.sentence('offBoard');
  const chains = candidatesFor(shape, position).slice(0, 4);
  if (chains.length === 0) return explain(position, shape);
  if (chains.length === 1) return t.sentence('otherPosition');
  return t.sentence('severalChains', { chains: chains.map(({ move }) => makeMove(move, position)) });
}

/** A move's notes as comments, for variations that cannot be played. */
const asComments = (comments: string[] = [], variations: WrittenLine[] = [], wrap = textOf): string[] =>
  notesInOrder(comments, variations).flatMap((note) => (Array.isArray(note) ? note : wrap(note)));

function textOf({ comments = [], moves }: WrittenLine): string {
  const words = moves.flatMap(({ text, glyphs = [], comments, variations }) => [
    text + glyphs.join(' '),
    ...asComments(comments, variations, (line) => `(${textOf(line)})`),
  ]);
  return [...comments, ...words].join(' ');
}

/** Plays a written game and its variations, and leaves the start position as it was. */
export function replay(game: WrittenGame, position: Position, view: RecordView): LegalReplay | FailedReplay {
  const { board } = position.variant;
  const path: SpeltMove[] = [];
  const notices: Sentence[] = [];
  let movesPlayed = 0;
  let failed: WrittenMove | undefined;

  const play = (spelt: SpeltMove): void => {
    position.make(spelt.move, spelt.jumps);
    path.push(spelt);
  };
  const rewindTo = (ply: number): void => {
    for (; path.length > ply; path.pop()) position.unmake();
  };
  const find = ({ text }: WrittenMove): SpeltMove | undefined => {
    const shape = readShape(board, text, view);
    const found = shape ? candidatesFor(shape, position) : [];
    return found.length === 1 ? found[0] : undefined;
  };
  /** People also put a variation after the move that it follows, and not after the one that it replaces. */
  const follows = ({ moves: [first] }: WrittenLine, move: SpeltMove): boolean => {
    if (find(first) !== undefined) return false;
    play(move);
    const legal = find(first) !== undefined;
    rewindTo(path.length - 1);
    return legal;
  };

  /** Stops at the first bad move, with `path` leading up to it. */
  function playLine({ comments, moves }: WrittenLine): AnnotatedLine {
    const annotations: Annotation[] = comments ? [{ ply: 0, glyphs: [], comments, variations: [] }] : [];
    const played: string[] = [];
    let early: WrittenLine[] = [];
    for (const written of moves) {
      const move = find(written);
      if (move === undefined) {
        failed = written;
        break;
      }
      movesPlayed++;
      const ply = played.push(makeMove(move.move, position, move.jumps));
      const before = path.length;
      const { glyphs = [], comments: notes = [] } = written;
      const variations: Variation[] = [];
      const due = [...early, ...(written.variations ?? [])];
      const carried = early.length;
      early = [];
      for (const [index, variation] of due.entries()) {
        const { commentsBefore = 0 } = variation;
        const isInterposed = index >= carried && commentsBefore < notes.length;
        if (index >= carried && follows(variation, move)) early.push(variation);
        else variations.push(isInterposed ? { ...playLine(variation), commentsBefore } : playLine(variation));
        if (failed) return { moves: played, annotations };
        rewindTo(before);
      }
      const leftOver = ply === moves.length ? early : [];
      if (leftOver.length > 0) notices.push(t.sentence('continuation', { line: leftOver[0].moves[0].line }));
      const comments = leftOver.length > 0 ? asComments(notes, leftOver) : notes;
      if (glyphs.length + comments.length + variations.length > 0)
        annotations.push({ ply, glyphs, comments: [...comments], variations: [...variations] });
      play(move);
      if (written.leadsTo !== undefined && written.leadsTo !== makePosition(position)) {
        rewindTo(before);
        failed = written;
        break;
      }
    }
    // Copies hold no spare room, which a file of many short lines would otherwise mostly be.
    return { moves: played.slice(), annotations: annotations.slice() };
  }

  const line = playLine(game);
  const result = failed ? null : resultOf(position);
  const lead = [...path];
  rewindTo(0);
  if (!failed) return { line, result, notices };

  const { text, number = Math.floor(lead.length / 2) + 1, line: at } = failed;
  const fault = (): RecordFault => {
    lead.forEach(play);
    const shape = readShape(board, text, view);
    const values = { number, move: excerpt(text.replace(/\s+/g, ' ')), reason: refusal(position, shape) };
    rewindTo(0);
    const mirrored = view.mirrored || !!game.isBaghChal;
    const meant = shape && (view.turned || mirrored) && { meant: makeShape(shape), mirrored };
    return { line: at, reason: t.sentence(meant ? 'badTurnedMove' : 'badMove', { ...values, ...meant }) };
  };
  return { movesPlayed, fault };
}
