import { createReadStream } from 'node:fs';
import { type GameRecord, readRecords, recordLimits } from '@fox-geese/rules/records';
import { causeOf, exitCodes, Failure } from '../failure.ts';
import { printable } from '../output.ts';

export type FiledGame = { heading: string; record: GameRecord };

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
export async function readRecordFile(file: string, variant?: string): Promise<FiledGame[]> {
  const bytes = await readBytes(file).catch((error) => {
    throw new Failure(printable(`${file}: ${causeOf(error)}. Give the name of a file that you can read.`));
  });
  const { records, errors } = readRecords(bytes, { variant });
  const hasSeveral = records.length + errors.length > 1;
  const tell = (game: number, message: string): void =>
    console.error(printable(`${file}: ${hasSeveral ? `game ${game}: ` : ''}${message}`));
  for (const { game, message } of errors) tell(game, message);
  if (errors.length > 0) process.exitCode = exitCodes.failed;
  return records.map((record) => {
    for (const notice of record.notices) tell(record.game, notice);
    const { Fox, Geese } = record.tags;
    const players = Fox && Geese ? `, ${Fox} against ${Geese}` : '';
    return { heading: printable(`Game ${record.game}: ${record.variant}${players}`), record };
  });
}
