import { report } from '@fox-geese/testkit/bench';
import { type App, randomGame, rowOf } from '../e2e/app.ts';

// Solved, proved by a plan, part solved, and searched.
const GAMES = ['classic', 'renard', 'bagh-chal', 'asalto', 'schapendief'];
const VERDICT = '.lead > .badge';

/** Times the wait for each screen's first answer: from a fresh page, and then with the engine running. */
export async function benchLearning(app: App): Promise<void> {
  const { page } = app;
  const games = GAMES.flatMap((id) => [1, 2].map((seed) => rowOf(randomGame(id, seed, 60), `${id}${seed}`)));
  await app.seed(games);
  async function wait(hash: string, shown: string): Promise<string> {
    const start = performance.now();
    await page.goto(app.url + hash);
    await page.locator(shown).first().waitFor({ timeout: 120_000 });
    const ms = performance.now() - start;
    await page.goto(`${app.url}#/more`);
    await page.locator('more-screen').waitFor();
    return `${Math.round(ms)} ms`;
  }
  for (const id of GAMES) {
    const screens = [
      ['analysis', () => `#/analysis?variant=${id}`, VERDICT],
      ['Review of up to 60 plies', (seed: number) => `#/review/${id}${seed}`, VERDICT],
      ['a medium puzzle', () => `#/puzzles?variant=${id}&grade=medium`, '.words .piece'],
    ] as const;
    for (const [name, address, shown] of screens) {
      await page.goto('about:blank');
      const [cold, warm] = [await wait(address(1), shown), await wait(address(2), shown)];
      report(`App: ${name}, ${id}`, `${cold} cold, ${warm} warm`);
    }
  }
}
