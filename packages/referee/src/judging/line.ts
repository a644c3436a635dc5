import { type MoveShape, parseShape } from '@fox-geese/rules';
import type { Sight } from '../sensing/sight.ts';
import { sharedLength } from './moves.ts';

/** A list of moves, and when the board last matched each stage of it. */
export interface Line {
  moves: string[];
  /** By number of moves played. Stages that never stood alone on the board are left out. */
  matchedAt: number[];
}

export const landingsOf = ({ kind, path }: MoveShape): number[] => path.slice(kind === 'place' ? 0 : 1);

const shapesOf = (moves: string[]): MoveShape[] =>
  moves.flatMap((move) => (move === 'pass' ? [] : (parseShape(move) ?? [])));

/** How long the line was when the board last matched it, within its first `plies` moves. */
const lastStage = ({ matchedAt }: Line, plies: number): number =>
  matchedAt.findLastIndex((time, played) => time !== undefined && played <= plies);

export const lastMatch = (line: Line): number =>
  line.matchedAt[lastStage(line, line.moves.length)] ?? -Infinity;

/** How often a piece was seen to land where a game has no move for it, since the line's first `plies` moves. */
export function countStrays(
  line: Line,
  moves: string[],
  sight: Sight,
  plies = sharedLength(line.moves, moves),
): number {
  const stage = lastStage(line, plies);
  const landings = shapesOf(moves.slice(Math.max(0, stage))).flatMap(landingsOf);
  return sight.evidenceSince(line.matchedAt[stage] ?? -Infinity).countStrays(landings);
}

/** Whether the moves that follow a line were seen to land one after another, as if each had settled by itself. */
export function wereMadeInTurn(line: Line, moves: string[], sight: Sight): boolean {
  const shapes = shapesOf(moves.slice(line.moves.length));
  return (
    sharedLength(line.moves, moves) === line.moves.length &&
    shapes.every(({ kind }) => kind !== 'exit') &&
    sight.evidenceSince(lastMatch(line)).showsTurns(shapes.map(({ path }) => path))
  );
}

/**
 * Whether these moves put one that the line lacks before some that it has, and a piece had already been seen to land
 * there. That piece may have vanished for a moment, or been taken for another, so the line's order proves nothing.
 */
export function mayHaveOverlooked(line: Line, moves: string[], sight: Sight): boolean {
  const shared = sharedLength(line.moves, moves);
  const evidence = sight.evidenceSince(lastMatch({ ...line, moves: moves.slice(0, shared) }));
  return moves.slice(shared, line.moves.length).some((move) => {
    const landing = line.moves.includes(move, shared) ? undefined : parseShape(move)?.path.at(-1);
    return (
      landing !== undefined &&
      (evidence.nextChange(landing, true, 0, -Infinity) ?? Infinity) <= lastMatch(line)
    );
  });
}
