import type { ReadingSource } from '@fox-geese/referee';
import { parseVariant } from '@fox-geese/rules';
import {
  type BoardChoice,
  type CaptureEvent,
  ReplayDevice,
  recorded,
  systemClock,
  type WatchOptions,
  watchBoard,
} from '@fox-geese/sensors';
import { type Simulator, simulate } from '@fox-geese/sensors/simulators';
import { Failure } from './failure.ts';
import { type BridgeFlags, isIdle } from './flags.ts';
import type { Capture } from './storage/capture-file.ts';

/** Where the bytes come from. */
export interface ByteSource extends Pick<WatchOptions, 'devices' | 'idle'> {
  board: BoardChoice;
  simulator?: Simulator;
}

/** A capture that was cut short by a kill may end before its last position has settled. */
const replayTailMs = 1000;

export function replaySource(
  { entries }: Capture,
  { settle = 0, replay }: BridgeFlags,
  onEnd: () => void,
): ByteSource {
  const device = new ReplayDevice(entries, systemClock, () => setTimeout(onEnd, settle + replayTailMs));
  if (!device.hasPositions)
    throw new Failure(`Cannot replay ${replay}: it holds no position from a board that fox-geese knows.`);
  return { devices: async () => [device], board: device.board };
}

export function simulatedSource({ board, leds, variant }: BridgeFlags, savedVariant = 'classic'): ByteSource {
  const driver = board === 'auto' ? 'open' : board;
  const hasOwnModel =
    (driver === 'dgt' && leds === 'revelation') || (driver === 'certabo' && leds === 'spectrum');
  const { files, ranks } = parseVariant(variant ?? savedVariant).board;
  const simulator = simulate(hasOwnModel ? leds : driver, systemClock, {
    columns: Math.max(8, files, ranks),
  });
  return { devices: async () => [simulator], board: driver, simulator };
}

export async function deviceSource(flags: BridgeFlags): Promise<ByteSource> {
  // Loaded only here, so that all else works where a native binding does not.
  const { findDevices } = await import('./devices/search.ts');
  return { devices: findDevices(flags), board: flags.board, idle: isIdle(flags) };
}

/** @param log is told all that passes on the port. */
export function connector(
  { devices, board, idle }: ByteSource,
  { leds }: BridgeFlags,
  log?: (event: CaptureEvent) => void,
): ReadingSource {
  return (listener, last) =>
    watchBoard({
      devices: async (known) =>
        (await devices(known)).map((item) => (log && 'open' in item ? recorded(item, log) : item)),
      idle,
      clock: systemClock,
      board,
      leds,
      last,
      listener: {
        reading: (reading) => listener.reading(reading),
        state(state) {
          if (state.status === 'connected') log?.({ found: state.board.driver });
          listener.state(state);
        },
      },
    });
}
