import { dgtCommand, dgtMessage, makeDgtFrame } from '../drivers/dgt-frames.ts';
import { type Firmware, scanSwitches } from './simulator.ts';

const firstLitSquare = 4;

/** Any key unlocks it. What a real board does without one is not documented; this one stays silent. */
export const pegasus: Firmware = (board, clock) => {
  let unlocked = false;
  let reportsChanges = false;
  const reply = (id: number, payload: number[]): void => board.send(makeDgtFrame(id, payload));
  const scanned = scanSwitches(board, clock, (cell) => {
    if (reportsChanges) reply(dgtMessage.square, [cell, Number(scanned[cell])]);
  });

  /** Each write is one whole command. */
  function receive([command, , ...body]: Uint8Array): void {
    unlocked ||= command === dgtCommand.key && body.length === 7;
    if (!unlocked) return;
    if (command === dgtCommand.idle) reportsChanges = false;
    else if (command === dgtCommand.streamChanges) reportsChanges = true;
    else if (command === dgtCommand.readBoard) reply(dgtMessage.board, scanned.map(Number));
    else if (command === dgtCommand.version) reply(dgtMessage.version, [1, 0]);
    else if (command === dgtCommand.battery)
      reply(dgtMessage.battery, [board.battery.percent, ...Array(8).fill(0)]);
    else if (command === dgtCommand.leds)
      board.light((cell) => body.slice(firstLitSquare, -1).includes(cell));
  }
  return { receive };
};
