import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { newSecret } from '@fox-geese/match/live-client';
import { Game } from '@fox-geese/rules';
import { readRecords } from '@fox-geese/rules/records';
import { repoPath } from '@fox-geese/testkit/paths';
import { issueCertificate, makeAuthority } from '../src/phone/issue.ts';
import { cliPath } from './support/bridge.ts';
import { Caller } from './support/caller.ts';
import { bot, hasPython, jsonLines, node, start, stopAll } from './support/command.ts';
import { expect, test } from './support/test.ts';

const patiently = expect.configure({ timeout: 30_000 });

test.afterEach(stopAll);

async function match(...words) {
  const { status, stdout, stderr } = await start(['match', '--json', '--games', '2', ...words]).done;
  expect(status, stderr).toBe(0);
  const games = jsonLines(stdout);
  return { ...games.pop(), games, stderr };
}

function isAlive(pid) {
  try {
    process.kill(pid, 0);
    // In a container, nothing may collect an orphan that has ended.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

async function expectNoneLeft(stderr) {
  const pids = [...stderr.matchAll(/pids (\d+) (\d+)/g)].flatMap((found) => found.slice(1).map(Number));
  expect(pids.length).toBeGreaterThan(0);
  await patiently.poll(() => pids.filter(isAlive)).toEqual([]);
}

test("the manual's Python bot plays the engine's command, and the output is a file of records", async () => {
  test.skip(!hasPython && !process.env.CI, 'It needs python3.');
  const file = test.info().outputPath('bot.py');
  mkdirSync(test.info().outputDir, { recursive: true });
  writeFileSync(file, /```python\r?\n(.*?)```/s.exec(readFileSync(repoPath('docs/bots.md'), 'utf8'))[1]);
  const [a, b] = [`python3 "${file}"`, `${node} "${cliPath}" engine --level 1`];
  const { stdout, stderr } = await start(['match', '--variant', 'bagh-chal', '--games', '3', a, b]).done;
  const { records, errors } = readRecords(stdout);
  expect(errors).toEqual([]);
  expect(records.map(({ tags }) => tags.Fox)).toEqual([a, b, a]);
  for (const record of records) {
    expect(record.notices).toEqual([]);
    expect(new Game('bagh-chal', record).result).toEqual(record.outcome);
  }
  expect(stdout).toMatch(/Score: A .* ± \d+% of the points\.\n$/);
  expect(stderr).toContain('Game 3 of 3');
});

test('a bot is told each turn, and may chatter and answer in pieces', async () => {
  const { games, score, repeated, stderr } = await match('--games', '4', bot('chatty'), bot('split'));
  expect([score, repeated]).toEqual([[2, 2], 2]);
  expect(games.map(({ fox, fault }) => fox + (fault ?? ''))).toEqual(['A', 'B', 'A', 'B']);
  const turns = stderr.match(/(?<=^A: saw ).*/gm).map((line) => JSON.parse(line));
  for (const turn of turns) {
    const { variant, position, turn: side, history: moves } = new Game('classic', { moves: turn.moves });
    const legal = new Game(variant, { position }).moves();
    expect(turn).toEqual({ type: 'turn', variant, position, moves, legal, side });
  }
  expect(stderr).not.toContain('\x1b');
  expect(stderr.match(/^.: goodbye/gm).sort()).toEqual(['A: goodbye', 'B: goodbye']);
});

test('both games of a pair have the same opening, and the next pair another', async () => {
  const { games } = await match(
    '--games',
    '4',
    '--variant',
    'bagh-chal',
    '--opening',
    '12',
    'level:0',
    'level:1',
  );
  const openings = games.map(({ record }) => String(readRecords(record).records[0].moves.slice(0, 12)));
  expect(openings.map((opening) => openings.indexOf(opening))).toEqual([0, 0, 2, 2]);
});

for (const [habits, fault, why, plies, ...flags] of [
  ['crash stubborn', 'crash', 'exit code 3', [3, 2]],
  ['illegal stubborn', 'illegal', 'a1-a1', [3, 2]],
  ['null stubborn', 'illegal', 'answered null', [1, 0]],
  ['silent', 'timeout', 'within 300 ms', [1, 0], '--timeout', '0.3s'],
])
  test(`a bot loses each game with the reason: ${habits}`, async () => {
    const { games, score, stderr } = await match(...flags, 'level:0', bot(habits));
    expect(score).toEqual([2, 0]);
    for (const [index, game] of games.entries()) {
      expect(game).toMatchObject({ fault, why: expect.stringContaining(why) });
      const [{ moves, outcome, annotations }] = readRecords(game.record).records;
      expect([moves.length, outcome.winner]).toEqual([plies[index], index ? 'geese' : 'fox']);
      expect(annotations[0].comments).toEqual([game.why]);
    }
    if (habits.includes('stubborn')) await expectNoneLeft(stderr);
  });

test('a bot that cannot be found, or that answers with an error, loses at once and is told why', async () => {
  test.skip(process.platform === 'win32', "Its shell's codes do not say why.");
  const whyOf = async (command) => (await match('--timeout', '100s', command, 'level:0')).games[0].why;
  expect(await whyOf('no-such-bot.py')).toContain('was not found');
  expect(await whyOf(`echo '{"error":"no model"}'; sleep 100`)).toBe('A gave up: no model');
});

test('a bot that never exits is ended with its child', async () => {
  await expectNoneLeft((await match(bot('stubborn'), 'level:0')).stderr);
});

test('Ctrl-C gives the score so far, charges nobody, and leaves no process', async () => {
  test.skip(process.platform === 'win32', 'Windows has no signals to send.');
  const run = start(['match', '--json', '--timeout', '100s', bot('stubborn silent'), 'level:0']);
  await patiently.poll(() => run.stderr).toContain('pids');
  run.child.kill('SIGINT');
  const { status, stdout, stderr } = await run.done;
  expect([status, jsonLines(stdout)]).toMatchObject([0, [{ score: [0, 0] }]]);
  await expectNoneLeft(stderr);
});

test('the engine answers each turn and nothing else, and goes on after a bad one', async () => {
  const position = '8/8/8/8/5G2/2f5/3G4/G3G3 g';
  const lines = [
    { type: 'hello' },
    { type: 'turn', variant: 'chess' },
    { type: 'turn', moves: 'd8-c7' },
    { type: 'turn', moves: ['d8-c7'] },
    { type: 'turn', position, moves: ['d4-c3'] },
  ].map((line) => JSON.stringify(line));
  const { stdout } = await start(['engine', '--level', '6'], `nonsense\n\n${lines.join('\r\n')}`).done;
  const [unknown, malformed, second, elsewhere, ...more] = jsonLines(stdout);
  expect(unknown.error).toContain('Unknown variant');
  expect(malformed.error).toContain('"moves"');
  expect(new Game('classic', { moves: ['d8-c7'] }).moves()).toContain(second.move);
  expect(new Game('classic', { position }).moves()).toContain(elsewhere.move);
  expect(more).toEqual([]);
});

test('analyse searches for as long as --time says', async () => {
  const depthIn = async (time) =>
    JSON.parse((await start(['analyse', '--variant', 'asalto', '--json', '--time', time]).done).stdout).depth;
  expect(await depthIn('1')).toBeLessThan(await depthIn('1s'));
});

test('a bad command line is refused with its remedy', async () => {
  for (const [words, remedy] of [
    [['match', 'level:7', 'level:1'], 'from 0 to 6'],
    [['match', '--games', '0', 'level:1', 'level:1'], 'from 1 to'],
    [['engine', '--time', '1.5'], 'seconds such as 1.5s'],
    [['join', 'http://127.0.0.1:0/#/live/room', 'level:1'], 'whole invitation'],
    [['join', 'http://127.0.0.1:0/#/live/room?invite=cut', 'level:1'], 'whole invitation'],
  ])
    expect(await start(words).done).toMatchObject({ status: 2, stderr: expect.stringContaining(remedy) });
});

test('an invitation from an unknown authority says what to do', async () => {
  const pem = await issueCertificate(await makeAuthority('Test'), ['127.0.0.1']);
  const server = createServer({ key: pem, cert: pem }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const link = `https://127.0.0.1:${server.address().port}/#/live/room?invite=${newSecret()}`;
  const result = await start(['join', link, 'level:1']).done;
  server.close();
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('NODE_EXTRA_CA_CERTS') });
});

test('a level declines a draw, and plays both games of two', async ({ server }) => {
  const host = await Caller.call(server.url);
  const invitation = newSecret();
  await host.ask({
    type: 'create',
    seat: host.seat,
    invitation,
    variant: 'classic',
    side: 'fox',
    twoGames: true,
  });
  const run = start([
    'join',
    `${server.url}elsewhere/#/live/${host.room.id}?invite=${invitation}&server=${server.url}`,
    'level:1',
  ]);
  await patiently.poll(() => host.room.vacant).toBe(null);
  await host.act({ type: 'offer', kind: 'draw' });
  await patiently.poll(() => host.room.match.offer.status).toBe('declined');
  await host.act({ type: 'resign' });
  await host.act({ type: 'offer', kind: 'rematch' });
  await patiently.poll(() => host.room.match.moves.length).toBe(1);
  await host.act({ type: 'resign' });
  const { records } = readRecords((await run.done).stdout);
  expect(records.map(({ outcome }) => outcome.winner)).toEqual(['geese', 'fox']);
  host.socket.close();
});
