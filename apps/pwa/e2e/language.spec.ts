import { Game } from '@fox-geese/rules';
import { expect, rowOf, test } from './app.ts';

const html = (page) => page.locator('html');

test.describe('a Swiss browser', () => {
  test.use({ locale: 'de-CH' });

  test('gets German and no other language, with German dates and the same notation', async ({
    app,
    page,
  }) => {
    const fetched = new Set();
    page.on('request', (request) => fetched.add(/assets\/(de|es|fr|nl|sv)-/.exec(request.url())?.[1]));
    await app.seed([rowOf(new Game('classic', { moves: ['d8-c7'] }), 'one')]);
    await app.open('#/play/one');
    await expect(html(page)).toHaveAttribute('lang', 'de');
    await expect(app.status).toContainText('Gänse am Zug');
    await expect(app.board.locator('[data-square=c7]')).toHaveAccessibleName(/^c7, Fuchs/);
    await expect(page.locator('move-list')).toContainText('d8-c7');
    await app.open('#/library');
    await expect(page.locator('main')).toContainText('01.01.2026');
    expect([...fetched].filter(Boolean)).toEqual(['de']);
  });

  test('gets English if German cannot be fetched, and is told so at the switch', async ({ app, page }) => {
    await page.route(/assets\/(de|fr)-/, (route) => route.abort());
    await app.open('#/more');
    await expect(html(page)).toHaveAttribute('lang', 'en');
    await page.getByLabel('Language').selectOption('Français');
    await expect(app.toasts).toContainText('That language could not be fetched');
    await expect(page.getByLabel('Language')).toHaveValue('');
  });
});
