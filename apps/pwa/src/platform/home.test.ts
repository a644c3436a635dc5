// @vitest-environment happy-dom
import { beforeEach, expect, test, vi } from 'vitest';
import stored from '../../fixtures/home-v1.json';
import { home } from './home.ts';

let asked: string[];

function answerAs(fingerprint) {
  const phone = { url: 'https://10.0.0.9:8715/', namedUrl: stored.namedUrl, fingerprint };
  vi.stubGlobal('fetch', async (url) => {
    asked.push(String(url));
    return Response.json({ admitted: false, phone });
  });
}

beforeEach(() => {
  asked = [];
  localStorage.setItem('fox-geese:home', JSON.stringify(stored));
});

test('a version 1 record opens, and the token goes to the computer alone', () => {
  expect(String(home.urlOf('ws'))).toBe(`${stored.movedTo}ws?token=${stored.token}`);
  expect(home.share('#/live/room')).toBe(`${stored.movedTo}#/live/room`);
});

test.each([
  ['https://10.0.0.8:8715', stored.fingerprint, false, 'https://10.0.0.8:8715/', true],
  [stored.namedUrl, stored.fingerprint, false, 'https://10.0.0.9:8715/', true],
  ['https://10.0.0.8:8715', 'another', false, stored.movedTo, false],
  ['https://10.0.0.8:8715', 'another', true, 'https://10.0.0.8:8715/', false],
  ['https://games.example', stored.fingerprint, true, stored.movedTo, false],
  ['https://10.0.0.8.example', stored.fingerprint, true, stored.movedTo, false],
  ['http://10.0.0.8:8715', stored.fingerprint, true, stored.movedTo, false],
])(
  'at %s, as %s, typed: %s, the computer is at %s. It is sent the token: %s',
  async (link, as, typed, url, sent) => {
    answerAs(as);
    await home.pointAt(link, { typed });
    expect([home.url, asked.join().includes(stored.token)]).toEqual([url, sent]);
  },
);
