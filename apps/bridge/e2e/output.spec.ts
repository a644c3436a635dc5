// Full disks and stalled readers are never a reason to stop, or to lose a move.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  constants,
  openSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { readRecords } from '@fox-geese/rules/records';
import { openPty } from '@fox-geese/testkit/pty';
import { cliPath } from './support/bridge.ts';
import { expect, test } from './support/test.ts';

test.skip(process.platform !== 'linux', 'These use /dev/full, stty and pipes as Linux has them.');

const children = [];
test.afterEach(() => {
  for (const child of children.splice(0)) child.kill('SIGKILL');
});

/** A bridge whose output goes to a descriptor, and a board on which to see that it still referees. */
function startWith(room, output) {
  const flags = ['--port', room.port, '--board', 'open', '--data-dir', room.data, '--http-port', '0'];
  const child = spawn(process.execPath, [cliPath, ...flags], { stdio: ['ignore', output, output] });
  children.push(child);
  const exited = once(child, 'exit');
  const board = room.board('open');
  const saved = () => {
    try {
      return readFileSync(join(room.data, 'match.json'), 'utf8');
    } catch {
      return '';
    }
  };
  return {
    // It is saved once the opening has been accepted.
    ready: () => expect.poll(saved).toContain('"orientation"'),
    async play(move) {
      board.move(move);
      await expect.poll(saved).toContain(move);
    },
    async stop() {
      child.kill('SIGTERM');
      expect(await exited).toEqual([0, null]);
    },
  };
}

test('a full log disk stops nothing', async ({ room }) => {
  const bridge = startWith(room, openSync('/dev/full', 'w'));
  await bridge.ready();
  for (const move of ['d8-c7', 'c1-d2']) await bridge.play(move);
  await bridge.stop();
});

test('a pipe that nobody reads holds up neither play nor SIGTERM', async ({ room }) => {
  const path = join(room.folder, 'pipe');
  execFileSync('mkfifo', [path]);
  const filler = openSync(path, constants.O_RDWR | constants.O_NONBLOCK);
  expect(() => {
    for (;;) writeSync(filler, Buffer.alloc(4096));
  }).toThrow('EAGAIN');
  const bridge = startWith(room, openSync(path, 'w'));
  await bridge.ready();
  for (const move of ['d8-c7', 'c1-d2']) await bridge.play(move);
  await bridge.stop();
  closeSync(filler);
});

test('play goes on under Ctrl-S and is printed after Ctrl-Q, and a closed terminal stops nothing', async ({
  room,
}) => {
  let shown = '';
  const terminal = openPty((bytes) => {
    shown += bytes;
  });
  execFileSync('stty', ['-F', terminal.path, 'ixon']);
  const descriptor = openSync(terminal.path, constants.O_RDWR | constants.O_NOCTTY);
  const bridge = startWith(room, descriptor);
  closeSync(descriptor);
  await expect.poll(() => shown).toContain('The pieces match');
  terminal.write(Buffer.from('\x13'));
  for (const move of ['d8-c7', 'c1-d2']) await bridge.play(move);
  expect(shown).not.toContain('d8-c7');
  terminal.write(Buffer.from('\x11'));
  await expect.poll(() => shown).toMatch(/d8-c7.*c1-d2/s);
  terminal.unplug();
  for (const move of ['c7-b6', 'a1-b2']) await bridge.play(move);
  await bridge.stop();
});

test('a command whose output is its job fails when that cannot be written', async () => {
  const child = spawn(process.execPath, [cliPath, 'analyse', '--position', '3f4/8/8/8/8/8/8/G1G1G1G1 f'], {
    stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
  });
  const [stderr, [code]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect([code, stderr.join('')]).toEqual([
    1,
    expect.stringMatching(/Cannot write the output: the disk is full\.\n$/),
  ]);
});

test('moves that could not be saved are saved on the way out, or else printed', async ({ room }) => {
  const board = room.board('open');
  // A write to /dev/full fails as on a full disk.
  const draft = join(room.data, 'match.json.tmp');
  const saved = () => JSON.parse(readFileSync(join(room.data, 'match.json'), 'utf8')).moves;
  const playOnFullDisk = async (move) => {
    const bridge = room.bridge(['--board', 'open']);
    await bridge.next('ready');
    symlinkSync('/dev/full', draft);
    board.move(move);
    await expect.poll(() => bridge.stderr).toMatch(/ENOSPC|disk is full/);
    return bridge;
  };
  const first = await playOnFullDisk('d8-c7');
  rmSync(draft);
  expect([await first.stop(), saved()]).toEqual([0, ['d8-c7']]);

  // The next bridge goes on with a game that began from this position, which its record must name.
  const [file, position] = [join(room.data, 'match.json'), '8/2f5/8/8/8/8/8/G1G1G1G1 g'];
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), position, moves: [] }));
  const second = await playOnFullDisk('c1-d2');
  expect([await second.stop(), saved()]).toEqual([1, []]);
  const [, record] = /Copy it from here: (.*)/.exec(second.stderr);
  expect(readRecords(record).records).toMatchObject([{ variant: 'classic', position, moves: ['c1-d2'] }]);
});
