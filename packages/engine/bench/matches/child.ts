import { livePosition, movesOf, pick, seededRandom, victimCount } from '@fox-geese/rules';
import { loadNetwork } from '../../src/evaluation/network.ts';
import { styleOf } from '../../src/evaluation/style.ts';
import { search } from '../../src/search/search.ts';
import type { Player } from './match.ts';

/** How often it plays any move at all. */
const WHIM = 0.5;

/**
 * A model of a small child who knows the aim of the game. It takes a win or a piece that is lying there. Otherwise
 * it plays at random or, as often, the move that looks best with no thought of the reply. No real child was tested.
 */
export const child: Player = async (game, seed) => {
  const position = livePosition(game);
  const random = seededRandom(seed * 1000 + position.ply);
  const moves = movesOf(position);
  // It judges by what the lower levels do.
  const { network } = styleOf(position.variant) === 'stampede' ? await loadNetwork(position.variant) : {};
  const [best] = (await search(position, { network, depth: 1, blur: 100, seed, nodes: 1000 })).moves;
  if (best.ends && best.score > 0) return best;
  const move =
    moves.find((move) => victimCount(move) > 0) ?? (random() < WHIM ? pick(moves, random) : undefined);
  return move === undefined ? best : { move };
};
