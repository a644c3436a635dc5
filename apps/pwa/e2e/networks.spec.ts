import { expect, test } from './app.ts';

test.use({ serviceWorkers: 'allow' });

const analysis = '#/analysis?variant=buffalo';
const missing = 'could not be loaded, so the computer judges less well';

test("a game's network comes unannounced when it is first needed, and is then there offline", async ({
  app,
  page,
  server,
}) => {
  const asked: string[] = [];
  page.on('request', (request) => request.url().includes('/tables/net-') && asked.push(request.url()));
  await app.open();
  await app.waitUntilOffline();
  expect(asked).toEqual([]);
  await app.open(analysis);
  await expect(page.getByRole('main')).toContainText(/depth/i);
  await expect(app.toasts).toBeEmpty();

  await server.close();
  await page.reload();
  await expect(page.getByRole('main')).toContainText(/depth/i);
  await expect(page.getByRole('main')).not.toContainText(missing);
  expect(asked).toEqual([expect.stringContaining('net-buffalo')]);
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
