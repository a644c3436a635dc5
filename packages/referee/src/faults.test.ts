// Faults seen on sensor boards in the field, each on every kind of board where it can happen.
import { Game, parseVariant } from '@fox-geese/rules';
import { describe, expect, it } from 'vitest';
import { orientationsOf } from './sensing/orientation.ts';
import { everyKind, Scenario, withoutIdentity } from './testing/scenario.ts';

/** A computer that answers when the test says so. */
function slowComputer() {
  const searches = [];
  const chooseMove = (_game, { signal }) =>
    new Promise<string>((answer) => searches.push({ signal, answer }));
  return { searches, chooseMove };
}
const geeseByComputer = { type: 'computer', computer: { side: 'geese', level: 3 } } as const;

describe.each(everyKind)('on %s', (model) => {
  const hasLeds = model !== 'dgt';

  it('records a slide only where it stops', async () => {
    const scene = await Scenario.ready({ model });
    scene.shift('d8', 'c7', 150);
    scene.shift('c7', 'd8', 100);
    scene.shift('d8', 'e7');
    expect(scene.story).toEqual(['move d8-e7']);
  });

  it("replaces a move on which a slide paused, and withdraws the computer's reply", async () => {
    const { searches, chooseMove } = slowComputer();
    const scene = await Scenario.ready({ model, chooseMove });
    scene.command(geeseByComputer);
    scene.shift('d8', 'c7', 1000);
    searches[0].answer('c1-d2');
    await scene.clock.run(1000);
    expect(scene.view.computerMove).toBe('c1-d2');
    scene.shift('c7', 'd8', 100);
    scene.shift('d8', 'e7');
    expect(scene.story).toEqual(['move d8-c7', 'computer c1-d2', 'takeback d8-c7', 'move d8-e7']);
    expect(scene.view).toMatchObject({ computerMove: null, thinking: true });
  });

  it('does not replace a move once it has been answered', async () => {
    const scene = await Scenario.ready({ model });
    scene.play('d8-e7 e7-c7 c1-d2');
    scene.shift('c7', 'e7', 3000);
    expect(scene.moves).toEqual(['d8-c7', 'c1-d2']);
    expect(scene.view.mismatch?.reason).toBe('The fox cannot move sideways.');
  });

  it('keeps a jump open to extension', async () => {
    const scene = await Scenario.ready({ model, variant: 'cross' });
    scene.play('d4-d5 c3-c4 d5-d6 e3-e4 d6-c5 g3-g4 c5xc3');
    scene.wait(3000);
    scene.play('c3xe3');
    expect(scene.story.slice(-3)).toEqual(['move c5xc3', 'takeback c5xc3', 'move c5xc3xe3']);
  });

  it('takes an arrival before the departure as one move', async () => {
    const scene = await Scenario.ready({ model });
    scene.put('c7', scene.board.pieces[scene.cell('d8')]);
    scene.wait(200);
    scene.lift('d8');
    scene.wait(5000);
    expect(scene.story).toEqual(['move d8-c7']);
  });

  it('reads two overlapping moves in turn', async () => {
    const scene = await Scenario.ready({ model });
    const fox = scene.lift('d8');
    scene.wait(60);
    const goose = scene.lift('c1');
    scene.wait(60);
    scene.put('c7', fox);
    scene.wait(60);
    scene.put('d2', goose);
    scene.wait();
    expect(scene.story).toEqual(['move d8-c7', 'move c1-d2']);
  });

  it('takes back a move that is undone while the computer thinks', async () => {
    const { searches, chooseMove } = slowComputer();
    const scene = await Scenario.ready({ model, chooseMove });
    scene.command(geeseByComputer);
    scene.play('d8-c7 c7-d8');
    expect(searches.map(({ signal }) => signal.aborted)).toEqual([true]);
    searches[0].answer('c1-d2');
    await scene.clock.run(100);
    expect(scene.story).toEqual(['move d8-c7', 'takeback d8-c7']);
    expect(scene.view).toMatchObject({ thinking: false, computerMove: null, position: new Game().position });
  });

  it('records a legal retreat as a move', async () => {
    const scene = await Scenario.ready({ model });
    scene.play('d8-c7 c1-d2 c7-d8');
    expect(scene.story).toEqual(['move d8-c7', 'move c1-d2', 'move c7-d8']);
  });

  it('names and lights the squares after a spill, and resumes with geese exchanged', async () => {
    const scene = await Scenario.ready({ model });
    scene.play('d8-c7 c1-d2 c7-d6 g1-f2');
    scene.events = [];
    const [first, second, third] = ['a1', 'd2', 'e1'].map((square) => scene.lift(square));
    scene.put('b3', first);
    scene.wait(1000);
    expect(scene.view.mismatch).toBeNull();
    scene.wait(3000);
    expect(scene.events).toMatchObject([{ type: 'mismatch', fill: ['a1', 'e1', 'd2'], clear: ['b3'] }]);
    expect(scene.lights('a1 e1 d2 b3')).toBe(hasLeds);
    scene.shift('b3', 'a1', 2000);
    scene.put('e1', second);
    scene.wait(2000);
    scene.put('d2', third);
    scene.wait(2000);
    expect(scene.story).toEqual(['mismatch', 'mismatch', 'mismatch', 'ready']);
    expect(scene.board.lit).toEqual([]);
    scene.play('d6-e5');
    expect(scene.moves).toHaveLength(5);
  });

  it('freezes a finished record, and offers a new game at the opening position', async () => {
    const scene = await Scenario.ready({ model });
    scene.play('d8-c7');
    scene.command({ type: 'resign', side: 'geese' });
    const records = [...scene.records];
    scene.play('c1-d2 d2-c1');
    scene.wait(5000);
    expect(scene.story).toEqual(['move d8-c7', 'result']);
    scene.shift('c7', 'd8');
    expect(scene.view).toMatchObject({ phase: 'playing', game: { moves: [] }, outcome: null });
    scene.play('d8-e7');
    expect([...scene.records]).toEqual(records);
    expect(records[0][1]).toContain('1. d8-c7 0-1');
  });

  it('reads one move through bounce, and is not held up by a flickering square', async () => {
    const scene = await Scenario.ready({ model });
    const fox = scene.lift('d8');
    for (const piece of [fox, null, fox, null, fox]) {
      scene.put('c7', piece);
      scene.wait(20);
    }
    scene.wait();
    const frameMs = { dgt: 220, certabo: 240, sentio: 100 }[model] ?? 41;
    for (let second = 0; second < 8; second++) {
      scene.clock.after(second * 1000, () => {
        const goose = scene.lift('g1');
        scene.clock.after(frameMs, () => scene.put('g1', goose));
      });
    }
    scene.wait(4000);
    scene.play('c1-d2');
    expect(scene.story).toEqual(['move d8-c7', 'move c1-d2']);
    expect(scene.view.advice).toEqual([
      'The reading of g1 keeps flickering. Centre the piece on its square.',
    ]);
    scene.wait(15_000);
    expect(scene.view.advice).toEqual([]);
  });

  it.each([
    ['reads a board that is turned half round', 'h8 f8 d8 b8', 'e1', 'f2'],
    ['reads a board that is turned a quarter', 'a8 a6 a4 a2', 'h5', 'g6'],
    ['reads a board that is turned a quarter and kept to the dark squares', 'a1 a3 a5 a7', 'h4', 'g3'],
  ])('%s', async (_, geese, fox, to) => {
    const scene = new Scenario({ model });
    for (const square of geese.split(' ')) scene.put(square, 'G');
    scene.put(fox, 'f');
    await scene.connect();
    scene.wait(2000);
    const piece = scene.lift(fox);
    scene.wait(2000);
    expect(scene.view.lifted).toEqual({ square: 'd8', targets: ['c7', 'e7'] });
    expect(scene.lights(to)).toBe(hasLeds);
    scene.put(to, piece);
    scene.wait();
    expect(scene.moves).toEqual(['d8-c7']);
  });

  it('resumes a saved game, with its orientation and its pieces', async () => {
    const scene = new Scenario({ model });
    scene.orientation = orientationsOf(parseVariant('classic').board, scene.board)[6];
    await scene.setUp();
    scene.play('d8-c7 c1-d2 c7-d6 g1-f2 d6-e5 a1-b2');
    await scene.restart();
    scene.wait();
    scene.play('e5-d4');
    expect(scene.story).toEqual(['connected', 'ready', 'move e5-d4']);
    expect(scene.moves).toHaveLength(7);
  });

  it('never reads silence as an empty board', async () => {
    const scene = await Scenario.ready({ model });
    scene.play('d8-c7');
    scene.board.frozen = true;
    await scene.clock.run(15_000);
    expect(scene.story).toEqual(['move d8-c7', 'disconnected']);
    expect(scene.view).toMatchObject({
      board: null,
      mismatch: null,
      advice: [expect.stringContaining('stopped answering')],
    });
  });

  it.each(['d8-c7', 'd8-c7 c1-d2', 'd8-c7 c1-d2 c7-b6'])(
    'catches up with %s, played unplugged',
    async (moves) => {
      const scene = await Scenario.ready({ model });
      scene.device.unplug();
      await scene.clock.run(1000);
      scene.play(moves);
      scene.device.plug('elsewhere');
      await scene.connect();
      scene.wait();
      expect(scene.story).toEqual([
        'disconnected',
        'connected',
        ...moves.split(' ').map((move) => `move ${move}`),
        'ready',
      ]);
    },
  );
});

it.each(withoutIdentity)(
  'records nothing from a ghosting matrix, and suggests the diodes, on %s',
  async (model) => {
    const scene = await Scenario.ready({ model });
    await scene.resume(
      new Game('classic', { moves: 'd8-c7 g1-h2 c7-d6 h2-g3 d6-e5 g3-h4 e5-d4 h4-g5'.split(' ') }),
    );
    scene.put('c3', scene.lift('d4'));
    for (const ghost of ['a3', 'e3']) scene.put(ghost, 'G');
    scene.wait(4000);
    expect(scene.story).toEqual(['mismatch']);
    expect(scene.view.mismatch?.reason).toContain('diode');
  },
);

it('does not blame the diodes for a stray piece that completes just one of several rectangles', async () => {
  const scene = await Scenario.ready({ model: 'open' });
  scene.put('a3', 'G');
  scene.put('c3', 'G');
  scene.wait(4000);
  expect(scene.view.mismatch?.reason).toBe('There are too many pieces.');
});

it('learns exactly five tags through RFID noise, and never sees the fox as lifted', async () => {
  const scene = new Scenario({ model: 'certabo' });
  scene.board.strayTags = 10;
  await scene.setUp();
  const lifted = [];
  scene.session.attach((message) => message.type === 'view' && lifted.push(message.view.lifted));
  const fox = scene.lift('d8');
  scene.put('d8', { kind: 'k', tag: 999 });
  scene.wait(240);
  scene.put('d8', fox);
  scene.wait(20_000);
  expect(lifted).toEqual([null]);
  scene.play('d8-c7');
  expect(scene.story.slice(-2)).toEqual(['ready', 'move d8-c7']);
  expect(
    JSON.parse(scene.saved)
      .layout.roles.map(([, piece]) => piece)
      .sort()
      .join(''),
  ).toBe('GGGGf');
});

it('remembers where a new RFID piece was glimpsed before its tag was known', async () => {
  const scene = await Scenario.ready({ model: 'certabo', variant: 'jeu-de-renard' });
  const fox = scene.newPiece('f');
  scene.put('e5', fox);
  scene.wait(240);
  scene.lift('e5');
  scene.shift('a3', 'b4', 700);
  scene.put('d6', fox);
  scene.wait(4000);
  const likeliest = scene.view.question?.choices[0].moves ?? scene.moves;
  expect(likeliest).toEqual(['@e5', 'a3-b4', 'e5-d6']);
});

it('finds the cross in each corner of a chessboard, turned each way', async () => {
  const scene = await Scenario.ready({ model: 'open', variant: 'renard' });
  const turns = orientationsOf(parseVariant('renard').board, scene.board).slice(0, 16);
  for (const orientation of turns) {
    scene.orientation = orientation;
    await scene.setUp();
    scene.play('d4-c5');
    expect(scene.moves).toEqual(['d4-c5']);
    scene.command({ type: 'new-game', variant: 'renard', computer: null });
  }
});

it("shows the computer's move on the screen alone, on a plain DGT board", async () => {
  const scene = await Scenario.ready({ model: 'dgt', chooseMove: async () => 'c1-d2' });
  const written = [];
  scene.device.onWrite = (bytes) => written.push(...bytes);
  scene.command(geeseByComputer);
  scene.play('d8-c7');
  await scene.clock.run(3000);
  expect(scene.view.computerMove).toBe('c1-d2');
  expect(written).not.toContain(0x60);
});
