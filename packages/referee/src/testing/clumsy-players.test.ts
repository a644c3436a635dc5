import { readdirSync, readFileSync } from 'node:fs';
import { readRecords } from '@fox-geese/rules/records';
import { expect, it } from 'vitest';
import { playClumsyGame } from './clumsy-players.ts';
import { playRecording } from './recording.ts';

it.each([14, 75, 136])('records the clumsy game of seed %i as it was played', async (seed) => {
  expect((await playClumsyGame(seed)).failure).toBeUndefined();
});

const recordings = new URL('../../fixtures/readings/', import.meta.url);

it.each(readdirSync(recordings))('keeps the true record of %s', async (name) => {
  const { played, records } = await playRecording(readFileSync(new URL(name, recordings), 'utf8'));
  expect(readRecords(records.join('\n')).records.map(({ moves }) => moves)).toEqual([played]);
});

it('fails a game in which the board hides what the hands did', async () => {
  const { failure } = await playClumsyGame(0, {
    inspect(rig) {
      rig.clock.after(12_000, () => {
        rig.board.put = () => {};
      });
    },
  });
  expect(failure).toMatch(/^Seed 0/);
});
