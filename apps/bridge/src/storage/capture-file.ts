// A capture is JSON Lines: a header, then one line for each thing that happened on the port.
import { fstatSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { parseMatch } from '@fox-geese/referee';
import { type CaptureEntry, type CaptureEvent, isCaptureEntry } from '@fox-geese/sensors';
import * as v from 'valibot';
import { attempt, causeOf, Failure } from '../failure.ts';

const stamp = { format: 'fox-geese-capture', version: 1 } as const;

/** What the referee knew when the capture began. */
const setupSchema = v.object({
  variant: v.optional(v.string()),
  settle: v.optional(v.number()),
  match: v.optional(v.pipe(v.unknown(), v.transform(parseMatch))),
});
export type CaptureSetup = v.InferOutput<typeof setupSchema>;

export interface Capture {
  setup: CaptureSetup;
  entries: CaptureEntry[];
}

/** Each line is written at once, so a crash leaves all that led to it. */
export function startCapture(
  file: string,
  setup: CaptureSetup,
  warn: (message: string) => void,
): (event: CaptureEvent) => void {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'a');
  } catch (error) {
    throw new Failure(`Cannot record to ${file}: ${causeOf(error)}. Choose another place.`);
  }
  if (fstatSync(descriptor).size > 0)
    throw new Failure(`Cannot record to ${file}: a file of that name exists. Choose a new name.`);
  const writeLine = (line: object): void => {
    try {
      if (descriptor !== undefined) writeFileSync(descriptor, `${JSON.stringify(line)}\n`);
    } catch (error) {
      descriptor = undefined;
      warn(`Recording has stopped: ${causeOf(error)}. The game goes on.`);
    }
  };
  writeLine({ ...stamp, ...setup });
  const start = performance.now();
  return (event) => writeLine({ ms: Math.round(performance.now() - start), ...event });
}

export function readCapture(file: string): Capture {
  const failure = (cause: string): Failure => new Failure(`Cannot replay ${file}: ${cause}.`);
  let lines: string[];
  try {
    lines = new TextDecoder().decode(readFileSync(file)).split('\n');
  } catch (error) {
    throw failure(causeOf(error));
  }
  const [header, ...entries] = lines.map((line) => attempt((): unknown => JSON.parse(line)));
  if (!v.is(v.object({ format: v.literal(stamp.format), version: v.number() }), header))
    throw failure('it is not a capture. Make one with --record');
  if (header.version !== stamp.version) throw failure('it is from a newer fox-geese. Upgrade to read it');
  const setup = attempt(() => v.parse(setupSchema, header));
  if (!setup) throw failure('line 1 is damaged');
  // The last line is empty, or was cut short by a kill.
  if (entries.at(-1) === undefined) entries.pop();
  const damaged = entries.findIndex(
    (entry, index) => !isCaptureEntry(entry) && lines[index + 1].trim() !== '',
  );
  if (damaged >= 0) throw failure(`line ${damaged + 2} is damaged. Delete it to replay the rest`);
  const sound = entries.filter(isCaptureEntry);
  if (!sound.some((entry) => 'in' in entry)) throw failure('no board said anything while it was recorded');
  return { setup, entries: sound };
}
