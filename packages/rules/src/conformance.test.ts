import { conformanceGames, conformanceRows } from '@fox-geese/testkit/conformance';
import { expect, test } from 'vitest';
import { Game, livePosition } from './index.ts';
import { countSequences } from './testing/index.ts';

test.each(conformanceRows('perft.tsv'))(
  '%s has the stated start and move counts',
  (variant, start, text) => {
    const game = new Game(variant);
    expect(game.position).toBe(start);
    const expected = text.split(' ').map(Number);
    expect(countSequences(livePosition(game), expected.length)).toEqual(expected);
  },
  60_000,
);

test.each(conformanceGames())(
  '$variant: $winner by $ending',
  ({ variant, plies, winner, ending, position }) => {
    const game = new Game(variant);
    for (const [legal, move] of plies) {
      expect(game.moves()).toEqual(legal.split(' ').sort());
      game.play(move);
    }
    expect(game.result).toEqual({ winner, reason: ending });
    expect(game.moves()).toEqual([]);
    expect(game.position.split(' ').slice(0, 2).join(' ')).toBe(position);
  },
);
