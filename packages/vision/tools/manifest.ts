// A manifest is a table of photographs, with tabs between its columns and their names in its first line.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { decodeText } from '@fox-geese/text/decode';
import { decode } from 'jpeg-js';
import { findBoard } from '../src/finder.ts';
import { checkerboardGrid, checkerboardSizes, type PlacedBoard } from '../src/grid.ts';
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
  const [heading = [], ...rows] = decodeText(readFileSync(path))
    .split(/\r\n?|\n/)
    .filter((line) => line.trim())
    .map((line) => line.split('\t').map((field) => field.trim().replace(/^"(.*)"$/, '$1')));
  const names = heading.map((name) => name.toLowerCase());
  if (!names.includes('file'))
    throw new Error('Its first line must name the columns, with tabs between them, and one must be "file".');
  return rows.map((fields) => {
    const column = (name: string): string => fields[names.indexOf(name)] ?? '';
    return { file: column('file'), path: resolve(dirname(path), column('file')), column };
  });
}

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

export interface PhotoResult extends PlacedBoard {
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
    const stated = Number.parseInt(column('board_size'), 10) || earlier?.last.grid.columns;
    if (stated !== undefined && !checkerboardSizes.includes(stated))
      throw new Error('Its board_size must be 8x8, 10x10 or 12x12, or be left empty.');
    // A series' camera seldom moves, so a board that is hidden is taken to lie where it last did.
    const board =
      findBoard(picture, (stated ? [stated] : checkerboardSizes).map(checkerboardGrid)) ?? earlier?.last;
    if (!board) throw new Error('No checkerboard was found. The picture must show the whole board.');

    const photo = { ...board, picture };
    const teaches = !earlier && (name || column('step') === 'first') && column('contents');
    const set = teaches
      ? learnPhoto(photo, parseContents(column('contents'), board.grid.columns))
      : earlier?.set;
    const contents = readPhoto(photo, { set }).map((odds) => (odds ? likeliest(odds) : 'empty'));
    const last = { ...board, contents };
    if (name) this.series.set(name, { last, set });
    return last;
  }
}
