import {
  FOX,
  Game,
  GOOSE,
  livePosition,
  Position,
  pick,
  type Random,
  type SideIndex,
  type Variant,
} from '@fox-geese/rules';
import type { Oracle } from '../src/exact/oracle.ts';

/** Any number of geese and the fox, anywhere. */
function scattered(variant: Variant, random: Random): Position {
  const position = new Position(variant);
  const geese = 1 + Math.floor(random() * (variant.pieces.G?.count[1] ?? 0));
  while (position.counts[GOOSE] < geese) {
    const square = pick(variant.board.squares, random);
    if (!position.cells[square]) position.put(position.counts[FOX] ? GOOSE : FOX, square);
  }
  position.turn = Math.floor(random() * 2) as SideIndex;
  position.counter = Math.floor(random() * ((variant.counter?.range[1] ?? 0) + 1));
  return position;
}

const copyOf = (game: Game): Position => livePosition(new Game(game.variant, { position: game.position }));

/** The position with one piece moved anywhere, or a goose taken off if it lands on another piece. */
function disturbed(position: Position, random: Random): Position {
  const { squares } = position.variant.board;
  const from = pick(
    squares.filter((square) => position.cells[square]),
    random,
  );
  const to = pick(squares, random);
  const piece = position.remove(from);
  if (!position.cells[to]) position.put(piece, to);
  else if (piece === FOX) position.put(piece, from);
  return position;
}

/**
 * Positions without end, in three kinds by turns: from a game that the geese are winning, the same with one piece
 * disturbed, and scattered. The last alone would nearly all be easy wins for the fox.
 */
export function* samplePositions(variant: Variant, oracle: Oracle, random: Random): Generator<Position> {
  for (;;) {
    const game = new Game(variant.id);
    while (!game.result) {
      yield copyOf(game);
      yield disturbed(copyOf(game), random);
      yield scattered(variant, random);
      do {
        if (oracle.winner(livePosition(game)) !== 'geese') game.undo();
        game.play(pick(game.moves(), random));
      } while (oracle.winner(livePosition(game)) !== 'geese');
    }
  }
}
