// Holds a puzzle, as the app poses it, to the independent verifier and to its own link.

import * as released from '@fox-geese/engine';
import { coach } from '@fox-geese/engine/coach';
import { type Game, livePosition, parseVariant, type Side } from '@fox-geese/rules';
import { useTablesOnDisk } from '../../../packages/engine/scripts/disk-tables.ts';
import { loadOracle } from '../../../packages/engine/src/exact/load.ts';
import { Chase } from '../../../packages/engine/verifier/testing/chase.ts';
import { faultsOfPuzzle } from '../../../packages/engine/verifier/testing/verify-puzzle.ts';
import {
  gameOf,
  NotAPuzzle,
  type Posed,
  parseChoice,
  pose,
  puzzleAddress,
} from '../src/learn/puzzles/pose.ts';
import { parseAddress } from '../src/platform/address.ts';

useTablesOnDisk();

export const engine = { ...released, ...coach };

export const openPuzzle = (address: string): Promise<Posed | undefined> =>
  pose(parseChoice(parseAddress(address).query), engine);

/** What is proved for one puzzle serves the next. */
const chases = new Map<string, Chase>();

async function chaseOf(variant: string): Promise<Chase> {
  const { oracle } = await loadOracle(parseVariant(variant));
  const guess = (game: Game): Side => oracle?.winner(livePosition(game)) ?? 'fox';
  const chase = chases.get(variant) ?? new Chase(variant, guess);
  chases.set(variant, chase);
  return chase;
}

const taskOf = ({ position, side, goal, plies, solution }: Posed): string =>
  `${position} ${side} ${goal} ${plies} ${solution}`;

/** What is wrong with a puzzle, each with its link. */
export async function faultsOf(puzzle: Posed): Promise<string[]> {
  const { variant, goal, grade = 'medium' } = puzzle;
  const faults = faultsOfPuzzle(puzzle, goal === 'win' ? await chaseOf(variant) : undefined);
  const address = puzzleAddress({ variant, grade, goal, game: gameOf(puzzle) });
  const reopened = await openPuzzle(address).catch((error) => {
    if (!(error instanceof NotAPuzzle)) throw error;
  });
  if (!reopened) faults.push('its link holds no puzzle');
  else if (taskOf(reopened) !== taskOf(puzzle)) faults.push(`its link opens ${taskOf(reopened)}`);
  return faults.map((fault) => `${address}: ${fault}`);
}
