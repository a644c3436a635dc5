export { type ReadOptions, readRecords } from './read.ts';
export {
  type Annotation,
  type GameRecord,
  type Line,
  limits as recordLimits,
  type RecordError,
} from './record.ts';
export { variantIdsOf } from './variant-ids.ts';
export { type RecordDetails, writeRecord } from './write.ts';
