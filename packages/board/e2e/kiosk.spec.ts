import { assign, boardTag, expect, expectPlies, movesOf, part, square, tap, test } from './fixtures.ts';

const button = (board, name) => board.getByRole('button', { name, exact: true });

test('a visitor chooses level and side, and the next one finds the board as the page set it', async ({
  page,
  open,
  events,
}) => {
  await page.clock.install();
  const board = await open(
    boardTag('computer="geese" level="1" controls choices="level side" idle-reset="600"'),
  );
  const [level, side] = ['Level', 'Your side'].map((name) => board.getByRole('combobox', { name }));
  await page.clock.fastForward(700_000);
  expect(await events('idle')).toEqual([]);

  await level.selectOption('0. Gentle');
  await side.selectOption('You: geese');
  await expectPlies(board, 1);
  await side.selectOption('Two players');
  expect(await movesOf(board)).toEqual([]);
  await button(board, 'Flip the board').click();
  await tap(board, 'd8', 'c7');
  await page.clock.fastForward(400_000);
  await tap(board, 'a1');
  await page.clock.fastForward(400_000);
  expect(await movesOf(board)).toEqual(['d8-c7']);

  await page.clock.fastForward(300_000);
  await expect(level).toHaveValue('1');
  await expect(side).toHaveValue('geese');
  expect(await board.evaluate(({ moves, orientation }) => [moves, orientation])).toEqual([[], null]);
  await tap(board, 'd8');
  await page.clock.fastForward(700_000);
  await expect(square(board, 'd8')).not.toHaveAttribute('aria-selected');
  expect(await events('idle')).toHaveLength(2);
});

test('an idle replay keeps its moves, and bad settings are named', async ({ page, open }) => {
  await page.clock.install();
  const board = await open(boardTag('readonly controls moves="d8-c7 a1-b2" ply="1" idle-reset="600"'));
  await button(board, 'Next move').click();
  await page.clock.fastForward(700_000);
  expect(await board.evaluate(({ moves, ply }) => [moves.length, Number(ply)])).toEqual([2, 1]);
  await assign(board, { idleReset: '2 min', choices: 'colour' });
  await expect(board.getByRole('alert')).toContainText('choices must be level or side, not "colour".');
  await expect(board.getByRole('alert')).toContainText(
    'idle-reset must be a number of seconds, not "2 min".',
  );
  await assign(board, { idleReset: null, choices: '' });
  await expect(board.getByRole('alert')).toHaveCount(0);
});

test('Undo and New game take a puzzle back to its own start, and withdraw its verdict', async ({ open }) => {
  const puzzle = '<fox-geese-puzzle solution="c7-d6 c1-d2 d6-e5"></fox-geese-puzzle>';
  const board = await open(boardTag('controls moves="d8-c7 a1-b2"', puzzle));
  for (const name of ['New game', 'Undo']) {
    await expect(button(board, name)).toHaveAttribute('aria-disabled', 'true');
    await tap(board, 'c7', 'd6');
    await expectPlies(board, 4);
    await expect(part(board, 'feedback')).toContainText('is right');
    await button(board, name).click();
    await expect(part(board, 'feedback')).toHaveText('Find the best move for the fox.');
    expect(await movesOf(board)).toEqual(['d8-c7', 'a1-b2']);
  }
});
