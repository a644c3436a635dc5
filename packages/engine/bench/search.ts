import { parseArgs } from 'node:util';
import { Game, livePosition, variants } from '@fox-geese/rules';
import { leaflets } from '@fox-geese/rules/leaflets';
import { cpuMs, report } from '@fox-geese/testkit/bench';
import { useTablesOnDisk } from '../scripts/disk-tables.ts';
import { weights } from '../src/evaluation/weights.ts';
import { levelNumbers } from '../src/levels.ts';
import { isForced } from '../src/search/score.ts';
import { search } from '../src/search/search.ts';
import { reportJudgement } from './judgement.ts';
import { benchLearning } from './learning/index.ts';
import { lessons } from './learning/lessons.ts';
import {
  againstGeneral,
  againstLevelBelow,
  againstPlain,
  childAgainstGentle,
  topAgainstEasy,
} from './matches/reports.ts';
import { reportCritical, reportSpeed } from './strength.ts';
import { tune } from './tuning/tune.ts';

/** Looks for a forced win from the opening, in every line, for so much processor time. */
async function reportExhaustive(variant: string, timeMs: number): Promise<void> {
  performance.now = cpuMs;
  const { depth, nodes, moves } = await search(livePosition(new Game(variant)), { timeMs, fullWidth: true });
  const verdict = isForced(moves[0].score) ? 'a forced result' : 'no forced result';
  report(`${variant}: every line to ${depth} plies, ${nodes.toLocaleString('en')} positions`, verdict);
}

/** With no arguments, the search's speed. The commands take variants, or do them all. */
export async function benchSearch(args: string[]): Promise<void> {
  const number = { type: 'string' } as const;
  const { positionals, values } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      games: number,
      ms: number,
      nodes: number,
      rounds: number,
      seed: number,
      level: number,
      even: { type: 'boolean' },
    },
  });
  const setting = (name: keyof typeof values, usual: number): number => {
    const value = Number(values[name] ?? usual);
    if (!(value > 0 || (name === 'rounds' && value === 0)))
      throw new RangeError(`--${name} must be a number above 0, not ${values[name]}`);
    return value;
  };
  const [command, ...named] = positionals;
  const or = (usual: readonly string[]): readonly string[] => (named.length > 0 ? named : usual);
  const everyGame = variants.map(({ id }) => id);
  const learned = lessons.map(({ variant }) => variant.id);
  const everyLeaflet = leaflets.map(({ variant }) => variant);
  const match = { games: setting('games', 100), seed: setting('seed', 1), even: values.even };
  const topNodes = setting('nodes', 8000);
  useTablesOnDisk();

  if (command === 'matches') {
    for (const variant of or(everyGame)) await againstPlain(variant, match, setting('ms', 3));
  } else if (command === 'networks') {
    for (const variant of or(learned)) await againstGeneral(variant, match, setting('ms', 3));
  } else if (command === 'critical') {
    if (!named[0]) throw new RangeError('critical takes a file of positions');
    await reportCritical(named[0], setting('ms', 100));
  } else if (command === 'learn') {
    await benchLearning(named);
  } else if (command === 'levels') {
    for (const variant of or(everyGame))
      for (const level of values.level ? [setting('level', 1)] : levelNumbers.slice(1))
        await againstLevelBelow(variant, match, level, topNodes);
  } else if (command === 'leaflets') {
    await topAgainstEasy(or(everyLeaflet), match, topNodes);
  } else if (command === 'child') {
    for (const variant of or(everyGame)) await childAgainstGentle(variant, match);
  } else if (command === 'judgement') {
    for (const variant of or(['renard', 'cross', 'cross:geese=15', 'cross:geese=17']))
      await reportJudgement(variant, match);
  } else if (command === 'exhaust') {
    for (const variant of or(['buffalo'])) await reportExhaustive(variant, setting('ms', 60_000));
  } else if (command === 'tune') {
    for (const style of or(Object.keys(weights)))
      await tune(style, { ...match, rounds: setting('rounds', 6), nodes: setting('nodes', 300) });
  } else if (command === undefined || command === 'speed') {
    for (const variant of or(learned)) await reportSpeed(variant);
  } else throw new RangeError(`There is no benchmark "${command}"; docs/engine.md lists them`);
}
