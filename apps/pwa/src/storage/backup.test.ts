import { expect, test } from 'vitest';
import { readArchive, writeArchive } from './archive.ts';
import { takeIn, withoutOwnSide } from './backup.ts';
import { newSavedGame, ownSide } from './saved-game.ts';

const own = (moves, more = {}) =>
  newSavedGame({ id: 'g', variant: 'classic', mode: 'friend', moves: moves.split(' '), ...more });
const foreign = (text) => readArchive(`[Variant "classic"]\n${text}`).games[0];
const note = (text) => ({ annotations: [{ ply: 1, glyphs: [], comments: [text], variations: [] }] });
const resigned = { outcome: { winner: 'fox', reason: 'resignation' } };
const offered = { offer: { kind: 'draw', by: 'fox', status: 'open' } };

function fate(stored, incoming) {
  const { added, continued } = takeIn([incoming], [stored], new Set([stored.id]));
  if (continued.length > 0) return continued[0].id === stored.id ? 'continued' : 'misplaced';
  return added.length === 0 ? 'known' : added[0].id === stored.id ? 'misplaced' : 'added';
}

test.each([
  ['a later copy', own('d8-c7'), own('d8-c7 a1-b2'), 'continued'],
  ['a copy that has since ended', own('d8-c7'), own('d8-c7', resigned), 'continued'],
  ['a copy with notes', own('d8-c7'), own('d8-c7', note('Good')), 'continued'],
  ['an earlier copy', own('d8-c7 a1-b2'), own('d8-c7'), 'known'],
  ['a copy that went another way', own('d8-c7 a1-b2'), own('d8-c7 c1-b2'), 'added'],
  ['a copy that plays on after a resignation', own('d8-c7', resigned), own('d8-c7 a1-b2'), 'added'],
  ['a copy that has an offer', own('d8-c7'), own('d8-c7', offered), 'continued'],
  ['a copy with other notes', own('d8-c7', note('Mine')), own('d8-c7 a1-b2', note('Theirs')), 'added'],
  [
    'a later record of the same occasion',
    foreign('[Fox "Zoë"] d8-c7'),
    foreign('[Fox "Zoë"] d8-c7 a1-b2'),
    'continued',
  ],
  ['a record of another occasion', foreign('[Fox "Zoë"] d8-c7'), foreign('[Fox "Åke"] d8-c7 a1-b2'), 'added'],
  ['an untagged record with the same opening', foreign('d8-c7'), foreign('d8-c7 a1-b2'), 'added'],
])('importing %s', (_, stored, incoming, expected) => expect(fate(stored, incoming)).toBe(expected));

const trip = (games) => readArchive(writeArchive(games).text).games;

function importInto(library, file) {
  const { added, continued } = takeIn(trip(file), library, new Set(library.map(({ id }) => id)));
  return [...library.map((game) => continued.find(({ id }) => id === game.id) ?? game), ...added];
}

test('a game that went two ways on two devices is there twice, however often they swap exports', () => {
  let [one, other] = [[own('d8-c7 a1-b2')], [own('d8-c7 c1-b2', offered)]];
  for (let again = 0; again < 3; again++) {
    one = importInto(one, other);
    other = importInto(other, one);
  }
  for (const library of [one, other])
    expect(library.map(({ moves, offer }) => [moves[1], offer?.kind]).sort()).toEqual([
      ['a1-b2', undefined],
      ['c1-b2', 'draw'],
    ]);
});

test("a friend's record brings their move, and not their side", () => {
  const seats = (fox, geese) => ({ mode: 'link', players: { fox: { kind: fox }, geese: { kind: geese } } });
  const theirs = own('d8-c7 a1-b2', seats('elsewhere', 'here'));
  const [merged] = importInto([own('d8-c7', seats('here', 'elsewhere'))], [theirs]);
  expect([merged.moves.length, ownSide(merged)]).toEqual([2, 'fox']);
  expect(importInto([], [withoutOwnSide(theirs)]).map(ownSide)).toEqual([undefined]);
});
