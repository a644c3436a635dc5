// For this package's tests.
import { type GameDescription, headings } from '../description.ts';
import { RulesError } from '../error.ts';
import type { Game } from '../game.ts';
import { generate } from '../generate.ts';
import { MoveList } from '../move.ts';
import type { Position } from '../position.ts';
import { pick, type Random } from '../random.ts';

/** A fox that can jump every way from every point that it lands on. */
export const endlessChains: GameDescription = {
  id: 'endless-chains',
  name: 'Endless chains',
  board: { kind: 'grid', files: 9, ranks: 9 },
  pieces: {
    f: { name: 'fox', moves: headings, jumps: headings, chains: true },
    G: { name: 'hen', moves: headings },
  },
  setup: `${'1G1G1G1G1/GGGGGGGGG/'.repeat(4)}fG1G1G1G1`,
  first: 'fox',
  goals: [],
};

/** How many sequences of moves there are of each length from 1 to `depth`. Stalling is ignored. */
export function countSequences(position: Position, depth: number): number[] {
  const counts = new Array<number>(depth).fill(0);
  const lists = counts.map(() => new MoveList());
  const visit = (ply: number): void => {
    if (position.variant.goal(position)) return;
    const list = lists[ply];
    generate(position, list);
    counts[ply] += list.length;
    for (let index = 0; ply + 1 < depth && index < list.length; index++) {
      position.make(list.moves[index]);
      visit(ply + 1);
      position.unmake();
    }
  };
  visit(0);
  return counts;
}

export function playOn(game: Game, random: Random, plies: number, beforeMove?: (game: Game) => void): Game {
  for (let ply = 0; ply < plies && !game.result; ply++) {
    beforeMove?.(game);
    game.play(pick(game.moves(), random));
  }
  return game;
}

/** What an action gives, or the `RulesError` that refuses it. Any other error is a fault. */
export function attempt<T>(action: () => T): T | RulesError {
  try {
    return action();
  } catch (error) {
    if (error instanceof RulesError) return error;
    throw error;
  }
}
