import type { Locator, Page } from '@playwright/test';
import rows from '../fixtures/games-v1.json' with { type: 'json' };
import { type App, BASE, expect, test } from './app.ts';

// A second press may land on something that is still moving.
test.use({ reducedMotion: 'no-preference' });

const count = (page: Page) => page.locator('library-screen header [role=status]');

/** Two presses at one spot, with the second held back until the first has changed the page. */
async function doubleClick(control: Locator, changed: () => Promise<unknown>) {
  const { mouse } = control.page();
  await control.click();
  await changed();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

/** Cards of one height, so that the next one's Delete slides exactly under the pointer. */
const likeRows = [...'abcd'].map((id) => ({ ...rows[0], id }));

/** One Undo brings back one game, and waits its turn behind any second deletion. */
async function expectOneDeleted(app: App) {
  await app.button('Undo delete').press('Enter');
  await expect(count(app.page)).toHaveText('4 games');
}

test('a double click on Delete removes one game', async ({ app, page }) => {
  await app.seed(likeRows);
  await app.open('#/library');
  await doubleClick(app.button('Delete').first(), () => expect(count(page)).toHaveText('3 games'));
  await expectOneDeleted(app);
});

test('a double click on Next steps twice', async ({ app, page }) => {
  await app.seed([{ ...rows[0], mode: 'imported', moves: ['d8-c7', 'a1-b2', 'c7-d6'] }]);
  await app.open(`#/play/${rows[0].id}`);
  await app.button('First move').click();
  await app.button('Next move').dblclick();
  await expect(page.locator('[data-square=b2]')).toHaveAccessibleName(/goose/);
});

test('a double tap that the browser does not count removes one game too', async ({ app }) => {
  await app.seed(likeRows);
  await app.open('#/library');
  // As Safari sends them: each tap is a first click. The events are made at once, so they are a moment apart.
  await app
    .button('Delete')
    .first()
    .evaluate(async (button) => {
      const { x, y } = button.getBoundingClientRect();
      const tap = { clientX: x + 20, clientY: y + 20, bubbles: true, cancelable: true, pointerType: 'touch' };
      const taps = [0, 1].map(() => [
        new PointerEvent('pointerdown', tap),
        new PointerEvent('click', { ...tap, detail: 1 }),
      ]);
      for (const events of taps) {
        for (const event of events) document.elementFromPoint(tap.clientX, tap.clientY).dispatchEvent(event);
        while (document.querySelectorAll('.cards li').length === 4) await new Promise(requestAnimationFrame);
      }
    });
  await expectOneDeleted(app);
});

test('a screen that has been left cannot take the address back', async ({ app, page }) => {
  await app.seed(rows);
  await app.open('#/library');
  // In one task, so that the screen acts after the address has changed and before the shell has heard of it.
  await page.getByRole('searchbox').evaluate((field: HTMLInputElement) => {
    location.hash = '#/learn';
    field.value = 'late';
    field.dispatchEvent(new Event('input'));
  });
  await expect(page).toHaveTitle(/^Learn/);
  expect(page.url()).toMatch(/#\/learn$/);
});

test('text goes on changing after the browser has translated the page', async ({ app, page }) => {
  await app.seed(rows);
  await app.open('#/library');
  await expect(count(page)).toHaveText('4 games');
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
    for (const text of texts)
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  });
  await app.button('Delete').first().click();
  await expect(count(page)).toHaveText('3 games');
});

test('over plain HTTP the app asks for HTTPS, and does not blame the browser', async ({ page, server }) => {
  await page.route('http://club.test/**', async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace('http://club.test', server.url) }),
    }),
  );
  await page.goto(`http://club.test${BASE}#/more`);
  await expect(page.getByText('need an https address')).toBeVisible();
  await expect(page.getByText('only at an https address')).toBeVisible();
  await expect(page.getByText('This browser allows no')).toHaveCount(0);
});
