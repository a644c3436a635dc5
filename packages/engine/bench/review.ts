// Review against the truth in Bagh Chal. A file of games has a heading, and then on each line a game's moves, a tab,
// and a letter for the start and after each ply: `d` a draw, `f` the tigers win, `g` the goats.
//
//   review.ts play COUNT SEED TRUTH SOLUTION   prints such a file, labelled by the program in truth/
//   review.ts measure FILE [MS]                prints the figures, with MS for each move in place of the default
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Game, pick, seededRandom } from '@fox-geese/rules';
import { cpuMs, report } from '@fox-geese/testkit/bench';
import { useTablesOnDisk } from '../scripts/disk-tables.ts';
import { chooseMove, review } from '../src/index.ts';
import { reportReviews } from './review-figures.ts';

const variant = 'bagh-chal';

/** Decided games between levels 2 to 4. */
async function play(count: number, seed: number, truth: string, solution: string): Promise<void> {
  const random = seededRandom(seed);
  console.log('moves\tvalues');
  for (let decided = 0; decided < count; ) {
    const levels = { fox: pick([2, 3, 4], random), geese: pick([2, 3, 4], random) };
    const game = new Game(variant);
    const positions = [game.position];
    while (!game.result) {
      game.play(await chooseMove(game, { level: levels[game.turn], seed: random() * 2 ** 31 }));
      positions.push(game.position);
    }
    if (game.result.winner === 'draw') continue;
    const values = execFileSync(truth, [solution, 'label'], { input: `${positions.join('\n')}\n` });
    console.log(`${game.history.join(' ')}\t${String(values).replaceAll('\n', '')}`);
    decided++;
  }
}

async function measure(file: string, timeMs?: number): Promise<void> {
  performance.now = cpuMs;
  const reviewed = [];
  for (const line of readFileSync(file, 'utf8').trim().split('\n').slice(1)) {
    const [moves, values] = line.split('\t');
    reviewed.push({ values, ...(await review({ variant, moves: moves.split(' ') }, { timeMs })) });
  }
  reportReviews(reviewed);
  report('Processor time for a game', `${(cpuMs() / reviewed.length / 1000).toFixed(1)} s`);
}

const [command, first, second, truth, solution] = process.argv.slice(2);
useTablesOnDisk();
if (command === 'play' && solution) await play(Number(first), Number(second), truth, solution);
else if (command === 'measure' && first) await measure(first, second ? Number(second) : undefined);
else throw new RangeError('Use "play COUNT SEED TRUTH SOLUTION" or "measure FILE [MS]"');
