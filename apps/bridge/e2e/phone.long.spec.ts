// From `fox-geese --phone` to a phone, on a network of the test's own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Game } from '@fox-geese/rules';
import { repoPath } from '@fox-geese/testkit/paths';
import { App } from '../../pwa/e2e/app.ts';
import { FakeCamera } from '../../pwa/e2e/fake-camera.ts';
import { expectAccessible } from '../../pwa/e2e/looks.ts';
import { foxWins } from './support/board.ts';
import { cliPath } from './support/bridge.ts';
import { COMPUTER, canMakeNetworks, type Device, HomeNetwork, NAMED } from './support/home-network.ts';
import { test as base, expect } from './support/test.ts';

const test = base.extend<{ network: HomeNetwork; camera: FakeCamera }>({
  network: async ({ room }, use) => {
    const network = await HomeNetwork.make(room.folder);
    room.prefix = network.computer.prefix;
    await use(network);
    await network.close();
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  camera: async ({}, use) => {
    const camera = new FakeCamera();
    camera.setUp('classic');
    await use(camera);
    camera.close();
  },
});

test.skip(!canMakeNetworks && !(process.env.CI && process.getuid?.() === 0), 'It needs to be root on Linux.');
test.beforeAll(HomeNetwork.installTools);
test.slow();

const appOn = ({ page }: Device, url: string) => new App(page, new URL('/', url).href);
const heading = ({ page }: { page }) => page.getByRole('heading', { level: 1 });

async function referee(app: App, camera: FakeCamera, moves: string[]) {
  await expect(heading(app)).toHaveText('Fox to move', { timeout: 60_000 });
  const game = new Game();
  for (const move of moves) {
    game.play(move);
    await camera.move(game.position);
    await app.expectMoves(game.history);
  }
}

async function trustingPhone(network: HomeNetwork, { url, authority }) {
  const phone = network.phone();
  phone.trust(authority);
  await phone.start();
  await phone.page.goto(url);
  const app = appOn(phone, url);
  await app.waitUntilOffline();
  return app;
}

/** Whether the table lets this page in, and takes its command. */
const commandsTable = ({ page }, query = '') =>
  page.evaluate(
    (query) =>
      new Promise((resolve) => {
        const socket = new WebSocket(`wss://${location.host}/ws${query}`);
        socket.onopen = () => socket.send('{"v":1,"type":"resign","side":"fox"}');
        socket.onmessage = ({ data }) => JSON.parse(data).view?.outcome && resolve(true);
        socket.onclose = () => resolve(false);
      }),
    query,
  );

async function inviteToLiveGame(host: App) {
  await host.open('#/new/classic');
  await host.page.getByRole('radio', { name: 'Live', exact: true }).check();
  await host.button('Invite').click();
  return host.page.getByLabel('Invitation', { exact: true });
}

test('one click, one scan and the warning lead to a refereed game', async ({ room, network, camera }) => {
  const bridge = room.bridge();
  const { url } = await bridge.next('listening');
  const computer = appOn(await network.desktop().start(), url);
  await computer.open();
  expect(network.listening()).toEqual(['127.0.0.1']);

  await computer.button('Use on a phone').click();
  const link = await computer.page.getByRole('link', { name: 'QR code' }).getAttribute('href');
  await expect(computer.page.getByRole('img', { name: /Tap “Advanced”/ })).toBeVisible();
  await expectAccessible(computer.page);
  const phone = await network.phone().start();
  await phone.goPastWarning(link);
  const app = appOn(phone, link);
  await referee(app, camera, foxWins);
  await expect(heading(app)).toHaveText('Fox wins');
  await app.expectStored(foxWins);
  expect(phone.page.url()).toBe(`https://${COMPUTER}:8715/#/table`);
  await expect(computer.page.getByText('A device has connected')).toBeVisible();

  // The phone referees, and the computer shows the game.
  const projector = await computer.openTab('#/club');
  await app.menu('Let others watch');
  await app.button('Start showing').click();
  await phone.page
    .getByLabel('Club page’s code')
    .fill(await projector.page.locator('.invitation b').innerText());
  await phone.page.keyboard.press('Enter');
  await projector.expectMoves(foxWins);
  await expect(projector.page.getByRole('link', { name: 'QR code' })).toHaveAttribute(
    'href',
    /^https:\/\/192\.168\.77\.2:8715\/#\/club\//,
  );
  await projector.page.close();

  // The next run has the same address and certificate, so there is no second warning.
  const first = await bridge.next('phone');
  await computer.button('Switch off').click();
  await expect.poll(() => network.listening()).toEqual(['127.0.0.1']);
  await bridge.stop();
  expect(await room.bridge(['--phone']).next('phone')).toEqual(first);
  await phone.page.reload();
  await expect(heading(app)).toHaveText('Fox wins');
});

test('a phone is led to trust the authority, installs the app, and needs no computer', async ({
  room,
  network,
  camera,
}) => {
  const bridge = room.bridge(['--phone']);
  const { url, authority } = await bridge.next('phone');
  const computer = appOn(await network.desktop().start(), bridge.events[0].url);
  await computer.open('#/phone');
  const phone = await network.phone().start();
  // As a browser takes an address that is typed.
  await phone.goPastWarning(url.replace('https:', 'http:'));
  let app = appOn(phone, url);
  await app.goTo('More');
  await phone.page.getByRole('link', { name: 'Install the app on this device' }).click();
  const digest = ({ page }) => page.locator('.phone-fingerprint code').innerText();
  expect(await digest(app)).toBe(await digest(computer));
  const { bytes } = await app.download(() => phone.page.getByRole('link', { name: 'Download' }).click());
  expect(bytes).toEqual(readFileSync(authority));
  await app.button('Check that it worked').click();
  await expect(phone.page.getByText('does not trust the certificate yet')).toBeVisible();
  await expectAccessible(phone.page);

  phone.trust(authority);
  app = appOn(await phone.start(), url);
  await app.open('#/phone');
  await expect(phone.page.getByText('has its offline copy')).toBeVisible({ timeout: 60_000 });
  const browser = await phone.context.newCDPSession(phone.page);
  expect(await browser.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });

  await bridge.stop();
  app = appOn(await phone.start(), url);
  await phone.page.goto(url);
  await app.play('d8-c7');
  await expect.poll(async () => (await app.game()).history.length).toBe(2);
  await app.goTo('Table');
  await expect(phone.page.locator('.notice.bad')).toHaveCount(0);
  await app.button('Use the camera').click();
  await referee(app, camera, foxWins.slice(0, 3));
});

test('two phones play a live game, through two changes of the computer’s address', async ({
  room,
  network,
}) => {
  const bridge = room.bridge(['--phone']);
  const first = await bridge.next('phone');
  const ann = await trustingPhone(network, first);
  const invitation = await (await inviteToLiveGame(ann)).inputValue();
  expect(invitation).toMatch(/^https:\/\/192\.168\.77\.2:8715\/#\/live\//);
  const bob = await trustingPhone(network, { ...first, url: invitation });
  await bob.button('Join').click();
  const playOn = async (from, to) => {
    for (let ply = from; ply < to; ply++) {
      await [ann, bob][ply % 2].play(foxWins[ply]);
      for (const player of [ann, bob]) await player.expectMoves(foxWins.slice(0, ply + 1));
    }
  };
  await ann.page.getByText('Your opponent is here').waitFor();
  await playOn(0, 2);
  // An invitation is no way to the table.
  expect([await commandsTable(bob), await commandsTable(bob, '?token=guess')]).toEqual([false, false]);
  expect(await bob.page.evaluate(async () => (await fetch('home')).text())).not.toContain('token');
  expect(await ann.page.evaluate(async () => (await fetch('home', { method: 'POST' })).status)).toBe(403);
  expect(await commandsTable(ann)).toBe(true);

  network.moveComputer('192.168.77.3');
  expect((await bridge.next('phone')).url).toBe(first.url.replace(COMPUTER, '192.168.77.3'));
  await expect.poll(() => bridge.stderr).toContain(`The address was https://${COMPUTER}:8715/`);
  for (const player of [ann, bob]) {
    await player.page.reload();
    await player.open('#/phone');
    await player.page.getByLabel('The computer’s address').fill('192.168.77.3');
    await player.button('Use this address').click();
    await player.page.getByText('Connected to the computer at 192.168.77.3:8715').waitFor();
    await player.goTo('Play');
    await player.page.locator('.board-layout').waitFor();
  }
  await playOn(2, 4);

  // Where the computer's name can be looked up, they follow it in mid-game by themselves.
  network.moveComputer(NAMED);
  await bridge.next('phone');
  await ann.play(foxWins[4]);
  await expect.poll(async () => (await bob.game()).history.length, { timeout: 90_000 }).toBe(5);
  await playOn(5, foxWins.length);
  for (const player of [ann, bob]) await player.expectStored(foxWins);
  await expect(await inviteToLiveGame(ann)).toHaveValue(/^https:\/\/192\.168\.77\.4:8715\/#\/live\//);
});

test('a pasted invitation outlasts a move and a restart, and a phone can trust a new authority', async ({
  room,
  network,
}) => {
  let bridge = room.bridge(['--phone']);
  const first = await bridge.next('phone');
  const { url } = bridge.events[0];
  const phone = network.phone();
  phone.trust(first.authority);
  let guest = appOn(await phone.start(), first.url);
  await guest.open();
  await guest.waitUntilOffline();
  const host = appOn(await network.desktop().start(), url);
  network.moveComputer('192.168.77.3');
  await bridge.next('phone');
  const invitation = await inviteToLiveGame(host);
  await expect(invitation).toHaveValue(/192\.168\.77\.3/);
  await guest.page.reload();
  await guest.open('#/library');
  await guest.page.evaluate((text) => navigator.clipboard.writeText(text), await invitation.inputValue());
  await guest.button('Paste a link').click();
  await guest.button('Join').click();
  await host.play('d8-c7');
  await guest.expectMoves(['d8-c7']);

  await bridge.stop();
  rmSync(join(room.data, 'phone/authority.pem'));
  network.moveComputer('192.168.77.5');
  bridge = room.bridge(['--http-port', new URL(url).port]);
  await host.page.locator('main').getByRole('button', { name: 'Use on a phone' }).click();
  await phone.context.close();
  phone.trust((await bridge.next('phone')).authority, 'The new one');
  guest = appOn(await phone.start(), first.url);
  await guest.open();
  await guest.page.getByRole('link', { name: 'What to do' }).click();
  await guest.page.getByLabel('The computer’s address').fill('http://192.168.77.5:8715');
  await guest.button('Use this address').click();
  await guest.page.getByText('Connected to the computer').waitFor();
  await guest.goTo('Play');
  await guest.play('a1-b2');
  await host.expectMoves(['d8-c7', 'a1-b2']);
});

test('links and codes made on the computer say how far they reach', async ({ room, network }) => {
  const { url } = await room.bridge().next('listening');
  const app = appOn(await network.desktop().start(), url);
  const { page } = app;
  const sharedLink = async () => {
    await app.open('#/analysis');
    await app.menu('Share');
    await app.dialog.getByRole('button', { name: 'Link to the game' }).click();
    await app.toasts.getByText('Link copied').waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  expect(await sharedLink()).toContain(url);
  await expect(app.toasts.getByRole('button', { name: 'Use on a phone' })).toBeVisible();
  await app.open('#/print/classic');
  await expect(page.getByText('points to this computer only')).toBeVisible();
  const invitation = await inviteToLiveGame(app);
  await page.locator('main').getByRole('button', { name: 'Use on a phone' }).click();
  await expect(invitation).toHaveValue(/^https:\/\/192\.168\.77\.2:8715\/#\/live\//);
  await page.reload();
  expect(await sharedLink()).toMatch(/^https:\/\/192\.168\.77\.2:8715\/#\/link\//);
});

test('on plain HTTP the camera’s button leads to the encrypted address', async ({
  room,
  network,
  camera,
}) => {
  const { url } = await room.bridge(['--host', '0.0.0.0']).next('listening');
  const phone = await network.phone().start();
  await phone.page.goto(`${url}#/table`);
  const app = appOn(phone, url);
  await app.button('Use the camera').click();
  await app.button('Switch on').click();
  await phone.goPastWarning(
    await phone.page.getByRole('link', { name: 'on this device' }).getAttribute('href'),
  );
  await referee(app, camera, foxWins.slice(0, 1));
});

test('no network, several networks and a port that is taken each have their remedy', async ({
  room,
  network,
}) => {
  cpSync(repoPath('apps/bridge/fixtures/data-v1/phone'), join(room.data, 'phone'), { recursive: true });
  network.moveComputer('203.0.113.5');
  network.computer.ip('link add docker0 up type bridge');
  network.computer.ip('link add container up master docker0 type veth');
  for (const command of ['link set veth0 up', 'address add 172.17.0.1/16 dev docker0'])
    network.computer.ip(command);
  const [command, ...prefix] = network.computer.prefix;
  const squatter = spawn(command, [
    ...prefix,
    process.execPath,
    '-e',
    'net.createServer().listen(8720, console.log); process.stdin.on("close", process.exit).resume()',
  ]);
  await once(squatter.stdout, 'data');
  const bridge = room.bridge(['--phone']);
  const app = appOn(await network.desktop().start(), (await bridge.next('listening')).url);
  await app.open('#/phone');
  await expect(app.page.getByRole('alert')).toContainText('on no home network');

  network.moveComputer('192.168.77.3');
  await expect(app.page.getByRole('alert')).toContainText('Another program has port 8720');
  expect(bridge.stderr).toMatch(/on no home network.*8720, is in use.*--phone-port/s);
  network.computer.ip(`address add ${COMPUTER}/24 dev wlan0`);
  await app.button('Use another port').click();
  expect((await bridge.next('phone')).url).toContain('https://192.168.77.3:8715/');
  await app.page.getByLabel('This computer’s network').selectOption(COMPUTER);
  expect((await bridge.next('phone')).url).toContain(`https://${COMPUTER}:8715/`);
  await app.page.getByText('The page does not load on the phone').click();
  await expect(app.page.getByText('sudo ufw allow 8715/tcp')).toBeVisible();

  squatter.stdin.end();
  await bridge.stop();
  expect((await room.bridge(['--phone']).next('phone')).url).toContain(`https://${COMPUTER}:8715/`);
});

test('in a terminal one key shows the code, and switches it off again', async ({ room, network }) => {
  const [command, ...prefix] = network.computer.prefix;
  const words = [process.execPath, cliPath, '--simulate', '--http-port', '0', '--data-dir', room.data];
  const terminal = spawn(command, [...prefix, 'script', '-qec', `exec '${words.join("' '")}'`, '/dev/null']);
  let shown = '';
  terminal.stdout.setEncoding('utf8').on('data', (text) => (shown += text));
  try {
    await expect.poll(() => shown).toContain('Use on a phone');
    terminal.stdin.write('npm start\r');
    await sleep(2000);
    expect(network.listening()).toEqual(['127.0.0.1']);
    terminal.stdin.write('p');
    await expect.poll(() => shown).toContain('visit this website');
    expect(shown.slice(shown.indexOf('█')).split('\n').length).toBeLessThanOrEqual(24);
    terminal.stdin.write('P');
    await expect.poll(() => shown).toContain('Phones can no longer connect');
    terminal.stdin.write('\x03');
    expect(await once(terminal, 'exit')).toEqual([0, null]);
  } finally {
    terminal.kill();
  }
});
