import { readFileSync } from 'node:fs';
import { makeCommand } from '@fox-geese/match/table-messages';
import { publicMessage } from '@fox-geese/match/table-public';
import { Game } from '@fox-geese/rules';
import { describe, expect, it } from 'vitest';
import { parseMatch } from './saved-match.ts';
import { Scenario } from './testing/scenario.ts';

const fixture = readFileSync(new URL('../fixtures/match-v1.json', import.meta.url), 'utf8');

async function againstTheComputer(chooseMove = async () => 'c1-d2'): Promise<Scenario> {
  const scene = await Scenario.ready({ model: 'open', chooseMove });
  scene.command({ type: 'computer', computer: { side: 'geese', level: 2 } });
  scene.play('d8-c7');
  await scene.clock.run(1000);
  return scene;
}

describe('against the computer', () => {
  it('shows its move on the screen and the LEDs until it has been made', async () => {
    const scene = await againstTheComputer();
    const goose = scene.lift('c1');
    scene.wait(20_000);
    expect(scene.view).toMatchObject({ computerMove: 'c1-d2', mismatch: null, game: { moves: ['d8-c7'] } });
    expect(scene.lights('c1 d2')).toBe(true);
    scene.put('d2', goose);
    scene.wait();
    expect(scene.view).toMatchObject({ computerMove: null, game: { moves: ['d8-c7', 'c1-d2'] } });
    expect(scene.board.lit).toEqual([]);
  });

  it('keeps its move back while the game is in question', async () => {
    const scene = await againstTheComputer();
    await scene.restart(() => scene.shift('c7', 'd8'));
    scene.wait(4000);
    expect([scene.choices, scene.view.computerMove]).toEqual([['Take back d8-c7', 'No'], null]);
    scene.answer('No');
    scene.shift('d8', 'c7');
    expect([scene.view.computerMove, scene.lights('c1 d2')]).toEqual(['c1-d2', true]);
  });

  it('refuses another move in its place', async () => {
    const scene = await againstTheComputer();
    scene.shift('c1', 'b2', 3000);
    expect(scene.events.at(-1)).toMatchObject({
      type: 'mismatch',
      code: 'referee.computersMove',
      fill: ['d2'],
      clear: ['b2'],
      reason: "The computer's move is: Goose from c1 to d2.",
    });
  });

  it("takes back to the player's turn, and reads nothing until the pieces follow", async () => {
    const scene = await againstTheComputer();
    scene.play('c1-d2');
    expect(scene.command({ type: 'takeback', plies: 2 })).toBeUndefined();
    expect(scene.command({ type: 'takeback', plies: 2 })).toMatch(/moved on/);
    await scene.restart();
    scene.shift('d2', 'c1');
    expect(scene.view).toMatchObject({ phase: 'setup', game: { moves: [] }, mismatch: { clear: ['c7'] } });
    scene.play('c7-d8 d8-e7');
    expect(scene.moves).toEqual(['d8-e7']);
  });

  it('says so when the search fails, and tries again when asked', async () => {
    const answers = ['h1-h2', 'c1-d2'];
    const scene = await againstTheComputer(async () => answers.shift());
    expect(scene.view).toMatchObject({
      thinking: false,
      advice: [expect.stringContaining('could not choose a move (h1-h2')],
    });
    scene.command({ type: 'computer', computer: { side: 'geese', level: 2 } });
    await scene.clock.run(0);
    expect(scene.view).toMatchObject({ computerMove: 'c1-d2', advice: [] });
  });
});

describe('storage', () => {
  it('opens a version 1 match, and goes on with it', async () => {
    const scene = new Scenario({ model: 'dgt' });
    await scene.restart(() => {
      scene.saved = fixture;
    });
    await scene.setUp(new Game('classic', JSON.parse(fixture)));
    expect(scene.view).toMatchObject({ phase: 'playing', computerMove: 'e1-f2', mismatch: null });
    scene.play('e1-f2');
    expect(JSON.parse(scene.saved)).toMatchObject({ layout: JSON.parse(fixture).seat, moves: { length: 4 } });
  });

  it.each([2, 3])('opens a version %i match, and writes it back whole', async (version) => {
    const text = readFileSync(new URL(`../fixtures/match-v${version}.json`, import.meta.url), 'utf8');
    const scene = new Scenario({ model: 'open' });
    await scene.restart(() => {
      scene.saved = text;
    });
    const { seat, ...stored } = JSON.parse(text);
    const whole = { layout: seat, paused: false, ...stored, version: 3 };
    const { port, savedAt, ...kept } = whole;
    expect(parseMatch(JSON.parse(text))).toEqual(whole);
    expect(JSON.parse(scene.saved)).toMatchObject({ ...kept, port: { driver: 'open' } });
  });

  it.each([
    [{ version: 4 }, /newer version/],
    [{ id: '../escape' }, /damaged, at "id"/],
    [{ moves: ['d8-d7'] }, /damaged\. d8-d7/],
    [{ variant: 'chess' }, /Unknown variant/],
  ])('refuses a match with %j', (damage, message) => {
    expect(() => parseMatch({ ...JSON.parse(fixture), ...damage })).toThrow(message);
  });

  it('keeps the moves of a match whose other parts are damaged', () => {
    expect(parseMatch({ ...JSON.parse(fixture), seat: 7, port: [] })).toMatchObject({
      layout: null,
      port: null,
      moves: { length: 3 },
    });
  });

  it('has stored a move before any screen hears of it', async () => {
    const scene = await Scenario.ready({ model: 'open' });
    const pairs = [];
    scene.session.attach(({ view }) => pairs.push([view.match.moves, JSON.parse(scene.saved).moves]));
    scene.play('d8-c7');
    expect(pairs).toEqual([
      [[], []],
      [['d8-c7'], ['d8-c7']],
    ]);
  });

  it('plays on through a full disk, and writes the record once it can', async () => {
    const scene = await Scenario.ready({ model: 'open' });
    scene.diskError = new Error('no space left');
    scene.play('d8-c7');
    scene.command({ type: 'new-game', variant: 'classic', computer: null });
    expect(scene.view.advice).toMatchObject([expect.stringContaining('no space left')]);
    scene.diskError = undefined;
    scene.play('c7-d8');
    expect(scene.view.advice).toEqual([]);
    expect([...scene.records.values()]).toEqual([expect.stringContaining('1. d8-c7 *')]);
  });

  it('keeps one record of a game that is reopened and ends again', async () => {
    const scene = await Scenario.ready({ model: 'open' });
    scene.play('d8-c7');
    scene.command({ type: 'resign', side: 'fox' });
    scene.command({ type: 'takeback', plies: 1 });
    scene.play('c1-d2');
    scene.command({ type: 'resign', side: 'geese' });
    expect([...scene.records.values()]).toEqual([expect.stringContaining('1. d8-c7 c1-d2 0-1')]);
  });
});

it('begins again after a game that ended in its opening position, once a piece has been lifted', async () => {
  const scene = await Scenario.ready({ model: 'open' });
  scene.command({ type: 'resign', side: 'fox' });
  scene.wait();
  expect(scene.view.phase).toBe('over');
  scene.play('d8-c7 c7-d8');
  expect(scene.story).toEqual(['result', 'ready']);
});

describe('screens', () => {
  it.each([
    ['nonsense', /JSON object/],
    ['null', /JSON object/],
    ['{"v":2,"type":"ping"}', /version 1/],
    ['{"v":1,"type":"explode"}', /"type"/],
    ['{"v":1,"type":"takeback","plies":-1}', /"plies"/],
    ['{"v":1,"type":"takeback","plies":0}', /no move to take back/],
    ['{"v":1,"type":"computer","computer":{"side":"fox","level":7}}', /"computer.level"/],
    ['{"v":1,"type":"new-game","variant":"chess","computer":null}', /Unknown variant "chess"/],
    ['{"v":1,"type":"answer","question":1,"choice":0}', /no longer open/],
    ['{"v":1,"type":"lift","cell":3}', /real board/],
  ])('are told what is wrong with %s, and nothing changes', async (text, message) => {
    const scene = await Scenario.ready({ model: 'open' });
    const received = [];
    scene.session.attach((message) => received.push(publicMessage(message))).receive(text);
    expect(received.slice(1)).toMatchObject([
      {
        v: 1,
        type: 'error',
        message: expect.stringMatching(message),
        code: expect.stringMatching(/^referee\./),
      },
    ]);
  });

  it('get the topics that they ask for, unless they may only watch, and nothing once closed', async () => {
    const scene = await Scenario.ready({ model: 'open' });
    const heard = [false, true].map((readonly) => {
      const types = [];
      const screen = scene.session.attach(({ type }) => types.push(type), { readonly });
      screen.receive(makeCommand({ type: 'watch', topics: ['sensors', 'games'] }));
      return { types, screen };
    });
    scene.play('d8-c7');
    for (const { screen } of heard) screen.close();
    scene.play('c1-d2');
    expect(heard.map(({ types }) => types.join(' '))).toEqual([
      'view sensors games sensors view',
      'view error view',
    ]);
  });
});
