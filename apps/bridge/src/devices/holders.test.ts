// Another program's port must never notice the bridge.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { openPty } from '@fox-geese/testkit/pty';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { checkFree } from './holders.ts';
import { openSerialPort } from './serial.ts';

const seen = vi.hoisted(() => ({ hiddenProcess: '', lockFolder: '' }));
// As another user's process is hidden, and so that no lock file is made in the system's folder.
vi.mock('node:fs', async (original) => {
  const fs = await original();
  const moved = (path) => String(path).replace(/^\/(run|var)\/lock\//, `${seen.lockFolder}/`);
  return {
    ...fs,
    readdirSync: (path) => (path === `/proc/${seen.hiddenProcess}/fd` ? [] : fs.readdirSync(path)),
    statSync: (path, options) => fs.statSync(moved(path), options),
    readFileSync: (path, options) => fs.readFileSync(moved(path), options),
  };
});

describe.runIf(process.platform === 'linux')('a port', () => {
  const deaf = { data() {}, lost() {} };
  let pty: ReturnType<typeof openPty>;
  let before: string;
  const settings = () => execFileSync('stty', ['-F', pty.path, '-a'], { encoding: 'utf8' });

  beforeEach(() => {
    seen.lockFolder = mkdtempSync(join(tmpdir(), 'fox-geese-'));
    pty = openPty(() => {}, join(seen.lockFolder, 'printer'));
    execFileSync('stty', ['-F', pty.path, '115200', 'cstopb', 'crtscts', 'ixon']);
    before = settings();
  });
  afterEach(() => {
    pty.unplug();
    rmSync(seen.lockFolder, { recursive: true });
  });

  /** Runs a script that opens the port, which is its first argument, and prints once it has. */
  async function holder(program, script) {
    const child = spawn(program, [
      program === 'sh' ? '-c' : '-e',
      script,
      ...(program === 'sh' ? ['sh'] : []),
      pty.path,
    ]);
    onTestFinished(() => void child.kill());
    await once(child.stdout, 'data');
    return child;
  }

  async function expectUntouched(words) {
    await expect(openSerialPort(pty.path, 9600, deaf)).rejects.toThrow(words);
    expect(settings()).toBe(before);
  }

  test.each([
    ['has open', 'sh', 'exec 9<"$1"; echo; read line'],
    ['has flocked', 'sh', 'exec 9<"$1"; flock 9; echo; read line'],
    // TIOCEXCL, which does not keep root out.
    [
      'holds exclusively',
      'perl',
      'open(my $port, "<", $ARGV[0]); ioctl($port, 0x540C, 0) or die; syswrite(STDOUT, "x"); <STDIN>; ioctl($port, 0x540D, 0)',
    ],
  ])(
    'that another program %s keeps its settings, and is used once that lets go',
    async (_, program, script) => {
      const child = await holder(program, script);
      await expect(openSerialPort(pty.path, 9600, deaf)).rejects.toThrow(
        `It is ${program}, process ${child.pid},`,
      );
      child.stdin.end('\n');
      await once(child, 'exit');
      expect(settings()).toBe(before);
      await (await openSerialPort(pty.path, 9600, deaf)).close();
      expect(settings()).toContain('speed 9600');
    },
  );

  test("that another user's program has flocked keeps its settings", async () => {
    const child = await holder(
      'perl',
      'open(my $port, "<", $ARGV[0]); flock($port, 2); syswrite(STDOUT, "x"); <STDIN>',
    );
    seen.hiddenProcess = String(child.pid);
    await expectUntouched(`It is perl, process ${child.pid},`);
  });

  test('with a lock file under either of its names keeps its settings, unless the locker has ended', async () => {
    const child = await holder('sh', 'echo; read line');
    const files = [pty.path, realpathSync(pty.path)].map((name) =>
      join(seen.lockFolder, `LCK..${basename(name)}`),
    );
    for (const file of files) {
      writeFileSync(file, '');
      await expectUntouched('It has made the lock file');
      writeFileSync(file, `${String(child.pid).padStart(10)}\n`);
      await expectUntouched(`It is sh, process ${child.pid},`);
      rmSync(file);
    }
    writeFileSync(files[0], String(child.pid));
    child.kill();
    await once(child, 'exit');
    await expect(checkFree(pty.path)).resolves.toBeUndefined();
  });
});

describe.skipIf(spawnSync('lsof', ['-v']).error)('with lsof, as on macOS', () => {
  async function firstLineOf(program, ...words) {
    const child = spawn(program, words, { cwd: import.meta.dirname });
    onTestFinished(() => void child.kill());
    return String(await once(child.stdout, 'data')).trim();
  }

  test('the maker of a pseudo-terminal does not hold it, and a program that opens it does', async () => {
    const maker =
      "import('@fox-geese/testkit/pty').then(({ openPty }) => console.log(openPty(() => {}).path))";
    const path = await firstLineOf(process.execPath, '--import', 'tsx', '-e', maker);
    vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin');
    onTestFinished(() => void vi.restoreAllMocks());
    await expect(checkFree(path)).resolves.toBeUndefined();
    const pid = await firstLineOf('sh', '-c', 'exec 9<"$1"; echo $$; read line', 'sh', path);
    await expect(checkFree(path)).rejects.toThrow(`process ${pid},`);
  });
});
