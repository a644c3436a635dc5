import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { writeDurably } from './files.ts';

// The library keeps the function that it finds when it loads.
const rename = await vi.hoisted(async () => vi.spyOn((await import('node:fs')).default, 'renameSync'));
const refuse = (code: string) => (): never => {
  throw Object.assign(new Error(code), { code });
};

let folder: string;
let file: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'fox-geese-'));
  file = join(folder, 'match.json');
  writeDurably(file, 'old');
});
afterEach(() => {
  rename.mockReset();
  rmSync(folder, { recursive: true });
});

test('a file that another program holds for a moment is still replaced', () => {
  for (const code of ['EPERM', 'EACCES', 'EBUSY']) rename.mockImplementationOnce(refuse(code));
  writeDurably(file, 'new');
  expect([readFileSync(file, 'utf8'), rename.mock.results.at(-2).type]).toEqual(['new', 'throw']);
});

test('a file that stays held is given up, and keeps its text', () => {
  rename.mockImplementation(refuse('EPERM'));
  expect(() => writeDurably(file, 'new')).toThrow('EPERM');
  expect(readFileSync(file, 'utf8')).toBe('old');
});

test('any other failure is told at once', () => {
  rename.mockImplementationOnce(refuse('ENOSPC'));
  expect(() => writeDurably(file, 'new')).toThrow('ENOSPC');
});
