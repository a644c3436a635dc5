// The ES entries. A bundler copies every table whose address it sees, so the lean entries know none, `tables/<name>`
// adds one, and the usual entries are the lean ones with all the tables.
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
// By path, since Node cannot load a workspace package's TypeScript.
import { type TableFile, tableFiles } from '../../engine/src/tables/catalogue.ts';
import { inPackage } from './common.ts';

const quoted = (path: string): string => JSON.stringify(inPackage(path).replaceAll('\\', '/'));

const PREFIX = 'virtual:entry/';
const IMPORT = `import { tables } from ${quoted('src/browser/table-url.ts')};`;

/** Other bundlers follow a `new URL(..., import.meta.url)`. This build leaves it as it is written. */
const adding = ({ file }: TableFile): string =>
  `tables.urls.set('${file}', new URL(/* @vite-ignore */ './${file}', import.meta.url));`;

/** The addresses are fetched with the first table, since most pages need none. */
const withTables = (entry: string): string =>
  `export * from ${quoted(entry)}; ${IMPORT} tables.addAll = () => import('${PREFIX}tables/all');`;

const sources: Record<string, string> = {
  board: withTables('src/board.ts'),
  engine: withTables('src/engine.ts'),
  'tables/all': IMPORT + tableFiles.map(adding).join(''),
  ...Object.fromEntries(tableFiles.map((table) => [`tables/${table.name}`, IMPORT + adding(table)])),
};

export const entries = {
  rules: 'src/rules.ts',
  'lean/board': 'src/board.ts',
  'lean/engine': 'src/engine.ts',
  ...Object.fromEntries(Object.keys(sources).map((name) => [name, PREFIX + name])),
};

export const tableEntries: Plugin = {
  name: 'table-entries',
  resolveId: (id) => (id.includes(PREFIX) ? `\0${id.slice(id.indexOf(PREFIX))}` : undefined),
  load: (id) => (id.startsWith(`\0${PREFIX}`) ? sources[id.slice(PREFIX.length + 1)] : undefined),
  generateBundle() {
    for (const { file } of tableFiles) {
      const source = readFileSync(inPackage(`../engine/tables/${file}`));
      this.emitFile({ type: 'asset', fileName: `tables/${file}`, source });
    }
  },
};
