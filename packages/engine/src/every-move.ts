import { makeMove, movesOf, type Position, type SpeltMove, unlistedChains } from '@fox-geese/rules';

/** How many chains are taken beyond those that `generate` lists. */
const MOST_UNLISTED = 2000;

/** Every legal move, unless the list says that it is `partial`. Then it keeps the longest of the unlisted chains. */
export function everyMove(position: Position): { moves: SpeltMove[]; partial: boolean } {
  const listed = movesOf(position);
  const unlisted = unlistedChains(position, listed, () => true);
  unlisted.sort((a, b) => (b.jumps?.length ?? 0) - (a.jumps?.length ?? 0));
  return {
    moves: [...listed.map((move) => ({ move })), ...unlisted.slice(0, MOST_UNLISTED)],
    partial: unlisted.length > MOST_UNLISTED,
  };
}

export const textOf = ({ move, jumps }: SpeltMove, position: Position): string =>
  makeMove(move, position, jumps);
