import { readdirSync, readFileSync } from 'node:fs';
import { readRecords } from '@fox-geese/rules/records';
import { expect, it } from 'vitest';
import { pairings, playClumsyGame } from './clumsy-players.ts';
import { playRecording } from './recording.ts';

// Every game and every board is met, though not in every pairing: the benchmark has those.
const cases = pairings
  .map(({ model, game }, seed) => ({ model, game: game.id, seed }))
  .filter(({ seed }) => seed % 5 === 0);

it.each(cases)('records clumsy $game on $model as it was played', async ({ seed }) => {
  expect((await playClumsyGame(seed)).failure).toBeUndefined();
});

const recordings = new URL('../../fixtures/readings/', import.meta.url);

it.each(readdirSync(recordings))('keeps the true record of %s', async (name) => {
  const { played, records } = await playRecording(readFileSync(new URL(name, recordings), 'utf8'));
  expect(readRecords(records.join('\n')).records.map(({ moves }) => moves)).toEqual([played]);
});
