export * from './clock.ts';
export * from './device.ts';
export * from './models.ts';
export * from './simulator.ts';
