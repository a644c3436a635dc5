// @vitest-environment happy-dom

import { applyCommand, type MatchCommand, newMatch, type Players } from '@fox-geese/match';
import { readLibrary } from '../storage/library.ts';
import 'fake-indexeddb/auto';
import { expect, onTestFinished, test } from 'vitest';
import { makeLink, parseLink, type SharedGame } from '../storage/link.ts';
import { type GameDraft, newSavedGame, ownSide, type SavedGame } from '../storage/saved-game.ts';
import { changeSettings } from '../storage/settings.ts';
import { arrive, keepArrival, passOn, sharedGame } from './link-games.ts';

/** One person's library, with the game that they last opened or changed. */
class Device {
  readonly games = new Map<string, SavedGame>();
  saved!: SavedGame;

  keep(saved: SavedGame) {
    this.saved = saved;
    this.games.set(saved.id, saved);
    return this;
  }

  start(id: string, draft: Partial<GameDraft> = {}) {
    const players: Players = { fox: { kind: 'here', name: 'Ann' }, geese: { kind: 'elsewhere' } };
    return this.keep(
      newSavedGame({ ...newMatch({ id, variant: 'classic', players }), mode: 'link', ...draft }),
    );
  }

  do(...commands: (string | MatchCommand)[]) {
    for (const given of commands) {
      const { match, refusal } = applyCommand(
        this.saved,
        typeof given === 'string' ? { type: 'move', move: given } : given,
        0,
      );
      expect(refusal).toBeUndefined();
      this.keep({ ...this.saved, ...match });
    }
    return this;
  }

  send() {
    const device = this;
    return passOn({
      get match() {
        return device.saved;
      },
      keep: (changes) => this.keep({ ...this.saved, ...changes }),
    });
  }

  async open(sent: SharedGame) {
    const link = parseLink(makeLink(sent).slice('#/link/'.length));
    const arrival = arrive(link, [...this.games.values()], [...this.games.keys()]);
    this.keep(arrival.kind === 'new' ? arrival.asNew : arrival.saved);
    return arrival.kind;
  }

  get moves() {
    return [...this.games.values()].map(({ moves }) => moves.join(' '));
  }
}

async function begun() {
  const [ann, bob] = [new Device().start('one').do('d8-c7'), new Device()];
  const invitation = ann.send();
  await bob.open(invitation);
  return { ann, bob, invitation };
}

test('an invitation gives its receiver the other side, and the name of its sender', async () => {
  const { bob } = await begun();
  expect(bob.saved).toMatchObject({
    id: 'one',
    players: { fox: { kind: 'elsewhere', name: 'Ann' }, geese: { kind: 'here' } },
  });
});

test('an invitation is stored before its receiver has moved, and a mere position is not', async () => {
  const [bob, cy] = [new Device(), new Device()];
  await bob.open(new Device().start('one').send());
  await cy.open({ variant: 'classic', moves: [] });
  for (const { saved } of [bob, cy]) await keepArrival(saved);
  expect([...(await readLibrary()).keys()]).toEqual(['one']);
});

test('a game is stored once, whichever of its links are opened again, at either end', async () => {
  const { ann, bob, invitation } = await begun();
  const reply = bob.do('a1-b2').send();
  expect(await ann.open(reply)).toBe('newer');
  expect(await ann.open(reply)).toBe('same');
  expect(await ann.do('c7-d6').open(reply)).toBe('older');
  expect(await ann.open(invitation)).toBe('own');
  expect(await bob.open(invitation)).toBe('older');
  expect([ann.moves, bob.moves]).toEqual([['d8-c7 a1-b2 c7-d6'], ['d8-c7 a1-b2']]);
  expect(sides(ann, bob)).toEqual(['fox', 'geese']);
});

test('the remembered name goes to the side that is played here, and never to the friend', async () => {
  changeSettings({ name: 'Ann' });
  onTestFinished(() => void changeSettings({ name: '' }));
  const { ann, invitation } = await begun();
  expect(await ann.open(invitation)).toBe('own');
  expect(ann.saved.players.geese.name).toBeUndefined();

  changeSettings({ name: 'Bob' });
  const bob = new Device();
  await bob.open(invitation);
  expect(bob.saved.players).toMatchObject({ fox: { name: 'Ann' }, geese: { name: 'Bob' } });
});

const sides = (...devices: Device[]) => devices.map(({ saved }) => ownSide(saved));

test('two games with the same opening stay apart', async () => {
  const { ann, bob } = await begun();
  expect(await bob.open(ann.start('two').do('d8-c7').send())).toBe('new');
  await ann.open(bob.do('g1-h2').send());
  for (const device of [ann, bob]) expect(device.moves).toEqual(['d8-c7', 'd8-c7 g1-h2']);
});

test('a game between two people here goes on by link once it is answered, and is not stored again', async () => {
  const ann = new Device().keep(newSavedGame({ variant: 'classic', moves: ['d8-c7'], mode: 'friend' }));
  const bob = new Device();
  await bob.open(sharedGame(ann.saved));
  await ann.open(bob.do('a1-b2').send());
  expect([ann.moves, ann.saved.mode, ...sides(ann, bob)]).toEqual([['d8-c7 a1-b2'], 'link', 'fox', 'geese']);
});

test("a link never adds a person's moves to the computer's game", async () => {
  const players: Players = { fox: { kind: 'here' }, geese: { kind: 'computer', level: 1 } };
  const [ann, bob] = [new Device().start('one', { mode: 'computer', players }).do('d8-c7'), new Device()];
  await bob.open(sharedGame(ann.saved));
  await ann.open(bob.do('a1-b2').send());
  await bob.open(ann.do('c7-d6').send());
  await ann.open(bob.do('c1-d2').send());
  expect([ann.moves, bob.moves]).toEqual([['d8-c7', 'd8-c7 a1-b2 c7-d6 c1-d2'], ['d8-c7 a1-b2 c7-d6 c1-d2']]);
});

test('a draw is offered with a move and accepted at the other end, and a declined offer does not come back', async () => {
  const { ann, bob } = await begun();
  const offer = bob.do({ type: 'offer', kind: 'draw', side: 'geese' }, 'a1-b2').send();
  await ann.open(offer);
  expect(await ann.do({ type: 'decline', kind: 'draw', side: 'fox' }).open(offer)).toBe('same');
  await bob.open(ann.do('c7-d6', { type: 'offer', kind: 'draw', side: 'fox' }).send());
  await ann.open(bob.do({ type: 'accept', kind: 'draw', side: 'geese' }).send());
  for (const { saved } of [ann, bob]) expect(saved.outcome).toEqual({ winner: 'draw', reason: 'agreement' });
});

test('a resignation that crosses with a move stands, however often it is opened', async () => {
  const { ann, bob } = await begun();
  bob.do('a1-b2');
  const resignation = ann.do({ type: 'resign', side: 'fox' }).send();
  expect([await bob.open(resignation), await bob.open(resignation)]).toEqual(['newer', 'older']);
  expect(bob.saved.outcome).toEqual({ winner: 'geese', reason: 'resignation' });
});

test("a draw that was offered on one's own turn is declined by link", async () => {
  const { ann, bob } = await begun();
  await ann.open(bob.do({ type: 'offer', kind: 'draw', side: 'geese' }).send());
  expect(await bob.open(ann.do({ type: 'decline', kind: 'draw', side: 'fox' }).send())).toBe('newer');
  expect(bob.saved.offer).toEqual({ kind: 'draw', by: 'geese', status: 'declined' });
});

test('a withdrawn resignation arrives, and the link that had it does not bring it back', async () => {
  const { ann, bob } = await begun();
  const resignation = ann.do({ type: 'resign', side: 'fox' }).send();
  await bob.open(resignation);
  await bob.open(ann.do({ type: 'takeback' }).send());
  await bob.open(resignation);
  expect(bob.saved.outcome).toBeNull();
  await ann.open(bob.do({ type: 'resign', side: 'geese' }).send());
  expect(ann.saved.outcome?.winner).toBe('fox');
});

test('a third person who opens a finished game has no side in it, even after an earlier link', async () => {
  const { ann, invitation } = await begun();
  const cy = new Device();
  await cy.open(ann.do({ type: 'resign', side: 'fox' }).send());
  await cy.open(invitation);
  expect(cy.saved.players).toEqual({ fox: { kind: 'elsewhere', name: 'Ann' }, geese: { kind: 'elsewhere' } });
});

test('a link that contradicts the stored game changes nothing by itself', async () => {
  const { ann, bob } = await begun();
  expect(await bob.open(ann.do({ type: 'takeback' }, 'd8-e7').send())).toBe('conflict');
  expect(bob.moves).toEqual(['d8-c7']);
});

test('a game begun in the first release goes on as one game, while the two ends update in turn', async () => {
  const old = (...moves: string[]) => ({ variant: 'classic', moves });
  const [ann, bob] = [new Device(), new Device()];
  await ann.open(old('d8-c7'));
  await ann.open(old('d8-c7', 'a1-b2'));
  await bob.open(old('d8-c7', 'a1-b2'));
  await bob.open(ann.do('c7-d6').send());
  await ann.open(bob.do('c1-d2').send());
  for (const device of [ann, bob]) expect(device.moves).toEqual(['d8-c7 a1-b2 c7-d6 c1-d2']);
  expect(sides(ann, bob)).toEqual(['fox', 'geese']);
});
