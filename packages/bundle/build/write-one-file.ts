// The file for a plain script tag. It holds the rules and the engine once, and runs itself as its own worker.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { languages } from '@fox-geese/text';
import { rollup } from 'rollup';
import { build, mergeConfig, minifySync } from 'vite';
import { browserBuild, dist, inPackage, LIT_NOTICE } from './common.ts';

const chunks = inPackage('node_modules/.cache/one-file');

await build(
  mergeConfig(browserBuild('src/browser/one-file-platform.ts'), {
    configFile: false,
    logLevel: 'warn',
    build: {
      outDir: chunks,
      emptyOutDir: true,
      minify: false,
      lib: { entry: inPackage('src/browser/one-file.ts'), formats: ['es'], fileName: () => 'index.js' },
      rolldownOptions: { output: { minify: false } },
    },
  }),
);

// Rollup joins the chunks as they are. Vite would wrap each module in a lazy initialiser: larger, and slower to run.
const joined = await rollup({ input: `${chunks}/index.js` });
const { output } = await joined.generate({
  inlineDynamicImports: true,
  generatedCode: 'es2015',
  freeze: false,
});

// A plain script is read in its page's encoding, and many pages declare none. The minifier's own `asciiOnly` leaves
// out Lit's templates.
const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

const minify = (source: string): string =>
  minifySync('script.js', source, {
    module: true,
    compress: { target: 'es2022' },
    codegen: { legalComments: 'none' },
  }).code.replace(/[\x80-\uffff]/g, escaped);

// The first line lets Chrome compile the file off the page's thread while it loads.
// The function has a name, so that `one-file-platform.ts` can hand the file's own text to a worker.
writeFileSync(
  `${dist}/fox-geese-board.js`,
  `//# allFunctionsCalledOnLoad\n${LIT_NOTICE}\n(function foxGeeseBundle(){"use strict";${minify(output[0].code)}\n})();\n`,
);

mkdirSync(`${dist}/languages`, { recursive: true });
for (const language of languages.filter((language) => language !== 'en')) {
  const translation = readFileSync(inPackage(`../text/languages/${language}.json`), 'utf8');
  const script = minify(`document.currentScript.translation = ${translation}`);
  writeFileSync(`${dist}/languages/${language}.js`, script);
}
