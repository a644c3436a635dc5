import { copyGame } from '@fox-geese/rules';
import { conformanceGames } from '@fox-geese/testkit/conformance';
import { expect, test } from 'vitest';
import rowsV2 from '../../fixtures/games-v2.json';
import links from '../../fixtures/links-v1.json';
import matchLinks from '../../fixtures/links-v1-match.json';
import { parseAddress } from '../platform/address.ts';
import { checksum } from './checksum.ts';
import { makeLink, parseLink } from './link.ts';

const open = (hash: string) => parseLink(parseAddress(hash).params.join('/'));
const signed = (body: string) => `#/link/${body}/${checksum(body)}`;

test.each([...links, ...matchLinks])(
  'version 1 links open, and are still written the same: $link',
  ({ link, game }) => {
    expect(open(link)).toEqual(game);
    expect(makeLink(open(link))).toBe(link);
  },
);

test('a whole game of every variant and its last position survive a trip through a URL', () => {
  for (const { variant, plies } of new Map(conformanceGames().map((game) => [game.variant, game])).values()) {
    const game = copyGame({ variant, moves: plies.map(([, move]) => move) });
    for (const data of [game.toJSON(), copyGame({ variant, position: game.position, moves: [] }).toJSON()]) {
      const link = makeLink(data);
      expect(new URL(link, 'https://example.org').hash).toBe(link);
      expect(open(link)).toMatchObject(data);
    }
  }
});

test('a name of any characters survives, in a link that needs no escaping', () => {
  for (const name of ['Zoë', 'a/b?c#d%20', '李 🦊', '<b>"x"</b>', '-2d.', '*_~']) {
    const match = { id: name, names: { fox: name }, offer: null, pair: null };
    const link = makeLink({ variant: 'classic', moves: [], match });
    expect(link).toMatch(/^#[a-zA-Z0-9/=-]+$/);
    expect(open(link).match).toEqual(match);
  }
});

test('variations and comments survive', () => {
  const { variant, moves, annotations } = rowsV2[2];
  expect(open(makeLink({ variant, moves, annotations }))).toMatchObject({ moves, annotations });
});

test('a link that is cut anywhere, or has any one character changed, is refused', () => {
  for (const { link } of [...links, ...matchLinks])
    for (let at = '#/link/'.length; at < link.length; at++) {
      expect(open(link.slice(0, at))).toBeTypeOf('string');
      expect(open(link.slice(0, at) + (link[at] === '3' ? '4' : '3') + link.slice(at + 1))).toBeTypeOf(
        'string',
      );
    }
});

test('what messages do to a link is undone', () => {
  const [{ link, game }] = links;
  const escaped = link.replaceAll('=', '%3D');
  for (const sent of [`${link}).`, `${link}/`, `${link}?utm_source=chat`, escaped, link.replace('-', '-%0A')])
    expect(open(sent)).toEqual(game);
});

test('each kind of bad link gets its own reason', () => {
  expect(open(signed('2/classic'))).toContain('newer version');
  expect(open(signed('1/classic/m=d8-d7'))).toContain('cannot be played here. d7 is a light square');
  expect(open('#/link/1/%E0%A4%A')).toContain('cut short or changed');
});

test('a link cannot claim an ending that the rules would have seen', () => {
  expect(open(signed('1/classic/m=d8-c7/e=fox.goal')).outcome).toBeNull();
});
