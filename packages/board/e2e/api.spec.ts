import { assign, boardTag, expect, movesOf, part, square, tap, test } from './fixtures.ts';

const animationsOf = (board) => board.evaluate((board) => board.shadowRoot.getAnimations().length);

/** Sets properties, and gives the places that each piece then glides through. */
const glidesAfter = (board, properties) =>
  board.evaluate(async (board, properties) => {
    await Object.assign(board, properties).updateComplete;
    return board.shadowRoot
      .getAnimations()
      .map(({ effect }) => new Set(effect.getKeyframes().flatMap(({ transform }) => transform ?? [])).size)
      .sort();
  }, properties);

test('properties may be set in any order, before connection or even before the script loads', async ({
  page,
  open,
  events,
}) => {
  await open(boardTag('id="early"'), '');
  const settings = { variant: 'renard', position: '7/7/7/3f3/3G3/2G4/7 f', moves: ['d4xd2'], ply: 1 };
  await page.evaluate((settings) => Object.assign(document.querySelector('#early'), settings), settings);
  await page.addScriptTag({ url: '/dist/fox-geese-board.js' });
  const positions = await page.evaluate(async (settings) => {
    const orders = (keys) =>
      keys.length
        ? keys.flatMap((key) => orders(keys.filter((other) => other !== key)).map((rest) => [key, ...rest]))
        : [[]];
    for (const order of orders([...Object.keys(settings), 'connect'])) {
      const board = document.createElement('fox-geese-board');
      for (const key of order)
        key === 'connect' ? document.body.append(board) : Reflect.set(board, key, settings[key]);
      await board.updateComplete;
    }
    return [...document.querySelectorAll('fox-geese-board')].map((board) => board.game.position);
  }, settings);
  expect(positions).toEqual(Array(121).fill('7/7/7/7/7/2Gf3/7 g'));
  expect(await events('badinput')).toEqual([]);
});

test('moves made on the board go when the start changes, and `game` is only a copy', async ({ open }) => {
  const board = await open(boardTag());
  await tap(board, 'd8', 'c7');
  await board.evaluate((board) => board.game.play('a1-b2'));
  expect(await movesOf(board)).toEqual(['d8-c7']);
  await assign(board, { variant: 'asalto' });
  expect(await movesOf(board)).toEqual([]);
  await expect(part(board, 'status')).toHaveText('Soldiers to move');
});

test('events cross shadow roots, in order, and a move can be refused', async ({ page, open, events }) => {
  const board = await open(
    `<div><template shadowrootmode="open">${boardTag('position="8/8/8/8/8/8/1f6/4G3 f"')}</template></div>`,
  );
  await page.evaluate(() =>
    document.addEventListener('beforemove', (event) => event.preventDefault(), { once: true }),
  );
  await tap(board, 'b2', 'c1');
  expect(await movesOf(board)).toEqual([]);
  await tap(board, 'b2', 'a1');

  const position = '8/8/8/8/8/8/8/f3G3 g';
  expect(await events('move')).toEqual([{ move: 'b2-a1', side: 'fox', by: 'user', position }]);
  expect(await events('gameover')).toMatchObject([
    {
      winner: 'fox',
      reason: 'goal',
      message: 'Fox wins. The fox got past the geese.',
      code: 'board.outcome',
    },
  ]);
  expect(await events('gamechange')).toEqual([{ position, moves: ['b2-a1'] }]);
  const order = await page.evaluate(() =>
    globalThis.heard.map(([type]) => type).filter((type) => type !== 'pieceselect'),
  );
  expect(order).toEqual(['beforemove', 'beforemove', 'move', 'gameover', 'gamechange']);
});

test('play, undo and reset act at once and never throw', async ({ open, events }) => {
  const board = await open(boardTag());
  const results = await board.evaluate((board) => {
    const results = [board.play('d8-c7'), board.play('a1-a2'), board.play(), board.play('a1-b2')];
    board.undo();
    results.push(board.moves);
    board.reset();
    board.undo();
    return [...results, board.moves];
  });
  expect(results).toEqual([true, false, false, true, ['d8-c7'], []]);
  expect(await events('illegalmove')).toHaveLength(2);
});

test('each bad attribute is explained in place, as text, until it is mended', async ({ open, events }) => {
  const board = await open(boardTag());
  const cases = [
    ['variant', '<img src=x>', 'Unknown variant "<img src=x>"'],
    ['position', 'f7/8/8/8/8/8/8/G7 f', 'the fox on a8 is on a light square'],
    ['moves', 'd8-c7 a1-a3', 'a1-a3: a goose cannot move straight forward'],
    ['orientation', 'white', 'orientation must be fox or geese, not "white"'],
    ['movable', 'all', 'movable must be fox, geese, both or none'],
    ['computer', 'yes', 'computer must be fox, geese, both or none'],
    ['level', '9', 'level must be 0, 1, 2, 3, 4, 5 or 6'],
    ['ply', '-1', 'ply must be a whole number'],
    ['marks', 'd4 z9', 'marks must be squares of this board, like d4, not "z9"'],
    ['arrows', 'd8-c7:pink', 'must be note, hint, win'],
  ];
  for (const [name, value, message] of cases) {
    await board.evaluate((board, [name, value]) => board.setAttribute(name, value), [name, value]);
    await expect(board.getByRole('alert')).toContainText(message);
    await board.evaluate((board, name) => board.removeAttribute(name), name);
    await expect(board.getByRole('alert')).toHaveCount(0);
  }
  expect((await events('badinput')).map(({ attribute }) => attribute)).toEqual(cases.map(([name]) => name));
});

test('no value of any property throws', async ({ open }) => {
  const board = await open(boardTag());
  await board.evaluate(async (board) => {
    for (const name of board.constructor.elementProperties.keys())
      for (const value of [
        0,
        -1.5,
        Number.NaN,
        true,
        {},
        [null, 3, {}],
        () => {},
        'x'.repeat(1e4),
        undefined,
        null,
      ]) {
        board[name] = value;
        await board.updateComplete;
      }
  });
  await tap(board, 'd8', 'c7');
  expect(await movesOf(board)).toEqual(['d8-c7']);
});

test('`movable` and `readonly` restrict the user but not scripts', async ({ open }) => {
  const board = await open(boardTag('movable="fox"'));
  await tap(board, 'd8', 'c7', 'a1', 'b2');
  await assign(board, { movable: 'both', readonly: true });
  await tap(board, 'a1', 'b2');
  await board.evaluate((board) => board.play('c1-d2'));
  expect(await movesOf(board)).toEqual(['d8-c7', 'c1-d2']);
});

test('moves are animated as they grow and shrink, along the whole chain', async ({ page, open, events }) => {
  const board = await open(boardTag('variant="cross" position="7/7/7/3f3/GGGGGG1/2G1G2/2GGG2 f"'));
  expect(await glidesAfter(board, { moves: ['d4xd2xb4'] })).toEqual([1, 1, 3]);
  expect(await glidesAfter(board, { moves: [] })).toEqual([1, 1, 3]);
  expect(await events('move')).toEqual([]);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await glidesAfter(board, { moves: ['d4xd2'] })).toEqual([]);
});

test('two boards share nothing', async ({ page, open }) => {
  const first = await open(boardTag('style="width:300px" arrows="d8-c7"').repeat(2));
  const second = page.locator('fox-geese-board').last();
  await tap(second, 'd8');
  await expect(part(second, 'arrow')).toHaveCount(1);
  const markup = () => second.evaluate((board) => board.shadowRoot.innerHTML);
  const before = await markup();
  await assign(first, { orientation: 'fox', arrows: 'a1-b2:win:3' });
  expect(await glidesAfter(first, { moves: ['d8-e7'] })).toEqual([2]);
  expect(await animationsOf(second)).toBe(0);
  await first.evaluate((board) => board.remove());
  expect(await markup()).toBe(before);
  await tap(second, 'c7');
  expect(await movesOf(second)).toEqual(['d8-c7']);
});

test('a bare board fits and centres itself in a box of any shape', async ({ open }) => {
  const board = await open(boardTag('bare no-coordinates'));
  for (const [width, height] of [
    [900, 200],
    [200, 600],
  ]) {
    await board.evaluate(
      (board, size) => board.setAttribute('style', size),
      `width:${width}px;height:${height}px`,
    );
    const box = await board.boundingBox();
    const [near, far] = [await square(board, 'a1').boundingBox(), await square(board, 'h8').boundingBox()];
    expect(far.x + far.width - near.x).toBeGreaterThan(190);
    expect(far.x + far.width - near.x).toBeLessThan(200);
    expect((near.x + far.x + far.width) / 2).toBeCloseTo(box.x + width / 2, 0);
    expect((far.y + near.y + near.height) / 2).toBeCloseTo(box.y + height / 2, 0);
  }
  await expect(part(board, 'status')).toHaveCount(0);
});

test('counters, controls and flipping', async ({ open }) => {
  const board = await open(boardTag('variant="diamond" moves="h8-g7 a3-b4 g7-f6" controls'));
  await tap(board, 'b2', 'a3');
  await expect(part(board, 'counter')).toHaveText('Sideways moves left 8');
  await board.getByRole('button', { name: 'Undo' }).click();
  await expect(part(board, 'counter')).toHaveText('Sideways moves left 9');
  await board.getByRole('button', { name: 'New game' }).click();
  expect(await movesOf(board)).toEqual([]);
  await board.getByRole('button', { name: 'Flip the board' }).click();
  await expect(board.getByRole('gridcell').first()).toHaveAccessibleName('a1, hound');
});

test('a mirrored board runs from right to left, and a faint arrow is thinner', async ({ open }) => {
  const board = await open(boardTag('mirrored'));
  await expect(board.getByRole('gridcell').first()).toHaveAccessibleName('h8, empty');
  await assign(board, { arrows: [{ move: 'a1-a5' }, { move: 'c1-c5', faint: true }] });
  await expect(part(board, 'arrow')).toHaveCount(2);
  const [bold, faint] = await Promise.all(
    (await part(board, 'arrow').all()).map((arrow) => arrow.boundingBox()),
  );
  expect(faint.width).toBeLessThan(bold.width * 0.8);
  expect(faint.x).toBeLessThan(bold.x);
});

test('the picture has the theme, the pieces and the marks', async ({ open }) => {
  const board = await open(
    boardTag('no-coordinates style="--fox-geese-dark-square:#0000ff;--fox-geese-mark:#ff00ff"'),
  );
  const picture = await board.evaluate(async (board) => {
    board.arrows = 'a3-g3';
    const blob = await board.toImage({ width: 824 });
    const bitmap = await createImageBitmap(blob);
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    const at = (file, rank) =>
      [...context.getImageData(62 + file * 100, 762 - rank * 100, 1, 1).data].map((level) =>
        Math.round(level / 51),
      );
    return { type: blob.type, height: bitmap.height, empty: at(3, 3), arrow: at(3, 2), goose: at(0, 0) };
  });
  expect(picture).toMatchObject({ type: 'image/png', height: 824, empty: [0, 0, 5, 5], arrow: [5, 0, 5, 5] });
  expect(picture.goose).not.toEqual(picture.empty);
});

test('the picture has the letters and the numbers on its frame', async ({ open }) => {
  const board = await open(boardTag('style="--fox-geese-frame:#000;--fox-geese-coordinates:#0f0"'));
  const lettered = await board.evaluate(async (board) => {
    const context = new OffscreenCanvas(872, 872).getContext('2d');
    context.drawImage(await createImageBitmap(await board.toImage({ width: 872 })), 0, 0);
    const hasInk = (x, y) =>
      context.getImageData(x - 12, y - 12, 24, 24).data.some((level, at) => at % 4 === 1 && level > 200);
    return [0, 1, 2, 3, 4, 5, 6, 7].flatMap((line) => [
      hasInk(86 + line * 100, 854),
      hasInk(18, 86 + line * 100),
    ]);
  });
  expect(lettered).toEqual(Array(16).fill(true));
});
