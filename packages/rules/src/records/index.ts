export { variantIdsOf } from '../option-sets.ts';
export * from './notes.ts';
export * from './read.ts';
export type { AnnotatedLine, Annotation, GameRecord, RecordError } from './record.ts';
export { limits as recordLimits } from './record.ts';
export * from './write.ts';
