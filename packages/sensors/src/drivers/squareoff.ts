import { chessboard, type Reading, readingOf } from '../board.ts';
import { bytesOf, splitter } from '../bytes.ts';
import { countdown } from '../clock.ts';
import { type Conversation, type Driver, type DriverHost, heartbeat } from '../driver.ts';
import { nordicUart } from '../gatt.ts';

/** Messages both ways are a decimal code, `#`, a body and `*`. */
export const squareOffCommand = { startGame: '14#1', readBoard: '30#R', lights: '25#' } as const;

export const squareName = (cell: number): string => 'abcdefgh'[cell % 8] + (8 - (cell >> 3));

/** The board's 64 digits go file by file: a1, a2 and so on to h8. */
export const digitOf = (cell: number): number => (cell % 8) * 8 + 7 - (cell >> 3);

const quietMs = 100;
const board = chessboard('squareoff', 'Square Off Pro', { identity: 'none' });

function attach(host: DriverHost): Conversation {
  const send = (command: string): void => host.write(bytesOf(`${command}*`));
  // A lost change is never repeated, so the whole board is read once they go quiet.
  const readAgain = countdown(host.clock, quietMs, () => send(squareOffCommand.readBoard));
  /** Unknown until a whole board has been read, which the motorised sets of the same name never give. */
  let reading: Reading | undefined;

  /** Only the end is matched, since the stump of a cut message may come first. */
  function onMessage(text: string): void {
    const [, digits] = /30#([01]{64})$/.exec(text) ?? [];
    const [, square, way] = /0#([a-h][1-8])([ud])$/.exec(text) ?? [];
    const before = reading?.occupied;
    if (digits) reading = readingOf((cell) => digits[digitOf(cell)] === '1');
    else if (square && before)
      reading = readingOf((cell) => (squareName(cell) === square ? way === 'd' : before[cell]));
    else return;
    host.reading(board, reading);
    if (!digits) readAgain();
  }

  function beat(): void {
    if (!reading) send(squareOffCommand.startGame);
    send(squareOffCommand.readBoard);
  }

  return {
    receive: splitter('*', onMessage),
    greet: () => heartbeat(host, beat),
    lightCommands: (lights) => [
      bytesOf(`${squareOffCommand.lights}${lights.map(({ cell }) => squareName(cell)).join('')}*`),
    ],
  };
}

export const squareOff: Driver<'squareoff'> = {
  name: 'squareoff',
  bluetooth: { names: ['Squareoff Pro', 'Square Off'], profile: nordicUart },
  pauseMs: 100,
  attach,
};
