// A capture is JSON Lines: a header, then one line for each thing that happened on the port.
import { fstatSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseMatch } from '@fox-geese/referee';
import { type CaptureEvent, isCaptureEntry, ReplayDevice, systemClock } from '@fox-geese/sensors';
import { decodeText } from '@fox-geese/text/decode';
import * as v from 'valibot';
import { attempt, causeOf, Failure, orFail } from '../failure.ts';
import { warn } from '../output.ts';
import type { ByteSource } from '../source.ts';

const stamp = { format: 'fox-geese-capture', version: 1 } as const;
/** A capture that was cut short by a kill may end before its last position has settled. */
const replayTailMs = 1000;

/** What the referee knew when the capture began. */
const setupSchema = v.object({
  variant: v.optional(v.string()),
  settle: v.optional(v.number()),
  match: v.optional(v.pipe(v.unknown(), v.transform(parseMatch))),
});
type CaptureSetup = v.InferOutput<typeof setupSchema>;

/** Each line is written at once, so a crash leaves all that led to it. */
export function startCapture(file: string, setup: CaptureSetup): (event: CaptureEvent) => void {
  const cannot = (error: unknown): string =>
    `Cannot record to ${file}: ${causeOf(error)}. Choose another name.`;
  let descriptor: number | undefined = orFail(cannot, () => openSync(file, 'a'));
  if (fstatSync(descriptor).size > 0) throw new Failure(cannot({ code: 'EEXIST' }));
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

/** The capture, as a source that says it again. It has `ended` once its last position has had time to settle. */
export function readCapture(
  file: string,
  settle?: number,
): CaptureSetup & ByteSource & { ended: Promise<unknown> } {
  const cannot = (cause: unknown): string => `Cannot replay ${file}: ${causeOf(cause)}.`;
  const failure = (cause: string): Failure => new Failure(cannot(cause));
  const lines = orFail(cannot, () => decodeText(readFileSync(file))).split('\n');
  const [header, ...entries] = lines.map((line) => attempt((): unknown => JSON.parse(line)));
  if (!v.is(v.object({ format: v.literal(stamp.format), version: v.number() }), header))
    throw failure('it is not a capture. Make one with --record');
  if (header.version !== stamp.version) throw failure('it is from a newer fox-geese. Upgrade to read it');
  const setup = attempt(() => v.parse(setupSchema, header));
  if (!setup) throw failure('line 1 is damaged');
  // The last line is empty, or was cut short by a kill.
  if (entries.at(-1) === undefined) entries.pop();
  const damaged = entries.findIndex((entry, index) => !isCaptureEntry(entry) && lines[index + 1].trim());
  if (damaged >= 0) throw failure(`line ${damaged + 2} is damaged. Delete it to replay the rest`);
  const device = new ReplayDevice(entries.filter(isCaptureEntry), systemClock);
  if (!device.board) throw failure('it holds no position from a board that fox-geese knows');
  const ended = device.ended.then(() => sleep((settle ?? setup.settle ?? 0) + replayTailMs));
  return { ...setup, devices: async () => [device], board: device.board, ended };
}
