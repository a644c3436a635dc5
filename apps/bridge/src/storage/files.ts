import { createHash } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import stubborn from 'stubborn-fs';
import { attempt, causeOf, codeOf, Failure, orFail } from '../failure.ts';

export const usualDataFolder = envPaths('fox-geese', { suffix: '' }).data;

/** Windows refuses a rename while a virus scanner has either file open. The whole bridge waits meanwhile. */
const RENAME_MS = 600;
/** O_EXLOCK, on macOS and the BSDs. */
const EXCLUSIVE_LOCK = 0x20;

/** Undefined if there is no such file. */
export const readText = (file: string): string | undefined =>
  fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined;

export function renameDurably(from: string, to: string): void {
  stubborn.retry.renameSync({ timeout: RENAME_MS })(from, to);
  // Windows and some network disks cannot flush a folder. The rename is whole even so.
  attempt(() => {
    const folder = fs.openSync(dirname(to), 'r');
    attempt(() => fs.fsyncSync(folder));
    fs.closeSync(folder);
  });
}

/** After a kill or a power cut at any moment, the file holds all of the old text or all of the new. */
export function writeDurably(file: string, text: string, mode?: number): void {
  fs.writeFileSync(`${file}.tmp`, text, { mode, flush: true });
  renameDurably(`${file}.tmp`, file);
}

export function inFolder<T>(folder: string, work: () => T): T {
  const remedy = 'Choose another folder with --data-dir';
  return orFail((error) => `Cannot keep games in ${folder}: ${causeOf(error)}. ${remedy}.`, work);
}

/** Makes a folder, and claims it until this process ends. The system holds the claim, so a kill leaves none behind. */
export async function claimFolder(folder: string, user: 'bridge' | 'server'): Promise<void> {
  const { platform } = process;
  const path = inFolder(folder, () => {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    fs.accessSync(folder, fs.constants.W_OK);
    // Windows ignores letter case, and `realpathSync` leaves it as it was typed.
    return platform === 'win32' ? fs.realpathSync(folder).toLowerCase() : fs.realpathSync(folder);
  });
  const name = `fox-geese-${createHash('sha256').update(path).digest('hex').slice(0, 32)}`;
  const address = platform === 'linux' ? `\0${name}` : platform === 'win32' && `\\\\.\\pipe\\${name}`;
  const claim = createServer((socket) => socket.destroy()).unref();
  try {
    if (address) await once(claim.listen(address), 'listening');
    else fs.openSync(join(folder, 'lock'), fs.constants.O_CREAT | fs.constants.O_NONBLOCK | EXCLUSIVE_LOCK);
  } catch (error) {
    // Where claims do not work at all, play goes on without one.
    if (codeOf(error) === 'EADDRINUSE' || codeOf(error) === 'EAGAIN')
      throw new Failure(`Another ${user} is using ${folder}. Stop it, or give this one its own --data-dir.`);
  }
}
