// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import addresses from '../../fixtures/addresses-v1.json';
import rules from '../../fixtures/house-rules-v1.json';
import { navigate } from '../platform/address.ts';
import { makeLink } from '../storage/link.ts';
import { findLink, openLink } from './pasted-link.ts';

vi.mock('../platform/address.ts', async (original) => ({ ...(await original()), navigate: vi.fn() }));

const assign = vi.fn();
beforeEach(() => {
  vi.stubGlobal('location', {
    href: 'https://ours.example/app/#/library',
    origin: 'https://ours.example',
    assign,
  });
  vi.stubGlobal('navigator', { onLine: true });
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.clearAllMocks();
});

const game = makeLink({
  variant: 'classic',
  position: undefined,
  moves: ['d8-c7', 'a1-b2', 'c7-d6', 'c1-d2'],
});
const hashes = [
  game,
  ...rules.links,
  addresses.puzzle.address,
  addresses.analysis.address,
  '#/live/Ab_-9?invite=0123abcd',
  '#/live/room-',
  '#/table?game=classic:far-row=lose',
  '#/',
];
const pages = [
  'https://club.example/fox/',
  'http://localhost:8713/index.html?ref=mail',
  'https://192.168.1.7:8443/?token=a_B-c',
  'http://[fd00::7]:8714/',
];
const messages = [
  'LINK',
  'Play Fox & Geese with me. LINK',
  'Fox & Geese\nSpiel „Asalto“ mit mir!\nLINK\n\nVon meinem iPhone gesendet',
  'Juega conmigo a «Asalto». ¿Vienes a LINK?',
  'Asalto\u00a0: viens jouer avec moi\u202f! «\u00a0LINK\u00a0»',
  'Speel Asalto met me.LINK, doe je mee?',
  'Spela Asalto med mig (”LINK”).',
  'See https://other.example/page and <LINK>.',
  '[12/01, 18:04] Åsa: \u200eLINK🦊',
  "'LINK'…",
  '[the game](LINK)!',
  '**LINK**',
  '_LINK_',
  'LINK\nThanks',
];

test('every kind of link is found whole, from any site, whatever is written round it', () => {
  for (const link of pages.flatMap((page) => hashes.map((hash) => page + hash)))
    for (const message of messages) expect(findLink(message.replace('LINK', link))?.href, message).toBe(link);
});

test('a link may have lost its scheme, or its whole site', () => {
  expect(findLink('See (club.example:8443/fox/#/live/abc)')?.href).toBe(
    'https://club.example:8443/fox/#/live/abc',
  );
  expect(findLink(`See:${game}`)?.href).toBe(`https://ours.example/app/${game}`);
});

test('a link that mail has wrapped and quoted is put together again', () => {
  for (const hash of [game, ...rules.links]) {
    const lines = `https://club.example/${hash}`.match(/.{1,30}/g);
    expect(findLink(`> Your move\r\n> ${lines.join('\r\n> ')}.\r\n> Love\r\n`)?.hash).toBe(hash);
  }
});

test('a record that mentions a link, and any other text, holds none', () => {
  const link = `https://club.example/${game}`;
  for (const text of [
    `[Site "${link}"]\n1. d8-c7 *`,
    `1. d8-c7 {as in ${link}} *`,
    'https://club.example/',
    '',
  ])
    expect(findLink(text)).toBeUndefined();
});

const answering = (admitted: boolean) =>
  vi.stubGlobal('fetch', async (url: string) =>
    Response.json(url === 'https://club.example/fox/health' ? { service: 'fox-geese-live', admitted } : {}),
  );

test('an invitation from another site is played here, on its own server', async () => {
  answering(true);
  const server = 'server=https%3A%2F%2Fclub.example%2Ffox%2F';
  await openLink(new URL('https://club.example/fox/index.html?ref=mail#/live/abc?invite=12'));
  await openLink(new URL(`https://static.example/#/table/live/abc?${server}`));
  await openLink(new URL('https://static.example/#/live/abc?server=https://ours.example/app'));
  expect(vi.mocked(navigate).mock.calls.flat()).toEqual([
    `#/live/abc?invite=12&${server}`,
    `#/table/live/abc?${server}`,
    '#/live/abc',
  ]);
});

test('an invitation whose server admits only its own page is opened there', async () => {
  answering(false);
  const link = new URL('https://club.example/fox/#/live/abc?invite=12');
  await openLink(link);
  expect(assign).toHaveBeenCalledWith(link);
  expect(navigate).not.toHaveBeenCalled();
});

test.each(['watch/abcdefghijklmnop', 'club/ABCD2345'])('#/%s stays with its own server', async (path) => {
  vi.stubGlobal('fetch', async () => Response.json({ service: 'fox-geese-live', admitted: true }));
  await openLink(new URL(`https://club.example/#/${path}`));
  expect(navigate).toHaveBeenCalledWith(`#/${path}?server=https%3A%2F%2Fclub.example%2F`);
});
