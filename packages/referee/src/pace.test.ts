// A script or a robot may shorten the settle time, and play far quicker than any hand.
import { Game, livePosition, pick, seededRandom } from '@fox-geese/rules';
import { SimulatedClock } from '@fox-geese/sensors/testing';
import { expect, it } from 'vitest';
import { cellOf, orientationsOf } from './sensing/orientation.ts';
import { Session } from './session.ts';
import type { SourceListener } from './source.ts';

const paces = [2, 40, 120, 230];
const cases = ['classic', 'renard'].flatMap((variant) => paces.map((paceMs) => ({ variant, paceMs })));

it.each(cases)('records each move of $variant at once, at $paceMs ms a move', ({ variant, paceMs }) => {
  const board = { driver: 'open', name: 'Robot', columns: 8, rows: 8, identity: 'none', scanMs: 50 };
  const [clock, game, random] = [new SimulatedClock(), new Game(variant), seededRandom(paceMs)];
  let source: SourceListener;
  const session = new Session({
    clock,
    variant,
    settleMs: paceMs / 2,
    connect(listener) {
      source = listener;
      return { stop: async () => {} };
    },
    storage: { save() {}, archive() {}, finished: () => [] },
    engine: {},
  });
  const points = livePosition(game).variant.board;
  const [orientation] = orientationsOf(points, board);
  function show(forMs) {
    const occupied = new Array(64).fill(false);
    for (const square of points.squares)
      occupied[cellOf(orientation, square)] = livePosition(game).cells[square] > 0;
    source.reading({ occupied });
    clock.advance(forMs);
  }
  source.state({ status: 'connected', board });
  show(2000);
  while (!game.result && game.history.length < 30) {
    game.play(pick(game.moves(), random));
    show(paceMs);
    expect([session.view.match.moves, session.view.question]).toEqual([game.history, null]);
  }
});
