import { asciiOf } from '../bytes.ts';
import { every } from '../clock.ts';
import { iChessOneCommand, iChessOnePacking, iChessOneReply } from '../drivers/ichessone.ts';
import { type Firmware, packedPieces } from './simulator.ts';

const scanMs = 50;
const firstRank = 5;

/** It sends the position when asked, and after each change once told to. */
export const iChessOne: Firmware = (board, clock) => {
  const { mark, position, battery } = iChessOneReply;
  let reportsChanges = false;
  let hasChanged = false;
  const sendPosition = (): void =>
    board.send(Uint8Array.of(mark, position, ...packedPieces(board, iChessOnePacking)));
  every(clock, scanMs, () => {
    if (hasChanged && reportsChanges) sendPosition();
    hasChanged = false;
  });

  /** Commands have no terminator, so each write is one. */
  function receive(bytes: Uint8Array): void {
    const command = asciiOf(bytes);
    if (command === iChessOneCommand.reportChanges) reportsChanges = true;
    else if (command === iChessOneCommand.position) sendPosition();
    else if (command === iChessOneCommand.battery)
      board.send(Uint8Array.of(mark, battery, Number(board.battery.charging), board.battery.percent));
    else if (command.startsWith(iChessOneCommand.lights))
      board.light((cell) => bytes[firstRank + (cell >> 3)] & (1 << (cell % 8)));
  }
  return { receive, changed: () => (hasChanged = true) };
};
