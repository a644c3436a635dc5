// For tests and benchmarks: the simulators, on a cable that can fail and a clock that moves when told to.
export type { Model, SimulatedPiece } from '../simulators/index.ts';
export * from './clock.ts';
export * from './device.ts';
export { FaultySimulator as Simulator, models, simulate } from './faulty-simulator.ts';
