import { repoPath } from '@fox-geese/testkit/paths';
import { type StaticServer, serveStatic } from '@fox-geese/testkit/static-server';
import { test as base, expect, type Locator } from '@playwright/test';

export { expect };

export const oneFile = '<script src="/dist/fox-geese-board.js"></script>';
export const esEntry = '<script type="module" src="/dist/board.js"></script>';

export const boardTag = (attributes = '', content = '') =>
  `<fox-geese-board ${attributes}>${content}</fox-geese-board>`;

export const pageOf = (body: string, head = oneFile) =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark"><title>Host</title>${head}</head><body><main>${body}</main></body></html>`;

const eventTypes = [
  'beforemove',
  'move',
  'proposemove',
  'gameover',
  'gamechange',
  'illegalmove',
  'pieceselect',
  'badinput',
  'idle',
  'puzzleanswer',
  'positionedit',
  'securitypolicyviolation',
];

interface Fixtures {
  /** Serves the built files at /dist/. */
  server: StaticServer;
  /** Opens a page with this body, and gives its first board. */
  open(body: string, head?: string): Promise<Locator>;
  /** The details of the events of a type that have reached the document. */
  events(type: string): Promise<unknown[]>;
}

export const test = base.extend<Fixtures>({
  // A new page for each test would take longer than most tests do.
  reuseContext: [true, { scope: 'worker' }],
  // Pieces glide here as they do for most people.
  reducedMotion: 'no-preference',
  // Every test also checks that nothing was thrown into the host page.
  page: async ({ page }, use) => {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.addInitScript((types) => {
      globalThis.heard = [];
      for (const type of types)
        document.addEventListener(type, (event) =>
          globalThis.heard.push([type, event.detail ?? event.violatedDirective]),
        );
    }, eventTypes);
    await use(page);
    expect(errors).toEqual([]);
  },
  server: async ({ page: _ }, use) => {
    const server = await serveStatic({ folders: { '/dist/': repoPath('dist') }, pages: {} });
    await use(server);
    await server.close();
  },
  open: ({ page, server }, use) =>
    use(async (body, head) => {
      server.site.pages['/'] = pageOf(body, head);
      await page.goto(server.url);
      return page.locator('fox-geese-board').first();
    }),
  events: ({ page }, use) =>
    use((type) =>
      page.evaluate(
        (type) => globalThis.heard.filter(([heard]) => heard === type).map(([, detail]) => detail),
        type,
      ),
    ),
});

export const square = (board: Locator, name: string) => board.locator(`[data-square=${name}]`);
export const part = (board: Locator, name: string) => board.locator(`[part~=${name}]`);
export const speech = (board: Locator) => board.locator('.speech[role=status]');
export const movesOf = (board: Locator) => board.evaluate((board) => board.moves);

export const assign = (element: Locator, properties: object) =>
  element.evaluate(async (element, properties) => {
    await Object.assign(element, properties).updateComplete;
  }, properties);

export async function centreOf(element: Locator) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function tap(board: Locator, ...squares: string[]) {
  for (const name of squares) await square(board, name).click();
}

/** Presses the mouse on one thing and carries it over another, without letting go. */
export async function carry(from: Locator, to: Locator) {
  const { mouse } = from.page();
  const [start, end] = [await centreOf(from), await centreOf(to)];
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 3 });
}

export async function drag(from: Locator, to: Locator) {
  await carry(from, to);
  await from.page().mouse.up();
}

/** Waits until the computer has answered. */
export const expectPlies = (board: Locator, plies: number) =>
  expect.poll(async () => (await movesOf(board)).length, { timeout: 40_000 }).toBe(plies);
