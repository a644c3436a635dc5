// Every package's `e2e` folder in one run, so that they share their workers and browsers.
import base from './packages/testkit/src/playwright.ts';

export default { ...base, testDir: '.' };
