import { describe, expect, test, vi } from 'vitest';
import { defineGame } from './define/index.ts';
import {
  describeTurn,
  Game,
  generate,
  lastMoveDetail,
  livePosition,
  MoveList,
  makeMove,
  moveDetails,
  parseShape,
} from './index.ts';
import { readRecords, writeRecord } from './records/index.ts';
import { endlessChains } from './testing/index.ts';

const thicket = '3G3/2GGG2/1GfG1G1/GGGGGGG/1G1G1G1/2GGG2/3G3 f';

describe('among a third of a million chains', () => {
  const start = () => new Game('renard:jumps=multi', { position: thicket });
  const all = start().moves();

  test('the public list is whole, and sorted', () => {
    expect(all).toHaveLength(319_313);
    expect(all.every((move, index) => index === 0 || all[index - 1] < move)).toBe(true);
  });

  test('a search is given a short list, with every first jump, and is told so', () => {
    const position = livePosition(start());
    const list = new MoveList();
    generate(position, list);
    const texts = list.toArray().map((move) => makeMove(move, position));
    const firstLegs = (moves) => new Set(moves.map((move) => move.slice(0, 5)));
    expect(list.partial).toBe(true);
    expect(new Set(texts).size).toBe(texts.length);
    expect(texts.length).toBeLessThan(1100);
    expect(firstLegs(texts)).toEqual(firstLegs(all));
  });

  test('a chain that is not on that list can be entered jump by jump, played and taken back', () => {
    const game = start();
    const chain = all.findLast((move) => move.length > 45);
    const { path } = parseShape(chain);
    expect(moveDetails(game).map(({ text }) => text)).not.toContain(chain);
    for (let length = 1; length < path.length; length++) {
      const offered = moveDetails(game, path.slice(0, length));
      expect(offered.some(({ text }) => text.startsWith(chain.slice(0, 3 * length + 2)))).toBe(true);
    }
    expect(moveDetails(game, path).map(({ text }) => text)).toContain(chain);
    game.play(chain);
    expect(lastMoveDetail(game).captures).toHaveLength(path.length - 1);
    expect(game.pieces()).toHaveLength(start().pieces().length - (path.length - 1));
    expect(readRecords(writeRecord(game)).records[0].moves).toEqual([chain]);
    game.undo();
    expect(game.position).toBe(thicket);
  });
});

test('more chains than can be listed are refused, and the game can still be played', () => {
  const game = new Game(defineGame(endlessChains).id);
  expect(() => game.moves()).toThrow('more than 5,000,000 chains of jumps');
  game.play(moveDetails(game).findLast(({ kind }) => kind === 'capture').text);
  expect(game.moves().length).toBeGreaterThan(0);
});

test('no query writes to a position, even to restore it', () => {
  const game = new Game('asalto', { position: '2f4/7/GGGG3/7/GGfG1GG/4G2/2GG3 g', moves: ['c1-c2'] });
  const position = livePosition(game);
  const { cells } = position;
  const written = vi.fn(() => true);
  position.cells = new Proxy(cells, {
    get: (_, key) => cells[key]?.bind?.(cells) ?? cells[key],
    set: written,
  });
  Object.freeze(position);
  expect(game.moves().some((move) => move.length > 5)).toBe(true);
  for (const query of [moveDetails, lastMoveDetail, describeTurn]) query(game);
  game.inspect(game.moves()[0]);
  expect(() => game.play('c3xe3')).toThrow('must go on jumping');
  expect(written).not.toHaveBeenCalled();
});
