import { Game, headings, moveDetails } from '@fox-geese/rules';
import { defineGame } from '@fox-geese/rules/define';
import { describe, expect, it } from 'vitest';
import { analyse } from '../analyse.ts';
import { chooseMove } from '../choose-move.ts';
import { levelNumbers } from '../levels.ts';
import { coach } from '../puzzles/coach.ts';

describe('where one jump begins hundreds of chains', () => {
  const { id } = defineGame({
    id: 'thicket',
    name: 'Thicket',
    board: { kind: 'grid', files: 7, ranks: 7 },
    zones: { home: 'g7' },
    pieces: {
      f: { name: 'fox', moves: headings, jumps: headings, chains: true },
      G: { name: 'hen', moves: headings },
    },
    setup: '1G5/1G1GGG1/5G1/G4G1/1G1G1G1/G2G1GG/f6',
    first: 'fox',
    goals: [{ kind: 'reach', piece: 'f', zone: 'home' }],
  });
  const start = () => new Game(id);
  const wins = start()
    .moves()
    .filter((move) => move.endsWith('g7'));

  it('judges every one of them', async () => {
    const { moves, partial, warning, lines } = await analyse(start(), { nodes: 5000, lines: 1 });
    expect(moves.map(({ move }) => move).sort()).toEqual(start().moves());
    expect([partial, warning]).toEqual([undefined, undefined]);
    expect(wins).toContain(lines[0].moves[0]);
  });

  it('plays and proves a win that the short list leaves out', async () => {
    expect(moveDetails(start()).filter(({ text }) => wins.includes(text))).toEqual([]);
    for (const level of levelNumbers)
      expect(wins).toContain(await chooseMove(start(), { level, nodes: 100 }));
    expect((await coach.bestWithin(start(), { side: 'fox', plies: 1 })).sort()).toEqual(wins);
  });
});
