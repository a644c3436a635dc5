// Prints what stands on the board in each photograph of a manifest.
import { resolve } from 'node:path';
import { formatContents, loadPicture, readManifest, SeriesReader } from './manifest.ts';

const complain = (subject: string, error: unknown): void =>
  console.error(`${subject}: ${error instanceof Error ? error.message : error}`);

function readPhotos(manifest: string): void {
  const reader = new SeriesReader();
  // pnpm runs a script in its package's folder, and says in INIT_CWD where it was run from.
  for (const row of readManifest(resolve(process.env.INIT_CWD ?? '.', manifest))) {
    try {
      const { contents, grid } = reader.read(row, loadPicture(row.path));
      console.log(`${row.file}\t${formatContents(contents, grid.columns)}`);
    } catch (error) {
      complain(row.file, error);
      console.log(`${row.file}\t`);
    }
  }
}

const [manifest, ...extra] = process.argv.slice(2).filter((argument) => argument !== '--');
try {
  if (!manifest || extra.length > 0) throw new Error('Give one manifest: read-photos MANIFEST');
  readPhotos(manifest);
} catch (error) {
  complain(manifest ?? 'read-photos', error);
  process.exitCode = 1;
}
