// The unit tests below the folder in which Vitest is started: one package's, or everyone's.
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

function testsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return /^(\.|node_modules$|test-results$)/.test(entry.name) ? [] : testsIn(path);
    return entry.name.endsWith('.test.ts') ? [path] : [];
  });
}

/** Signs that a test changes what another would see: modules, globals, the clock, the games, tables or language. */
const leavesTraces =
  /\bvi\.(mock|hoisted|resetModules|stub|useFake|setSystem)|@vitest-environment|\b(defineGame|addTranslation|setLanguage|setTableLoader|patterns\.delete)\(/;
const tests = testsIn('.');
const isolated = tests.filter((file) => leavesTraces.test(readFileSync(file, 'utf8')));

const inRoot = (file: string): string => fileURLToPath(new URL(file, import.meta.url));
// tsx would otherwise use the decorators' settings only for the package that it is started in.
process.env.TSX_TSCONFIG_PATH = inRoot('tsconfig.base.json');

export default defineConfig({
  test: {
    // Vitest would leave a core free, which on two cores is half.
    maxWorkers: Math.min(4, availableParallelism()),
    projects: [
      { test: { name: 'isolated', include: isolated, testTimeout: 120_000 } },
      {
        // These share their processes, and Node loads the source itself: through Vitest, every imported name is a getter.
        test: {
          name: 'shared',
          include: tests.filter((file) => !isolated.includes(file)),
          testTimeout: 120_000,
          isolate: false,
          setupFiles: inRoot('vitest.setup.ts'),
          execArgv: ['--import', 'tsx'],
          server: { deps: { external: [/(?<!\.test)\.ts$/] } },
        },
      },
    ],
  },
});
