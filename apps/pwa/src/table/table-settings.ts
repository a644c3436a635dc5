import { ledSettings } from '@fox-geese/sensors';
import * as v from 'valibot';
import { localRecord } from '../storage/local-record.ts';

const schema = v.object({
  speak: v.fallback(v.boolean(), false),
  /** The side shown at the bottom. */
  orientation: v.fallback(v.picklist(['fox', 'geese']), 'geese'),
  /** What this device reads the pieces with. Until that is chosen, a board that it was allowed to use is tried. */
  source: v.fallback(v.picklist(['unchosen', 'none', 'board', 'camera', 'taps']), 'unchosen'),
  /** The records that have gone into the library, so that a deleted game stays deleted. Newest last. */
  imported: v.fallback(v.array(v.string()), []),
  /** Games of the library that were lately taken up at a table, whose record is to replace them. */
  adjourned: v.fallback(v.array(v.string()), []),
  /** How a sensor board was last chosen. */
  access: v.fallback(v.picklist(['bluetooth', 'serial', 'hid']), 'serial'),
  leds: v.fallback(v.picklist(ledSettings), 'auto'),
  /** From `parseDeveloperKey`, or empty. */
  pegasusKey: v.fallback(v.pipe(v.string(), v.regex(/^[0-9A-F]{12}$/)), ''),
});

export const { read: tableSettings, change: changeTableSettings } = localRecord('fox-geese:table', 1, schema);
