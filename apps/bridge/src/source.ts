// Where a table's bytes come from.
import type { ReadingSource } from '@fox-geese/referee';
import { parseVariant } from '@fox-geese/rules';
import { type CaptureEvent, recorded, systemClock, type WatchOptions, watchBoard } from '@fox-geese/sensors';
import { type Simulator, simulate } from '@fox-geese/sensors/simulators';
import type { BridgeFlags } from './commands/bridge.ts';

export interface ByteSource extends Pick<WatchOptions, 'devices' | 'board' | 'leds' | 'idle'> {
  simulator?: Simulator;
}

export function simulatedSource({ board, leds, variant }: BridgeFlags, savedVariant = 'classic'): ByteSource {
  const driver = board === 'auto' ? 'open' : board;
  const hasOwnModel =
    (driver === 'dgt' && leds === 'revelation') || (driver === 'certabo' && leds === 'spectrum');
  const { files, ranks } = parseVariant(variant ?? savedVariant).board;
  const simulator = simulate(hasOwnModel ? leds : driver, systemClock, Math.max(8, files, ranks));
  return { devices: async () => [simulator], board: driver, simulator };
}

export async function deviceSource(flags: BridgeFlags): Promise<ByteSource> {
  // Loaded only here, so that all else works where a native binding does not.
  const { findDevices } = await import('./devices/search.ts');
  return { devices: findDevices(flags), board: flags.board, idle: !flags.search && !flags.port };
}

/** @param log is told all that passes on the port. */
export function connector(source: ByteSource, log?: (event: CaptureEvent) => void): ReadingSource {
  const devices: WatchOptions['devices'] = async (last) =>
    (await source.devices(last)).map((item) => (log && 'open' in item ? recorded(item, log) : item));
  return (table, last) => {
    const listener: WatchOptions['listener'] = {
      reading: (reading) => table.reading(reading),
      state(state) {
        if (state.status === 'connected') log?.({ found: state.board.driver });
        table.state(state);
      },
    };
    return watchBoard({ ...source, devices, clock: systemClock, last, listener });
  };
}
