import { readdirSync } from 'node:fs';
import { FOX, GOOSE, makePosition, Position, parseVariant, rankOf, seededRandom } from '@fox-geese/rules';
import { expect, it, vi } from 'vitest';
import { readTable, tablesFolder, useTablesOnDisk } from '../../scripts/disk-tables.ts';
import { loadOracle } from '../exact/load.ts';
import { largeBoardTable } from '../exact/oracle.ts';
import { tableFor } from '../exact/solvable.ts';
import { BitReader, BitWriter } from '../tables/bit-coder.ts';
import { isIntact, tableFiles } from '../tables/catalogue.ts';
import { LAYER_STRIDE, readLosses } from '../tables/format.ts';
import { generateTable } from './generate-table.ts';

vi.setConfig({ testTimeout: 120_000 });
useTablesOnDisk();

it('has committed just the tables that the catalogue lists, each intact and of version 1', async () => {
  expect(readdirSync(tablesFolder).sort()).toEqual(tableFiles.map(({ file }) => file).sort());
  for (const { file, variant, plan, endgame, network } of tableFiles) {
    const bytes = await readTable(file);
    expect(isIntact(file, bytes)).toBe(true);
    if (network) continue;
    const header = plan
      ? [...Buffer.from('FGPL'), 1]
      : endgame
        ? [...Buffer.from('FGEG'), 1, endgame.rounding]
        : [...Buffer.from('FGTB'), 1, parseVariant(variant).board.ranks];
    expect([...bytes.subarray(0, header.length)]).toEqual(header);
  }
});

it('makes the 10x10 table again, byte for byte, and reports its progress', async () => {
  const shares = [];
  const bytes = await generateTable(parseVariant('polish'), (done, total) => shares.push(done / total));
  expect(Buffer.compare(bytes, await readTable(tableFor(parseVariant('polish')).file))).toBe(0);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
});

function* flocks(squares, geese, first = 0) {
  if (geese === 0) yield [];
  else
    for (let square = first; square < squares; square++)
      for (const rest of flocks(squares, geese - 1, square + 1)) yield [square, ...rest];
}

// The oracle of classic takes its moves from the rules, so this holds the bit-parallel moves equal to those.
it("agrees with classic's oracle on every position that a table would hold", async () => {
  const variant = parseVariant('classic');
  const { squares } = variant.board;
  const { oracle } = await loadOracle(variant);
  const table = largeBoardTable(await readLosses(await generateTable(variant)));
  const position = new Position(variant);
  const disagreements = [];
  let compared = 0;
  for (let geese = 1; geese <= 4; geese++)
    for (const flock of flocks(squares.length, geese)) {
      if (flock.reduce((sum, index) => sum + rankOf(squares[index]), 0) % LAYER_STRIDE) continue;
      for (const index of flock) position.put(GOOSE, squares[index]);
      for (const square of squares.filter((empty) => !position.cells[empty])) {
        position.put(FOX, square);
        if (table.value(position) > 0 !== (oracle.winner(position) === 'geese'))
          disagreements.push(makePosition(position));
        position.remove(square);
        compared++;
      }
      for (const index of flock) position.remove(squares[index]);
    }
  expect(disagreements.slice(0, 5)).toEqual([]);
  expect(compared).toBeGreaterThan(250_000);
});

it('reads back the bits and numbers that it wrote', () => {
  const random = seededRandom(1);
  const numbers = [1, 65_535, ...Array.from({ length: 5000 }, () => 1 + Math.floor(65_535 * random() ** 8))];
  const writer = new BitWriter();
  for (const number of numbers) writer.number(writer.bit(0, number > 9) ? 1 : 65, number);
  const reader = new BitReader(Uint8Array.from(writer.bytes));
  expect(numbers.map(() => reader.number(reader.bit(0, false) ? 1 : 65, 0))).toEqual(numbers);
});
