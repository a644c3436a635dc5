// @vitest-environment happy-dom
import { moversOf } from '@fox-geese/match';
import { copyGame, Game, pick, seededRandom, variants } from '@fox-geese/rules';
import { expect, test } from 'vitest';
import { progressOf } from './cards.ts';

test.each(variants.map(({ id }) => id))(
  'a card of %s tells the turn and the moves as a replay does',
  (id) => {
    const random = seededRandom(1);
    const game = new Game(id);
    for (let ply = 0; ply < 60 && !game.result; ply++) {
      const movers = moversOf(game.toJSON());
      const count = movers.filter((side, index) => side === movers[0] && movers[index - 1] !== side).length;
      expect(progressOf(copyGame(game, 0), game.toJSON())).toEqual({ turn: game.turn, count });
      game.play(pick(game.moves(), random));
    }
  },
);
