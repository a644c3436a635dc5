import {
  FOX_SIDE,
  type Game,
  livePosition,
  type Move,
  makeMove,
  movesOf,
  type Position,
  resultOf,
} from '@fox-geese/rules';
import { evaluationOf } from './evaluation/index.ts';
import type { Loaded } from './exact/load.ts';
import { bestFirst, solveMoves } from './exact/solve-moves.ts';
import { estimator } from './search/estimate.ts';
import type { AnalysisLine, MoveAnalysis } from './types.ts';

const MOST_PLIES = 12;

interface Guides extends Loaded {
  /** A line for each move, from a search. */
  searched?: string[][];
}

/** Of moves that are equal in theory, the one that looks best. */
function likeliest(position: Position, moves: Move[]): Move {
  const estimate = estimator(evaluationOf(position.variant));
  const mover = position.turn;
  const scores = moves.map((move) => {
    position.make(move);
    const score = position.turn === mover ? estimate(position) : -estimate(position);
    position.unmake();
    return score;
  });
  return moves[scores.indexOf(Math.max(...scores))];
}

/** The next move of a proven line. */
function nextMove(position: Position, { oracle, plan, endgame }: Guides): Move | undefined {
  const moves = movesOf(position);
  if (resultOf(position, moves.length)) return undefined;
  if (plan) return position.turn === FOX_SIDE ? likeliest(position, moves) : plan.moveIn(position);
  if (!oracle) return likeliest(position, endgame?.bestMoves(position) ?? []);
  const solved = solveMoves(oracle, position);
  const equals = solved.filter((other) => bestFirst(other, solved[0]) === 0).map(({ move }) => move);
  return likeliest(
    position,
    moves.filter((move) => equals.includes(makeMove(move, position))),
  );
}

/** Each of a game's moves with the play that follows it: by the proof where that reaches, or else as searched. */
export function linesOf(game: Game, moves: MoveAnalysis[], guides: Guides): AnalysisLine[] {
  const position = livePosition(game);

  function guidedLine(first: string): string[] {
    const line: string[] = [];
    let move = movesOf(position).find((legal) => makeMove(legal, position) === first);
    for (; move !== undefined && line.length < MOST_PLIES; move = nextMove(position, guides)) {
      line.push(makeMove(move, position));
      position.make(move);
    }
    for (const _ of line) position.unmake();
    return line;
  }

  return moves.map(({ move, ...assessment }) => {
    const searched = guides.searched?.find(([first]) => first === move)?.slice(0, MOST_PLIES) ?? [];
    const guided = (guides.plan ? assessment.winner === 'geese' : assessment.winner) ? guidedLine(move) : [];
    return { moves: guided.length >= searched.length ? guided : searched, ...assessment };
  });
}
