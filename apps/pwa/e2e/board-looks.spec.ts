import { expect, randomGame, rowOf, test } from './app.ts';

test('a look reaches the board and the pieces beside it, and outlasts a reload', async ({ app, page }) => {
  const pictures = () =>
    app.board.locator('image').evaluateAll((images) => images.map((image) => image.getAttribute('href')));
  await app.open('#/more');
  await page.getByRole('radio', { name: 'High contrast' }).check();
  await expect.poll(async () => String(await pictures())).toMatch(/contrast-fox.*contrast-goose.*white/);
  await page.getByRole('radio', { name: 'Wood' }).check();

  await app.start('schapendief');
  await page.reload();
  await expect.poll(async () => new Set(await pictures()).size).toBe(5);
  await expect(page.locator('img.piece[data-side=fox]').first()).toHaveCSS('content', /wood-dark/);

  await app.open('#/more');
  await page.getByRole('radio', { name: 'Meadow' }).check();
  await expect(app.board.locator('image')).toHaveCount(0);
});

test('a thumbnail follows the system’s theme', async ({ app, page }) => {
  await app.seed([rowOf(randomGame('classic', 1), 'one')]);
  await app.open('#/library');
  const thumbnail = page.locator('.thumbnail');
  const light = await thumbnail.getAttribute('src');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(thumbnail).not.toHaveAttribute('src', light);
});
