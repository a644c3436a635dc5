// Positions whose winner is proven, to teach the evaluation and to test it.
import {
  Game,
  GEESE_SIDE,
  GOOSE,
  livePosition,
  makeMove,
  makePosition,
  movesOf,
  type Position,
  parsePosition,
  parseVariant,
  pick,
  type Random,
} from '@fox-geese/rules';
import { tableFor } from '../src/exact/solvable.ts';
import { SafeWins } from '../src/generator/safe-wins.ts';
import { isForced, pliesOf } from '../src/search/score.ts';
import { search } from '../src/search/search.ts';

/** A walk that has not trapped the fox by now is abandoned. */
const MOST_PLIES = 160;
/** The fox's wins must be longer than this, or any search would see them. */
const OBVIOUS_PLIES = 4;

/** Solves a variant's board as the maker of its plan does. The test says whether the geese win with the fox to move. */
export function safeWinsOf(id: string): (position: Position) => boolean {
  const variant = parseVariant(id);
  const { plan, variant: made } = tableFor(variant) ?? {};
  if (!plan || !made) throw new Error(`${id} has no plan`);
  const wins = new SafeWins(parseVariant(made), plan.geese);
  const { squares } = variant.board;
  return ({ cells, pieceSquares }) => {
    const geese = [...squares.keys()].filter((point) => cells[squares[point]] === GOOSE);
    return (wins.against(geese) & wins.maskOf([squares.indexOf(pieceSquares[0])])) !== 0;
  };
}

/** Positions from games in which the fox moves at random, and the geese at random among their proven wins. */
export function geeseWins(
  id: string,
  isWon: (position: Position) => boolean,
  count: number,
  random: Random,
): string[] {
  const variant = parseVariant(id);
  const found = new Set<string>();
  while (found.size < count) {
    const position = parsePosition(variant, variant.start);
    while (position.ply < MOST_PLIES && found.size < count) {
      const moves = movesOf(position).filter((move) => {
        position.make(move);
        const keepsWin = position.turn === GEESE_SIDE || isWon(position);
        position.unmake();
        return keepsWin;
      });
      if (moves.length === 0) break;
      if (random() < 0.1) found.add(makePosition(position));
      position.make(pick(moves, random));
    }
  }
  return [...found];
}

/** From games between a searching fox and careless geese, the first position of each in which its win is proven. */
export async function foxWins(id: string, count: number, random: Random): Promise<string[]> {
  const found = new Set<string>();
  while (found.size < count) {
    const game = new Game(id);
    const position = livePosition(game);
    const seed = random() * 2 ** 30;
    while (!game.result && position.ply < MOST_PLIES) {
      const care = position.turn === GEESE_SIDE ? { nodes: 100, blur: 600 } : { nodes: 2000, blur: 20 };
      const [{ move, jumps, score }] = (await search(position, { ...care, seed })).moves;
      if (isForced(score) && score > 0) {
        if (game.turn === 'fox' && pliesOf(score) > OBVIOUS_PLIES) found.add(game.position);
        break;
      }
      game.play(makeMove(move, position, jumps));
    }
  }
  return [...found];
}
