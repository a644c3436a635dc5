import { fileURLToPath } from 'node:url';
import type { UserConfig } from 'vite';
import { minifyTemplates } from './minify-templates.ts';

export const inPackage = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const dist = inPackage('../../dist');

/** One notice in place of the many that Lit's modules carry. */
const litNotice = ({ moduleIds }: { moduleIds: string[] }): string =>
  moduleIds.some((id) => id.includes('lit-html'))
    ? '/*! Includes Lit: Copyright 2017 Google LLC, BSD-3-Clause */'
    : '';

/** What the two browser builds share. `platform` says where the engine's worker and tables are. */
export function browserBuild(platform: string): UserConfig {
  const serverSafe = inPackage('src/browser/server-safe.ts');
  return {
    base: './',
    plugins: [minifyTemplates()],
    resolve: { alias: { './platform.ts': inPackage(platform) } },
    build: {
      outDir: dist,
      // Several builds write here.
      emptyOutDir: false,
      target: 'es2022',
      license: { fileName: 'third-party-licences.md' },
      rolldownOptions: {
        transform: {
          inject: { document: [serverSafe, 'safeDocument'], HTMLElement: [serverSafe, 'SafeElement'] },
        },
        output: { minify: true, comments: false, postBanner: litNotice },
      },
    },
  };
}
