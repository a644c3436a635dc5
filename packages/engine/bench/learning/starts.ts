import { Game, livePosition, type Position, pick, type Random, type Variant } from '@fox-geese/rules';
import { randomOpening } from '../../src/openings.ts';
import { search } from '../../src/search/search.ts';
import { type Player, playOut } from '../matches/match.ts';

const GAMES = 24;
const NODES = 250;
const FOX_BLURS = [10, 100, 400, 1500];
/** A game's last positions are listed twice. */
const ENDING = 12;

function setUp({ id, game: { options } }: Variant, index: number, random: Random): Position {
  const isFree = index % 3 === 0 && options.some((option) => option.id === 'start');
  const game = new Game(isFree ? `${id}:start=free` : id);
  while (livePosition(game).phase) game.play(pick(game.moves(), random));
  return livePosition(game);
}

/**
 * Where the trainer's games begin: half at the start, and half anywhere in games that the general evaluation played
 * against a careless fox. An untrained flock never wins by chance, so it has to learn from the end backwards.
 */
export async function startsOf(variant: Variant, random: Random): Promise<Position[]> {
  const played: Position[] = [];
  const player =
    (blur: number): Player =>
    async (game, seed) => {
      played.push(livePosition(game).copy());
      return (await search(livePosition(game), { nodes: NODES, blur, seed, repetitionCost: 40 })).moves[0];
    };
  for (let seed = 0; seed < GAMES; seed++) {
    const fox = player(FOX_BLURS[seed % FOX_BLURS.length]);
    await playOut(randomOpening(variant.id, 2, random), { fox, geese: player(10) }, seed);
    played.push(...played.slice(-ENDING));
  }
  const setUps = Array.from({ length: 64 }, (_, index) => setUp(variant, index, random));
  return played.flatMap((position, index) => [position, setUps[index % setUps.length]]);
}
