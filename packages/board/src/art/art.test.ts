import { readFileSync } from 'node:fs';
import { parseSquare, parseVariant, pieceLetters, STRIDE, sides, variants } from '@fox-geese/rules';
import { repoPath } from '@fox-geese/testkit/paths';
import { describe, expect, test, vi } from 'vitest';
import { compileBoard } from '../../../rules/src/board.ts';
import { mirrored } from './drawing.ts';
import { CELL, geometryOf } from './geometry.ts';
import { boardPicture, piecePicture } from './index.ts';

async function freshArt() {
  vi.resetModules();
  return {
    ...(await import('./on-demand.ts')),
    ...(await import('./pieces.ts')),
    ...(await import('./backdrops.ts')),
  };
}

describe.each(variants)('$id', ({ id, name }) => {
  const variant = parseVariant(id);

  test.each(sides)('has room for every piece, seen from the %s side', (side) => {
    const { width, height, centre } = geometryOf(variant, side, { coordinates: false });
    const exits = variant.pieces.G?.exits ?? [];
    const places = [...variant.board.squares, ...exits.map((square) => square + STRIDE)].map(centre);
    for (const [index, [x, y]] of places.entries()) {
      expect(Math.min(x, y, width - x, height - y)).toBeGreaterThanOrEqual(CELL / 2);
      const gaps = places.slice(0, index).map(([a, b]) => Math.max(Math.abs(a - x), Math.abs(b - y)));
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(CELL);
    }
  });

  test('puts the chosen side at the bottom', () => {
    const home = variant.board.squares[0];
    const near = geometryOf(variant, 'geese');
    expect(near.centre(home)[1]).toBeGreaterThan(near.height / 2);
    expect(geometryOf(variant, 'fox').centre(home)[1]).toBeLessThan(near.height / 2);
  });

  test('has a figure of its own for every piece', async () => {
    const { loadArt, pieceOf } = await freshArt();
    await loadArt(variant);
    for (const letter of pieceLetters.filter((letter) => variant.pieces[letter]))
      expect(pieceOf(variant, letter)).not.toEqual(pieceOf({ ...variant, pieces: {} }, letter));
  });

  test('has a picture with no styles, ids or broken numbers', () => {
    expect(boardPicture(id, { coordinates: true })).not.toMatch(/style|\bid=|var\(|NaN|undefined/);
  });

  test('has a current diagram in the docs (run `pnpm pictures` in packages/board)', () => {
    const picture = boardPicture(id, { coordinates: true, width: 420, title: `The start of ${name}` });
    expect(readFileSync(repoPath(`docs/images/${id}.svg`), 'utf8').trim()).toBe(picture);
  });
});

test('the tilted board has a1 and h8 as its tips', () => {
  const { width, centre } = geometryOf(parseVariant('diamond'), 'geese');
  for (const tip of ['a1', 'h8']) expect(centre(parseSquare(tip))[0]).toBeCloseTo(width / 2, -0.5);
});

test('coordinates stay along the bottom and the left when the board is turned', () => {
  const { labels, margin, height } = geometryOf(parseVariant('classic'), 'fox');
  const at = Object.fromEntries(labels.map(({ text, at }) => [text, at]));
  expect(at.h).toEqual([margin + 50, height - margin / 2]);
  expect(at[1]).toEqual([margin / 2, margin + 50]);
});

test('only games beyond the plain checkerboard fetch more art, and only once', async () => {
  const { loadArt } = await freshArt();
  expect(loadArt(parseVariant('classic'))).toBeUndefined();
  const loading = loadArt(parseVariant('cross'));
  expect(loading).toBeInstanceOf(Promise);
  await loading;
  expect(loadArt(parseVariant('buffalo'))).toBeUndefined();
});

test('a new game is drawn plainly, with its four kinds of piece unlike each other', async () => {
  const { backdropOf, loadArt, pieceOf } = await freshArt();
  const known = parseVariant('buffalo');
  const novel = { ...known, game: { ...known.game, id: 'novel' }, pieces: {} };
  await loadArt(novel);
  expect(backdropOf(novel, geometryOf(novel, 'geese')).length).toBeGreaterThan(0);
  expect(new Set(pieceLetters.map((letter) => String(pieceOf(novel, letter)))).size).toBe(4);
});

test.each(['adugo', 'buffalo', 'schapendief'])(
  'the board of %s has grass only since it asks for scenery',
  async (id) => {
    const { backdropOf, loadArt } = await freshArt();
    const lush = parseVariant(id);
    const plain = { ...lush, board: compileBoard({ ...lush.rules.board, scenery: undefined }) };
    await loadArt(lush);
    const hasGrass = (variant) => backdropOf(variant, geometryOf(variant, 'geese')).flat().includes('grass');
    expect([hasGrass(lush), hasGrass(plain)]).toEqual([true, false]);
  },
);

test('a picture shows the position and theme that it is given', () => {
  const picture = boardPicture('classic', { position: '8/8/8/8/8/8/1f6/G7 g', theme: 'dark' });
  expect(picture.match(/translate\(.*?\)/g)).toEqual(['translate(162,662)', 'translate(62,762)']);
  expect(picture).toContain('#4f6f52');
});

test('a side is shown by the piece that it is named after', () => {
  expect(piecePicture('renard', 'geese')).toBe(piecePicture('renard', 'G'));
  expect(piecePicture('schapendief', 'geese')).toBe(piecePicture('schapendief', 'S'));
});

test('a title stays text', () => {
  expect(boardPicture('classic', { title: '<b> & co' })).toContain('<title>&lt;b> &amp; co</title>');
});

test('mirrored negates every x', () => {
  expect(mirrored('M0-1l2.5 3-4 5')).toBe('M0-1l2.5 3-4 5M 0 -1l -2.5  3 4  5');
});
