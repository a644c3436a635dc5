// For tests and benchmarks: the simulators, on a cable that can fail and a clock that moves when told to.
export * from '../simulators/index.ts';
export * from './clock.ts';
export * from './device.ts';
