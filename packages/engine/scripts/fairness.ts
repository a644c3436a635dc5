// Writes who wins each shipped game under each choice of options: `fairness [variant...]`, all of them by default.
import { readFileSync, writeFileSync } from 'node:fs';
import { variants } from '@fox-geese/rules';
import { variantIdsOf } from '@fox-geese/rules/records';
import { fairness } from '../src/index.ts';
import { useTablesOnDisk } from './disk-tables.ts';

const file = new URL('../src/fairness/results.json', import.meta.url);
const all = variants.flatMap(variantIdsOf);

useTablesOnDisk();
for (const variant of process.argv.length > 2 ? process.argv.slice(2) : all) {
  const found = await fairness({ variant, moves: [] });
  console.log(variant, JSON.stringify(found));
  const results = { ...JSON.parse(readFileSync(file, 'utf8')), [variant]: found };
  writeFileSync(file, `${JSON.stringify(Object.fromEntries(all.map((id) => [id, results[id]])), null, 2)}\n`);
}
