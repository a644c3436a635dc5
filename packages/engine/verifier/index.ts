// Verifies the shipped plans, and a sample of Bagh Chal's table: `verify [name...]`, all of them by default. Exits with 1 at the first fault.
import { readdirSync, readFileSync } from 'node:fs';
import { EndgameFile, samplePositions, verifyPosition } from './verify-endgame.ts';
import { PlanFile, verifyPlan } from './verify-plan.ts';

const CROSS = [3, 3, 7, 7, 7, 3, 3];
const eitherStart = (geese: number): string[] => [`cross:geese=${geese}`, `cross:geese=${geese},start=free`];
const renards = ['any', 'diagonal-capture', 'orthogonal'].flatMap((fox) =>
  ['multi', 'single'].map((jumps) => `renard:fox=${fox},jumps=${jumps}`),
);

/** What each plan is claimed to win from the opening. Under the first variant, every record is walked as well. */
const claims: Record<string, { widths: number[]; variants: string[] }> = {
  'cross-17': { widths: CROSS, variants: [...renards, ...eitherStart(17)] },
  'cross-15': { widths: CROSS, variants: eitherStart(15) },
  'cross-13': { widths: CROSS, variants: eitherStart(13) },
  'alquerque-12': { widths: [5, 5, 5, 5, 5], variants: ['catch-the-hare'] },
};

const folder = new URL('../tables/', import.meta.url);
const SAMPLE = 20_000;

function checkEndgame(file: string): void {
  const table = new EndgameFile(readFileSync(new URL(file, folder)));
  for (const position of samplePositions(SAMPLE, Math.random)) verifyPosition(table, position);
  const count = SAMPLE.toLocaleString('en');
  console.log(`bagh-chal: ${count} random positions of ${file} follow from their moves.`);
}

function checkPlan(file: string, { widths, variants }: (typeof claims)[string]): void {
  const plan = new PlanFile(readFileSync(new URL(file, folder)), widths);
  for (const [index, variant] of variants.entries()) {
    const others = index ? [] : plan.positions();
    const { positions, longestGame, longestQuietRun } = verifyPlan(plan, variant, others);
    console.log(
      `${variant}: the geese win. ${positions.toLocaleString('en')} positions${index ? '' : ` (all of ${file})`},`,
      `games of at most ${longestGame} plies, at most ${longestQuietRun} without progress.`,
    );
  }
}

const names = [...Object.keys(claims), 'bagh-chal'];
for (const name of process.argv.length > 2 ? process.argv.slice(2) : names) {
  const file = readdirSync(folder).find((file) => file.replace(/-\w+\.bin$/, '') === name);
  if (!names.includes(name) || !file)
    throw new Error(`There is no "${name}"; choose from ${names.join(', ')}`);
  if (claims[name]) checkPlan(file, claims[name]);
  else checkEndgame(file);
}
