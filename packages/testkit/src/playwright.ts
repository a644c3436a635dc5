import { defineConfig } from '@playwright/test';
import { lightLaunchOptions } from './chromium.ts';

/** Sweeps have files of their own. A journey through several features stands beside its short tests, with a tag. */
const long = /\.long\.spec|@long/;

export default defineConfig({
  testDir: 'e2e',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  // Tests spend half of their time waiting, so this many keep two cores busy.
  workers: 4,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'quick', testMatch: 'e2e/*.spec.ts', testIgnore: '*.long.spec.ts', grepInvert: long },
    { name: 'long', testMatch: 'e2e/*.spec.ts', grep: long },
  ],
  // Drawing each frame of an animation is costly. Tests in which motion matters ask for it.
  use: { launchOptions: lightLaunchOptions, reducedMotion: 'reduce' },
});
