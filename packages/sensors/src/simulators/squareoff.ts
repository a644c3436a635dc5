import { bytesOf, splitter } from '../bytes.ts';
import { digitOf, squareName, squareOffCommand } from '../drivers/squareoff.ts';
import { type Firmware, scanSwitches } from './simulator.ts';

export const squareOff: Firmware = (board, clock) => {
  let reportsChanges = false;
  const scanned = scanSwitches(board, clock, (cell) => {
    if (reportsChanges) board.send(bytesOf(`0#${squareName(cell)}${scanned[cell] ? 'd' : 'u'}*`));
  });

  function obey(command: string): void {
    if (command === squareOffCommand.startGame) {
      reportsChanges = true;
      board.send(bytesOf('14#GO*'));
    } else if (command === squareOffCommand.readBoard) {
      const digits: number[] = [];
      for (const [cell, occupied] of scanned.entries()) digits[digitOf(cell)] = Number(occupied);
      board.send(bytesOf(`30#${digits.join('')}*`));
    } else if (command.startsWith(squareOffCommand.lights))
      board.light((cell) => command.includes(squareName(cell)));
  }
  return { receive: splitter('*', obey) };
};
