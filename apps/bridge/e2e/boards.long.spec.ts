// The drivers' unit tests do these on a simulated clock. Here they pass through a serial port and the bridge.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { repoPath } from '@fox-geese/testkit/paths';
import { SocketScreen } from './support/screen.ts';
import { expect, test } from './support/test.ts';

for (const [model, flags, name] of [
  ['revelation', ['--leds', 'revelation'], 'DGT Revelation II'],
  ['chesslink', [], 'Millennium ChessLink'],
  ['certabo', [], 'Certabo RFID board'],
  ['spectrum', [], 'Certabo RFID board'],
  ['sentio', [], 'TabuTronic Sentio'],
] as const)
  test(`${model} is detected, and lights the computer's reply until it is made`, async ({ room }) => {
    const board = room.board(model);
    board.simulator.strayTags = 10;
    const bridge = room.bridge([...flags]);
    const screen = new SocketScreen((await bridge.next('listening')).url);
    expect(await bridge.next('connected')).toMatchObject({ board: name, port: room.port });
    await bridge.next('ready');
    screen.send({ type: 'computer', computer: { side: 'geese', level: 6 } });
    board.move('d8-c7');
    const { move } = await bridge.next('computer');
    const squares = move.split('-').map((square) => board.cellOf(square));
    await expect.poll(() => board.simulator.lit).toEqual(squares.sort((a, b) => a - b));
    board.move(move);
    await expect.poll(() => bridge.moves).toEqual(['d8-c7', move]);
    await expect.poll(() => board.simulator.lit).toEqual([]);
    expect(await bridge.stop()).toBe(0);
  });

test('the 10x10 board plays polish', async ({ room }) => {
  const bridge = room.bridge(['--board', 'dgt', '--variant', 'polish']);
  const screen = new SocketScreen((await bridge.next('listening')).url);
  const board = room.board('dgt-10x10', ['f10', 'a1', 'c1', 'e1', 'g1', 'i1']);
  await bridge.next('ready');
  screen.send({ type: 'computer', computer: { side: 'fox', level: 6 } });
  const { move } = await bridge.next('computer');
  board.move(move);
  expect(await bridge.next('move')).toMatchObject({ move });
});

test('a missing, a busy and a silent port each get their own words, and play goes on', async ({ room }) => {
  const bridge = room.bridge(['--board', 'open']);
  await expect.poll(() => bridge.stderr).toContain(`There is no port ${room.port}.`);
  const board = room.board('open');
  await bridge.next('ready');

  const rival = room.bridge(['--data-dir', join(room.folder, 'rival')]);
  await expect.poll(() => rival.stderr).toContain(`Another program holds ${room.port}.`);
  await rival.stop();

  board.simulator.frozen = true;
  await bridge.next('disconnected');
  await expect.poll(() => bridge.stderr).toContain('stopped answering');
  board.move('d8-c7');
  board.simulator.frozen = false;
  expect(await bridge.next('move')).toMatchObject({ move: 'd8-c7' });
});

test('a capture that was trimmed, or made while the computer slept, replays and stops', async ({ room }) => {
  const [header, ...lines] = readFileSync(repoPath('apps/bridge/fixtures/capture-v1.jsonl'), 'utf8')
    .trim()
    .split('\n');
  const entries = lines.map((line) => JSON.parse(line)).filter((entry) => !entry.open && !entry.found);
  const slept = entries.map((entry) => ({ ...entry, ms: entry.ms + (entry.ms > 1800 ? 36e5 : 0) }));
  const replay = (kept) => {
    const file = join(room.folder, `${kept.length}.jsonl`);
    writeFileSync(file, [header, ...kept.map((entry) => JSON.stringify(entry)), ''].join('\n'));
    return room.bridge(['--replay', file]);
  };
  const [whole, noise] = [replay(slept), replay([{ ms: 0, in: '0102' }])];
  expect([await whole.exited, whole.moves]).toEqual([0, ['d8-c7', 'c1-d2']]);
  expect([await noise.exited, noise.stderr]).toEqual([1, expect.stringContaining('holds no position')]);
});
