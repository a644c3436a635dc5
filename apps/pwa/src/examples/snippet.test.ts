// @vitest-environment happy-dom
import { Game } from '@fox-geese/rules';
import { expect, test } from 'vitest';
import { tag } from '../ui/snippet.ts';
import { uses } from './uses.ts';

test('a short element stays on one line, without its empty attributes', () => {
  expect(tag('x-y', { a: '1', b: true, c: false, d: '', e: undefined })).toBe('<x-y a="1" b></x-y>');
});

test('a long element has an attribute a line, and its child is indented', () => {
  const long = 'z'.repeat(50);
  expect(tag('x-y', { a: long, b: true }, tag('x-z'))).toBe(
    `<x-y\n  a="${long}"\n  b\n>\n  <x-z></x-z>\n</x-y>`,
  );
});

test('what the user types cannot leave its attribute', () => {
  expect(tag('x-y', { a: '"><b>&' })).toBe('<x-y a="&quot;>&lt;b>&amp;"></x-y>');
});

const attribute = (id, name) => new RegExp(`${name}="(.*?)"`).exec(uses()[id])[1];

test('the diagram shows a legal move', () => {
  const game = new Game(attribute('diagram', 'variant'), { position: attribute('diagram', 'position') });
  expect(game.moves()).toContain(attribute('diagram', 'arrows').split(':')[0]);
});

test('the puzzle has one way to trap the fox in two moves', () => {
  const after = (...moves) => new Game('classic', { position: attribute('puzzle', 'position'), moves });
  const canTrap = (...moves) =>
    after(...moves)
      .moves()
      .some((move) => after(...moves, move).result?.winner === 'geese');
  const keys = after()
    .moves()
    .filter((first) =>
      after(first)
        .moves()
        .every((reply) => canTrap(first, reply)),
    );
  expect(keys).toEqual([attribute('puzzle', 'solution').split(' ')[0]]);
});
