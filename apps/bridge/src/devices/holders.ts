// Opening a serial port rewrites its speed and flags before any lock is asked for. So the port itself is not
// touched until nothing shows that another program has it. Windows needs none of this: there a port opens only once.
import { execFile } from 'node:child_process';
import { readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PortError } from '@fox-geese/sensors';
import { attempt, codeThrownBy } from '../failure.ts';
import { textOf } from './errors.ts';

interface Holder {
  pid: number;
  program?: string;
}

const lockFolders = ['/run/lock', '/var/lock', '/run/lock/lockdev', '/var/spool/lock', '/var/spool/uucp'];

const holderOf = (pid: number): Holder => ({ pid, program: textOf(`/proc/${pid}/comm`) });

/** What each descriptor of a process is open on. */
function openFiles(pid: number): [descriptor: string, file: string | undefined][] {
  const descriptors = attempt(() => readdirSync(`/proc/${pid}/fd`)) ?? [];
  return descriptors.map((name) => [name, attempt(() => readlinkSync(`/proc/${pid}/fd/${name}`))]);
}

/** Whatever makes a pseudo-terminal, such as socat, keeps both ends open. It is the cable, and its children are not. */
function isTheCable(pid: number, port: string): boolean {
  const hasFarEnd = (id: number): boolean =>
    openFiles(id).some(([descriptor, file]) => {
      if (!file?.endsWith('/ptmx')) return false;
      const [, index] = /^tty-index:\s*(\d+)/m.exec(textOf(`/proc/${id}/fdinfo/${descriptor}`)) ?? [];
      return index === undefined ? port.startsWith('/dev/pts/') : port === `/dev/pts/${index}`;
    });
  const [, parent] = /^PPid:\s*(\d+)/m.exec(textOf(`/proc/${pid}/status`)) ?? [];
  return hasFarEnd(pid) && !hasFarEnd(Number(parent));
}

function openerOnLinux(port: string): Holder | undefined {
  const pid = (attempt(() => readdirSync('/proc')) ?? [])
    .map(Number)
    .filter((id) => id > 0 && id !== process.pid)
    .find((id) => openFiles(id).some(([, file]) => file === port) && !isTheCable(id, port));
  return pid === undefined ? undefined : holderOf(pid);
}

/** Unlike open files, the kernel's locks are shown whoever holds them. */
function lockerOnLinux(port: string): Holder | undefined {
  const { dev, ino } = statSync(port, { bigint: true });
  const major = (dev >> 8n) & 0xfffn;
  const minor = (dev & 0xffn) | ((dev >> 12n) & 0xfff00n);
  const file = [major, minor].map((number) => number.toString(16).padStart(2, '0')).join(':');
  const [, pid] = new RegExp(` (-?\\d+) ${file}:${ino} `).exec(textOf('/proc/locks')) ?? [];
  return pid === undefined ? undefined : holderOf(Number(pid));
}

/** On the BSDs `lsof` may be absent. */
async function openersOf(...files: string[]): Promise<Holder[]> {
  const listed = await new Promise<string>((resolve) => {
    execFile('lsof', ['-w', '-Fpc', '--', ...files], { timeout: 5000 }, (_, output) => resolve(output));
  });
  return [...listed.matchAll(/^p(\d+)\nc(.*)/gm)].map(([, pid, program]) => ({ pid: Number(pid), program }));
}

/** On macOS each port has two names. Here too the maker of a pseudo-terminal is only the cable. */
async function openerByLsof(port: string): Promise<Holder | undefined> {
  const names = new Set(['/dev/tty.', '/dev/cu.'].map((start) => port.replace(/^\/dev\/(tty|cu)\./, start)));
  const cables = /^\/dev\/(ttys|pts\/)\d+$/.test(port) ? await openersOf('/dev/ptmx') : [];
  const harmless = [process.pid, ...cables.map(({ pid }) => pid)];
  return (await openersOf(...names)).find(({ pid }) => !harmless.includes(pid));
}

const hasEnded = (pid: number): boolean => codeThrownBy(() => process.kill(pid, 0)) === 'ESRCH';

/** minicom, picocom and Java programs leave `LCK..ttyUSB0`, with their process id in it. */
function lockFilesOf(names: string[]): (Holder & { file: string })[] {
  const flattened = names.map((name) => name.replace(/^\/dev\//, '').replaceAll('/', '_'));
  const spellings = [...names.map((name) => basename(name)), ...flattened];
  return lockFolders
    .flatMap((folder) => spellings.map((spelling) => join(folder, `LCK..${spelling}`)))
    .filter((file) => attempt(() => statSync(file).isFile()))
    .map((file) => ({ file, ...holderOf(Number.parseInt(textOf(file), 10)) }))
    .filter(({ pid }) => !(pid > 0 && hasEnded(pid)));
}

/** Rejects with a `PortError` that names the program, where that can be known. */
export async function checkFree(path: string): Promise<void> {
  const port = process.platform === 'win32' ? undefined : attempt(() => realpathSync(path));
  // Opening it will say best what is wrong.
  if (!port || !attempt(() => statSync(port).isCharacterDevice())) return;
  const [lockFile] = lockFilesOf([path, port]);
  const holder =
    process.platform === 'linux'
      ? (openerOnLinux(port) ?? attempt(() => lockerOnLinux(port)))
      : await openerByLsof(port);
  const { program, pid } = holder ?? lockFile ?? {};
  if (program) throw new PortError('held', { path, program, pid: String(pid) });
  if (lockFile) throw new PortError('locked', { path, file: lockFile.file });
  if (holder) throw new PortError('busy', { path });
}
