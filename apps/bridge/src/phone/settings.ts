// What keeps the phone's address the same from run to run.
import { join } from 'node:path';
import * as v from 'valibot';
import { Failure } from '../failure.ts';
import { readText, writeDurably } from '../storage/files.ts';

const settingsSchema = v.object({
  version: v.literal(1),
  /** The address that the owner picked from several. */
  chosen: v.optional(v.string()),
  /** Wherever the app has been offered, the latest first. An installed app may belong to any of them. */
  origins: v.array(v.pipe(v.string(), v.url())),
});
export type PhoneSettings = v.InferOutput<typeof settingsSchema>;

export function readPhoneSettings(folder: string): PhoneSettings {
  const file = join(folder, 'phone.json');
  const text = readText(file) ?? '{"version":1,"origins":[]}';
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), settingsSchema), text);
  if (read.success) return read.output;
  throw new Failure(`${file} is damaged, or from a later version. Restore it or delete it.`);
}

export const writePhoneSettings = (folder: string, settings: PhoneSettings): void =>
  writeDurably(join(folder, 'phone.json'), `${JSON.stringify(settings)}\n`);
