// A game's variations and comments, packed for a link or an address. People keep these, so the form is versioned.
import type { GameData } from '@fox-geese/rules';
import type { Annotation } from '@fox-geese/rules/records';
import { annotationsFit } from '@fox-geese/rules/tree';

const VERSION = '1';

type PackedNote = [ply: number, glyphs: string[], comments: string[], variations: PackedLine[]];
type PackedLine = [moves: string, notes: PackedNote[], commentsBefore?: number];

const pack = (annotations: readonly Annotation[]): PackedNote[] =>
  annotations.map(({ ply, glyphs, comments, variations }) => [
    ply,
    glyphs,
    comments,
    variations.map(packLine),
  ]);

const packLine = ({ moves, annotations, commentsBefore: before }: Annotation['variations'][0]): PackedLine =>
  before === undefined ? [moves.join(' '), pack(annotations)] : [moves.join(' '), pack(annotations), before];

const unpack = (notes: PackedNote[]): Annotation[] =>
  notes.map(([ply, glyphs, comments, variations]) => ({
    ply,
    glyphs,
    comments,
    variations: variations.map(([moves, inner, commentsBefore]) => ({
      moves: moves.match(/\S+/g) ?? [],
      annotations: unpack(inner),
      ...(Number.isInteger(commentsBefore) && { commentsBefore }),
    })),
  }));

/** The version, then JSON in URL-safe base 64, which chat programs neither escape nor stop at. */
export function makeNotes(annotations: readonly Annotation[]): string {
  const bytes = new TextEncoder().encode(JSON.stringify(pack(annotations)));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return VERSION + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Undefined unless the notes are whole and belong to this game. */
export function parseNotes(text: string, game: GameData): Annotation[] | undefined {
  if (!text.startsWith(VERSION)) return undefined;
  try {
    const binary = atob(text.slice(VERSION.length).replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const annotations = unpack(JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)));
    return annotationsFit(game, annotations) ? annotations : undefined;
  } catch {
    return undefined;
  }
}
