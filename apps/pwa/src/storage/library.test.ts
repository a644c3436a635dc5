// @vitest-environment happy-dom

import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { saveGame } from './games.ts';
import { allGames } from './library.ts';
import { newSavedGame } from './saved-game.ts';

const game = (id) => newSavedGame({ id, variant: 'classic', moves: ['d8-c7'], mode: 'friend' });

function setHidden(hidden) {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
  dispatchEvent(new Event('visibilitychange'));
}

test('a tab that comes back reads the library again only if it has changed meanwhile', async () => {
  await saveGame(game('one'));
  const [read] = await allGames();
  setHidden(true);
  setHidden(false);
  expect((await allGames())[0]).toBe(read);

  // Another tab writes, and this one is frozen and hears nothing.
  setHidden(true);
  vi.stubGlobal('BroadcastChannel', undefined);
  vi.resetModules();
  await (await import('./games.ts')).saveGame(game('two'));
  setHidden(false);
  expect((await allGames()).map(({ id }) => id).sort()).toEqual(['one', 'two']);
});
