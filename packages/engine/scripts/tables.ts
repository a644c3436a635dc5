// Writes the solved tables and the plans: `tables [name...]`, all of them by default.
import { mkdirSync, writeFileSync } from 'node:fs';
import { parseVariant } from '@fox-geese/rules';
import { generateTable, type Progress } from '../src/generator/generate-table.ts';
import { generatePlan } from '../src/planner/generate-plan.ts';
import { materialsOf } from '../src/solver/slices.ts';
import { solve } from '../src/solver/solve.ts';
import { checksumOf, fileNameOf, isIntact, type TableFile, tableFiles } from '../src/tables/catalogue.ts';
import { tablesFolder } from './disk-tables.ts';
import { writeEndgame } from './write-endgame.ts';

const BAR_WIDTH = 30;

/** A bar that redraws in a terminal, and prints a line for each tenth in a log. */
function progressBar(name: string): Progress {
  const { stderr } = process;
  let tenths = 0;
  return (share) => {
    const bar = '#'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '.');
    const line = `${name.padEnd(12)} [${bar}] ${Math.floor(share * 100)}%`;
    if (stderr.isTTY) stderr.write(`\r${line}${share === 1 ? '\n' : ''}`);
    else if (Math.floor(share * 10) > tenths) stderr.write(`${line}\n`);
    tenths = Math.floor(share * 10);
  };
}

async function generate({ variant: id, plan, endgame }: TableFile, report: Progress): Promise<Uint8Array> {
  const variant = parseVariant(id);
  if (plan) return generatePlan(plan, report);
  if (!endgame) return generateTable(variant.board.ranks, report);
  const materials = materialsOf(variant, false);
  const solution = await solve(variant, { materials, onProgress: (done, total) => report(done / total) });
  return writeEndgame(solution, endgame.rounding);
}

const tables = tableFiles.filter(({ network }) => !network);
const known = tables.map(({ name }) => name);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no table "${unknown}"; choose from ${known.join(', ')}.`);
  process.exit(2);
}

mkdirSync(tablesFolder, { recursive: true });
for (const table of tables) {
  const { name } = table;
  if (asked.length > 0 && !asked.includes(name)) continue;
  const bytes = await generate(table, progressBar(name));
  const checksum = checksumOf(bytes.subarray(0, -4));
  const file = fileNameOf(name, checksum);
  writeFileSync(new URL(file, tablesFolder), bytes);
  console.log(`Wrote tables/${file}, ${bytes.length} bytes.`);
  if (isIntact(file, bytes)) continue;
  console.error(
    `That is a new table. Delete the old file, and list this one in src/tables/catalogue.ts as table('${name}', ${bytes.length}, 0x${checksum.toString(16)}).`,
  );
  process.exitCode = 1;
}
