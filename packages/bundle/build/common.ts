import { fileURLToPath } from 'node:url';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import type { UserConfig } from 'vite';

export const inPackage = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const dist = inPackage('../../dist');

/** One notice in place of the many that Lit's modules carry. */
export const LIT_NOTICE = '/*! Includes Lit: Copyright 2017 Google LLC, BSD-3-Clause */';

const litNotice = ({ moduleIds }: { moduleIds: string[] }): string =>
  moduleIds.some((id) => id.includes('lit-html')) ? LIT_NOTICE : '';

/** What the two browser builds share. `platform` says where the worker, the tables and the languages are. */
export function browserBuild(platform: string): UserConfig {
  const serverSafe = inPackage('src/browser/server-safe.ts');
  return {
    base: './',
    plugins: [minifyTemplates({ include: /packages[\\/]board[\\/]src/, failOnError: true })],
    resolve: {
      alias: [
        { find: /^\.\.?\/platform\.ts$/, replacement: inPackage(platform) },
        { find: '@ultraq/function-utils', replacement: inPackage('src/browser/no-memo.ts') },
      ],
    },
    build: {
      outDir: dist,
      emptyOutDir: false,
      target: ['chrome111', 'edge111', 'firefox121', 'safari16.4'],
      license: { fileName: 'third-party-licences.md' },
      rolldownOptions: {
        optimization: { inlineConst: { mode: 'all', pass: 3 } },
        checks: { bundlerTimings: false },
        transform: {
          inject: { document: [serverSafe, 'safeDocument'], HTMLElement: [serverSafe, 'SafeElement'] },
        },
        output: { minify: true, comments: false, postBanner: litNotice },
      },
    },
  };
}
