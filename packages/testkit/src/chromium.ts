import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const commands = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

const onPath = (...names: string[]): string[] =>
  (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));

/** The path of an installed Chrome or Chromium. CHROME_PATH overrides the search. */
export function findChromium(): string | undefined {
  const { CHROME_PATH, PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROME_PATH) return CHROME_PATH;
  return [
    ...onPath(...commands),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, LOCALAPPDATA].flatMap((root) =>
      root ? [join(root, 'Google/Chrome/Application/chrome.exe')] : [],
    ),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

const disabledFeatures = [
  // Each new window would load these as pages of its own, at a cost of over a second of processor time.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // The flag replaces Playwright's own, so these repeat what the tests need of that.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

const quiet = ['--disable-background-networking', '--disable-component-update', '--disable-quic'];

/** The whole browser, as people have it: for benchmarks, and for tests of what only it has, such as a camera. */
export const launchOptions = {
  executablePath: findChromium(),
  args: [...quiet, `--disable-features=${disabledFeatures}`],
};

/** Each starts a process or a compositor for every page that is loaded. */
const costlyFeatures = [
  'ProactivelySwapBrowsingInstance',
  'RenderDocument',
  'SpareRendererForSitePerProcess',
];

const shell = onPath('chromium-headless-shell').find((path) => existsSync(path));

/** The same engine at much less cost: with no windows round it where Debian's shell is there, and no emulated GPU. */
export const lightLaunchOptions = {
  executablePath: process.env.CHROME_PATH || shell || launchOptions.executablePath,
  args: [
    ...quiet,
    `--disable-features=${[...disabledFeatures, ...costlyFeatures]}`,
    '--disable-gpu',
    '--disable-software-rasterizer',
  ],
};
