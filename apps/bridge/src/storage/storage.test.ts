import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { warn } from '../output.ts';
import { readCapture } from './capture-file.ts';
import { writeDurably } from './files.ts';
import { openDataFolder } from './folder.ts';

vi.mock('../output.ts');

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'fox-geese-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

test('a write that fails leaves the old text, and a draft left by a kill does no harm', () => {
  const file = join(folder, 'match.json');
  writeFileSync(`${file}.tmp`, 'half of a longer te');
  writeDurably(file, 'old');
  mkdirSync(`${file}.tmp`);
  expect(() => writeDurably(file, 'new')).toThrow();
  expect(readFileSync(file, 'utf8')).toBe('old');
});

test('a match from a newer version is set aside, and the user told where', async () => {
  writeFileSync(join(folder, 'match.json'), '{"version":99}');
  expect((await openDataFolder(folder)).saved).toBeUndefined();
  const [, aside] = /newer version.*kept as (.*\.json),/.exec(warn.mock.calls[0][0]);
  expect(readFileSync(aside, 'utf8')).toBe('{"version":99}');
});

test('finished games come newest first, one for each id, without strays', async () => {
  const store = await openDataFolder(folder);
  mkdirSync(join(folder, 'games/2030-folder.pdn'));
  writeFileSync(join(folder, 'games/2030-draft.pdn.tmp'), '');
  store.archive({ id: '2026-01-02-a', record: 'first' });
  expect(store.finished()).toHaveLength(1);
  store.archive({ id: '2026-01-01-a', record: 'older' });
  store.archive({ id: '2026-01-02-a', record: 'corrected' });
  expect(store.finished().map(({ record }) => record)).toEqual(['corrected', 'older']);
});

test('the token is private and lasting, and a weak one is replaced', async () => {
  const store = await openDataFolder(folder);
  writeFileSync(join(folder, 'token.json'), '{"version":1,"token":"1234"}');
  const token = store.token();
  expect([token.length, store.token()]).toEqual([22, token]);
  if (process.platform !== 'win32') expect(statSync(join(folder, 'token.json')).mode & 0o777).toBe(0o600);
});

const header = '{"format":"fox-geese-capture","version":1}\n';
const position = Buffer.from(':16 0 0 0 0 0 0 170\r\n').toString('hex');
const opening = `{"ms":0,"open":38400}\n{"ms":1,"in":"${position}"}\n`;

function read(text) {
  writeFileSync(join(folder, 'capture'), text);
  return readCapture(join(folder, 'capture'));
}

test('a capture survives a cut last line, and being mailed', () => {
  const mailed = `\ufeff${header}${opening}\n`.replaceAll('\n', '\r\n');
  for (const text of [`${header}${opening}{"ms":2,"i`, mailed, Buffer.from(mailed, 'utf16le')])
    expect(read(text).board).toBe('certabo');
});

test.each([
  ['', 'not a capture'],
  [header.replace('1', '2') + opening, 'newer fox-geese'],
  [header.replace('1', '1,"match":{}') + opening, 'line 1 is damaged'],
  [`${header}{"ms":0,"in":"8"}\n${opening}`, 'line 2 is damaged'],
  [`${header}{"ms":0,"open":9600}\n`, 'holds no position'],
  [`${header}{"ms":0,"in":"0102"}\n`, 'holds no position'],
])('a bad capture is explained: %#', (text, cause) => expect(() => read(text)).toThrow(cause));
