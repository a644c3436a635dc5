import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { repoPath } from '@fox-geese/testkit/paths';
import type { Xy } from '../src/geometry.ts';
import { type ManifestRow, readManifest } from '../tools/manifest.ts';

/** The labelled photographs are not ours to ship. Tests and benchmarks use them where CAMERA_PHOTOS names their folder. */
export const photosFolder = [process.env.CAMERA_PHOTOS ?? repoPath('../shared/camera/photos')]
  .map((folder) => resolve(process.env.INIT_CWD ?? '.', folder))
  .find(existsSync);

export const labelledPhotos = (): ManifestRow[] =>
  photosFolder ? readManifest(resolve(photosFolder, 'manifest.tsv')) : [];

export const labelledCorners = ({ column }: ManifestRow): Xy[] =>
  column('corners_fitted')
    .split(' ')
    .map((pair) => pair.split(',').map(Number))
    .map(([x, y]) => ({ x, y }));
