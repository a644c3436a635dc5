import { copyGame, pick, seededRandom } from '@fox-geese/rules';
import { promoteVariation } from '@fox-geese/rules/tree';
import { expect, test, vi } from 'vitest';
import { parseAddress } from '../../platform/address.ts';
import { parseStudy } from '../../platform/study-address.ts';
import { newSavedGame } from '../../storage/saved-game.ts';
import { OpenStudy } from './open-study.ts';

const written = vi.hoisted(() => []);
vi.mock('../../storage/games.ts', () => ({
  queueWrite: (write) => write(),
  unsaved: new Map(),
  writeGame: async (game) => written[written.push(game) - 1],
}));

const game = { variant: 'classic', moves: ['d8-e7', 'a1-b2'] };
const resigned = { winner: 'geese', reason: 'resignation' };

function opened(fields) {
  written.length = 0;
  return new OpenStudy({ game, ply: 1 }, {}, newSavedGame({ ...game, id: 'first', ...fields }));
}

test('a line is stepped through without joining the tree, until a move of one’s own is made in it', () => {
  const study = new OpenStudy({ game, ply: 1 });
  study.tryLine(['g1-h2', 'e7-d6', 'a1-b2'], 1);
  study.play('e7-d6');
  expect([study.path, study.line.annotations]).toEqual([['d8-e7', 'g1-h2', 'e7-d6'], []]);
  study.seek(1);
  expect(study.route).toEqual(game.moves);

  study.tryLine(['g1-h2', 'e7-d6'], 1);
  study.play('e7-f6');
  expect(study.line.annotations[0].variations[0].moves).toEqual(['g1-h2', 'e7-f6']);
  study.seek(2);
  study.switchVariation(-1);
  expect(study.path).toEqual(game.moves);
});

test('a game that was played takes variations, but a new main line goes into a study of its own', () => {
  const study = opened({ mode: 'friend', outcome: resigned });
  expect(study.play('g1-h2')).toBeUndefined();
  expect(study.change(promoteVariation(study.line, study.path))).toBe('copied');
  expect(written).toMatchObject([
    { id: 'first', moves: game.moves, outcome: resigned, annotations: [{ ply: 2 }] },
    { mode: 'study', moves: ['d8-e7', 'g1-h2'], outcome: null },
  ]);
  expect(study.address).toContain(`#/analysis/${written[1].id}?`);
  expect(written[1].id).not.toBe('first');
});

test('a study is changed in place, and merely looking at it writes nothing', () => {
  const study = opened({ mode: 'study' });
  study.play('a1-b2');
  expect(written).toEqual([]);
  study.play('e7-d6');
  expect(written).toMatchObject([{ id: 'first', moves: [...game.moves, 'e7-d6'] }]);
});

test('a variation deeper than a record can hold is refused, and nothing else is lost', () => {
  const study = new OpenStudy({ game: { variant: 'schapendief', moves: [] } });
  const random = seededRandom(1);
  let refusal: string | undefined;
  while (!refusal) {
    const moves = copyGame(study.shown).moves();
    const ply = study.path.length;
    study.play(moves[0]);
    study.seek(ply);
    refusal = study.play(pick(moves.slice(1), random));
  }
  expect([refusal, study.path.length]).toEqual(['tooDeep', 100]);
  expect(parseStudy(parseAddress(study.address).query).annotations).toEqual(study.line.annotations);
});

test('a study that came by link keeps its name in its address, as it is worked on', () => {
  const study = new OpenStudy({ game, name: 'Räv & <gäss>', ply: 0 });
  study.play('d8-c7');
  expect(parseStudy(parseAddress(study.address).query).name).toBe('Räv & <gäss>');
});
