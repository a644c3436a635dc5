import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const settle = (page: Page): Promise<unknown> =>
  page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));

/** axe finds nothing, best practices included. */
export async function expectAccessible(page: Page): Promise<void> {
  await settle(page);
  // Sending axe to a page costs as much as running it, so that is done once.
  const hasAxe = await page.evaluate(() => 'axe' in window && frames.length === 0);
  const { violations } = await new AxeBuilder({ page, axeSource: hasAxe ? ';' : undefined })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

/** Every control is at least 44 px each way. The board's squares and links within a sentence are not controls. */
export async function expectLargeControls(page: Page): Promise<void> {
  await settle(page);
  const small = await page
    .locator('button, a:not(p a), input, select, textarea, summary')
    .evaluateAll((controls) =>
      controls.flatMap((control) => {
        const { width, height } = control.getBoundingClientRect();
        return width > 0 && Math.min(width, height) < 43.9
          ? [`${width}x${height} ${control.outerHTML.slice(0, 200)}`]
          : [];
      }),
    );
  expect(small).toEqual([]);
}

/** Nothing scrolls but lists of moves, and no control or message is cut off. */
export async function expectNoScrolling(page: Page): Promise<void> {
  await settle(page);
  const faults = await page.evaluate(() => {
    const main = document.querySelector('main') as HTMLElement;
    const overflowing = [document.documentElement, main, ...main.querySelectorAll('.panel, .end')].filter(
      (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1,
    );
    const outside = [
      ...main.querySelectorAll(
        'button:not(move-list *, move-tree *, .ratings *), a, [role=status], fox-geese-board',
      ),
    ].filter((part) => {
      const inner = part.getBoundingClientRect();
      const outer = (part.closest('.end') ?? main).getBoundingClientRect();
      const spill = Math.max(
        outer.left - inner.left,
        outer.top - inner.top,
        inner.right - outer.right,
        inner.bottom - outer.bottom,
      );
      return inner.width > 0 && spill > 1;
    });
    return [...overflowing, ...outside].map(
      (part) => `${innerWidth}x${innerHeight} ${part.outerHTML.slice(0, 120)}`,
    );
  });
  expect(faults).toEqual([]);
}
