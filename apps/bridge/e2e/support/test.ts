import { test as base, expect } from '@playwright/test';
import { App } from '../../../pwa/e2e/app.ts';
import { TestServer } from './live-server.ts';
import { Room } from './room.ts';

export { expect };

interface Fixtures {
  room: Room;
  /** The live server's. */
  flags: string[];
  server: TestServer;
  /** Someone with a browser of their own, in which no error may be thrown. */
  person(url: string, options?: object): Promise<App>;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  room: async ({}, use) => {
    base.skip(process.platform === 'win32', 'Windows has no pseudo-terminals.');
    const room = new Room();
    await use(room);
    await room.clear();
  },
  flags: [[], { option: true }],
  server: async ({ flags }, use) => {
    const server = await new TestServer(flags).start();
    await use(server);
    await server.remove();
  },
  person: async ({ browser }, use) => {
    const people: App[] = [];
    const faults: string[] = [];
    await use(async (url, options) => {
      const context = await browser.newContext({ serviceWorkers: 'block', ...options });
      context.on('weberror', (error) => faults.push(String(error.error().stack)));
      people.push(new App(await context.newPage(), url));
      return people[people.length - 1];
    });
    for (const { page } of people) await page.context().close();
    expect(faults).toEqual([]);
  },
});
