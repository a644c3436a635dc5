// What the engine thinks of moves, on the board and in lists.
import type { Arrow, Mark } from '@fox-geese/board';
import type { AnalysisLine, MoveAnalysis } from '@fox-geese/engine/client';
import { makeSquare, parseShape, type Side } from '@fox-geese/rules';
import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { winnerMoves } from '../assessment.ts';
import { t } from './messages.ts';

/** How many of the best lines are shown. */
export const LINES = 3;
/** More arrows than this hide the board. Then only the best few are drawn, until a piece is taken up. */
const MOST_ARROWS = 14;
/** More arrows than this from one piece bury it under their labels. */
const MOST_FROM_ONE = 2;
/** A line is shown this far, and from further on as it is stepped through. */
const SHOWN_MOVES = 6;

const signs = { win: '✓', loss: '✕', draw: '=', estimate: '≈' };
const tones = { win: 'good', loss: 'bad', draw: '', estimate: 'estimate' };

export interface Rating {
  move: string;
  kind: keyof typeof signs;
  /** The distance, or an estimate out of 100. */
  label: string;
  words: string;
}

export function rate({ move, winner, plies = 0, score }: MoveAnalysis, mover: Side): Rating {
  if (winner === 'draw') return { move, kind: 'draw', label: '', words: t('draws') };
  if (!winner) {
    const points = Math.min(99, Math.round(Math.abs(score) * 100));
    const label = points === 0 ? '0' : `${score > 0 ? '+' : '−'}${points}`;
    return { move, kind: 'estimate', label, words: t('estimated', { points: label }) };
  }
  const won = winner === mover;
  const moves = winnerMoves(plies, won);
  const words = moves ? t(won ? 'winsIn' : 'losesIn', { moves }) : t(won ? 'wins' : 'loses');
  return { move, kind: won ? 'win' : 'loss', label: moves ? String(moves) : '', words };
}

const pathOf = ({ move }: Rating): string[] => parseShape(move)?.path.map(makeSquare) ?? [];

type BoardMarks = { arrows: Arrow[]; marks: Mark[] };

/** Labelled arrows or, where those would bury a piece, a label where each move ends. The better of two shows. */
function labelled(ratings: Rating[], atEnds: boolean): BoardMarks {
  const origins = ratings.map((rating) => pathOf(rating)[0]);
  const isCrowded = origins.some((from) => origins.filter((other) => other === from).length > MOST_FROM_ONE);
  if (!atEnds && !isCrowded) return { arrows: ratings, marks: [] };
  const ends = new Map(ratings.toReversed().map((rating) => [pathOf(rating).at(-1) ?? '', rating]));
  const marks = [...ends].flatMap(([square, { kind, label }]) => (square ? { square, kind, label } : []));
  return { arrows: [], marks };
}

/**
 * What to draw for a position's moves, best first, while the piece on `selected` is taken up. A proof is always
 * marked. Estimates are marked if `all` are asked for, and otherwise the best have arrows, the first one bold.
 */
export function marksFor(ratings: Rating[], all: boolean, selected?: string): BoardMarks {
  const isMarked = ({ kind }: Rating): boolean => all || kind !== 'estimate';
  const own = ratings.filter((rating) => isMarked(rating) && (!selected || pathOf(rating)[0] === selected));
  const fits = selected || own.length <= MOST_ARROWS || own.every(({ move }) => move.startsWith('@'));
  const { arrows, marks } = labelled(fits ? own : own.slice(0, LINES), !!selected);
  const best = ratings.slice(0, LINES).flatMap(({ move, kind, label }, rank): Arrow[] => {
    if (isMarked(ratings[rank])) return [];
    return [rank === 0 ? { move, kind, label } : { move, faint: true }];
  });
  return { arrows: [...best.reverse(), ...arrows], marks };
}

const chip = ({ kind, label }: Rating): TemplateResult =>
  html`<b class="badge ${tones[kind]}">${signs[kind]} ${label}</b>`;

/** Every legal move, best first, as buttons. `point` is told which of them the mouse or the keyboard is on. */
export function ratedMoves(
  ratings: Rating[],
  play: (move: string) => void,
  point: (move?: string) => void,
): TemplateResult {
  const item = (rating: Rating): TemplateResult => html`<button
    class="button quiet"
    aria-label="${rating.move} ${rating.words}"
    @click=${() => play(rating.move)}
    @pointermove=${({ pointerType }: PointerEvent) => pointerType === 'mouse' && point(rating.move)}
    @pointerleave=${() => point()}
    @focus=${() => point(rating.move)}
    @blur=${() => point()}
  ><span translate="no">${rating.move}</span>${chip(rating)}</button>`;
  return html`<div class="ratings" role="group" aria-label=${t('ratings')}>${repeat(ratings, ({ move }) => move, item)}</div>`;
}

/** The best lines as buttons. `played` is what the board shows of the one that is being followed. */
export function bestLines(
  { lines, mover }: { lines: AnalysisLine[]; mover: Side },
  played: readonly string[],
  follow: (moves: string[]) => void,
): TemplateResult {
  const item = ({ moves, ...assessment }: AnalysisLine): TemplateResult => {
    const rating = rate({ ...assessment, move: moves[0] }, mover);
    const current = moves[0] === played[0] ? played.length - 1 : -1;
    const first = Math.max(0, current - 1);
    const text = moves.map((move, index) => (index === current ? html`<mark>${move}</mark> ` : `${move} `));
    const label = t('line', { moves: moves.slice(0, SHOWN_MOVES).join(' '), rating: rating.words });
    return html`<button class="button quiet" aria-pressed=${current >= 0} aria-label=${label} @click=${() => follow(moves)}>
      ${chip(rating)}<span class="truncate" translate="no">${first > 0 ? '… ' : ''}${text.slice(first, first + SHOWN_MOVES)}</span>
    </button>`;
  };
  return html`<div class="lines" role="group" aria-label=${t('lines')}>${lines.map(item)}</div>`;
}
