import { Game, opponent, sideName, variantOf, variants } from '@fox-geese/rules';
import { expect, test } from './app.ts';

test.use({ serviceWorkers: 'allow' });

test('offline, the computer opens every game', async ({ app, page, server }) => {
  await app.open();
  await app.waitUntilOffline();
  await server.close();
  await page.reload();
  for (const { id } of variants) {
    const game = new Game(id);
    await app.start(id, sideName(variantOf(game), opponent(game.turn)));
    await expect(page.locator('move-list button')).toHaveCount(1);
  }
});
