import { rememberingLast } from '../bytes.ts';
import { every } from '../clock.ts';
import {
  chessLinkCorners,
  chessLinkFramer,
  makeChessLinkFrame,
  withOddParity,
} from '../drivers/chesslink.ts';
import type { Firmware } from './simulator.ts';

const scanMs = 41;
const bare = { length: 3, body: /^[0-9A-F]*$/ };
const commands = { S: bare, V: bare, X: bare, L: { ...bare, length: 167 } };

export const chessLink: Firmware = (board, clock) => {
  const encode = rememberingLast(makeChessLinkFrame);
  const framer = chessLinkFramer(commands, obey);
  every(clock, scanMs, () => board.chessLink.reportsEveryScan && obey('S', ''));

  function obey(letter: string, body: string): void {
    const isOn = (led: number): boolean => Number.parseInt(body.slice(2 + 2 * led, 4 + 2 * led), 16) > 0;
    let reply = letter.toLowerCase();
    if (letter === 'S') for (const piece of board.pieces) reply += piece?.kind ?? '.';
    else if (letter === 'V') reply += board.chessLink.version;
    else board.light((cell) => chessLinkCorners(cell).every(isOn));
    board.send(encode(reply));
  }
  return { receive: (bytes) => framer(bytes.filter((byte) => withOddParity(byte & 0x7f) === byte)) };
};
