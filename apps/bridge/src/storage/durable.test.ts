import { mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { writeDurably } from './durable.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

const rename = vi.mocked(renameSync);
const refuse = (code: string) => (): never => {
  throw Object.assign(new Error(code), { code });
};

let folder: string;
let file: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'fox-geese-'));
  file = join(folder, 'match.json');
  writeDurably(file, 'old');
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
});
afterEach(() => {
  vi.restoreAllMocks();
  rename.mockReset();
  rmSync(folder, { recursive: true });
});

test('on Windows, a file that another program holds for a moment is still replaced', () => {
  for (const code of ['EPERM', 'EACCES', 'EBUSY']) rename.mockImplementationOnce(refuse(code));
  writeDurably(file, 'new');
  expect(readFileSync(file, 'utf8')).toBe('new');
});

test('on Windows, a file that stays held is given up, and keeps its text', () => {
  rename.mockImplementation(refuse('EPERM'));
  expect(() => writeDurably(file, 'new')).toThrow('EPERM');
  expect(readFileSync(file, 'utf8')).toBe('old');
});

test('on Windows, any other failure is told at once', () => {
  rename.mockImplementationOnce(refuse('ENOSPC'));
  expect(() => writeDurably(file, 'new')).toThrow('ENOSPC');
});
