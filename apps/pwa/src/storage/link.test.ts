import { copyGame } from '@fox-geese/rules';
import { conformanceGames } from '@fox-geese/testkit/conformance';
import { expect, test } from 'vitest';
import rowsV2 from '../../fixtures/games-v2.json';
import links from '../../fixtures/links-v1.json';
import matchLinks from '../../fixtures/links-v1-match.json';
import { parseAddress } from '../platform/address.ts';
import { checksum } from './checksum.ts';
import { LinkError, makeLink, parseLink } from './link.ts';

const open = (hash: string) => parseLink(parseAddress(hash).params.join('/'));
const signed = (body: string) => `#/link/${body}/${checksum(body)}`;

test.each([...links, ...matchLinks])(
  'version 1 links open, and are still written the same: $link',
  async ({ link, game }) => {
    expect(await open(link)).toEqual(game);
    expect(makeLink(await open(link))).toBe(link);
  },
);

test('a whole game of every variant and its last position survive a trip through a URL', async () => {
  for (const { variant, plies } of new Map(conformanceGames().map((game) => [game.variant, game])).values()) {
    const game = copyGame({ variant, moves: plies.map(([, move]) => move) });
    for (const data of [game.toJSON(), copyGame({ variant, position: game.position, moves: [] }).toJSON()]) {
      const link = makeLink(data);
      expect(new URL(link, 'https://example.org').hash).toBe(link);
      expect(await open(link)).toMatchObject(data);
    }
  }
});

test('a name of any characters survives, in a link that needs no escaping', async () => {
  for (const name of ['Zoë', 'a/b?c#d%20', '李 🦊', '<b>"x"</b>', '-2d.', '*_~']) {
    const match = { id: name, names: { fox: name }, offer: null, pair: null };
    const link = makeLink({ variant: 'classic', moves: [], match });
    expect(link).toMatch(/^#[a-zA-Z0-9/=-]+$/);
    expect((await open(link)).match).toEqual(match);
  }
});

test('variations and comments survive', async () => {
  const { variant, moves, annotations } = rowsV2[2];
  expect(await open(makeLink({ variant, moves, annotations }))).toMatchObject({ moves, annotations });
});

test('a link that is cut anywhere, or has any one character changed, is refused', async () => {
  for (const { link } of [...links, ...matchLinks])
    for (let at = '#/link/'.length; at < link.length; at++) {
      await expect(() => open(link.slice(0, at))).rejects.toThrow(LinkError);
      await expect(() =>
        open(link.slice(0, at) + (link[at] === '3' ? '4' : '3') + link.slice(at + 1)),
      ).rejects.toThrow(LinkError);
    }
});

test('what messages do to a link is undone', async () => {
  const [{ link, game }] = links;
  const escaped = link.replaceAll('=', '%3D');
  for (const sent of [`${link}).`, `${link}/`, `${link}?utm_source=chat`, escaped, link.replace('-', '-%0A')])
    expect(await open(sent)).toEqual(game);
});

test('each kind of bad link gets its own reason', async () => {
  await expect(() => open(signed('2/classic'))).rejects.toThrow('newer version');
  await expect(() => open(signed('1/classic/m=d8-d7'))).rejects.toThrow(
    'cannot be played here. d7 is a light square',
  );
  await expect(() => open('#/link/1/%E0%A4%A')).rejects.toThrow('cut short or changed');
});

test('a link cannot claim an ending that the rules would have seen', async () => {
  expect((await open(signed('1/classic/m=d8-c7/e=fox.goal'))).outcome).toBeNull();
});
