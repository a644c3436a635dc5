import { markKinds } from '../src/types.ts';
import { assign, boardTag, expect, part, speech, square, tap, test } from './fixtures.ts';

test('every square is named with its occupant, and with what is marked on it', async ({ open }) => {
  const board = await open(boardTag('marks="d4:win:12" arrows="a1-b2:hint"'));
  await tap(board, 'd8');
  await expect(board.getByRole('grid', { name: 'Fox and Geese' })).toBeVisible();
  await expect(board.getByRole('gridcell', { name: /^[a-h][1-8], (empty|fox|goose)/ })).toHaveCount(64);
  await expect(board.getByRole('gridcell', { selected: true })).toHaveAccessibleName('d8, fox');
  await expect(square(board, 'c7')).toHaveAccessibleName('c7, empty, legal move');
  await expect(square(board, 'd4')).toHaveAccessibleName('d4, empty, wins 12');
  await expect(square(board, 'a1')).toHaveAccessibleName('a1, goose, arrow to b2, hint');
});

test('the board is one tab stop, with a focus ring, and Escape lets go', async ({ page, open }) => {
  const board = await open(`${boardTag()}<input aria-label="After">`);
  await page.keyboard.press('Tab');
  await expect(square(board, 'd8')).toBeFocused();
  await expect(square(board, 'd8')).not.toHaveCSS('stroke', 'none');
  await expect(square(board, 'c8')).toHaveCSS('stroke', 'none');
  await page.keyboard.press('Space');
  await expect(part(board, 'selected')).toHaveCount(1);
  for (const key of ['Escape', 'End', 'PageDown', 'Tab']) await page.keyboard.press(key);
  await expect(part(board, 'selected')).toHaveCount(0);
  await expect(page.getByLabel('After')).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await expect(square(board, 'h1')).toBeFocused();
});

test('a live region reports selections, moves, refusals, undo and the result', async ({ open }) => {
  const board = await open(boardTag('variant="renard" position="7/7/7/3f3/3G3/7/2G4 f" controls'));
  await tap(board, 'd4');
  await expect(speech(board)).toContainText('d4 selected. It can go to c3, c4');
  await tap(board, 'd2');
  await expect(speech(board)).toHaveText('Fox from d4 to d2, capturing d3. Hens owed: 0. Hens to move');
  await tap(board, 'c1', 'c3');
  await expect(speech(board)).toHaveText('A hen moves only one square at a time');
  await board.getByRole('button', { name: 'Undo' }).click();
  await expect(speech(board)).toContainText('Back to the start');
  await tap(board, 'd4', 'd2', 'c1', 'c2', 'd2', 'd1');
  await expect(speech(board)).toContainText('Fox wins. The fox got past the hens.');
});

test('arrow keys step only the focused board, and never from a field', async ({ page, open }) => {
  const replay = (content) => boardTag('readonly controls moves="d8-c7 a1-b2" style="width:250px"', content);
  const board = await open(`<input value="text">${replay('<input value="inside">')}${replay('')}`);
  const plies = () =>
    page.locator('fox-geese-board').evaluateAll((boards) => boards.map(({ game }) => game.history.length));
  await expect(page.getByRole('button', { name: 'Next move' })).toHaveCount(2);
  for (const field of await page.locator('input').all()) {
    for (const key of ['End', 'ArrowLeft', '!']) await field.press(key);
    await expect(field).toHaveValue(/!.$/);
  }
  expect(await plies()).toEqual([2, 2]);
  await board.evaluate((board) => board.focus());
  await page.keyboard.press('ArrowLeft');
  expect(await plies()).toEqual([1, 2]);
  await page.keyboard.press('Home');
  expect(await plies()).toEqual([0, 2]);
});

test('no two kinds of mark or arrow differ by colour alone', async ({ open }) => {
  const board = await open(boardTag('readonly style="width:250px;--fox-geese-mark:black"'));
  for (const [property, where] of [
    ['marks', 'd4'],
    ['arrows', 'd4-f6'],
  ]) {
    const pictures = new Set();
    for (const kind of markKinds) {
      await assign(board, { marks: '', arrows: '', [property]: `${where}:${kind}` });
      await part(board, kind).first().waitFor();
      pictures.add(
        await board.evaluate(async (board) => String(await (await board.toImage({ width: 200 })).bytes())),
      );
    }
    expect(pictures.size).toBe(markKinds.length);
  }
});

test('the focus stays on its square when the board is flipped', async ({ page, open }) => {
  const board = await open(boardTag());
  await page.keyboard.press('Tab');
  await assign(board, { orientation: 'fox' });
  await expect(square(board, 'd8')).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await expect(square(board, 'd7')).toBeFocused();
});
