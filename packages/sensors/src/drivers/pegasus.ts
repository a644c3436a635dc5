import { chessboard } from '../board.ts';
import { parseHex } from '../bytes.ts';
import type { Driver } from '../driver.ts';
import { nordicUart } from '../gatt.ts';
import { dgtConversation } from './dgt.ts';
import { dgtCommand } from './dgt-frames.ts';

/** Stands where a key would, for a simulator or a capture. It opens no board. */
export const blankKey = '000000000000';

/** Six bytes as upper-case hex, from the ways that people write them. Undefined if it is not that. */
export function parseDeveloperKey(text: string): string | undefined {
  const digits = text.replace(/0x|[\s,:-]/gi, '').toUpperCase();
  return /^[0-9A-F]{12}$/.test(digits) ? digits : undefined;
}

const board = chessboard('pegasus', 'DGT Pegasus', { identity: 'none', scanMs: 250, experimental: true });

/** With more, the command would not fit one packet. */
const mostLights = 13;
/** The kind of pattern, its speed, repeats (0 is for ever) and brightness. */
const steadyLight = [5, 2, 0, 1];

const attach: Driver['attach'] = (host) =>
  dgtConversation(host, {
    unlock: Uint8Array.of(dgtCommand.key, 7, ...parseHex(host.developerKey ?? blankKey), 0),
    signOfLife: dgtCommand.battery,
    describe: () => board,
    // Sources differ on the code of an empty square.
    pieceOf: (side, code) => (side !== board.rows ? '?' : code === 1 ? 'x' : '.'),
    // Which of the other bytes tells of charging is not known.
    onBattery: ([percent, ...others]) =>
      others.length === 8 && percent <= 100 && host.battery({ percent, charging: false }),
    lightCommands(lights) {
      const cells = lights.slice(0, mostLights).map(({ cell }) => cell);
      const body = cells.length > 0 ? [...steadyLight, ...cells, 0] : [0, 0];
      return [Uint8Array.of(dgtCommand.leds, body.length, ...body)];
    },
  });

export const pegasus: Driver<'pegasus'> = {
  name: 'pegasus',
  bluetooth: { names: ['DGT_PEGASUS', 'DGT_Pegasus'], profile: nordicUart },
  needsDeveloperKey: true,
  pauseMs: 100,
  attach,
};
