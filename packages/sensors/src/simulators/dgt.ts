import { bytesOf } from '../bytes.ts';
import { dgtCommand, dgtMessage, dgtPieces, makeDgtFrame } from '../drivers/dgt-frames.ts';
import { type Firmware, type Simulator, scanSwitches } from './simulator.ts';

const scanMs = 220;
const ledCommandLength = 6;

function codeAt(board: Simulator, cell: number): number {
  const [kind, letters] = [board.kindAt(cell), dgtPieces[board.rows]];
  // A draughts set has only men and kings.
  return letters.indexOf(letters.includes(kind) ? kind : kind < 'a' ? 'P' : 'p');
}

/** It never answers the request for identification text, which is DGT's trade mark. */
export const dgt =
  ({ hasLeds }: { hasLeds: boolean }): Firmware =>
  (board, clock) => {
    const scanned = board.pieces.map((_, cell) => codeAt(board, cell));
    const ledCommand: number[] = [];
    let reportsChanges = false;
    let hung = false;
    const reply = (id: number, payload: number[]): unknown => hung || board.send(makeDgtFrame(id, payload));

    function obey(command: number): void {
      if (command === dgtCommand.idle) reportsChanges = false;
      else if (command === dgtCommand.streamChanges) reportsChanges = true;
      else if (command === dgtCommand.readBoard) reply(dgtMessage.board, scanned);
      else if (command === dgtCommand.version) reply(dgtMessage.version, [1, 0]);
      else if (command === dgtCommand.serialNumber) reply(dgtMessage.serialNumber, [...bytesOf('00000')]);
    }

    /** Squares are scanned in turn, so an arrival may be reported before the departure. */
    function changed(cell: number): void {
      const turn = (cell / scanned.length) * scanMs;
      clock.after((turn - (clock.now() % scanMs) + scanMs) % scanMs, () => {
        const code = codeAt(board, cell);
        if (code === scanned[cell]) return;
        scanned[cell] = code;
        if (reportsChanges) reply(dgtMessage.square, [cell, code]);
      });
    }

    function receive(bytes: Uint8Array): void {
      for (const byte of bytes)
        if (ledCommand.length === 0 && byte !== dgtCommand.leds) obey(byte);
        // A plain board is known to hang on an LED command.
        else if (!hasLeds) hung = true;
        else if (ledCommand.push(byte) === ledCommandLength) {
          const [, , on, first, second] = ledCommand.splice(0);
          board.light((cell) => on === 1 && (cell === first || cell === second || board.lit.includes(cell)));
        }
    }
    return { receive, changed };
  };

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
