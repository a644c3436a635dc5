// Writes dist/custom-elements.json as a step of the bundle's build or, with --page, docs/element.md.
import { writeFileSync } from 'node:fs';
import { repoPath } from '@fox-geese/testkit/paths';
import { buildManifest } from './manifest.ts';
import { referencePage } from './reference.ts';

const manifest = await buildManifest();
if (process.argv.includes('--page')) writeFileSync(repoPath('docs/element.md'), referencePage(manifest));
else writeFileSync(repoPath('dist/custom-elements.json'), `${JSON.stringify(manifest, null, 2)}\n`);
