// What the worst positions cost: a page opens them and lists their details, and only a program asks for every move.
import { throws } from 'node:assert/strict';
import { cpuMs, report } from '@fox-geese/testkit/bench';
import { defineGame } from '../src/define/index.ts';
import { Game, moveDetails } from '../src/index.ts';
import { endlessChains } from '../src/testing/index.ts';

const thicket = '3G3/2GGG2/1GfG1G1/GGGGGGG/1G1G1G1/2GGG2/3G3';

function cpuMilliseconds(action: () => void): string {
  const start = cpuMs();
  action();
  return `${(cpuMs() - start).toFixed(0)} ms`;
}

for (const variant of ['renard:jumps=multi', `house:board=cross-full,setup=${thicket}`]) {
  const open = (): Game => new Game(variant, { position: `${thicket} f` });
  const [name] = variant.split(',');
  let count = 0;
  report(
    `Worst chains, ${name}: as a page opens it`,
    cpuMilliseconds(() => moveDetails(open())),
  );
  const listing = cpuMilliseconds(() => {
    count = open().moves().length;
  });
  report(`Worst chains, ${name}: all ${count} moves`, listing);
}

const tooMany = new Game(defineGame(endlessChains).id);
report(
  'Worst chains, 9x9: refusing to list them',
  cpuMilliseconds(() => throws(() => tooMany.moves())),
);
