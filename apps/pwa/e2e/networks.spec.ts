import { expect, test } from './app.ts';

test.use({ serviceWorkers: 'allow' });

const analysis = '#/analysis?variant=buffalo';
const missing = 'could not be loaded, so the computer judges less well';

test('after one visit, a game that was never opened has its network offline', async ({
  app,
  page,
  server,
}) => {
  await app.open();
  await app.waitUntilOffline();
  await server.close();
  await app.open(analysis);
  await expect(page.getByRole('main')).toContainText(/depth/i);
  await expect(page.getByRole('main')).not.toContainText(missing);
});

test('where WebAssembly is forbidden, the computer plays on, and an analysis says what it lacks', async ({
  app,
  page,
  server,
}) => {
  server.site.headers = { 'content-security-policy': "script-src 'self'" };
  await app.start('buffalo', 'Chief', /Master/);
  await expect(page.locator('move-list button')).toHaveCount(1);
  await app.open(analysis);
  await expect(page.getByRole('main')).toContainText(missing);
});
