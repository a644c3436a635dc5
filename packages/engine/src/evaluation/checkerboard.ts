import { fileOf, GEESE_SIDE, GOOSE, rankOf, type Square, type Variant } from '@fox-geese/rules';
import type { Evaluation } from './index.ts';
import { Territory } from './territory.ts';
import type { weights } from './weights.ts';

const DEN = 0;
const pairOfFiles = (square: Square): number => fileOf(square) >> 1;
const longDiagonal = (square: Square): number => (fileOf(square) - rankOf(square) + 8) >> 1;

/** The geese want a level line with a goose in every lane; the fox wants a hole, and to be near it. */
export function checkerboard(variant: Variant, w: typeof weights.lineTilted): Evaluation {
  const { depths, board } = variant;
  const laneOf = board.tilted ? longDiagonal : pairOfFiles;
  const territory = new Territory(variant);
  return (position) => {
    const fox = position.pieceSquares[0];
    const geese = position.counts[GOOSE];
    let rear = Infinity;
    let front = 0;
    let advance = 0;
    let lanes = 0;
    let score = w.bias + w.tempo * position.turn;
    // On the tilted board, the geese's waiting moves run out.
    if (board.tilted)
      score += w.sideways * position.counter + (position.cells[DEN] === GOOSE ? w.denGuard : 0);
    for (let index = 0; index < geese; index++) {
      const goose = position.squareOf(GEESE_SIDE, index);
      const lane = 1 << laneOf(goose);
      rear = Math.min(rear, depths[goose]);
      front = Math.max(front, depths[goose]);
      advance += depths[goose];
      if (lanes & lane) score += w.doubled;
      if (depths[goose] >= depths[fox]) score += w.bypassed;
      score += (w.aside * Math.abs(laneOf(goose) - laneOf(fox))) / geese;
      lanes |= lane;
    }
    territory.survey(position);
    // Behind the last goose, the fox has only to get home before the flock reaches the far row.
    const flockMoves = geese * (board.ranks - 1) - advance;
    if (depths[fox] < rear && depths[fox] < flockMoves) return w.past + w.toHome * territory.stepsToDeepest;
    if (depths[fox] === rear && territory.deepest === 0) score += w.through;
    if (territory.deepest <= rear) score += w.hole + w.holeNear / (territory.stepsToDeepest + 1);
    return (
      score +
      (w.advance * advance) / geese +
      w.spread * (front - rear) +
      w.ragged * (advance / geese - rear) +
      w.foxAway * Math.sqrt(Math.max(0, depths[fox] - rear)) +
      w.foxDepth * depths[fox] +
      w.room * Math.sqrt(territory.room) +
      w.exits * territory.exits
    );
  };
}
