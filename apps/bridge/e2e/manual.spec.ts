// The commands, examples and lists in the bridge's own pages.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { liveRequestSchema } from '@fox-geese/match/live-messages';
import { tableCommandSchema, tableTopics } from '@fox-geese/match/table-messages';
import { Game } from '@fox-geese/rules';
import { driverNames } from '@fox-geese/sensors';
import { repoPath } from '@fox-geese/testkit/paths';
import { makeTurn } from '../src/bots/protocol.ts';
import { Caller } from './support/caller.ts';
import { hasPython, start, stopAll } from './support/command.ts';
import { SocketScreen } from './support/screen.ts';
import { expect, test } from './support/test.ts';

const page = (name) => readFileSync(repoPath(`docs/${name}.md`), 'utf8');
const example = (name, language) =>
  new RegExp(`\`\`\`${language}\\r?\\n(.*?)\`\`\``, 's').exec(page(name))[1];
const pages = ['hosting', 'sensor-boards', 'bridge-messages', 'bots', 'adding-a-board'];
const shown = pages.flatMap((name) => page(name).match(/(?<=^|`)fox-geese(?: [^`\r\n]+)?(?=`|\r?$)/gm) ?? []);

/** These would look at this computer's devices or open its network, so they are tested on stand-ins, where named. */
const elsewhere = {
  'fox-geese ports': 'search.test.ts',
  'fox-geese --bluetooth': 'wireless.spec.ts',
  'fox-geese --phone': 'phone.long.spec.ts',
};
const blanks = { A: 'level:0', B: 'level:1', N: '2', 8714: '0' };

test.afterEach(stopAll);

async function invitation(server) {
  const host = await Caller.call(server.url);
  const secrets = { seat: host.seat, invitation: `${host.seat}i` };
  await host.ask({ type: 'create', ...secrets, variant: 'classic', side: 'geese' });
  host.heard = ({ room }) => room?.match.moves.length && void host.act({ type: 'resign' });
  return `${server.url}#/live/${host.room.id}?invite=${secrets.invitation}`;
}

for (const line of new Set(shown.filter((line) => !(line in elsewhere) && line !== 'fox-geese join'))) {
  const words = line.match(/"[^"]*"|\S+/g).map((word) => blanks[word] ?? word.replaceAll('"', ''));
  const [, command = '--'] = words;
  const run = async (room, ...more) => {
    test.skip(line.includes('python3') && !hasPython && !process.env.CI, 'It needs python3.');
    writeFileSync(join(room.folder, 'bot.py'), example('bots', 'python'));
    return start([...words.slice(1), ...more], example('bots', 'text'), room.folder);
  };
  const expectPlay = async (started) => {
    const { status, stdout, stderr } = await started.done;
    expect([status, stdout]).toEqual([0, expect.stringMatching(/\[Result "|^\{"move":"/)]);
    expect(stderr).not.toMatch(/crashed|not found|illegally|resigns/);
  };

  if (command === 'join')
    test(line, async ({ room, server }) => {
      words[2] = await invitation(server);
      await expectPlay(await run(room));
    });
  else if (/^(--|bridge|serve)/.test(command))
    test(line, async ({ room }) => {
      const ownPort = command === 'serve' ? [] : ['--port', room.port];
      const started = await run(room, '--http-port', '0', '--data-dir', room.data, ...ownPort);
      await expect.poll(() => started.stdout).toContain('http://127.0.0.1:');
      const [url] = /http:[^"\s,]+/.exec(started.stdout);
      expect(await (await fetch(url)).text()).toContain('<app-shell>');
      started.child.kill('SIGINT');
      expect((await started.done).status).toBe(0);
    });
  else test(line, async ({ room }) => expectPlay(await run(room)));
}

test('the turn is as a bot gets it, and the answer is legal', () => {
  expect(shown).toEqual(expect.arrayContaining([...Object.keys(elsewhere), 'fox-geese match A B']));
  const game = new Game('classic', { moves: ['d8-c7'] });
  expect(JSON.parse(example('bots', 'text'))).toEqual(JSON.parse(makeTurn(game)));
  expect(game.moves()).toContain(JSON.parse(/`(\{"move".*?)`/.exec(page('bots'))[1]).move);
});

for (const [name, command] of [
  ['sensor-boards', 'bridge'],
  ['hosting', 'serve'],
])
  test(`${name} lists the flags of ${command}`, async () => {
    const { stdout } = await start([command, '--help']).done;
    expect(page(name).match(/(?<=^- `)--[a-z-]+/gm)).toEqual(stdout.match(/(?<=^ {2})--[a-z-]+/gm));
  });

test('every kind of board is listed', () => {
  const [, list] = /## Boards(.*?)\nThe /s.exec(page('sensor-boards'));
  expect(list.match(/(?<=^- `)[\w-]+/gm).sort()).toEqual([...driverNames].sort());
});

const wordsOf = (text) => new Set(text.match(/`[^`]+`/g).flatMap((code) => code.match(/[\w-]+/g)));
const namesIn = ({ options }) =>
  options.flatMap(({ entries: { type, ...fields } }) => [
    ...(type.options ?? [type.literal]),
    ...Object.keys(fields),
  ]);

test("the live server's requests and answers are described whole", async ({ server }) => {
  const described = wordsOf(page('hosting').split('### Messages')[1]);
  const host = await Caller.call(server.url);
  await host.ask({ type: 'create', seat: host.seat, invitation: host.seat, variant: 'classic', side: 'fox' });
  const names = [...namesIn(liveRequestSchema), ...Object.keys(host.room)];
  expect(names.filter((name) => !described.has(name))).toEqual([]);
});

test("the table's commands, topics and view are described whole", async ({ room }) => {
  const described = wordsOf(page('bridge-messages'));
  const screen = new SocketScreen((await room.bridge(['--simulate']).next('listening')).url);
  const view = await screen.view(({ board }) => board);
  const names = [...namesIn(tableCommandSchema), ...tableTopics, ...Object.keys({ ...view, ...view.board })];
  expect(names.filter((name) => !described.has(name))).toEqual([]);
});
