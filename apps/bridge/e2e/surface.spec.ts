// What has been released is in fixtures/surface*. Never change a line of those: add to surface-added.txt.
import { readFileSync } from 'node:fs';
import { repoPath } from '@fox-geese/testkit/paths';
import { expect, test } from '@playwright/test';
import { fieldsIn, linesOf, namesIn } from './support/surface.ts';

const fixture = (name) => readFileSync(repoPath(`apps/bridge/fixtures/${name}`), 'utf8');
const linesIn = (name) => fixture(name).trim().split('\n');
const missingFrom = (lines, wanted) => wanted.filter((line) => !lines.includes(line));
const asNamed = (...names) => Object.fromEntries(names.map((name) => [name, name]));

const { messages, ...firstNames } = JSON.parse(fixture('surface.json'));
const firstFields = linesIn('surface-fields.txt');

test('every released name is there, and no new one is there by accident', () => {
  const names = namesIn(repoPath());
  const first = linesOf(firstNames);
  expect(missingFrom(names, first)).toEqual([]);
  expect(missingFrom(first, names).sort()).toEqual(linesIn('surface-added.txt'));
});

test('every released message and result keeps its fields, and no request needs a new one', () => {
  const fields = fieldsIn(repoPath(), {
    'packages/match/src/table-messages.ts': { TableCommand: 'command' },
    'packages/match/src/table-public.ts': { PublicMessage: 'message', PublicEvent: 'event' },
    'packages/bundle/src/rules.ts': asNamed(
      'GameData',
      'GameInfo',
      'GameRecord',
      'Outcome',
      'RecordError',
      'Result',
    ),
    'packages/bundle/src/engine.ts': asNamed(
      'AnalyseOptions',
      'Analysis',
      'ChooseMoveOptions',
      'Review',
      'ReviewOptions',
    ),
    'packages/bundle/src/board.ts': asNamed('Arrow', 'GameOverDetail', 'Mark', 'MoveEventDetail'),
  });
  const widened = (line) => fields.includes(line.replace(/: ".*"$/, ': string'));
  expect(missingFrom(fields, firstFields).filter((line) => !widened(line))).toEqual([]);
  expect(messages.filter((type) => !fields.some((line) => line.endsWith(`("${type}")`)))).toEqual([]);

  const pathOf = (line) => line.split(':')[0];
  const parentOf = (path) => path.slice(0, path.lastIndexOf('.'));
  const firstPaths = firstFields.map(pathOf);
  const demanded = missingFrom(firstPaths, fields.map(pathOf)).filter(
    (path) =>
      /^command|Options\./.test(path) &&
      !/\?(\[])?$/.test(path) &&
      firstPaths.some((first) => first.startsWith(parentOf(path))) &&
      path.includes('.'),
  );
  expect(demanded).toEqual([]);
});
