// The names that the manual gives programs. Taking one away needs an upgrade step in CHANGELOG.md.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { repoPath } from '@fox-geese/testkit/paths';
import { expect, test } from '@playwright/test';

const read = (path) => readFileSync(repoPath(path), 'utf8');
const load = (entry) => import(pathToFileURL(repoPath(`dist/${entry}.js`)).href);
const pages = readdirSync(repoPath('docs')).filter((name) => name.endsWith('.md'));
const documented = new Set(pages.flatMap((page) => read(`docs/${page}`).match(/[\w-]+/g)));

/** Every promised name is there, and whatever is there is in the manual. */
function expectNames(present, promised) {
  expect.soft(promised.split(/\s+/).filter((name) => !present.includes(name))).toEqual([]);
  expect.soft(present.filter((name) => !documented.has(name))).toEqual([]);
}

test('the entries export their documented names', async () => {
  const rules = await load('rules');
  const game = [...Object.keys(new rules.Game()), ...Object.getOwnPropertyNames(rules.Game.prototype)];
  expectNames(Object.keys(rules), 'Game RulesError defineGame readRecords variants writeRecord');
  expectNames(Object.keys(await load('engine')), 'analyse chooseMove findPuzzle review');
  expectNames(Object.keys(await load('board')), 'FoxGeeseBoard');
  expectNames(
    game.filter((name) => name !== 'constructor'),
    'board history inspect moves pieces play position result start toJSON turn undo variant',
  );
  expect(Object.keys(JSON.parse(read('package.json')).exports).join(' ')).toBe(
    './rules ./engine ./board ./lean/board ./lean/engine ./tables/* ./jsx ./dist/fox-geese-board.js ./package.json',
  );
});

test('the elements have their documented names', () => {
  const promised = {
    board: `arrows bare choices computer controls description idle-reset label level marks mirrored movable moves
      no-coordinates orientation ply position readonly trays variant focus game play reset toImage undo
      badinput beforemove gamechange gameover idle illegalmove move pieceselect proposemove
      allowed arrow board button coordinates counter dragged error last-move mark notice offer piece selected status target`,
    editor: 'positionedit button field problem text',
    mirror: 'url connection',
    puzzle: 'solution puzzleanswer button feedback',
    replay: 'game record src button comment moves players variation',
  };
  for (const element of JSON.parse(read('dist/custom-elements.json')).modules[0].declarations) {
    const entries = ['attributes', 'members', 'events', 'cssParts'].flatMap((kind) => element[kind] ?? []);
    expectNames(
      entries.map(({ name }) => name),
      promised[element.tagName.replace('fox-geese-', '')],
    );
  }
});

test('the commands have their documented flags', () => {
  const promised = {
    analyse: '--json --position --time --variant',
    bridge: `--allow-origin --bluetooth --board --data-dir --host --http-port --json --leds --no-search --pegasus-key
      --phone --phone-port --port --record --replay --search --settle --simulate --variant`,
    check: '--json --variant',
    engine: '--level --time',
    join: '--games --name --seat --time --timeout',
    match: '--games --json --opening --time --timeout --variant',
    ports: '--help',
    serve: `--allow-origin --backup --behind-proxy --connections-per-address --data-dir --games-per-address --host
      --http-port --json`,
  };
  documented.add('--help');
  for (const [command, flags] of Object.entries(promised)) {
    const help = execFileSync(process.execPath, [repoPath('apps/bridge/dist/cli.js'), 'help', command]);
    expectNames(String(help).match(/(?<=^ {2}(?:-\w, )?)--[\w-]+/gm), flags);
  }
});

test("the API's examples run, and print what their comments say", () => {
  const examples = [...read('docs/api.md').matchAll(/```js\r?\n(.*?)```/gs)].map(([, code]) => code);
  expect(examples).not.toEqual([]);
  for (const code of examples) {
    // At the root, the package finds itself by its own name.
    const options = { input: code, cwd: repoPath('.'), encoding: 'utf8' } as const;
    const printed = execFileSync(process.execPath, ['--input-type=module'], options);
    for (const [, said] of code.matchAll(/console\.log.*\/\/ (.*)/g))
      expect(stripVTControlCharacters(printed)).toContain(said);
  }
});

test("the manual's links lead to files and headings that exist", () => {
  const anchorsIn = (path) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = ['README.md', 'CHANGELOG.md', ...pages.map((page) => `docs/${page}`)].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, file, anchor]) => {
      const path = file ? join(dirname(page), file) : page;
      const isSound = existsSync(repoPath(path)) && (!anchor || anchorsIn(path).includes(anchor));
      return isSound ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
