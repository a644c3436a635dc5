export * from './apply.ts';
export * from './clock.ts';
export type * from './command.ts';
export * from './match.ts';
export * from './pair.ts';
export * from './played.ts';
export type * from './schema.ts';
