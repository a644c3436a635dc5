// Packs `dist/` alone as the light package, into the folder that is given or else the project's own.
import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
// On Windows, Node 22's `cpSync` garbles a folder's name that is not ASCII, such as many users' own.
import { cp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { inPackage } from './common.ts';

const root = inPackage('../..');
const full = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const shared = ['version', 'license', 'type', 'engines', 'customElements'].map((key) => [key, full[key]]);
const manifest = {
  name: 'fox-geese-board',
  ...Object.fromEntries(shared),
  description: 'A web component for Fox and Geese and its family of games, with their rules and engine',
  keywords: ['fox-and-geese', 'board-game', 'web-component'],
  exports: { '.': full.exports['./board'], ...full.exports },
  // The code holds its own copy. This one gives the element's types their base class.
  dependencies: { lit: full.dependencies.lit },
};

const folder = mkdtempSync(join(tmpdir(), 'fox-geese-board-'));
try {
  for (const name of ['dist', 'docs', 'LICENSE'])
    await cp(join(root, name), join(folder, name), { recursive: true });
  await cp(inPackage('light-package.md'), join(folder, 'README.md'));
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  const to = resolve(process.argv[2] ?? root);
  execSync(`npm pack --loglevel error --pack-destination "${to}"`, { cwd: folder, stdio: 'inherit' });
} finally {
  rmSync(folder, { recursive: true });
}
