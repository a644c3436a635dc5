export { Refusal } from './messages.ts';
export { parseMatch, type SavedMatch } from './saved-match.ts';
export type { MatchStorage } from './saver.ts';
export { Session } from './session.ts';
export * from './source.ts';
