// The ES entries, from one build so that they share one `Game` class.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { mergeConfig, type Plugin } from 'vite';
import { browserBuild, dist } from './build/common.ts';
import { entries, tableEntries } from './build/entries.ts';

const removeStaleFiles: Plugin = {
  name: 'remove-stale-files',
  writeBundle(_, bundle) {
    for (const folder of ['chunks', 'tables'])
      for (const file of readdirSync(join(dist, folder)))
        if (!(`${folder}/${file}` in bundle)) rmSync(join(dist, folder, file));
  },
};

const chunkFileNames = 'chunks/[name]-[hash].js';

// A playable board is then two files besides the entry. Many small ones would compress worse.
const groups = [
  {
    name: 'rules',
    test: /packages[\\/](rules[\\/]src[\\/](?!records|house.(house-|nearest)|tree|define|index)|text)|@ultraq|table-url/,
    priority: 1,
    tags: ['$initial'],
  },
  {
    name: 'board',
    test: /packages[\\/](board[\\/]|bundle.src.board)|[\\/]@?lit[-\\/]|server-safe/,
    tags: ['$initial'],
  },
];

export default mergeConfig(browserBuild('src/browser/module-platform.ts'), {
  plugins: [tableEntries, removeStaleFiles],
  // A classic script, since a module worker cannot be started through `importScripts`.
  worker: { format: 'iife', rolldownOptions: { output: { entryFileNames: chunkFileNames } } },
  build: {
    lib: {
      entry: 'src/rules.ts',
      formats: ['es'],
    },
    rolldownOptions: {
      input: entries,
      output: {
        entryFileNames: '[name].js',
        chunkFileNames,
        codeSplitting: { groups },
      },
    },
  },
});
