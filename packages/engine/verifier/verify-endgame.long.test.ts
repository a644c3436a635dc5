import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { seededRandom } from '@fox-geese/rules';
import { expect, it } from 'vitest';
import { tableFiles } from '../src/tables/catalogue.ts';
import { EndgameFile, samplePositions, verifyPosition } from './verify-endgame.ts';

const bytes = readFileSync(
  new URL(`../tables/${tableFiles.find(({ endgame }) => endgame).file}`, import.meta.url),
);

function verify(file) {
  const table = new EndgameFile(file);
  for (const position of samplePositions(500, seededRandom(1))) verifyPosition(table, position);
}

it('accepts the shipped table', () => {
  expect(() => verify(bytes)).not.toThrow();
});

// The end of the file has the positions with up to two goats taken.
it.each([
  ['long wins for draws', (code) => (code > 4 ? 0 : code)],
  ['wins that are too quick', (code) => (code > 2 ? code - 2 : code)],
  ['draws for wins that never come', (code) => code || 40],
])('refuses a table with %s', (_, spoil) => {
  const codes = gunzipSync(bytes.subarray(7, -4));
  for (let index = codes.length - 3e6; index < codes.length; index++) codes[index] = spoil(codes[index]);
  const spoilt = Buffer.concat([bytes.subarray(0, 7), gzipSync(codes, { level: 1 }), bytes.subarray(-4)]);
  expect(() => verify(spoilt)).toThrow('does not follow');
});
