import { every } from '../clock.ts';
import { chessnutPacking, chessnutType, moveBatteryTopic } from '../drivers/chessnut.ts';
import { codeAt } from '../drivers/packed-frames.ts';
import { type Firmware, packedPieces } from './simulator.ts';

const scanMs = 100;
const replyStream = 1;

/** In live mode it sends the position ten times a second, changed or not. */
export const chessnut: Firmware = (board, clock) => {
  let live = false;
  const reply = (type: number, ...payload: number[]): void =>
    board.send(Uint8Array.of(type, payload.length, ...payload), replyStream);
  every(clock, scanMs, () => {
    if (!live) return;
    const squares = packedPieces(board, chessnutPacking);
    const frame = Uint8Array.of(chessnutType.position, 36, ...squares, 0, 0, 0, 0);
    new DataView(frame.buffer).setUint32(34, clock.now() / 1000, true);
    board.send(frame);
  });

  /** Each write is one whole command. */
  function receive([type, , ...payload]: Uint8Array): void {
    const { percent, charging } = board.battery;
    if (type === chessnutType.mode) {
      live = payload[0] === 0;
      reply(chessnutType.acknowledgement, 0);
    } else if (board.driver === 'chessnut') {
      if (type === chessnutType.askBattery) reply(chessnutType.battery, percent, Number(charging));
      if (type === chessnutType.lights) board.light((cell) => payload[cell >> 3] & (0x80 >> (cell % 8)));
    } else if (type === chessnutType.moveStatus) reply(type, moveBatteryTopic, Number(charging), percent);
    else if (type === chessnutType.moveLights) board.light((cell) => codeAt(payload, cell, chessnutPacking));
  }
  return { receive };
};
