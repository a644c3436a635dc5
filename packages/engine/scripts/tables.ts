// Writes the solved tables, endgames and plans: `tables [name...]`, all of them by default.
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { parseVariant, type Variant } from '@fox-geese/rules';
import { generatePlan } from '../src/generator/generate-plan.ts';
import { generateTable } from '../src/generator/generate-table.ts';
import { type Progress, tableFile } from '../src/generator/table-file.ts';
import { materialsOf } from '../src/solver/slices.ts';
import { solve } from '../src/solver/solve.ts';
import { checksumOf, fileNameOf, isIntact, tableFiles } from '../src/tables/catalogue.ts';
import { codeOf, ENDGAME_MAGIC, ENDGAME_VERSION } from '../src/tables/endgame-format.ts';
import { tablesFolder } from './disk-tables.ts';

/** The file of a game's values once all is placed, with the fox side to move. */
async function generateEndgame(variant: Variant, rounding: number, report: Progress): Promise<Uint8Array> {
  const materials = materialsOf(variant, false);
  const { slices, values, longest } = await solve(variant, { materials, onProgress: report });
  const codes = slices.list.map(({ size }, place) =>
    new Uint8Array(size).map((_, at) => codeOf(values[place][at], rounding)),
  );
  const packed = gzipSync(Buffer.concat(codes), { level: 9 });
  return tableFile(ENDGAME_MAGIC, ENDGAME_VERSION, [rounding, longest], packed);
}

const known = tableFiles.filter(({ network }) => !network);
const names = known.map(({ name }) => name);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : names) {
  const { variant: id, plan, endgame } = known.find((table) => table.name === name) ?? {};
  if (!id) throw new RangeError(`There is no table "${name}"; choose from ${names.join(', ')}.`);
  const variant = parseVariant(id);
  let tenths = 0;
  const report: Progress = (done, total) => {
    while (tenths + 1 <= (10 * done) / total) console.error(`${name}: ${10 * ++tenths}%`);
  };
  const bytes = plan
    ? generatePlan(variant, plan.freeMoves, report)
    : await (endgame ? generateEndgame(variant, endgame.rounding, report) : generateTable(variant, report));
  const checksum = checksumOf(bytes.subarray(0, -4));
  const file = fileNameOf(name, checksum);
  writeFileSync(new URL(file, tablesFolder), bytes);
  console.log(`Wrote tables/${file}, ${bytes.length} bytes.`);
  if (isIntact(file, bytes)) continue;
  console.error('That is a new table. Delete the old file, and list this one in src/tables/catalogue.ts.');
  process.exitCode = 1;
}
