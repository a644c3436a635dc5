import { bytesOf } from '../bytes.ts';
import { countdown, every } from '../clock.ts';
import { spectrumCorners, spectrumHeader, spectrumLength } from '../drivers/certabo.ts';
import type { Firmware, Simulator } from './simulator.ts';

const commandGapMs = 50;
/** Some sensors steadily show a stray number when they are empty. */
const emptyIds: Record<number, string> = { 21: '0 0 56 0 0', 44: '201 0 0 0 0' };

/** A real tag has at most two zeros. */
const idOf = (tag: number): string =>
  tag === 0 ? '3 0 84 255 255' : `3 0 84 ${(tag >> 8) & 255} ${tag & 255}`;

function ranksOf({ pieces }: Simulator): number[] {
  const ranks = new Array<number>(8).fill(0);
  for (const [cell, piece] of pieces.entries()) if (piece) ranks[cell >> 3] |= 0x80 >> (cell % 8);
  return ranks;
}

function tagsOf(board: Simulator): string[] {
  const tags = board.pieces.map((piece, cell) => (piece ? idOf(piece.tag) : (emptyIds[cell] ?? '0 0 0 0 0')));
  board.addStrayTags?.(tags);
  return tags;
}

export const certabo =
  (model: 'certabo' | 'spectrum' | 'sentio'): Firmware =>
  (board, clock) => {
    const waiting: number[] = [];
    const forgetSoon = countdown(clock, commandGapMs, () => waiting.splice(0));
    const commandLength = (): number =>
      model === 'spectrum' && spectrumHeader.every((byte, index) => waiting[index] === byte)
        ? spectrumLength
        : 8;
    // An RFID frame is so long that the line carries only about four a second.
    const [scanMs, scan] = model === 'sentio' ? [100, ranksOf] : [240, tagsOf];
    every(clock, scanMs, () => board.send(bytesOf(`:${scan(board).join(' ')} \r\n`)));

    function obey(command: number[]): void {
      const colours = command.slice(spectrumHeader.length);
      const isOn = (led: number): boolean => colours.slice(3 * led, 3 * led + 3).some(Boolean);
      if (model !== 'spectrum') board.light((cell) => command[cell >> 3] & (1 << (cell % 8)));
      else if (command.length === spectrumLength) board.light((cell) => spectrumCorners(cell).every(isOn));
      board.send(bytesOf(model === 'spectrum' ? 'D\r\n' : 'L\r\n'));
    }

    function receive(bytes: Uint8Array): void {
      waiting.push(...bytes);
      while (waiting.length >= commandLength()) obey(waiting.splice(0, commandLength()));
      forgetSoon();
    }
    return { receive };
  };
