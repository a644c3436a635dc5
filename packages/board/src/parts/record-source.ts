import { type GameRecord, readRecords } from '@fox-geese/rules/records';
import type { Sentence } from '@fox-geese/text';
import { quoted } from '../input.ts';
import { sentence } from './messages.ts';
import type { FoxGeeseReplay } from './replay.ts';

/** One game of a replay's record, given as text or by its address, or what to tell the page's author. */
export async function loadRecord(
  replay: FoxGeeseReplay,
  signal: AbortSignal,
): Promise<GameRecord | Sentence> {
  const { record, game } = replay;
  const address = String(replay.src);
  let file: string | Uint8Array = String(record);
  if (!record)
    try {
      const response = await fetch(address, { signal });
      if (!response.ok) return sentence('unserved', { address, status: response.status });
      file = new Uint8Array(await response.arrayBuffer());
    } catch {
      return sentence('unreachable', { address });
    }
  const { records, errors } = readRecords(file);
  const number = Number(game || 1);
  const error = errors.find(({ game }) => game === number);
  if (error) return sentence('unreadable', { problem: { code: error.code, values: error.values } });
  const found = records.find(({ game }) => game === number);
  return found ?? sentence('noSuchGame', { count: records.length + errors.length, value: quoted(game) });
}
