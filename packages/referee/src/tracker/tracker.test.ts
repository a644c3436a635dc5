// The model by itself: touches in, likely games out.
import { Game, livePosition, parseSquare, pick, seededRandom } from '@fox-geese/rules';
import { expect, it } from 'vitest';
import { TableLayout } from '../sensing/layout.ts';
import { cellOf, orientationsOf } from '../sensing/orientation.ts';
import { Scenario } from '../testing/scenario.ts';
import { Line } from './line.ts';
import { startTracker, track, verdictOf } from './tracker.ts';

const board = { driver: 'open', columns: 8, rows: 8, scanMs: 100 };

/** The games that a tape such as `-d8@0 +c7@300` may show, on a board that senses occupancy alone. */
function read(game: Game, tape: string): string[] {
  const position = livePosition(game);
  const [orientation] = orientationsOf(position.variant.board, board);
  const layout = new TableLayout(position.variant.board, board, orientation);
  const labels = new Array(64).fill(null);
  for (const square of position.variant.board.squares)
    if (position.cells[square]) labels[cellOf(orientation, square)] = '';
  const look = (at) => layout.look({ board, labels: [...labels], at, touches: [] }, position);
  const { variant, position: start, moves } = game.toJSON();
  const before = startTracker(Line.begin(variant, start).withMoves(moves), look(0));
  const touches = tape.split(' ').map((word) => {
    const [name, at] = word.slice(1).split('@');
    const touch = {
      square: parseSquare(name),
      filled: word[0] === '+',
      label: '',
      at: Number(at),
      stoodMs: Infinity,
    };
    labels[cellOf(orientation, touch.square)] = touch.filled ? '' : null;
    return touch;
  });
  const { at } = touches.at(-1);
  const verdict = verdictOf(track(before, look(at), touches, at + 250), before.beam[0].line);
  return verdict?.games.map(({ line }) => line.moves.slice(moves.length).join(' ')) ?? [];
}

it.each([
  ['a slide that pauses', '-d4@0 +e5@200 -e5@1500 +d5@1700', 'd4-d5'],
  ['a change of mind', '-d4@0 +e5@200 -e5@2000 +d4@2300', ''],
  ['a reply that lands first', '-d4@0 -a3@500 +a4@600 +d5@700', 'd4-d5 a3-a4'],
  [
    'moves there and back',
    '-d4@0 +d5@300 -a3@900 +a4@1200 -d5@1800 +d4@2100 -a4@2700 +a3@3000',
    'd4-d5 a3-a4 d5-d4 a4-a3',
  ],
  ['a run of twelve moves', null, 'd4-d5 a3-a4 d5-d6 a4-a5 d6-d7 b3-b4 d7-e7 b4-b5 e7-e6 g3-g4 e6-d6 g4-g5'],
])('has one reading of %s', (_, tape, moves) => {
  const tidily = moves
    .split(' ')
    .map((move, ply) => `-${move.slice(0, 2)}@${400 * ply} +${move.slice(3)}@${400 * ply + 200}`);
  expect(read(new Game('cross'), tape ?? tidily.join(' '))).toEqual([moves]);
});

it('keeps other moves that reach the same position as rivals', () => {
  const games = read(new Game('cross'), '-d4@0 -a3@0 +d5@100 +a4@100 -d5@1500 +d4@1900 -a4@3000 +a3@3400');
  expect(games.toSorted()).toEqual(['', 'd4-d5 a3-a4 d5-d4 a4-a3']);
});

it.each([
  ['alone', '-d4@0 +c5@500 -c5@2500 +d5@3000'],
  ['with another piece', '-d4@0 -c3@400 +c4@500 +d6@500 -d6@2500 +d5@3000 -c4@4500 +c3@5000'],
])('reads one move where a piece is knocked over as it lands, %s', (_, tape) => {
  expect(read(new Game('cross'), tape)[0]).toBe('d4-d5');
});

it('keeps a move made just as three pieces are knocked over, and they are put back in exchange', () => {
  const knock = '+b2@600 -c2@600 -d3@600 -e2@600 +b3@700 +d3@3200 +c2@6800 -b3@10100 +e2@10300';
  const slide = '-b2@12000 +a3@12100 -a3@14900 +a2@15400';
  const position = '2f2/5/3GG/G1GGG/GGGGG g';
  const games = read(new Game('catch-the-hare', { position }), `-a2@0 ${knock} -c5@10900 +d5@11200 ${slide}`);
  expect(games).toContain('a2-b2 c5-d5 b2-a2');
});

it('supposes a placement that was captured before any sensor saw it', () => {
  expect(read(new Game('bagh-chal'), '-a1@0 +c1@400 +e3@1500')).toContain('@b1 a1xc1 @e3');
});

it("supposes that the reply landed on a victim's square before any sensor saw that empty", () => {
  const game = new Game('cross', { moves: ['d4-d5', 'c3-c4', 'd5-c5', 'b3-b4'] });
  expect(read(game, '-c5@0 +c3@600 -b4@1200 -c3@3000 +d4@3300')).toContain('c5xc3 b4-c4 c3-d4');
});

it('lets go of other moves to the same position once they are ruled out, so a long game costs no more', async () => {
  const scene = await Scenario.ready({ model: 'open', variant: 'adugo' });
  scene.play('c3-b4 d2-c3 b4-a4 d3-d4 a4-a5 d4-d3 a5-b4 d3-d4 b4-a4 d4-d3 a4-b4 d3-d4 b4-a4 d4-d3');
  scene.play('a4-a5 d3-d4 a5-b5 d4-d5 b5-b4 e3-e4 b4-a4 e4-e5');
  const { line, tracker } = scene.table;
  expect(line.depth).toBe(22);
  for (const one of tracker.beam) expect(one.line.at(18).key).toBe(line.at(18).key);
});

it('starts from any position', () => {
  const { position } = new Game('classic', { moves: ['d8-c7', 'a1-b2', 'c7-d6'] });
  expect(read(new Game('classic', { position }), '-b2@0 +c3@300')).toEqual(['b2-c3']);
});

it.each(['schapendief', 'cross', 'bagh-chal'])(
  'finds every line of %s again, in whatever order they are asked for',
  (variant) => {
    const random = seededRandom(7);
    const game = new Game(variant);
    const stages = [];
    let line = Line.begin(variant);
    for (let step = 0; step < 300; step++) {
      if (game.result || random() < 0.2) while (game.undo() === 'pass');
      else game.play(pick(game.moves(), random));
      while (game.moves()[0] === 'pass') game.play('pass');
      line = line.withMoves(game.history);
      stages.push({ line, moves: game.history, position: game.position });
      const earlier = pick(stages, random);
      expect([earlier.line.moves, earlier.line.game.position]).toEqual([earlier.moves, earlier.position]);
    }
    expect(new Set(stages.map(({ line }) => line.key)).size).toBe(
      new Set(stages.map(({ moves }) => String(moves))).size,
    );
  },
);
