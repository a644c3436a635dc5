// The file for a plain script tag. It holds the rules and the engine once, and runs itself as its own worker.
import { mergeConfig, type Plugin } from 'vite';
import { browserBuild } from './build/common.ts';

/** Left dynamic, every module that they reach would be wrapped in a lazy initialiser: larger, and slower to run. */
const importStatically: Plugin = {
  name: 'import-statically',
  enforce: 'pre',
  transform: {
    filter: { id: /packages\/board\/src\// },
    handler(code) {
      const imports: string[] = [];
      const body = code.replace(/\bimport\(('[^']+')\)/g, (_, path) => {
        imports.push(`import * as lazy${imports.length} from ${path};`);
        return `Promise.resolve(lazy${imports.length - 1})`;
      });
      return body + imports.join('\n');
    },
  },
};

const wrapInFunction: Plugin = {
  name: 'wrap-in-function',
  renderChunk: (code) =>
    `(function foxGeeseBundle(){"use strict";${code.replace('leaveBundle()', 'return')}\n})();`,
};

/** A plain script is read in its page's encoding, and many pages declare none. */
const asciiOnly: Plugin = {
  name: 'ascii-only',
  generateBundle(_, bundle) {
    const escaped = (character: string): string =>
      `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    for (const chunk of Object.values(bundle))
      if (chunk.type === 'chunk') chunk.code = chunk.code.replace(/[\u0080-\uffff]/g, escaped);
  },
};

export default mergeConfig(browserBuild('src/browser/one-file-platform.ts'), {
  plugins: [importStatically, wrapInFunction, asciiOnly],
  build: {
    // With no imports or exports left, the ES output is a plain script.
    lib: { entry: 'src/browser/one-file.ts', formats: ['es'], fileName: () => 'fox-geese-board.js' },
  },
});
