import { Game, livePosition, parseSquare } from '@fox-geese/rules';
import { expect, it, vi } from 'vitest';
import { cellOf, orientationsOf } from '../sensing/orientation.ts';
import { newTable, reduce } from './table.ts';

const board = { driver: 'open', columns: 8, rows: 8, identity: 'none', scanMs: 50 };
const [orientation] = orientationsOf(livePosition(new Game()).variant.board, board);
const cellAt = (name) => cellOf(orientation, parseSquare(name));

function settled(fox: string, at: number, from?: string) {
  const taken = ['a1', 'c1', 'e1', 'g1', fox].map(cellAt);
  const labels = Array.from({ length: 64 }, (_, cell) => (taken.includes(cell) ? '' : null));
  const touch = (name, filled) => ({ cell: cellAt(name), filled, label: '', at, stoodMs: Infinity });
  return {
    type: 'settled',
    settled: { board, labels, at, touches: from ? [touch(from, false), touch(fox, true)] : [] },
  };
}

it('leaves the table that it was given as it was, so that one can go on from it in another way', () => {
  const connected = reduce(newTable('classic', 0, 0), { type: 'board', board }, 0).table;
  const ready = Object.freeze(reduce(connected, settled('d8', 100), 350).table);
  const play = (to) => reduce(ready, settled(to, 2000, 'd8'), 2250);
  const [first, other, again] = ['c7', 'e7', 'c7'].map(play);
  expect([first, other, again].map(({ table }) => table.match.moves)).toEqual([
    ['d8-c7'],
    ['d8-e7'],
    ['d8-c7'],
  ]);
  expect(again.events).toEqual(first.events);
  const refused = reduce(
    first.table,
    { type: 'order', order: { type: 'move', move: 'a1-a2', plies: 1 } },
    3000,
  );
  expect(refused.table).toBe(first.table);
  expect(refused.refusal?.message).toMatch(/light square/);
});

it('dates and names a game by the time that it is given, whatever the time really is', () => {
  const noon = new Date(2031, 4, 6, 12, 0, 7).getTime();
  const begin = (really: string) => {
    vi.setSystemTime(really);
    const order = { type: 'new-game', variant: 'cross', computer: null };
    return reduce(newTable('classic', 0, 35), { type: 'order', order }, noon).table.match.id;
  };
  expect(['2001-01-01', '2040-01-01'].map(begin)).toEqual(['2031-05-06-120007-10', '2031-05-06-120007-10']);
  vi.useRealTimers();
});
