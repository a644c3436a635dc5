import { Game, makeSetup, parseSetup, parseSquare, parseVariant, type Square } from '@fox-geese/rules';
import { launchOptions } from '@fox-geese/testkit/chromium';
import { project, type Xy } from '@fox-geese/vision/geometry';
import { landmarksOf, placeBoard, symmetriesOf } from '@fox-geese/vision/grid';
import type { Page } from '@playwright/test';
import { contentsOf, gridOf } from '../src/table/camera/board-grid.ts';
import { type App, test as base, expect } from './app.ts';
import { FakeCamera, FRAME, fakeCameraArguments, turnablePhone } from './fake-camera.ts';
import { expectAccessible } from './looks.ts';

const test = base.extend<{ camera: FakeCamera }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  camera: async ({}, use) => {
    const camera = new FakeCamera();
    camera.setUp('classic');
    await use(camera);
    camera.close();
  },
});

test.use({
  launchOptions: { ...launchOptions, args: [...launchOptions.args, ...fakeCameraArguments] },
  permissions: ['camera'],
  actionTimeout: 30_000,
  viewport: { width: 390, height: 664 },
});

const classic = parseVariant('classic');
/** The picture shrinks a moment before the referee has accepted the opening, and a move must wait for that. */
const watching = (page: Page) =>
  page.locator('main', { hasNotText: 'Set up the pieces' }).locator('camera-panel[compact]');

async function useCamera(app: App): Promise<void> {
  await app.open('#/table');
  await app.button('Use the camera').click();
}

async function onScreen(page: Page, { x, y }: Xy): Promise<[number, number]> {
  const box = await page.locator('.marked-picture').boundingBox();
  if (!box) throw new Error('There is no picture on the screen.');
  return [box.x + (x * box.width) / FRAME.width, box.y + (y * box.height) / FRAME.height];
}

async function startAgainstComputer(app: App, variant: string): Promise<void> {
  await app.button('New game').click();
  await app.dialog.getByRole('combobox').first().selectOption(variant);
  await app.dialog.getByRole('radio', { name: 'Fox', exact: true }).check();
  await app.button('Start').click();
}

/** The geese's most obliging move, which keeps the game short: it leaves the fox the most to take, or the most room. */
function worstMove(game: Game): string {
  const gift = (move: string): number => {
    game.play(move);
    const replies = game.result ? [] : game.moves();
    game.undo();
    return Math.max(...replies.map((reply) => reply.split('x').length)) * 100 + replies.length;
  };
  return game.moves().reduce((worst, move) => (gift(move) > gift(worst) ? move : worst));
}

/** Plays the geese, and makes the computer's moves for it, with every mishap on the way. */
async function playWholeGame(app: App, camera: FakeCamera, variant: string, illegal: string): Promise<void> {
  const { page } = app;
  const game = new Game(variant);
  const play = async (move: string): Promise<void> => {
    game.play(move);
    await camera.move(game.position);
    // A ring of jumps leaves the fox where it was, and so may be asked about.
    const answer = page
      .getByRole('group', { name: 'Question' })
      .getByRole('button', { name: move, exact: true });
    if (move.endsWith(move.slice(0, 2))) {
      await answer.or(page.locator('.table-last', { hasText: move })).waitFor();
      if (await answer.isVisible()) await answer.click();
    }
    await app.expectMoves(game.history);
  };
  const playForComputer = async (): Promise<void> => {
    if (game.result || game.turn !== 'fox') return;
    await play(await page.locator('.table-computer [translate=no]').innerText());
  };
  await playForComputer();

  const setup = parseSetup(parseVariant(variant), game.position);
  const [from, to] = illegal.split('-').map((name) => parseSquare(name) as Square);
  setup.pieces.set(to, 'G').delete(from);
  await camera.move(makeSetup(parseVariant(variant), setup));
  await expect(page.locator('.table-fault')).toContainText(new RegExp(`Clear\\s+${illegal.slice(3)}`));
  await camera.move(game.position);
  await expect(page.locator('.table-fault')).toBeHidden();

  await play(game.moves()[0]);
  game.undo();
  await camera.move(game.position);
  await app.expectMoves(game.history);

  const mishaps = [
    async () => camera.tabletop.nudge({ x: 0.4, y: -0.25 }, 0.05),
    async () => {
      camera.tabletop.nudge({ x: -0.3, y: 0.2 }, -0.04);
      camera.show();
      await page.reload();
    },
    async () => {
      await page.evaluate(() => sessionStorage.setItem('phone', 'turned'));
      await page.setViewportSize({ width: 664, height: 390 });
      await expect(page.locator('.marked-picture canvas')).toHaveAttribute('width', String(FRAME.height));
    },
    async () => camera.tabletop.nudge({ x: 0, y: 0 }, Math.PI),
  ];
  while (!game.result) {
    await mishaps.shift()?.();
    await watching(page).waitFor();
    await play(worstMove(game));
    await playForComputer();
  }
  expect(mishaps).toEqual([]);

  await expect(page.locator('.table-why')).toBeVisible();
  await app.expectStored(game.history);
  await app.open('#/library');
  await expect(page.locator('li.card')).toContainText(`${Math.ceil(game.history.length / 2)} moves`);
}

for (const [board, variant, illegal] of [
  ['a checkerboard', 'classic', 'a1-c3'],
  ['a peg cross', 'cross', 'a3-a5'],
])
  test(`referees a whole game on ${board} with no taps, through a nudge, a reload and a rotated phone`, async ({
    app,
    camera,
    page,
  }) => {
    test.slow();
    camera.setUp(variant, ({ pose }) => Object.assign(pose, { fill: 0.76 }));
    await page.addInitScript(turnablePhone);
    await useCamera(app);
    if (variant === 'classic') await watching(page).waitFor();
    await startAgainstComputer(app, variant);
    await watching(page).waitFor();
    await playWholeGame(app, camera, variant, illegal);
  });

test('shows a board with a light corner at the left as it lies, and says when it has lost it', async ({
  app,
  camera,
  page,
}) => {
  const mirrored = (position: string) => symmetriesOf(gridOf(classic), contentsOf(classic, position))[4];
  camera.setUp('classic', ({ board }) => Object.assign(board, { parity: 0 }));
  camera.tabletop.arrange(mirrored(classic.start));
  camera.show();
  await useCamera(app);
  await expect(page.locator('fox-geese-board')).toHaveAttribute('mirrored');

  const blank = camera.tabletop.frame();
  camera.show({ ...blank, data: blank.data.fill(140) });
  await expect(page.locator('camera-panel').getByRole('alert')).toContainText('is reading no moves');
  await expect(page.locator('camera-panel[compact]')).toBeHidden();
  camera.tabletop.arrange(mirrored('8/2f5/8/8/8/8/8/G1G1G1G1 g'));
  camera.show();
  await app.expectMoves(['d8-c7']);
});

test('plays on part of a larger board, from four tapped corners', async ({ app, camera, page }) => {
  camera.setUp('polish');
  await camera.move('10/10/3f6/10/10/10/10/10/10/G1G1G1G3 f');
  await useCamera(app);
  await expect(page.locator('camera-panel').getByRole('alert')).toContainText('different number of squares');
  const whole = placeBoard(gridOf(parseVariant('polish')), camera.tabletop.marks) ?? [];
  for (const [at, { x, y }] of landmarksOf(gridOf(classic)).entries()) {
    await expect(page.locator('camera-panel')).toContainText(`tap corner ${at + 1}`);
    await page.mouse.click(...(await onScreen(page, project(whole, x, y + 2))));
  }
  await watching(page).waitFor();
  await camera.move('10/10/10/2f7/10/10/10/10/10/G1G1G1G3 g');
  await app.expectMoves(['d8-c7']);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('sets up offline, marks a missing piece, and has handles with a magnifier', async ({
    app,
    camera,
    context,
    page,
  }) => {
    await app.open();
    await app.waitUntilOffline();
    await context.setOffline(true);
    await camera.move('3f4/8/8/8/8/8/8/G3G1G1 f');
    await useCamera(app);
    await expect(page.locator('camera-panel')).toContainText('The ringed place does not seem to match');
    await expectAccessible(page);
    await page.setViewportSize({ width: 740, height: 360 });
    expect((await page.locator('.marked-picture').boundingBox())?.width).toBeGreaterThan(300);
    await page.setViewportSize({ width: 390, height: 664 });

    const [corner] = camera.tabletop.marks;
    const handle = page.getByRole('button', { name: /^Handle 1/ });
    const before = await handle.boundingBox();
    await handle.hover();
    await page.mouse.down();
    await page.mouse.move(...(await onScreen(page, { x: corner.x + 7, y: corner.y })));
    await expect(page.locator('.magnifier')).toBeVisible();
    await page.mouse.up();
    await expect.poll(async () => (await handle.boundingBox())?.x).toBeGreaterThan((before?.x ?? 0) + 2);

    await camera.move(parseVariant('classic').start);
    await app.button('Adjust the camera').click();
    await app.button('Done').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Fox to move');
    await camera.move('8/2f5/8/8/8/8/8/G1G1G1G1 g');
    await app.expectMoves(['d8-c7']);
  });
});

test('gives each failure of the camera its own remedy, and changes camera', async ({
  app,
  camera: _,
  page,
}) => {
  await page.addInitScript(() => {
    const { mediaDevices } = navigator;
    const open = mediaDevices.getUserMedia.bind(mediaDevices);
    const refusals = ['NotAllowedError', 'NotFoundError', 'NotReadableError'];
    let track: MediaStreamTrack | undefined;
    // Like a phone, it has two cameras and can open only one at a time.
    mediaDevices.enumerateDevices = async () =>
      ['front', 'back'].map((deviceId) => ({ kind: 'videoinput', deviceId }) as MediaDeviceInfo);
    mediaDevices.getUserMedia = async (wanted) => {
      const refusal = track?.readyState === 'live' ? 'NotReadableError' : refusals.shift();
      if (refusal) throw new DOMException('', refusal);
      const stream = await open({ video: true });
      [track] = stream.getVideoTracks();
      document.body.dataset.camera = JSON.stringify(wanted);
      return stream;
    };
    addEventListener('unplug', () => track?.stop());
  });
  await useCamera(app);
  const expectRemedy = async (words: string): Promise<void> => {
    await expect(page.locator('camera-panel').getByRole('alert')).toContainText(words);
    await app.button('Try again').click();
  };
  for (const words of ['Allow it for this site', 'No camera was found', 'Close any other app'])
    await expectRemedy(words);
  await watching(page).waitFor();
  await page.evaluate(() => dispatchEvent(new Event('unplug')));
  await expectRemedy('unplugged or taken');

  await app.button('Adjust the camera').click();
  await app.button('Change camera').click();
  await expect(page.locator('body')).toHaveAttribute('data-camera', /front/);
  await watching(page).waitFor();

  await page.addInitScript(() => Object.defineProperty(window, 'isSecureContext', { value: false }));
  await page.reload();
  await app.button('Use the camera').click();
  await expect(page.locator('phone-screen')).toContainText(/plain http.*fox-geese --phone/s);
});

test('does not look healthy while its picture is frozen', async ({ app, camera: _, page }) => {
  await useCamera(app);
  await watching(page).waitFor();
  const video = await page.evaluateHandle(
    () => [...document.querySelectorAll('video')].find((one) => one.srcObject) as HTMLVideoElement,
  );
  await video.evaluate((one) => Object.defineProperty(one, 'currentTime', { value: 1, configurable: true }));
  await expect(page.locator('.table-connection.good')).toBeHidden();
  await video.evaluate((one) => Reflect.deleteProperty(one, 'currentTime'));
  await expect(page.locator('.table-connection.good')).toBeVisible();
});

test('turns a photograph into a position in the editor, with corrections that last', async ({
  app,
  camera,
  page,
}) => {
  const choose = (buffer: Buffer) =>
    app.dialog
      .locator('input[type=file]')
      .setInputFiles({ name: 'board.png', mimeType: 'image/png', buffer });
  const photograph = async (): Promise<void> => {
    const png = await page.evaluate(
      ({ width, height, bytes }) => {
        const canvas = Object.assign(document.createElement('canvas'), { width, height });
        const data = Uint8ClampedArray.from(atob(bytes), (byte) => byte.charCodeAt(0));
        canvas.getContext('2d')?.putImageData(new ImageData(data, width), 0, 0);
        return canvas.toDataURL().split(',')[1];
      },
      { ...FRAME, bytes: Buffer.from(camera.tabletop.frame().data).toString('base64') },
    );
    await choose(Buffer.from(png, 'base64'));
  };
  await app.open('#/editor');
  await app.button('From a photograph').click();
  await choose(Buffer.from('not a picture'));
  await expect(app.dialog.getByRole('alert')).toContainText('could not be opened as a picture');
  camera.setUp('polish');
  await photograph();
  await expect(app.dialog.getByRole('alert')).toContainText('different number of squares');

  camera.setUp('classic');
  await camera.move('8/8/3f4/8/8/2G5/5G2/8 f');
  await photograph();
  await app.button('Swap sides').click();
  await expect(app.button('Use this position')).toBeDisabled();
  await app.button('Swap sides').click();
  // The tap on a1 lands on the fourth handle, which is then moved as well.
  const toPicture = placeBoard(gridOf(classic), camera.tabletop.marks) ?? [];
  await page.mouse.click(...(await onScreen(page, project(toPicture, 6.5, 7.5))));
  await page.mouse.click(...(await onScreen(page, project(toPicture, 0.3, 7.7))));
  await page.getByRole('button', { name: /^Handle 4/ }).press('ArrowLeft');
  await app.button('Use this position').click();
  await expect.poll(async () => (await app.game()).position).toBe('8/8/3f4/8/8/2G5/5G2/G5G1 f');
});
