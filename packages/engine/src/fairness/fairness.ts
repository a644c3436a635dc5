import { copyGame, type Game, livePosition, stalledWinner, variantOf, type Winner } from '@fox-geese/rules';
import { analyse } from '../analyse.ts';
import { chooseMove } from '../choose-move.ts';
import { endgameOf } from '../exact/endgame.ts';
import { loadOracle } from '../exact/load.ts';
import { TOP_LEVEL } from '../levels.ts';
import { warningIn } from '../messages.ts';
import { checkNumber } from '../options.ts';
import { Pacer } from '../pacer.ts';
import { bytesToSolve, solve } from '../solver/solve.ts';
import type { Fairness, FairnessOptions, GameInput } from '../types.ts';

/** Enough to find a win that is forced in a few moves. */
const GLANCE_NODES = 50_000;
/** A longer game counts as stalled. Geese that may step back can go on almost for ever. */
const MOST_PLIES = 400;
const USUAL_GAMES = 20;

async function prove(game: Game, { memoryMb = 32, signal, onProgress }: FairnessOptions): Promise<Fairness> {
  const variant = variantOf(game);
  const analysis = await analyse(game, { nodes: GLANCE_NODES, signal });
  const { winner, plies, depth } = analysis;
  if (winner) return { winner, proof: depth === undefined ? 'solution' : 'plan', ...(plies && { plies }) };
  const warned = warningIn(analysis);
  if (bytesToSolve(variant) > memoryMb * 1e6) return warned;
  const report = (done: number, total: number): void => onProgress?.(done, total, 'solving');
  const solution = await solve(variant, { signal, onProgress: report });
  const solved = endgameOf(solution).winner(livePosition(game));
  return solved ? { winner: solved, proof: 'solution' } : warned;
}

/** A clear lead is a third of the games, and twice what chance would give. */
function verdictOn({
  fox,
  geese,
  draw,
}: Record<Winner, number>): Pick<Fairness, 'favours'> & { isSure: boolean } {
  const [played, lead] = [fox + geese + draw, Math.abs(fox - geese)];
  const isClear = lead >= Math.max(played / 3, 2 * Math.sqrt(fox + geese));
  const standardError = Math.sqrt(fox + geese - lead ** 2 / played);
  const isSure = played >= USUAL_GAMES && Math.abs(lead - played / 3) > 3 * standardError;
  return isClear ? { favours: fox > geese ? 'fox' : 'geese', isSure } : { isSure };
}

async function selfPlay(start: Game, options: FairnessOptions): Promise<Fairness> {
  const { games: count = USUAL_GAMES, untilSure, nodes = 3000, signal, onProgress } = options;
  const games = { fox: 0, geese: 0, draw: 0 };
  const { endgame } = await loadOracle(variantOf(start), signal);
  const pacer = new Pacer(signal);
  for (let seed = 0; seed < count && !(untilSure && verdictOn(games).isSure); seed++) {
    onProgress?.(seed, count, 'playing');
    const game = copyGame(start);
    // A drawn endgame can last for hundreds of moves.
    const settled = (): Winner | undefined => game.result?.winner ?? endgame?.winner(livePosition(game));
    while (!settled() && game.history.length < start.history.length + MOST_PLIES) {
      game.play(await chooseMove(game, { level: TOP_LEVEL, nodes, seed, signal }));
      if (pacer.due) await pacer.pause();
    }
    games[settled() ?? stalledWinner(livePosition(game))]++;
  }
  const played = games.fox + games.geese + games.draw;
  onProgress?.(played, played, 'playing');
  const { favours } = verdictOn(games);
  return { games, ...(favours && { favours }) };
}

/** Who wins from where a game stands: by proof if one is within reach, and otherwise by the computer's own games. */
export async function fairness(input: GameInput, options: FairnessOptions = {}): Promise<Fairness> {
  checkNumber('games', options.games, 1, 100_000);
  if (Number(options.games) % 1) throw new RangeError(`games must be a whole number, not ${options.games}`);
  checkNumber('nodes', options.nodes, 1);
  checkNumber('memoryMb', options.memoryMb, 0, 1e6);
  const game = copyGame(input);
  const proven = await prove(game, options);
  if (!proven.winner) return { ...(await selfPlay(game, options)), ...proven };
  return { ...proven, ...(proven.winner !== 'draw' && { favours: proven.winner }) };
}
