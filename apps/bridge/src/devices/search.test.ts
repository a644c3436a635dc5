// Every list of devices here is the test's own, so this computer's devices are never looked at.

import { execFileSync } from 'node:child_process';
import { openPty } from '@fox-geese/testkit/pty';
import { inEnglish } from '@fox-geese/text';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { connector, deviceSource } from '../source.ts';
import { scanForBoards } from './bluetooth.ts';
import { isForbidden } from './errors.ts';
import { explainPorts } from './explain.ts';
import { findDevices } from './search.ts';
import { listSerialPorts } from './serial-list.ts';

const devicesAsync = vi.hoisted(() => vi.fn());
vi.mock('node-hid', () => ({ default: { devicesAsync } }));
vi.mock('./serial-list.ts', () => ({ listSerialPorts: vi.fn() }));
vi.mock('./bluetooth.ts', () => ({ scanForBoards: vi.fn() }));
vi.mock('./errors.ts', async (original) => ({ ...(await original()), isForbidden: vi.fn() }));

const usual = { board: 'auto', leds: 'auto' };
const chessnut = {
  vendorId: 0x2d80,
  productId: 0x8002,
  usagePage: 0xff00,
  path: '/none/hidraw3',
  product: 'Air',
};
const inRange = [
  { path: 'Chessnut Air', transport: 'bluetooth', serialNumber: 'aabb' },
  { path: 'Chessnut Pro', transport: 'bluetooth', serialNumber: 'ccdd' },
  { path: 'iChessOne', transport: 'bluetooth', serialNumber: 'eeff' },
];

beforeEach(() => {
  vi.resetAllMocks();
  devicesAsync.mockResolvedValue([]);
  listSerialPorts.mockResolvedValue([]);
  scanForBoards.mockImplementation(async (isWanted) => inRange.filter(isWanted));
});

test.runIf(process.platform === 'linux')(
  'without a search only the board that was used before is opened, until a search is asked for',
  async () => {
    const ptys = [openPty(() => {}), openPty(() => {})];
    const [stick, board] = ptys.map(({ path }) => ({ path, usbId: '10c4:ea60', serialNumber: path }));
    const speedOf = ({ path }) => Number(execFileSync('stty', ['-F', path, 'speed']));
    for (const { path } of ptys) execFileSync('stty', ['-F', path, '115200']);
    const talking = setInterval(() => ptys[1].write(Buffer.from(':16 0 0 0 0 0 0 170\r\n')), 50);
    onTestFinished(() => {
      clearInterval(talking);
      for (const pty of ptys) pty.unplug();
    });
    listSerialPorts.mockResolvedValue([board, stick]);
    const connect = connector(await deviceSource(usual));
    const listener = { state() {}, reading() {} };

    const first = connect(listener);
    await vi.waitFor(() => expect(first.state.idle).toBe(true), 10_000);
    expect([speedOf(stick), speedOf(board)]).toEqual([115_200, 115_200]);
    expect(inEnglish(first.state.problem)).toContain(
      `could be a sensor board: ${board.path}, ${stick.path}.`,
    );
    first.search();
    await vi.waitFor(() => expect(first.state.status).toBe('connected'), 10_000);
    const { known } = first.state;
    await first.stop();

    listSerialPorts.mockResolvedValue([stick]);
    const second = connect(listener, known);
    await vi.waitFor(() => expect(second.state.idle).toBe(true), 10_000);
    listSerialPorts.mockResolvedValue([stick, board]);
    await vi.waitFor(() => expect(second.state.status).toBe('connected'), 10_000);
    await second.stop();
    expect(speedOf(stick)).toBe(115_200);
  },
);

test.each([
  [{}, true],
  [{ search: false }, true],
  [{ board: 'dgt' }, true],
  [{ bluetooth: true }, true],
  [{ search: true }, false],
  [{ port: 'COM3' }, false],
])('with %j, being idle is %s', async (flags, idle) => {
  expect((await deviceSource({ ...usual, ...flags })).idle).toBe(idle);
});

test.each([
  [{}, undefined, undefined],
  [{ board: 'chessnut' }, undefined, undefined],
  [{ port: '/none' }, inRange[1], undefined],
  [{}, inRange[1], ['ccdd']],
  [{ bluetooth: true }, undefined, ['aabb', 'ccdd', 'eeff']],
  [{ bluetooth: 'chessnut pro' }, undefined, ['ccdd']],
  [{ bluetooth: 'AA:BB' }, undefined, ['aabb']],
  [{ board: 'ichessone' }, undefined, ['eeff']],
])('with %j and the last board %j, Bluetooth finds %j', async (flags, last, found) => {
  const devices = await findDevices({ ...usual, ...flags })(last);
  const heard = devices
    .filter(({ transport }) => transport === 'bluetooth')
    .map(({ serialNumber }) => serialNumber);
  expect([scanForBoards.mock.calls.length, heard]).toEqual(found ? [1, found] : [0, []]);
});

test("a Bluetooth board that drops out is waited for, and a neighbour's is not taken in its place", async () => {
  const devices = findDevices({ ...usual, bluetooth: true });
  expect(await devices()).toHaveLength(3);
  expect(await devices({ ...inRange[0], serialNumber: 'gone' })).toMatchObject([
    { code: 'sensors.none-in-range' },
  ]);
});

test('a HID library that does not load troubles only the owner of a Chessnut', async () => {
  devicesAsync.mockRejectedValue(new Error('libudev.so.1: cannot open shared object file\n  at ...'));
  listSerialPorts.mockResolvedValue([{ path: 'COM3' }]);
  expect(await findDevices(usual)()).toMatchObject([{ path: 'COM3' }]);
  const message = inEnglish((await findDevices({ ...usual, board: 'chessnut' })())[1]);
  expect(message).toMatch(/^node-hid cannot be used on this computer: libudev.*object file\. Install/);
  expect(await explainPorts()).toMatch(/COM3.*HID boards cannot be listed/s);
});

test('the list of ports says what the bridge will do with each, and the remedy for a missing permission', async () => {
  expect(await explainPorts()).toContain('No USB serial ports or HID boards');
  listSerialPorts.mockResolvedValue([
    { path: '/none/ttyUSB0', usbId: '0403:6001', maker: 'FTDI\x1b[2J' },
    { path: '/none/ttyACM0', usbId: '1234:5678' },
    { path: '/none/ttyS0' },
  ]);
  devicesAsync.mockResolvedValue([{ ...chessnut, usagePage: 1, path: '/none/hidraw2' }, chessnut]);
  isForbidden.mockImplementation((path) => /USB0|hidraw3/.test(path));
  const [known, unknown, hid, builtIn] = (await explainPorts()).split('\n\n');
  expect(known).toMatch(/dgt, chesslink, open.*\n.*no permission/);
  expect(known).not.toContain('\x1b');
  expect(unknown).toContain('--port /none/ttyACM0');
  expect(hid).toMatch(
    /^hid:\/none\/hidraw3 {2}USB 2d80:8002.*Chessnut.*sudo cp .*70-fox-geese\.rules \/etc\/udev/s,
  );
  expect(builtIn).toContain('/none/ttyS0');
});
