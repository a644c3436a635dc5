import { Session } from '@fox-geese/referee';
import { systemClock, watchBoard } from '@fox-geese/sensors';
import { type Model, SimulatedDevice, simulate } from '@fox-geese/sensors/simulators';
import { matchEngine } from '../engine/computer.ts';
import { lineTo, type TableLine } from './lines.ts';

/** A simulated board with the real driver and referee, all in this page. Nothing of it is stored. */
export function simulatorLine(model: Model): TableLine {
  return (listener, signal) => {
    if (signal.aborted) return;
    const clock = systemClock;
    const simulator = simulate(model, clock);
    const device = new SimulatedDevice(simulator, clock);
    const session = new Session({
      clock,
      startedAt: Date.now(),
      connect: (listener) =>
        watchBoard({ devices: async () => [device], clock, listener, board: simulator.driver }),
      storage: { save: () => {}, archive: () => {}, finished: () => [] },
      engine: matchEngine,
      simulator,
    });
    signal.addEventListener('abort', () => session.stop());
    lineTo(session)(listener, signal);
  };
}
