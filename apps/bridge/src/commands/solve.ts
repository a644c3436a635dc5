import { bytesToSolve, type Fairness, type FairnessOptions, fairness } from '@fox-geese/engine';
import { Game, variantOf, type Winner } from '@fox-geese/rules';
import { warn } from '../output.ts';
import { counted, jsonOf, winOf } from '../words.ts';
import { gameCount, newCommand, wholeNumber } from './command.ts';

const PROGRESS_MS = 2000;

const examples = `fox-geese solve --variant asalto
  fox-geese solve --variant house:board=alquerque,setup=5.5.2f2.5.GGGGG,fox-wins-at=2`;

const megabytes = (count: number): string => `${Math.ceil(count).toLocaleString('en')} MB`;

function whyNotSolved(needed: number, memory: number): string {
  if (needed === Infinity) return 'It has too many positions to solve.';
  if (needed <= memory) return 'Moves without progress might end it before its win.';
  return `Solving it would take about ${megabytes(needed)}, which is more than --memory allows.`;
}

function progressReporter(game: Game, memory: number): FairnessOptions['onProgress'] {
  const needed = bytesToSolve(variantOf(game)) / 1e6;
  let [lastTask, nextReport] = ['', 0];
  return (done, total, task) => {
    const isNew = task !== lastTask;
    if (!isNew && done < total && performance.now() < nextReport) return;
    [lastTask, nextReport] = [task, performance.now() + PROGRESS_MS];
    if (task === 'solving' && isNew) warn(`Solving it takes about ${megabytes(needed)}.`);
    else if (task === 'solving') warn(`Solved ${Math.floor((100 * done) / total)}%.`);
    else if (isNew) warn(`${whyNotSolved(needed, memory)} Playing up to ${counted(total, 'game')} instead.`);
    else warn(`Played ${counted(done, 'game')}.`);
  };
}

function describe(game: Game, { winner, proof, games, favours }: Fairness): string {
  const { sides } = variantOf(game);
  const how = proof === 'plan' ? 'by a winning answer to every reply' : 'by solving every position';
  if (!games) return `${winOf(game, winner as Winner)} with best play. This is proven, ${how}.`;
  const { fox, geese, draw } = games;
  return [
    favours ? `The game favours the ${sides[favours].name}.` : 'Neither side is clearly ahead.',
    `This is an estimate, from ${counted(fox + geese + draw, 'game')} of the computer against itself:`,
    `${sides.fox.name} ${fox}, ${sides.geese.name} ${geese}, drawn ${draw}.`,
  ].join(' ');
}

export const solveCommand = newCommand(
  'solve',
  'say who wins a game, by proof or else by self-play',
  examples,
)
  .option('--variant <variant>', 'the game (classic by default)')
  .option('--position <position>', "where to begin (the variant's start by default)")
  .option('--memory <megabytes>', "the most memory for the solver's tables", wholeNumber(0, 1_000_000), 1000)
  .option('--games <number>', 'how many games to play with no proof (20 to 100 by default)', gameCount)
  .option('--json', 'print one object')
  .action(async ({ variant, position, memory, games, json }) => {
    const game = new Game(variant, { position });
    warn(`Looking for a proof of ${game.variant}, with up to ${megabytes(memory)} for its tables.`);
    const onProgress = progressReporter(game, memory);
    const selfPlay = { games: games ?? 100, untilSure: !games, nodes: 10_000 };
    const found = await fairness(game, { ...selfPlay, memoryMb: memory, onProgress });
    if (found.warning) warn(found.warning);
    console.log(json ? jsonOf(game, found) : describe(game, found));
  });
