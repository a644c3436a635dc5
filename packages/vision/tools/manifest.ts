// A manifest is a table of photographs, with tabs between its columns and their names in its first line.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { repoPath } from '@fox-geese/testkit/paths';
import { decode } from 'jpeg-js';
import { findBoard } from '../src/finder.ts';
import type { Xy } from '../src/geometry.ts';
import { checkerboardGrid, placeBoard } from '../src/grid.ts';
import { learnPhoto, readPhoto } from '../src/photograph.ts';
import type { Picture } from '../src/picture.ts';
import { type CellContent, likeliest, type PieceSet } from '../src/piece-set.ts';

export interface ManifestRow {
  file: string;
  path: string;
  /** Empty if the manifest lacks the column. */
  column(name: string): string;
}

export function readManifest(path: string): ManifestRow[] {
  const bytes = readFileSync(path);
  const encoding = { 255: 'utf-16le', 254: 'utf-16be' }[bytes[0]] ?? 'utf-8';
  const [names = [], ...rows] = new TextDecoder(encoding)
    .decode(bytes)
    .split(/\r\n?|\n/)
    .filter((line) => line.trim())
    .map((line) => line.split('\t').map((field) => field.trim()));
  if (!names.includes('file'))
    throw new Error('Its first line must name the columns, with tabs between them, and one must be "file".');
  return rows.map((fields) => {
    const column = (name: string): string => fields[names.indexOf(name)] ?? '';
    return { file: column('file'), path: resolve(dirname(path), column('file')), column };
  });
}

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

export const loadPicture = (path: string): Picture => decode(readFileSync(path), { useTArray: true });

const letters = { light: 'w', dark: 'b', empty: '.' };

export function parseContents(text: string, size: number): CellContent[] {
  const rows = text.split('/').map((row) => row.replace(/\d\d?/g, (run) => '.'.repeat(Number(run))));
  if (rows.length !== size || rows.some((row) => row.length !== size || /[^wb.]/.test(row)))
    throw new Error(
      `Its contents must be ${size} rows of ${size} squares, in w, b and numbers, with / between rows.`,
    );
  return [...rows.join('')].map((letter) => (letter === 'w' ? 'light' : letter === 'b' ? 'dark' : 'empty'));
}

export const formatContents = (contents: readonly CellContent[], size: number): string =>
  contents
    .map((content, cell) => (cell > 0 && cell % size === 0 ? '/' : '') + letters[content])
    .join('')
    .replace(/\.+/g, (run) => String(run.length));

export interface PhotoResult {
  size: number;
  corners: Xy[];
  /** False if the corners are those of the series' last picture. */
  found: boolean;
  contents: CellContent[];
}

/**
 * Reads a manifest's pictures in order. Of the labels it uses only the contents of each series' first row, to
 * learn the set from. A picture in no series is read with nothing learnt.
 */
export class SeriesReader {
  private readonly series = new Map<string, { last: PhotoResult; set?: PieceSet }>();

  read({ column }: ManifestRow, picture: Picture): PhotoResult {
    const name = column('sequence');
    const earlier = column('step') === 'first' ? undefined : this.series.get(name);
    const stated = Number.parseInt(column('board_size'), 10) || earlier?.last.size;
    if (stated !== undefined && ![8, 10, 12].includes(stated))
      throw new Error('Its board_size must be 8x8, 10x10 or 12x12, or be left empty.');
    const found = findBoard(picture, stated ? [stated] : undefined);
    const board = found ?? earlier?.last;
    const grid = board && checkerboardGrid(board.size);
    const toPicture = grid && placeBoard(grid, board.corners);
    if (!toPicture) throw new Error('No checkerboard was found. The picture must show the whole board.');

    const photo = { picture, grid, toPicture };
    const teaches = !earlier && (name || column('step') === 'first') && column('contents');
    const set = teaches ? learnPhoto(photo, parseContents(column('contents'), board.size)) : earlier?.set;
    const contents = readPhoto(photo, set).map((odds) => (odds ? likeliest(odds) : 'empty'));
    const last = { size: board.size, corners: board.corners, found: found !== undefined, contents };
    if (name) this.series.set(name, { last, set });
    return last;
  }
}
