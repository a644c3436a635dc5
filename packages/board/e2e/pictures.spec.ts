import { colourIn, colourOf, swatch } from './colours.ts';
import { boardTag, carry, expect, oneFile, part, square, test } from './fixtures.ts';

const styled = `${oneFile}<link rel="stylesheet" href="/css/site.css">`;
const expectColour = (element, colour, ...place) =>
  expect.poll(() => colourOf(element, ...place)).toBe(colour);

test.beforeEach(({ server }) => {
  for (const colour of ['f00', '00f', '0f0', 'ff0'])
    server.site.pages[`/css/art/${colour}.svg`] = swatch(`#${colour}`);
  server.site.pages['/css/art/dot.svg'] = swatch('#000').replace('M0 0h10v10H0z', 'M4 4h2v2H4z');
  // The addresses count from the style sheet.
  server.site.pages['/css/site.css'] = `
    main { --fox-geese-fox-image: url(art/f00.svg); --fox-geese-geese-image: url('art/00f.svg') }
    .dog { --fox-geese-dog-image: url(art/0f0.svg) }
    .ground { --fox-geese-board-image: url(art/ff0.svg) }
    .dot { --fox-geese-fox-image: url(art/dot.svg) }
    .own { --fox-geese-fox-image: none }
    .lost { --fox-geese-fox-image: url(art/lost.png) }`;
});

test('pictures stand for the pieces on the board, in the hand, beside the status and in toImage', async ({
  server,
  open,
  events,
}) => {
  server.site.headers = { 'content-security-policy': "default-src 'self'" };
  const board = await open(boardTag('class="ground"'), styled);
  await expectColour(square(board, 'd8'), '#f00');
  await expectColour(square(board, 'a1'), '#00f');
  await expectColour(part(board, 'status').locator('svg'), '#f00');
  await expectColour(square(board, 'd5'), '#ff0');
  await expectColour(square(board, 'd4'), '#aa0');
  await carry(square(board, 'd8'), square(board, 'c5'));
  await expectColour(square(board, 'c5'), '#f00');
  await board.page().mouse.up();

  const png = await board.evaluate(async (board) => [
    ...new Uint8Array(await (await board.toImage({ width: 109 })).arrayBuffer()),
  ]);
  expect(await colourIn(board, png, 0.44, 0.1)).toBe('#f00');
  expect(await colourIn(board, png, 0.44, 0.44)).toBe('#ff0');
  expect(await events('securitypolicyviolation')).toEqual([]);
});

test('the board follows a change of style by itself, and a picture leaves no token', async ({ open }) => {
  const board = await open(
    boardTag('variant="schapendief"', '<fox-geese-editor></fox-geese-editor>'),
    styled,
  );
  const dress = (names) => board.evaluate((board, names) => board.setAttribute('class', names), names);
  const [thief, dog, shepherd] = ['f', 'd', 'S'].map((letter) => board.locator(`[data-spare=${letter}]`));
  await expectColour(dog, '#f00');
  await expectColour(shepherd, '#00f');
  await dress('dog');
  await expectColour(dog, '#0f0');
  await expectColour(thief, '#f00');

  await board.evaluate((board) => board.setAttribute('variant', 'cross'));
  await dress('ground dot');
  await expectColour(square(board, 'd4'), '#ff0', 0.3, 0.42);
  await dress('ground own');
  await expect.poll(() => colourOf(square(board, 'd4'), 0.3, 0.42)).not.toMatch(/#ff0|#f00/);
});

test('a board that is shown late has its pictures, on the piece to place too', async ({ open }) => {
  const board = await open(boardTag('hidden variant="bagh-chal"'), styled);
  await board.evaluate((board) => board.removeAttribute('hidden'));
  await expectColour(square(board, 'a1'), '#f00');
  await board.evaluate((board) => board.setAttribute('variant', 'cross:start=free'));
  await expectColour(part(board, 'offer'), '#f00');
});

test('trays hold the pieces to place and those taken, in the pictures too, and one is dragged from there', async ({
  page,
  open,
}) => {
  const board = await open(boardTag('variant="bagh-chal" trays moves="@b2 a1xc3"'), styled);
  const tray = (name) => board.getByRole('img', { name }).locator('rect');
  await expectColour(tray('Pieces off the board: 1'), '#00f');
  await carry(tray('Pieces to place: 19').last(), square(board, 'a1'));
  await page.mouse.up();
  await expect(square(board, 'a1')).toHaveAccessibleName('a1, goat');
  await expect(tray('Pieces to place: 18')).toHaveCount(18);
});

test('a picture that does not load is reported, and the own art stands in', async ({ open, events }) => {
  const board = await open(boardTag('class="lost"'), styled);
  await expect(board.getByRole('alert')).toHaveText(
    'The picture "lost.png" did not load; check its address.',
  );
  expect(await events('badinput')).toMatchObject([{ attribute: 'style' }]);
  await expectColour(square(board, 'd8'), '#e72', 0.5, 0.46);
  await expectColour(square(board, 'a1'), '#00f');
  await board.evaluate((board) => board.removeAttribute('class'));
  await expect(board.getByRole('alert')).toHaveCount(0);
});
