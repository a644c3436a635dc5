import fixture from '../fixtures/house-rules-v1.json' with { type: 'json' };
import { App, expect, test } from './app.ts';
import { expectAccessible } from './looks.ts';

const choose = (app: App, question: string, answer: string | RegExp): Promise<void> =>
  app.page.getByRole('group', { name: question }).getByRole('radio', { name: answer, exact: true }).check();

const tap = async (app: App, ...points: string[]): Promise<void> => {
  for (const point of points) await app.page.getByRole('gridcell', { name: `${point},` }).click();
};

test.describe(() => {
  test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

  test('a leaflet is entered, played against the computer, refereed, and opened offline from its link @long', async ({
    app,
    page,
    browser,
    server,
  }) => {
    const variant =
      'house:board=cross-plain,setup=7.7.7.G2f2G.GGGGGGG.2GGG2.2GGG2,first=geese,geese=no-back,capture=huff,fox-wins-at=6';
    await app.open('#/games');
    await page.getByRole('link', { name: 'My own rules' }).click();
    await page.getByRole('link', { name: 'A peg set with no diagonals' }).click();
    await tap(app, 'a4', 'g4');
    await expect(page.getByText('15 geese and 1 fox')).toBeVisible();
    await choose(app, 'Who moves first?', 'The geese');
    await choose(app, 'How do the geese move?', 'Never backward');
    await choose(app, 'Must the fox jump when it can?', /huffed/);
    await page.getByLabel('How few geese').selectOption('6');
    await page.getByLabel('A name for these rules').fill('Granny’s <b>pegs</b>');
    await app.button('Keep these rules').click();

    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Granny’s <b>pegs</b>');
    await expect(page.getByRole('heading', { name: 'A missed capture is huffed' })).toBeVisible();
    await app.button('Send as a link').click();
    await expect(app.toasts).toContainText('Link copied');
    const link = await page.evaluate(() => navigator.clipboard.readText());

    await app.goTo('Games');
    await page.getByRole('link', { name: 'Granny’s' }).click();
    await page.getByRole('radio', { name: 'Geese', exact: true }).check();
    await app.button('Play').click();
    await app.play('b3-b4');
    await expect.poll(async () => (await app.game()).history.length).toBe(2);
    expect((await app.game()).variant).toBe(variant);

    await app.start(variant, 'Wooden board');
    const near = page.getByRole('region', { name: 'Geese' });
    await app.play('b3-b4', 'd4-d5', 'b4-b3');
    await expect(near).toContainText('A goose cannot move backward');
    // The fox could now jump d4, and is huffed for stepping away.
    await app.play('d3-d4', 'd5-d6', 'd4-d5');
    await expect(near).toContainText('Geese win');

    const context = await browser.newContext({ serviceWorkers: 'allow' });
    const friend = new App(await context.newPage(), app.url);
    await friend.open();
    await friend.waitUntilOffline();
    await friend.page.goto('about:blank');
    await server.close();
    await friend.page.goto(link);
    await expect(friend.page.getByRole('heading', { level: 1 })).toHaveText('Granny’s <b>pegs</b>');
    await friend.button('Keep these rules').click();
    await friend.page.getByRole('link', { name: 'Play', exact: true }).last().click();
    await friend.button('Play').click();
    await expect
      .poll(async () => (await friend.game()).toJSON())
      .toMatchObject({ variant, moves: [expect.any(String)] });
    await friend.page.reload();
    await expect.poll(async () => (await friend.game()).variant).toBe(variant);
    await context.close();
  });
});

test('the form steers round what cannot go together, and survives a reload @long', async ({ app, page }) => {
  const question = (name: string) => page.getByRole('group', { name });
  await app.open('#/house/asalto');
  await expect(page.getByRole('radio', { name: 'filling the nine' })).toBeChecked();
  await expectAccessible(page);
  await choose(app, 'Which board', 'An 8×8 checkerboard');
  await expect(page.getByRole('radio', { name: 'filling the nine' })).toHaveCount(0);
  await expect(question('How does the fox move?')).toHaveCount(0);
  await expect(page.getByLabel('How few geese')).toHaveValue('3');
  await choose(app, 'Does the fox capture', 'No');
  await expect(question('Must the fox jump')).toHaveCount(0);

  await tap(app, 'd8');
  await expect(page.getByText('Place at least one fox.')).toBeVisible();
  await expect(app.button('Play')).toBeDisabled();
  await page.locator('fox-geese-editor').getByRole('button', { name: 'Fox' }).click();
  await page.getByRole('gridcell', { name: 'f8,' }).press('Enter');
  await page.reload();
  await expect(page.getByRole('gridcell', { name: 'f8, fox' })).toBeVisible();
  await choose(app, 'The pieces', 'Try the rules');
  await app.play('a1-b2');
  await app.expectMoves(['a1-b2']);
});

test('kept rules are changed, copied under a new name, and deleted with an undo', async ({ app, page }) => {
  const keep = async (name: string): Promise<void> => {
    await page.getByLabel('A name for these rules').fill(name);
    await app.button('Keep these rules').click();
    await page.getByRole('link', { name: 'Change' }).click();
  };
  const kept = page.locator('section', { hasText: 'Rules that you keep' }).getByRole('heading', { level: 3 });
  await app.open('#/house/house');
  await keep('Ours');
  await choose(app, 'Who moves first?', 'The geese');
  await keep('Ours');
  await choose(app, 'Must the fox jump when it can?', 'Yes');
  await keep('Theirs');
  await page.getByLabel('A name for these rules').fill('Ours');
  await expect(page.getByText('so these will be “Ours (2)”')).toBeVisible();
  await app.button('Delete').click();
  await expect(kept).toHaveText(['Ours']);
  await app.toasts.getByRole('button', { name: 'Undo' }).click();
  await app.goTo('Games');
  await expect(kept).toHaveText(['Theirs', 'Ours']);
});

const [pegs, enquire] = fixture.stored.kept;
const nameField = (app: App) => app.page.getByLabel('A name for these rules');
const keptNow = (app: App) =>
  app.page.evaluate(() => JSON.parse(localStorage.getItem('fox-geese:house-rules') ?? '').kept);

async function openWithKept(app: App, kept: object[], hash: string): Promise<void> {
  await app.page.addInitScript(
    (text) => (localStorage['fox-geese:house-rules'] ??= text),
    JSON.stringify({ version: 1, kept }),
  );
  await app.open(hash);
}

test('no kept set is lost to another, and two of one name can both be changed', async ({ app, page }) => {
  const kept = ['house', 'house:first=geese'].map((variant) => ({ name: 'Ours', variant }));
  await openWithKept(app, kept, '#/house/house');
  await choose(app, 'Who moves first?', 'The geese');
  await expect(page.getByText('You already keep these very rules, as “Ours”.')).toBeVisible();
  await expect(app.button('Keep these rules')).toBeDisabled();
  await app.button('Play').click();
  await expect(page).toHaveURL(/#\/new/);
  expect(await keptNow(app)).toEqual(kept);

  await page.goBack();
  await choose(app, 'Must the fox jump when it can?', 'Yes');
  await app.button('Keep these rules').click();
  expect(await keptNow(app)).toEqual([
    { name: 'Ours', variant: 'house:first=geese,capture=compulsory' },
    kept[1],
  ]);
  await app.toasts.getByRole('button', { name: 'Undo' }).click();
  expect(await keptNow(app)).toEqual(kept);
});

test('starting again from a leaflet leaves the rules that were kept from it', async ({ app, page }) => {
  const leaflet = { name: 'The geese move first', variant: 'house:first=geese' };
  await openWithKept(app, [leaflet], '#/house');
  await page.getByRole('link', { name: leaflet.name }).last().click();
  await choose(app, 'Must the fox jump when it can?', 'Yes');
  await app.button('Keep these rules').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The geese move first (2)');
  expect(await keptNow(app)).toContainEqual(leaflet);
});

test('a name lasts from a link into play, through a change of the rules, and through Print and Back @long', async ({
  app,
  page,
}) => {
  const heading = page.getByRole('heading', { level: 1 });
  await openWithKept(app, [pegs], fixture.links[1]);
  await page.getByRole('link', { name: 'Play', exact: true }).last().click();
  await expect(heading).toHaveText(enquire.name);

  await app.start(pegs.variant, 'A friend');
  await app.play('b3-b4');
  const game = page.url();
  await app.open(`#/house/${pegs.variant}`);
  await choose(app, 'Who moves first?', 'The fox');
  await app.button('Keep these rules').click();
  await page.goto(game);
  await app.expectMoves(['b3-b4']);
  await expect(heading).toHaveText(pegs.name);

  await app.open('#/house/asalto');
  await nameField(app).fill('Oma & Opa #1');
  await page.getByRole('link', { name: 'Print a board' }).click();
  await page.locator('.fitted').waitFor();
  await page.goBack();
  await expect(nameField(app)).toHaveValue('Oma & Opa #1');
});

test('a win that can never happen is refused by the form and left off the rules page', async ({
  app,
  page,
}) => {
  await app.open('#/house/house:fox-goal=home');
  await expect(page.getByText(/by getting past .* or jumping the geese until 5 are left/)).toBeVisible();
  await choose(app, 'Can the geese win', /top row/);
  await expect(page.getByText('The geese can never all stand on the top row')).toBeVisible();
  await expect(app.button('Keep these rules')).toBeDisabled();
  await page.getByLabel('How few geese').selectOption('2');
  await expect(page.getByText('win by penning the fox or all reaching the far row')).toBeVisible();

  await app.open('#/rules/house:jumps=none,geese-goal=far-row');
  await expect(page.getByText('The fox can never win by these rules.')).toBeVisible();
  await expect(page.getByText('all stand on row')).toHaveCount(0);
});

test('impossible rules and a cut link are refused with the reason', async ({ app, page }) => {
  await app.open('#/rules/house:board=alquerque,geese-goal=fortress');
  await expect(page.getByText('Only the cross boards have a fortress.')).toBeVisible();
  await app.open('#/rules/1/house:board=cross-plain');
  await expect(page.getByText('It was cut short')).toBeVisible();
});
