import { type Game, livePosition, type Move, makeMove, movesOf, type Position } from '@fox-geese/rules';
import { evaluationOf } from './evaluation/index.ts';
import { after, bestFirst, endingOf, type Proof, provenMoves } from './exact/proof.ts';
import { estimator } from './search/estimate.ts';
import type { AnalysisLine, MoveAnalysis } from './types.ts';

const MOST_PLIES = 12;

/** Of moves that are equal in theory, the one that looks best. */
function likeliest(position: Position, moves: Move[]): Move {
  const estimate = estimator(evaluationOf(position.variant));
  const mover = position.turn;
  const scores = moves.map((move) =>
    after(position, move, () => (position.turn === mover ? 1 : -1) * estimate(position)),
  );
  return moves[scores.indexOf(Math.max(...scores))];
}

/** The moves that are equally good in theory, if the proof reaches this far. */
function equalsIn(proof: Proof, position: Position): Move[] {
  if (endingOf(position)) return [];
  if (proof.bestMoves) return proof.bestMoves(position) ?? [];
  const proven = provenMoves(proof, position);
  const equals = proven.filter((other) => bestFirst(other, proven[0]) === 0).map(({ move }) => move);
  return movesOf(position).filter((move) => equals.includes(makeMove(move, position)));
}

function provenLine(proof: Proof, position: Position, move: Move | undefined, plies: number): string[] {
  if (move === undefined || plies === 0) return [];
  const next = (): string[] =>
    provenLine(proof, position, likeliest(position, equalsIn(proof, position)), plies - 1);
  return [makeMove(move, position), ...after(position, move, next)];
}

/** Each of a game's moves with the play that follows it: by the proof where that reaches, or else as `searched`. */
export function linesOf(
  game: Game,
  moves: MoveAnalysis[],
  proof?: Proof,
  searched: string[][] = [],
): AnalysisLine[] {
  const position = livePosition(game);
  return moves.map(({ move, ...assessment }) => {
    const found = searched.find(([first]) => first === move)?.slice(0, MOST_PLIES) ?? [];
    const first = movesOf(position).find((legal) => makeMove(legal, position) === move);
    const proven = proof && assessment.winner ? provenLine(proof, position, first, MOST_PLIES) : [];
    return { moves: proven.length >= found.length ? proven : found, ...assessment };
  });
}
