import { launchOptions } from '@fox-geese/testkit/chromium';
import { chromium } from '@playwright/test';
import { App } from '../e2e/app.ts';
import { benchCamera } from './camera.ts';
import { benchCameraGames } from './camera-games.ts';
import { benchFirstMove } from './first-move.ts';
import { serveCompressed } from './host.ts';
import { benchLearning } from './learning.ts';
import { benchLibrary } from './library.ts';
import { benchLighthouse } from './lighthouse.ts';
import { benchPrinted } from './printed.ts';
import { benchPuzzles } from './puzzles.ts';
import { benchThinking } from './thinking.ts';

// Measures the built app. Name parts to run only those: `pnpm bench library lighthouse`.
const parts = {
  'first-move': benchFirstMove,
  thinking: benchThinking,
  learning: benchLearning,
  library: benchLibrary,
  printed: benchPrinted,
  camera: benchCamera,
};
const named = process.argv.slice(2);
const wanted = (name: string): boolean => named.length === 0 || named.includes(name);

// `camera-games [FIRST END]` takes ten minutes and needs no browser, so it runs only by itself.
if (named[0] === 'camera-games') {
  benchCameraGames(...named.slice(1).map(Number));
  process.exit();
}

// Nor does `puzzles [COUNT [GAME…]]`, which takes half an hour.
if (named[0] === 'puzzles') process.exit(Number((await benchPuzzles(...named.slice(1))) > 0));

const server = await serveCompressed();
const browser = await chromium.launch({
  ...launchOptions,
  args: [...launchOptions.args, '--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'],
});
try {
  for (const [name, bench] of Object.entries(parts)) {
    if (!wanted(name)) continue;
    const context = await browser.newContext({
      viewport: { width: 390, height: 780 },
      serviceWorkers: 'block',
    });
    await bench(new App(await context.newPage(), `${server.url}/`));
    await context.close();
  }
  if (wanted('lighthouse')) await benchLighthouse(`${server.url}/`);
} finally {
  await browser.close();
  await server.close();
}
// The app's storage, once imported, holds a channel to other tabs open.
process.exit();
