export type {
  BoardLayout,
  GameData,
  GameDescription,
  GameInfo,
  GameOptions,
  MoveDetail,
  Outcome,
  PlacedPiece,
  Result,
  Side,
  Winner,
} from '@fox-geese/rules';
export { Game, RulesError, variants } from '@fox-geese/rules';
export { defineGame } from '@fox-geese/rules/define';
export type { GameRecord, RecordError } from '@fox-geese/rules/records';
export { readRecords, writeRecord } from '@fox-geese/rules/records';
export type { Sentence } from '@fox-geese/text';
