// The workspace's view of the rules. Users get only what the bundle package re-exports.
export { type Board, headingOf } from './board.ts';
export { canJump, type SpeltMove, victimCount } from './chains.ts';
export { canBeLost, type PieceRules, type Variant } from './compile.ts';
export * from './describe.ts';
export * from './description.ts';
export type { MoveDetail } from './details.ts';
export { type Outcome, QUIET_LIMIT, type Result, resultOf, stalledWinner, type Winner } from './ending.ts';
export * from './error.ts';
export * from './fen.ts';
export { gridPlace, type Place } from './figure.ts';
export type { Placement } from './further-state.ts';
export * from './game.ts';
export * from './generate.ts';
export type { Goal } from './goals.ts';
export { house } from './house/house-options.ts';
export type { BoardLayout, PlacedPiece } from './inspect.ts';
export * from './move.ts';
export { choiceLabel, gameTitle, optionLabel, pieceNoun, pieceSubject, sideNoun } from './names.ts';
export * from './notation.ts';
export { type GameInfo, type GameOption, makeVariant, type Options } from './options.ts';
export * from './piece.ts';
export * from './position.ts';
export * from './scramble.ts';
export * from './seeded.ts';
export { sharedLength } from './shared-length.ts';
export * from './square.ts';
export { unlistedChains } from './unlisted-chains.ts';
export {
  adoptVariant,
  isKnownGame,
  parseVariant,
  variants,
} from './variant.ts';
export * from './words.ts';
