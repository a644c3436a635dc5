import { bytesToSolve, type Fairness, type FairnessOptions, fairness } from '@fox-geese/engine';
import { describeOutcome, Game, variantOf, type Winner } from '@fox-geese/rules';
import type { Command } from 'commander';
import { warn } from '../output.ts';
import { parseGames } from './players.ts';
import { wholeNumberUpTo } from './service.ts';

interface SolveFlags {
  variant?: string;
  position?: string;
  memory: number;
  games: number;
  json?: boolean;
}

const NODES = 10_000;
const PROGRESS_MS = 2000;

const megabytes = (count: number): string => `${Math.ceil(count).toLocaleString('en')} MB`;

const gamesIn = (count: number): string => `${count} ${count === 1 ? 'game' : 'games'}`;

function progressReporter(game: Game, memory: number): FairnessOptions['onProgress'] {
  const needed = bytesToSolve(variantOf(game)) / 1e6;
  const isBeyond = needed === Infinity;
  const why = isBeyond
    ? 'It has too many positions to solve.'
    : needed > memory
      ? `Solving it would take about ${megabytes(needed)}, which is more than --memory allows.`
      : 'Moves without progress might end it before its win.';
  let [lastTask, nextReport] = ['', 0];
  return (done, total, task) => {
    if (task !== lastTask)
      warn(
        task === 'solving'
          ? `Solving it takes about ${megabytes(needed)}.`
          : `${why} Playing ${gamesIn(total)} instead.`,
      );
    else if (done === total || performance.now() >= nextReport)
      warn(
        task === 'solving' ? `Solved ${Math.floor((100 * done) / total)}%.` : `Played ${done} of ${total}.`,
      );
    else return;
    [lastTask, nextReport] = [task, performance.now() + PROGRESS_MS];
  };
}

function describe(game: Game, { winner, proof, games, favours }: Fairness): string {
  const { sides } = variantOf(game);
  const headline = (winner: Winner): string => describeOutcome(game, { winner, reason: 'goal' }).headline;
  if (!games)
    return `${headline(winner as Winner)} with best play. This is proven, ${proof === 'plan' ? 'by a winning answer to every reply' : 'by solving every position'}.`;
  const { fox, geese, draw } = games;
  return [
    favours ? `The game favours the ${sides[favours].name}.` : 'Neither side is clearly ahead.',
    `This is an estimate, from ${gamesIn(fox + geese + draw)} of the computer against itself:`,
    `${sides.fox.name} ${fox}, ${sides.geese.name} ${geese}, drawn ${draw}.`,
  ].join(' ');
}

async function run({ variant, position, memory, games, json }: SolveFlags): Promise<void> {
  const game = new Game(variant, { position });
  warn(`Looking for a proof of ${game.variant}, with up to ${megabytes(memory)} for its tables.`);
  const onProgress = progressReporter(game, memory);
  const found = await fairness(game, { memoryMb: memory, games, nodes: NODES, onProgress });
  if (found.warning) warn(found.warning);
  const event = { variant: game.variant, position: game.position, ...found };
  console.log(json ? JSON.stringify(event) : describe(game, found));
}

export function addSolveCommand(program: Command): void {
  program
    .command('solve')
    .description('say who wins a game: by proof where that is in reach, and otherwise from self-play')
    .option('--variant <variant>', 'the game (classic by default)')
    .option('--position <position>', "where to begin (the variant's start by default)")
    .option(
      '--memory <megabytes>',
      "the most memory for the solver's tables",
      wholeNumberUpTo(1_000_000),
      1000,
    )
    .option('--games <number>', 'how many games to play if there is no proof', parseGames, 100)
    .option('--json', 'print one object')
    .addHelpText(
      'after',
      '\nExamples:\n  fox-geese solve --variant asalto\n  fox-geese solve --variant house:board=alquerque,setup=5.5.2f2.5.GGGGG,fox-wins-at=2',
    )
    .action(run);
}
