import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findChromium, lightLaunchOptions } from './chromium.ts';
import { installDebianPackages, isRootOnDebian } from './debian.ts';

// Tests of narrow screens count on a font as wide as Arial, and the usual fallback is wider than any phone's.
if (isRootOnDebian()) installDebianPackages('fonts-liberation');
if (isRootOnDebian() && !process.env.CHROME_PATH) installDebianPackages('chromium-headless-shell');
if (!findChromium()) {
  if (isRootOnDebian()) {
    console.log("No Chrome or Chromium found: installing Debian's chromium package.");
    installDebianPackages('chromium');
  } else {
    console.log("No Chrome or Chromium found: downloading Playwright's Chromium.");
    const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
    execFileSync(process.execPath, [cli, 'install', '--no-shell', 'chromium'], { stdio: 'inherit' });
  }
}
console.log(`Browser tests use ${lightLaunchOptions.executablePath}. Set CHROME_PATH to choose another.`);
