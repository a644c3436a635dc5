import { countdown, every } from '../clock.ts';
import { lineFramer, makeGrid, makeLine } from '../drivers/open.ts';
import type { Firmware } from './simulator.ts';

const debounceMs = 20;
const snapshotEveryMs = 500;
const lightsLastMs = 3000;

/** Behaves like the sketch in firmware-docs, at any size. */
export const open: Firmware = (board, clock) => {
  const lightsOutSoon = countdown(clock, lightsLastMs, () => board.light(() => false));
  let changePending = false;
  clock.after(debounceMs, introduce);
  every(clock, snapshotEveryMs, sendSnapshot);

  function sendSnapshot(): void {
    const letters = board.pieces.map((piece) => (piece ? 'x' : '.'));
    board.send(makeLine('BOARD', makeGrid(letters, board.columns)));
  }

  function introduce(): void {
    board.send(makeLine('HELLO', `${board.columns}x${board.rows}`, 'leds', 'Simulated board'));
    sendSnapshot();
  }

  function changed(): void {
    if (changePending) return;
    changePending = true;
    clock.after(debounceMs, () => {
      changePending = false;
      sendSnapshot();
    });
  }

  const receive = lineFramer(([verb, grid = '']) => {
    if (verb === 'WHO') introduce();
    if (verb !== 'LEDS') return;
    const letters = grid.replaceAll('/', '');
    board.light((cell) => (letters[cell] ?? '.') !== '.');
    lightsOutSoon();
  });
  return { receive, changed, resized: introduce };
};
