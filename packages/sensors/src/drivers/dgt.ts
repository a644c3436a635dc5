import { type BoardInfo, chessboard, type Light, readingOfPieces } from '../board.ts';
import { countdown, every } from '../clock.ts';
import { type Conversation, type Driver, type DriverHost, heartbeatMs } from '../driver.ts';
import { dgtCommand, dgtFramer, dgtMessage, dgtPieces } from './dgt-frames.ts';

const wakeMs = 500;
const quietMs = 100;

/** Where the Pegasus differs from the other boards. */
interface Dialect extends Pick<Conversation, 'lightCommands'> {
  /** The command that goes before each handshake. */
  unlock?: Uint8Array;
  /** A command that is always answered. */
  signOfLife: number;
  describe(side: number): BoardInfo;
  /** `.` for an empty square, and `?` or nothing for a code that no piece has. */
  pieceOf(side: number, code: number): string | undefined;
  onBattery?(payload: number[]): void;
}

export function dgtConversation(host: DriverHost, dialect: Dialect): Conversation {
  let board: BoardInfo | undefined;
  let pieces: string[] = [];
  let greeted = false;
  let beats = 0;
  const pieceOf = (side: number, code: number): string => dialect.pieceOf(side, code) ?? '?';
  const reread = countdown(host.clock, quietMs, () => send(dgtCommand.readBoard));
  /** Updates carry no checksum and are never repeated, so the whole board is read once they go quiet. */
  const readAgain = (): unknown => board && reread();

  function send(...commands: number[]): void {
    if (greeted) for (const command of commands) host.write(Uint8Array.of(command));
  }

  /** Updates are switched on before the board is read, so that no change falls between the two. */
  function handshake(): void {
    if (dialect.unlock) host.write(dialect.unlock);
    send(dgtCommand.idle, dgtCommand.version, dgtCommand.streamChanges, dgtCommand.readBoard);
  }

  function publish(shown: BoardInfo, now: string[]): void {
    [board, pieces] = [shown, now];
    const reading = readingOfPieces(pieces);
    host.reading(board, board.identity === 'none' ? { ...reading, pieces: undefined } : reading);
  }

  function onBoard(codes: number[]): void {
    const side = Math.sqrt(codes.length);
    const read = codes.map((code) => pieceOf(side, code));
    if (read.includes('?')) return void readAgain();
    // A change that no update announced: the board may have restarted, which switches updates off.
    if (board && read.some((piece, cell) => piece !== pieces[cell]))
      send(dgtCommand.streamChanges, dgtCommand.readBoard);
    publish(board?.rows === side ? board : dialect.describe(side), read);
  }

  function onMessage(id: number, payload: number[]): void {
    if (id === dgtMessage.board) onBoard(payload);
    else if (id === dgtMessage.battery) dialect.onBattery?.(payload);
    else if (id === dgtMessage.serialNumber || id === dgtMessage.version) host.heard();
    else if (id === dgtMessage.square && board) {
      readAgain();
      const [cell, piece] = [payload[0], pieceOf(board.rows, payload[1])];
      if (piece !== '?' && cell < pieces.length) publish(board, pieces.with(cell, piece));
    }
  }

  function keepAsking(): void {
    greeted = true;
    handshake();
    // Reading the board now and then mends an update that was lost whole.
    every(host.clock, heartbeatMs, () =>
      board ? send(beats++ % 2 ? dgtCommand.readBoard : dialect.signOfLife) : handshake(),
    );
  }

  return {
    receive: dgtFramer(host.clock, onMessage, readAgain),
    greet: () => host.clock.after(wakeMs, keepAsking),
    lightCommands: dialect.lightCommands,
  };
}

function attach(host: DriverHost): Conversation {
  let wasEverLit = false;

  function describe(side: number): BoardInfo {
    const chess = side === 8;
    const leds = chess && host.leds === 'revelation';
    const name = chess ? (leds ? 'DGT Revelation II' : 'DGT e-Board') : 'DGT 10x10 board';
    // The Bluetooth models scan at half the speed.
    const scanMs = host.mayBeWireless ? 500 : 250;
    return chessboard('dgt', name, { columns: side, rows: side, leds, scanMs, experimental: !chess });
  }

  /** A Revelation II lights two squares a command. Until it must, none is sent, since a plain board hangs on them. */
  function lightCommands(lights: readonly Light[]): Uint8Array[] {
    const commands = wasEverLit ? [Uint8Array.of(dgtCommand.leds, 4, 0, 0x40, 0x40, 0)] : [];
    wasEverLit ||= lights.length > 0;
    for (let index = 0; index < lights.length; index += 2) {
      const [first, second = first] = lights.slice(index, index + 2);
      commands.push(Uint8Array.of(dgtCommand.leds, 4, 1, first.cell, second.cell, 0));
    }
    return commands;
  }

  const pieceOf: Dialect['pieceOf'] = (side, code) => dgtPieces[side][code];
  return dgtConversation(host, { signOfLife: dgtCommand.serialNumber, describe, pieceOf, lightCommands });
}

export const dgt: Driver<'dgt'> = {
  name: 'dgt',
  serial: { baudRate: 9600, usbIds: ['0403:6001', '045b:8111'], talksUnprompted: 'never' },
  // The board's command buffer holds only ten bytes.
  pauseMs: 100,
  attach,
};
