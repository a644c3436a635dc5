// A search is selective, so what it finds depends on the order of the moves. For mirror images to get the same
// scores, every game is searched in one agreed image of itself.
import {
  Game,
  livePosition,
  makePosition,
  makeSquare,
  type Position,
  parsePosition,
  parseSquare,
  type Square,
  variantOf,
} from '@fox-geese/rules';
import { type Symmetry, symmetriesOf } from '../solver/symmetries.ts';

export interface Image {
  game: Game;
  /** The symmetries that leave its position as it is, and with it the worth of every move. */
  keeping: Symmetry[];
  /** Leads back to the game that was given. */
  back: Symmetry;
}

export const imageOfMove = (move: string, symmetry: Symmetry): string =>
  move.replace(/[a-l]\d+/g, (name) => makeSquare(symmetry[parseSquare(name) as Square]));

/** Moves the pieces to their images. They are put back in the board's order, which is the order of their moves. */
export function reflect(position: Position, symmetry: Symmetry): Position {
  const { squares } = position.variant.board;
  const images = squares
    .filter((square) => position.cells[square])
    .map((square) => [symmetry[square], position.remove(square)]);
  for (const [square, piece] of images.sort(([a], [b]) => a - b)) position.put(piece, square);
  return position;
}

export function agreedImage(given: Game): Image {
  const variant = variantOf(given);
  const symmetries = symmetriesOf(variant);
  const imagesOf = (text: string): string[] =>
    symmetries.map((symmetry) => makePosition(reflect(parsePosition(variant, text), symmetry)));

  const [positions, starts] = [given.position, given.start].map(imagesOf);
  const histories = symmetries.map((symmetry) => given.history.map((move) => imageOfMove(move, symmetry)));
  const keys = positions.map((position, index) => `${position} ${starts[index]} ${histories[index]}`);
  const chosen = keys.indexOf(keys.toSorted()[0]);

  const game = new Game(variant.id, { position: starts[chosen] });
  let hasRepeated = false;
  for (const move of histories[chosen]) {
    game.play(move);
    hasRepeated ||= livePosition(game).repetitions() > 0;
  }
  reflect(livePosition(game), symmetries[0]).quiet = livePosition(given).quiet;
  const back: Symmetry = [];
  for (const square of variant.board.squares) back[symmetries[chosen][square]] = square;
  // A position that has stood twice may end a line on one side of the board and not on the other.
  const images = imagesOf(game.position);
  const isAlike = (index: number): boolean => !hasRepeated && images[index] === images[0];
  const keeping = symmetries.filter((_, index) => index === 0 || isAlike(index));
  return { game, keeping, back };
}
