export { variantIdsOf } from '../option-sets.ts';
export * from './notes.ts';
export * from './read.ts';
export type { AnnotatedLine, Annotation, GameRecord, RecordError } from './record.ts';
export { computerTag, limits as recordLimits, numberRecords } from './record.ts';
export * from './write.ts';
