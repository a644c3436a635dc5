import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { constants, openSync, realpathSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { codeOf } from '../failure.ts';

/** O_EXLOCK, on macOS and the BSDs. */
const exclusiveLock = 0x20;

/**
 * Claims a folder until this process ends, and says whether it was free. The system itself holds the
 * claim, so none is left behind by a kill, as a lock file would be.
 */
export async function claimFolder(folder: string): Promise<boolean> {
  // Windows ignores letter case, and `realpathSync` leaves it as it was typed.
  const path = process.platform === 'win32' ? realpathSync(folder).toLowerCase() : realpathSync(folder);
  const name = `fox-geese-${createHash('sha256').update(path).digest('hex').slice(0, 32)}`;
  try {
    if (process.platform === 'linux' || process.platform === 'win32') {
      const address = process.platform === 'linux' ? `\0${name}` : `\\\\.\\pipe\\${name}`;
      await once(
        createServer((socket) => socket.destroy())
          .listen(address)
          .unref(),
        'listening',
      );
    } else openSync(join(folder, 'lock'), constants.O_CREAT | constants.O_NONBLOCK | exclusiveLock);
    return true;
  } catch (error) {
    // Where claims do not work at all, play goes on without one.
    return codeOf(error) !== 'EADDRINUSE' && codeOf(error) !== 'EAGAIN';
  }
}
