import type { Arrow, Mark } from '@fox-geese/board';
import type { AnalysisLine, MoveAnalysis } from '@fox-geese/engine/client';
import { makeSquare, parseShape, type Side } from '@fox-geese/rules';
import { winnerMoves } from '../assessment.ts';
import { t } from './messages.ts';

/** More arrows than this hide the board. Then only the best few are drawn, until a piece is taken up. */
const MOST_ARROWS = 14;
const BEST_FEW = 4;
/** More arrows than this from one piece bury it under their labels. */
const MOST_FROM_ONE = 2;

/** How one move is marked, on the board and in the list. */
export interface Rating {
  move: string;
  kind: 'win' | 'loss' | 'draw' | 'estimate';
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

/** A line, rated by its first move. */
export interface RatedLine extends Rating {
  moves: string[];
}

export const rateLine = ({ moves, ...assessment }: AnalysisLine, mover: Side): RatedLine => ({
  ...rate({ move: moves[0], ...assessment }, mover),
  moves,
});

const pathOf = (move: string): string[] => parseShape(move)?.path.map(makeSquare) ?? [];

/** What to draw for a position's moves, best first, while the piece on `selected` is taken up. */
export function marksFor(ratings: Rating[], selected?: string): { arrows: Arrow[]; marks: Mark[] } {
  const own = ratings.filter(({ move }) => !selected || pathOf(move)[0] === selected);
  const placing = own.every(({ move }) => move.startsWith('@'));
  if (placing) return { arrows: own, marks: [] };
  const shown = selected || own.length <= MOST_ARROWS ? own : own.slice(0, BEST_FEW);
  const origins = shown.map(({ move }) => pathOf(move)[0]);
  const crowded = origins.some(
    (origin) => origins.filter((other) => other === origin).length > MOST_FROM_ONE,
  );
  if (!selected && !crowded) return { arrows: shown, marks: [] };

  // Each move is marked where it ends instead. Of two that end alike, the better shows.
  const marks = new Map<string, Mark>();
  for (const { move, kind, label } of shown.toReversed()) {
    const square = pathOf(move).at(-1) as string;
    marks.set(square, { square, kind, label });
  }
  return { arrows: [], marks: [...marks.values()] };
}
