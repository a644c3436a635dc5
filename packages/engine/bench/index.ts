// With no arguments, the figures of speed and size. docs/engine.md lists the commands.
import { variants } from '@fox-geese/rules';
import { runFresh } from '@fox-geese/testkit/bench';
import { solvedIds } from '../src/exact/solvable.ts';
import { tableFiles } from '../src/tables/catalogue.ts';
import { benchSearch } from './search.ts';

const benchSolver = (...args: string[]): void => runFresh(new URL('solver.ts', import.meta.url), ...args);

const renards = ['any', 'orthogonal', 'diagonal-capture'].flatMap((fox) =>
  ['single', 'multi'].map((jumps) => `renard:fox=${fox},jumps=${jumps}`),
);
const proven = [...solvedIds, ...renards, 'cross', 'cross:geese=15', 'cross:geese=17', 'catch-the-hare'];

const args = process.argv.slice(2);
const [command, ...rest] = args;
if (command === undefined) {
  for (const variant of ['classic', 'diamond', 'polish', 'koti-keliya']) benchSolver('play', variant);
  for (const { variant, plan, endgame, network } of tableFiles)
    if (!plan && !endgame && !network) benchSolver('generate', variant);
}
if (command === 'plans') {
  const planned = tableFiles.filter(({ plan }) => plan).map(({ variant }) => variant);
  for (const variant of rest.length > 0 ? rest : planned) benchSolver('generate', variant);
} else if (command === 'calls') {
  for (const variant of rest.length > 0 ? rest : variants.map(({ id }) => id))
    runFresh(new URL('calls.ts', import.meta.url), variant);
} else if (command === 'review') {
  runFresh(new URL('review.ts', import.meta.url), ...rest);
} else if (command === 'counts') {
  benchSolver('counts', 'bagh-chal');
} else if (command === 'perfect') {
  const [games = '1000', ...named] = rest;
  if (!/^[1-9]\d*$/.test(games)) throw new RangeError(`perfect takes a number of games, not "${games}"`);
  for (const variant of named.length > 0 ? named : proven) benchSolver('games', variant, games);
} else await benchSearch(args);
