import { spawnSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { cliPath } from './support/bridge.ts';

const solve = (...words) => spawnSync(process.execPath, [cliPath, 'solve', ...words], { encoding: 'utf8' });

test('solve proves one fox against five geese', () => {
  const variant = 'house:board=alquerque,setup=5.5.2f2.5.GGGGG,fox-wins-at=2';
  const { status, stdout, stderr } = solve('--variant', variant, '--json');
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { variant, winner: 'draw', proof: 'solution' }]);
  expect(stderr).toContain('1,000 MB');
});

test('solve says what a proof would take, and gives an estimate in its place', () => {
  const { stdout, stderr } = solve('--variant', 'jeu-de-renard', '--memory', '10', '--games', '1');
  expect(stderr).toMatch(/too many positions|more than --memory allows/);
  expect(stdout).toContain('This is an estimate, from 1 game of');
});

test('solve refuses a bad command line', () => {
  for (const [flag, value, remedy] of [
    ['--variant', 'chess', 'Unknown variant "chess"'],
    ['--memory', 'lots', 'a whole number from 0'],
    ['--games', '0', 'a whole number from 1'],
  ])
    expect(solve(flag, value)).toMatchObject({ status: 2, stderr: expect.stringContaining(remedy) });
});
