// How the engine tells a drill right from wrong. Both ways are proofs: an estimate never marks an answer.

import type { Challenge, Demand, EngineClient } from '@fox-geese/engine/client';
import { TOP_LEVEL } from '@fox-geese/engine/levels';
import { moversOf } from '@fox-geese/match';
import type { Game } from '@fox-geese/rules';

/** Only for choosing among equally good moves: what wins comes from the table. */
const THINK_MS = 100;

/** What is known of the learner's moves in one position. */
export interface Marking {
  /** Best first. */
  right: string[];
  /** Moves that are handed back unplayed, since they do not get there in time. */
  slower: string[];
  /** What the others fail to do. */
  demand: Demand;
  /** How long the game lasts after a move, where that is known. */
  pliesAfter?: ReadonlyMap<string, number | undefined>;
}

export interface Judge {
  /** Whether there is more to do, once the learner has made a right move. */
  playsOn(game: Game): boolean;
  mark(game: Game, signal: AbortSignal): Promise<Marking>;
  /** The opponent's best defence. */
  reply(game: Game, signal: AbortSignal): Promise<string>;
}

/** `move`: find one winning move. `win`: play on to the end. `quickest`: and waste no move on the way. */
export type TableTask = 'move' | 'win' | 'quickest';

export function tableJudge(engine: Pick<EngineClient, 'analyse' | 'chooseMove'>, task: TableTask): Judge {
  return {
    playsOn: () => task !== 'move',
    async mark(game, signal) {
      const { exact, moves, plies, warning } = await engine.analyse(game, { signal });
      if (!exact) throw Object.assign(new Error(warning), { name: 'TableError' });
      const wins = moves.filter(({ winner }) => winner === game.turn);
      const slower = wins.filter((win) => task === 'quickest' && win.plies !== plies);
      return {
        right: wins.filter((win) => !slower.includes(win)).map(({ move }) => move),
        slower: slower.map(({ move }) => move),
        demand: { goal: 'win' },
        pliesAfter: new Map(moves.map(({ move, plies }) => [move, plies && plies - 1])),
      };
    },
    reply: (game, signal) => engine.chooseMove(game, { level: TOP_LEVEL, seed: 1, timeMs: THINK_MS, signal }),
  };
}

/** For a puzzle that a search has proved. The game holds its lead, and then the moves made in answer. */
export function searchJudge(engine: Pick<EngineClient, 'bestWithin'>, puzzle: Challenge): Judge {
  const { side, solution, goal, plies = 0 } = puzzle;
  /** An owed placement is part of the turn that it begins. */
  function left(game: Game): number {
    const sides = [...moversOf(game.toJSON()), game.turn];
    return plies - sides.filter((side, ply) => ply > 1 && side !== sides[ply - 1]).length;
  }
  const best = (game: Game, signal: AbortSignal): Promise<string[]> =>
    engine.bestWithin(game, { side, plies: left(game), signal });
  return {
    playsOn: () => goal === 'finish',
    mark: async (game, signal) => ({
      right: game.history.length === 1 ? [solution] : await best(game, signal),
      slower: [],
      demand: { goal, plies: left(game) },
    }),
    reply: async (game, signal) => (await best(game, signal))[0],
  };
}
