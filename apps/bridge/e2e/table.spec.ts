import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRecords } from '@fox-geese/rules/records';
import { foxWins } from './support/board.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'block' });

test('a game on a DGT board is seen in the browser, with an illegal move and its correction', async ({
  room,
  page,
}) => {
  const bridge = room.bridge(['--board', 'dgt']);
  await page.goto((await bridge.next('listening')).url);
  const headline = page.getByRole('heading', { level: 1 });
  const fault = page.locator('.table-fault');
  const square = (name) => page.locator(`fox-geese-board [data-square=${name}]`);

  const board = room.board('dgt');
  await page.getByRole('button', { name: 'Open the table' }).click();
  await expect(page.locator('.table-connection')).toContainText('DGT e-Board');
  await expect(headline).toHaveText('Fox to move');

  for (const [ply, move] of foxWins.entries()) {
    if (ply === 3) {
      board.move('b2-a1');
      await expect(fault).toContainText(/a goose cannot move backward/i);
      await expect(fault).toContainText('b2');
      await expect(fault).toContainText('a1');
      expect(await bridge.next('mismatch')).toMatchObject({ fill: ['b2'], clear: ['a1'] });
      board.move('a1-b2');
      await expect(fault).toBeHidden();
    }
    board.move(move);
    const to = move.slice(-2);
    await expect(page.locator('.table-last')).toContainText(to);
    await expect(square(to)).toHaveAttribute('aria-label', ply % 2 ? /goose/ : /fox/);
  }

  await expect(headline).toHaveText('Fox wins');
  expect(await bridge.next('result')).toMatchObject({ winner: 'fox' });
  expect(bridge.moves).toEqual(foxWins);
  const [file] = readdirSync(join(room.data, 'games'));
  expect(readRecords(readFileSync(join(room.data, 'games', file))).records[0].moves).toEqual(foxWins);
  await page.evaluate("location.hash = '#/library'");
  await expect(page.getByRole('main')).toContainText(/Sensor board/i);
  expect(await bridge.stop()).toBe(0);
});
