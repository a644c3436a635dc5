import * as v from 'valibot';
import { localRecord } from '../../storage/local-record.ts';

const numbers = v.array(v.number());
const colour = v.pipe(numbers, v.length(3));
const content = v.picklist(['empty', 'light', 'dark']);

const calibration = v.object({
  marks: v.pipe(v.array(v.object({ x: v.number(), y: v.number() })), v.length(4)),
  found: v.optional(v.boolean()),
  contents: v.optional(v.pipe(v.array(content), v.readonly())),
  network: v.string(),
  known: v.array(v.object({ cell: v.number(), content, occupancy: v.number(), colour, features: numbers })),
});

const schema = v.object({
  /** The camera last chosen, or empty for the one at the back. */
  deviceId: v.fallback(v.string(), ''),
  /** Where the board was and what was learnt of it, with its `BoardGrid` as JSON in `plan`. It holds no picture. */
  learnt: v.fallback(v.nullable(v.object({ plan: v.string(), calibration })), null),
});

export const cameraSettings = localRecord('fox-geese:camera', 1, schema);
