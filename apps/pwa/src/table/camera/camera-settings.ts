import * as v from 'valibot';
import { localRecord } from '../../storage/local-record.ts';

const numbers = v.array(v.number());

const calibration = v.object({
  marks: v.pipe(v.array(v.object({ x: v.number(), y: v.number() })), v.length(4)),
  network: v.string(),
  known: v.array(
    v.object({
      cell: v.number(),
      content: v.picklist(['empty', 'light', 'dark']),
      occupancy: v.number(),
      colour: v.pipe(numbers, v.length(3)),
      features: numbers,
    }),
  ),
});

const schema = v.object({
  /** The camera last chosen, or empty for the one at the back. */
  deviceId: v.fallback(v.string(), ''),
  /** Where the board was and what was learnt of it, with its `BoardGrid` as JSON in `plan`. It holds no picture. */
  learnt: v.fallback(v.nullable(v.object({ plan: v.string(), calibration })), null),
});

export const { read: cameraSettings, change: changeCameraSettings } = localRecord(
  'fox-geese:camera',
  1,
  schema,
);
