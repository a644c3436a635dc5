// A saved match, or a screen, may name any game of the family.

export { Refusal } from './messages.ts';
export { parseMatch, type SavedMatch } from './saved-match.ts';
export type { MatchStorage } from './saver.ts';
export type { AttachedScreen } from './screens.ts';
export { Session, type SessionOptions } from './session.ts';
export * from './source.ts';
