import {
  Game,
  livePosition,
  moveDetails,
  parseVariant,
  pick,
  seededRandom,
  variants,
} from '@fox-geese/rules';
import { leaflets } from '@fox-geese/rules/leaflets';
import { variantIdsOf } from '@fox-geese/rules/records';
import { describe, expect, it } from 'vitest';
import { cellOf, orientationsOf } from '../sensing/orientation.ts';
import { everyKind, Scenario, withIdentity, withoutIdentity } from '../testing/scenario.ts';

/** The first stage of a random game at which `wanted` holds. */
function find(variant: string, wanted: (game: Game) => unknown): Game {
  for (let seed = 0; ; seed++) {
    const [game, random] = [new Game(variant), seededRandom(seed)];
    while (!game.result && !wanted(game)) game.play(pick(game.moves(), random));
    if (!game.result) return game;
  }
}

async function sceneAt(game: Game, model = 'open' as const): Promise<Scenario> {
  const scene = await Scenario.ready({ model, variant: game.variant, columns: 11 });
  await scene.resume(game);
  return scene;
}

describe('setting up', () => {
  it('leads from the pieces that are already there, whichever way they lie', async () => {
    const scene = new Scenario({ model: 'open' });
    for (const square of ['h8', 'f8', 'd8', 'e1', 'a4']) scene.put(square, 'G');
    await scene.connect();
    scene.wait();
    expect(scene.view).toMatchObject({
      phase: 'setup',
      mismatch: { fill: [{ square: 'g1', piece: 'G' }], clear: ['h5'] },
    });
    expect(scene.lights('b8 a4')).toBe(true);
  });

  it.each(withIdentity)('takes five like pieces on %s', async (model) => {
    const scene = new Scenario({ model });
    await scene.setUp(undefined, 'P');
    scene.play('d8-c7 c1-d2');
    expect(scene.moves).toEqual(['d8-c7', 'c1-d2']);
  });

  it('takes a fox that is placed along with the geese', async () => {
    const scene = new Scenario({ model: 'dgt', variant: 'classic:start=free' });
    await scene.setUp(new Game('classic:start=free', { moves: ['@b8'] }));
    const fox = scene.lift('b8');
    scene.wait(1500);
    scene.put('c7', fox);
    scene.wait();
    expect(scene.story.slice(-2)).toEqual(['move @b8', 'move b8-c7']);
  });

  it('asks before it takes a small game to have been turned, where two moves would look the same', async () => {
    const scene = await Scenario.ready({ model: 'open', variant: 'hare-and-hounds' });
    scene.shift('c2', 'b3', 4000);
    expect(scene.choices).toEqual(['b2-b3, c2-b2', 'No']);
    scene.answer('No');
    expect(scene.view).toMatchObject({ question: null, mismatch: null });
    scene.shift('b2', 'c2');
    expect(scene.moves).toEqual(['b2-b3']);
  });

  it('asks before it forgets first moves that leave the opening with two pieces exchanged', async () => {
    const scene = await Scenario.ready({ model: 'revelation', variant: 'hare-and-hounds' });
    for (const move of ['b2-b3', 'c2-b2', 'b3-c2']) {
      const piece = scene.lift(move.slice(0, 2));
      scene.wait(move === 'b2-b3' ? 500 : 60);
      scene.put(move.slice(3), piece);
      scene.wait(150);
    }
    scene.wait(4000);
    expect(scene.view.question?.choices[0].moves ?? scene.moves).toEqual(['b2-b3', 'c2-b2', 'b3-c2']);
  });

  // The referee relies on this. A game that fails it needs a way to say which side is which.
  // Bagh Chal has no forward, so any way will do.
  it.each(
    [...variants.flatMap(variantIdsOf), ...leaflets.map(({ variant }) => variant)].flatMap((id) =>
      [8, 10, 12].map((side) => [id, side]),
    ),
  )('can tell from the opening of %s which way it faces on %i squares a side', (variant, side) => {
    const { cells, variant: rules } = livePosition(new Game(variant));
    const occupied = rules.board.squares.filter((square) => cells[square]);
    const meanings = new Map<string, string>();
    for (const orientation of orientationsOf(rules.board, { columns: side, rows: side })) {
      const layOut = (squares, say) =>
        String(squares.map((square) => `${cellOf(orientation, square)}${say(square)}`).sort());
      const meaning = layOut(
        rules.board.squares,
        (square) => `:${cells[square]}:${variant.startsWith('bagh-chal') ? 0 : rules.board.depth(square)}`,
      );
      const pattern = layOut(occupied, () => '');
      expect(meanings.get(pattern) ?? meaning).toBe(meaning);
      meanings.set(pattern, meaning);
    }
  });

  it('says so when a game is too large for the board', async () => {
    const scene = await Scenario.ready({ model: 'dgt' });
    expect(scene.command({ type: 'new-game', variant: 'polish', computer: null })).toMatch(
      /needs a board of 10×10/,
    );
    expect(parseVariant(scene.view.game.variant).id).toBe('classic');
  });
});

describe.each(everyKind)('an illegal position on %s', (model) => {
  it.each([
    ['classic', 'd8-c7 c1-d2 c7-d6', 'd2', 'c1', 'A goose cannot move backward.'],
    ['classic', 'd8-c7 c1-d2', 'a1', 'b2', 'It is the turn of the fox.'],
    ['classic', 'd8-c7', 'c1', 'c2', 'c2 is a light square, and pieces stay on the dark ones.'],
  ])('in %s after %s, %s to %s', async (variant, moves, from, to, reason) => {
    const scene = await Scenario.ready({ model, variant });
    scene.play(moves);
    scene.events = [];
    scene.shift(from, to, 2000);
    expect(scene.events).toMatchObject([{ type: 'mismatch', fill: [from], clear: [to], reason }]);
    scene.shift(to, from);
    expect(scene.story).toEqual(['mismatch', 'ready']);
    expect(scene.moves).toEqual(moves.split(' '));
  });

  it('asks for a jumped piece to be taken off, and lets it be parked in a corner', async () => {
    const scene = await Scenario.ready({ model, variant: 'cross' });
    scene.play('d4-d5 d3-d4');
    scene.shift('d5', 'd3', 3500);
    expect(scene.view.mismatch).toMatchObject({
      reason: 'Finish the capture: clear d4.',
      fill: [],
      clear: ['d4'],
    });
    scene.shift('d4', 'a7');
    expect(scene.moves.at(-1)).toBe('d5xd3');
  });
});

it('takes a slow slide that is sensed on its new square before it has left the old', async () => {
  const scene = await Scenario.ready({ model: 'open' });
  scene.put('c7', 'f');
  scene.wait(700);
  scene.lift('d8');
  scene.wait();
  expect(scene.story).toEqual(['move d8-c7']);
});

it.each(withIdentity)('notices a fox and a goose exchanged on %s', async (model) => {
  const scene = await Scenario.ready({ model });
  scene.play('d8-c7');
  const fox = scene.lift('c7');
  scene.put('c7', scene.lift('a1'));
  scene.put('a1', fox);
  scene.wait(3500);
  expect(scene.view.mismatch).toMatchObject({
    reason: 'The wrong piece stands on a1 and c7.',
    clear: ['a1', 'c7'],
  });
});

describe('a capture by replacement, from occupancy alone', () => {
  const game = new Game('schapendief', { moves: ['b2-b3'] });

  it('is taken when the swap was seen', async () => {
    const scene = await sceneAt(game);
    const dog = scene.lift('d3');
    scene.wait(3000);
    scene.lift('b3');
    scene.wait(150);
    scene.put('b3', dog);
    scene.wait(2000);
    expect(scene.moves).toEqual(['b2-b3', 'd3xb3']);
  });

  it('is only offered when it was not, and dropped if the piece comes down elsewhere', async () => {
    const scene = await sceneAt(game);
    const dog = scene.lift('d3');
    scene.wait(5000);
    expect(scene.choices).toEqual(['d3xb3', 'No']);
    scene.put('f3', dog);
    scene.wait();
    expect(scene.story).toEqual(['question', 'move d3-f3']);
    expect(scene.view.question).toBeNull();
  });

  it('is borne out when both sides have played on', async () => {
    const scene = await sceneAt(game);
    scene.shift('d3', 'b3', 3000);
    scene.play('a2-a3 e6-d6');
    expect(scene.moves).toEqual(['b2-b3', 'd3xb3', 'a2-a3', 'e6-d6']);
  });
});

describe('a chain of jumps that is one of too many to list', () => {
  const moves =
    `d4-e5 a4-b4 e5-e6 c3-c4 e6-e7 b4-b5 e7-d6 c2-c3 d6-e6 d2-c2 e6-e5 b5-c5 e5-d4 e3-e4 d4-e5 g4-f4
    e5-d6 d3-d4 d6-e7 c5-d5 e7-d7 d5-c5 d7-e7 b3-b4 e7-d6 b4-a4 d6-e5 g5-f5 e5-d6 f5-g5 d6-e6 c5-c6
    e6-e5 d1-d2 e5-f5 f4-g4 f5-e5 f3-e3 e5-d5 a3-b3 d5-e5 e3-f3 e5xe3xc5xc7 d2-d3 c7-d6 c2-d2 d6-c7
    g4-f4 c7-d7 c1-c2 d7-e7 e2-e3 e7-d6 g3-g4 d6-c6 b3-a3 c6-c5 c4-b4 c5-c6 a5-b5 c6-c5 e1-e2 c5-d5
    c3-c4 d5-d4 b5-c5 d4-e4 c5-d5 e4-e5 d5-c5 e5xg3 f3-f4 g3xe5 e3-e4 e5-e6 c5-b5 e6-e5 a3-b3`.split(/\s+/);
  const game = new Game('cross:geese=17', { moves });
  const listed = moveDetails(game).map(({ text }) => text);
  const unlisted = game.moves().filter((move) => !listed.includes(move));

  it.each([unlisted[0], unlisted[30], unlisted[63]])('is recorded like any other: %s', async (chain) => {
    const scene = await sceneAt(game);
    scene.play(chain);
    scene.wait(4000);
    expect(scene.moves).toEqual([...moves, chain]);
    expect(scene.view).toMatchObject({ question: null, mismatch: null });
  });
});

describe('two readings', () => {
  it.each(withoutIdentity)(
    'of moves made at once are asked about, and settled by later play, on %s',
    async (model) => {
      const scene = await Scenario.ready({ model, variant: 'cross' });
      scene.play('d4-d5 c3-c4');
      scene.put('c5', scene.lift('d5'));
      scene.shift('c4', 'd4', 4000);
      expect(scene.choices).toEqual(expect.arrayContaining(['d5-c5, c4-d4', 'd5-d4, c4-c5']));
      expect(scene.moves).toHaveLength(2);
      expect(scene.command({ type: 'resign', side: 'fox' })).toMatch(/Answer the question first/);
      scene.play('c5-c6 a3-a4');
      expect(scene.moves.slice(2)).toEqual(['d5-c5', 'c4-d4', 'c5-c6', 'a3-a4']);
      expect(scene.view.question).toBeNull();
    },
  );

  it('of a chain that comes full circle are told apart by its landings, or else asked about', async () => {
    const circles = (game: Game) =>
      moveDetails(game).filter(({ path }) => path.length > 2 && path[0] === path.at(-1));
    const game = find('cross', (game) => circles(game).length === 2);
    const [one, other] = circles(game);
    const hopping = await sceneAt(game);
    hopping.play(other.text);
    hopping.wait(4000);
    expect(hopping.moves.at(-1)).toBe(other.text);

    const scene = await sceneAt(game);
    const fox = scene.board.lift(scene.cell(one.path[0]));
    for (const square of one.captures) scene.board.lift(scene.cell(square));
    scene.wait(500);
    scene.board.put(scene.cell(one.path[0]), fox);
    scene.wait();
    expect(scene.choices).toEqual(expect.arrayContaining([one.text, other.text]));
  });

  it('of a placed hen that moves sideways are asked about', async () => {
    const game = new Game('renard', {
      moves:
        'd4-d5 c3-c4 d5-d6 c2-c3 d6-d7 c1-c2 d7-e7 d3-d4 e7-d7 d2-d3 d7-e7 d1-d2 e7-d6 c4-c5 d6-d7'.split(
          ' ',
        ),
    });
    const scene = await sceneAt(game);
    scene.put('c1', 'G');
    scene.wait();
    scene.shift('c1', 'd1', 4000);
    expect(scene.choices).toEqual(['c1-d1', '@d1 instead of @c1', 'None of these']);
  });

  it('of two pieces knocked onto legal squares and put back are asked about', async () => {
    const scene = await Scenario.ready({ model: 'dgt', variant: 'cross' });
    scene.put('d5', scene.lift('d4'));
    scene.shift('a3', 'a4');
    scene.play('d5-d4 a4-a3');
    expect(scene.choices?.slice(0, 2).sort()).toEqual(['Take back d4-d5, a3-a4, d5-d4', 'a4-a3']);
  });
});

it('plays a forced pass by itself, and takes a piece that leaves the board only after a wait', async () => {
  const game = find('schapendief', (game) => {
    const exit = game.moves().find((move) => move.endsWith('-out'));
    return exit && !game.position.includes('S');
  });
  const exit = game.moves().find((move) => move.endsWith('-out'));
  const scene = await sceneAt(game);
  scene.lift(exit.slice(0, 2));
  scene.wait(800);
  expect(scene.story).toEqual([]);
  scene.wait(3000);
  expect(scene.story[0]).toBe(`move ${exit}`);

  const forcesPass = (game: Game) =>
    game.moves().find((move) => {
      game.play(move);
      const passes = game.moves()[0] === 'pass';
      game.undo();
      return passes && /-\w\d/.test(move) && game.history.at(-1) !== 'pass';
    });
  const blocked = find('schapendief', forcesPass);
  const passing = await sceneAt(blocked);
  passing.play(forcesPass(blocked));
  expect(passing.story).toEqual([`move ${forcesPass(blocked)}`, 'move pass']);
});

describe('the end of a game', () => {
  const game = new Game('classic', {
    moves: 'd8-c7 a1-b2 c7-b6 g1-h2 b6-a5 h2-g3 a5-b4 g3-h4 b4-c3 h4-g5'.split(' '),
  });

  it('stands when the last piece moves again, unless a player says that it was sliding', async () => {
    const scene = await sceneAt(
      find('classic', (game) => game.turn === 'fox' && game.moves().length > 1 && /1$/.test(game.moves()[0])),
    );
    const [winning, other] = new Game('classic', scene.view.game).moves();
    scene.play(winning);
    scene.shift(winning.slice(3), other.slice(3), 4000);
    expect(scene.story).toEqual([`move ${winning}`, 'result', 'question']);
    scene.answer(`${other} instead of ${winning}`);
    expect(scene.moves.at(-1)).toBe(other);
  });

  it('is offered when the pieces are set up again in mid-game, and a first move accepts', async () => {
    const scene = await sceneAt(game);
    await scene.setUp();
    expect(scene.choices).toEqual(['Start a new game', 'No, go on with this game']);
    scene.play('d8-e7');
    expect(scene.moves).toEqual(['d8-e7']);
    expect([...scene.records.values()]).toEqual([expect.stringContaining('h4-g5 *')]);
  });
});

it('takes back move after move on the board, and two at once', async () => {
  const scene = await Scenario.ready({ model: 'chesslink' });
  scene.play('d8-c7 c1-d2 c7-d6 e1-f2 f2-e1 d6-c7');
  expect(scene.moves).toEqual(['d8-c7', 'c1-d2']);
  scene.put('c1', scene.lift('d2'));
  scene.shift('c7', 'd8');
  expect(scene.moves).toEqual([]);
});

it('only offers to take back a move that was undone while it was not watching', async () => {
  const scene = await Scenario.ready({ model: 'dgt' });
  scene.play('d8-c7');
  await scene.restart(() => scene.shift('c7', 'd8'));
  scene.wait(4000);
  expect(scene.moves).toEqual(['d8-c7']);
  expect(scene.choices).toEqual(['Take back d8-c7', 'No']);
});
