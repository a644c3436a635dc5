import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { PortError } from '@fox-geese/sensors';
import { attempt, causeOf, codeOf, codeThrownBy } from '../failure.ts';

/** One of the system's files. It is empty if it cannot be read, as when its process has ended or is another user's. */
export const textOf = (file: string): string => attempt(() => readFileSync(file, 'utf8').trim()) ?? '';

function groupOf(path: string): string | undefined {
  const id = attempt(() => statSync(path).gid);
  return new RegExp(`^([^:\\n]+):[^:\\n]*:${id}:`, 'm').exec(textOf('/etc/group'))?.[1];
}

export const isForbidden = (path: string): boolean =>
  codeThrownBy(() => accessSync(path, constants.R_OK | constants.W_OK)) === 'EACCES';

export function forbiddenPort(path: string, platform = process.platform, group = groupOf(path)): PortError {
  if (platform !== 'linux') return new PortError('forbidden', { path });
  if (group === 'root') return new PortError('forbidden-root', { path });
  return new PortError('forbidden-group', { path, group: group ?? 'dialout' });
}

/** `serialport` gives no error codes, only the system's words. */
export function portErrorOf(path: string, { message }: Error): PortError {
  const words = message.replace(/^Error:? |^Opening .*?: |,? cannot open .*| setting custom baud.*/gi, '');
  // Windows says "Access denied" of a port that is in use.
  if (/busy|cannot lock port|access denied/i.test(words)) return new PortError('busy', { path });
  if (/permission denied|not permitted/i.test(words)) return forbiddenPort(path);
  if (/no such (file|device)|file not found/i.test(words)) return new PortError('missing', { path });
  return new PortError('failed', { path, detail: words });
}

export function missingLibrary(library: string, error: unknown): PortError {
  const detail = codeOf(error) === 'ERR_MODULE_NOT_FOUND' ? 'it is not installed' : causeOf(error);
  return new PortError('no-library', { library, detail });
}
