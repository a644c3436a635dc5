// The ES entries, from one build so that they share one `Game` class.
import { rmSync } from 'node:fs';
import { mergeConfig, type Plugin } from 'vite';
import { browserBuild, dist } from './build/common.ts';
import { entries, tableEntries } from './build/entries.ts';

// Several builds write to `dist`, so this one clears only its own folders.
const removeStaleFiles: Plugin = {
  name: 'remove-stale-files',
  renderStart() {
    for (const folder of ['chunks', 'tables']) rmSync(`${dist}/${folder}`, { recursive: true, force: true });
  },
};

const chunkFileNames = 'chunks/[name]-[hash].js';

// A playable board is then two files besides the entry. Many small ones would compress worse.
const groups = [
  {
    name: 'rules',
    test: /packages[\\/](rules[\\/]src[\\/](?!records|house.(house-|nearest)|tree|define|option-sets|index)|text.src.index)|@ultraq|table-url/,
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
    lib: { entry: 'src/rules.ts', formats: ['es'] },
    rolldownOptions: {
      input: entries,
      output: { entryFileNames: '[name].js', chunkFileNames, codeSplitting: { groups } },
    },
  },
});
