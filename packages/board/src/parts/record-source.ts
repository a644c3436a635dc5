import { type GameRecord, numberRecords, readRecords } from '@fox-geese/rules/records';
import { mustBe } from '../input.ts';

async function download(address: string, signal: AbortSignal): Promise<Uint8Array> {
  const response = await fetch(address, { signal }).catch(() => undefined);
  if (response?.ok) return new Uint8Array(await response.arrayBuffer());
  const cause = response
    ? `the server answered ${response.status}`
    : 'check the address and its CORS headers';
  throw new Error(`The record at ${address} did not load: ${cause}`);
}

/** One game of a record, given as text or by its address. Rejects with a message for the page's author. */
export async function loadRecord(
  { record, src, game }: { record: string | null; src: string | null; game: number | null },
  signal: AbortSignal,
): Promise<GameRecord> {
  const { records, errors } = readRecords(record ? String(record) : await download(String(src), signal));
  const number = Number(game || 1);
  const error = errors.find(({ game }) => game === number);
  if (error) throw new Error(`The record cannot be read: ${error.message}`);
  const found = numberRecords(records, errors).find((entry) => entry.number === number)?.record;
  if (!found) throw new Error(mustBe('game', game, `from 1 to ${records.length + errors.length}`));
  return found;
}
