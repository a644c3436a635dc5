import { createReadStream } from 'node:fs';
import { type GameRecord, numberRecords, readRecords, recordLimits } from '@fox-geese/rules/records';
import { causeOf } from '../failure.ts';
import { printable } from '../output.ts';

/** Reads no further than it takes to know that a file is too large. */
async function readBytes(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > recordLimits.bytes) break;
  }
  return Buffer.concat(chunks);
}

/** The games of a file, or of standard input for `-`. Errors and notices are printed, and errors set exit code 1. */
export async function readRecordFile(
  file: string,
  variant?: string,
): Promise<{ number: number; record: GameRecord }[]> {
  const tell = (message: string): void => console.error(printable(`${file}: ${message}`));
  let bytes: Uint8Array;
  try {
    bytes = await readBytes(file);
  } catch (error) {
    tell(`${causeOf(error)}; give the name of a file that you can read`);
    process.exitCode = 1;
    return [];
  }

  const { records, errors } = readRecords(bytes, { variant });
  const label = (game: number): string => (records.length + errors.length > 1 ? `game ${game}: ` : '');
  for (const { game, message } of errors) tell(label(game) + message);
  if (errors.length > 0) process.exitCode = 1;

  const numbered = numberRecords(records, errors);
  for (const { number, record } of numbered)
    for (const notice of record.notices) tell(label(number) + notice);
  return numbered;
}

/** "Game 2: classic, Zoë against Club team" */
export function recordHeading(number: number, { variant, tags }: GameRecord): string {
  return printable(
    `Game ${number}: ${variant}${tags.Fox && tags.Geese ? `, ${tags.Fox} against ${tags.Geese}` : ''}`,
  );
}
