import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { defineConfig, mergeConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
// By path, since Node cannot load a workspace package's TypeScript.
import { tableFiles } from '../../packages/engine/src/tables/catalogue.ts';
import { isOnDemand } from './src/engine/on-demand.ts';

const path = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

/** The engine's tables, and the one-file element that embed snippets load, with its languages. */
function shippedFiles(): Plugin {
  return {
    name: 'shipped-files',
    generateBundle() {
      const sources = [
        ...tableFiles.map(({ file }) => [`tables/${file}`, `../../packages/engine/tables/${file}`]),
        ['fox-geese-board.js', '../../dist/fox-geese-board.js'],
        ...readdirSync(path('../../dist/languages')).map((file) => [
          `languages/${file}`,
          `../../dist/languages/${file}`,
        ]),
      ];
      for (const [fileName, source] of sources)
        this.emitFile({ type: 'asset', fileName, source: readFileSync(path(source)) });
    },
  };
}

const common = {
  // Every address is relative, so the build runs under any sub-path.
  base: './',
  build: {
    // The oldest browsers that the manual promises.
    target: ['chrome111', 'edge111', 'firefox121', 'safari16.4'],
    // A browser that cannot preload modules only loads them a little later.
    modulePreload: { polyfill: false },
  },
  plugins: [minifyTemplates({ include: /packages[\\/]board[\\/]src/, failOnError: true })],
};

// These are built first and apart. Code shared with them would reach a first visit in many small files.
const sidePages = { build: { rolldownOptions: { input: [path('examples.html'), path('embed.html')] } } };

const app = defineConfig({
  build: { emptyOutDir: false, license: { fileName: 'third-party-licences.md' } },
  plugins: [
    shippedFiles(),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: 'Fox & Geese',
        short_name: 'Fox & Geese',
        description: 'Fox and Geese and its family of games, against a friend or a perfect computer.',
        categories: ['games'],
        display: 'standalone',
        background_color: '#f6f1e6',
        theme_color: '#f6f1e6',
        icons: [
          { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png,bin}'],
        globIgnores: ['languages/*', ...tableFiles.filter(isOnDemand).map(({ file }) => `tables/${file}`)],
        // The first visit works offline without a reload. An update still waits to be asked.
        clientsClaim: true,
        // Routes are in the fragment, so any other path belongs to the host.
        navigateFallback: null,
        // A query, such as one that mail adds, names no other file.
        ignoreURLParametersMatching: [/^/],
        // It would delete the offline copy of every Workbox app at a path below this one.
        cleanupOutdatedCaches: false,
        inlineWorkboxRuntime: true,
        importScripts: ['earlier-versions.js'],
        // A script that is not this version's may be one that was set aside.
        runtimeCaching: [
          {
            urlPattern: /\/assets\/[^/]+$/,
            handler: async ({ request }) =>
              (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
          },
        ],
      },
    }),
  ],
});

export default defineConfig(({ mode }) => mergeConfig(common, mode === 'side-pages' ? sidePages : app));
