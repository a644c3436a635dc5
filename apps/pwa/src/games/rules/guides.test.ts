import { analyse } from '@fox-geese/engine';
import {
  counterOf,
  Game,
  parseSquare,
  parseVariant,
  RulesError,
  variantOf,
  variants,
} from '@fox-geese/rules';
import { leaflets } from '@fox-geese/rules/leaflets';
import { inEnglish } from '@fox-geese/text';
import { describe, expect, test } from 'vitest';
import { gameAt } from '../../ui/scene.ts';
import { deriveSections } from './derive-sections.ts';
import { guideFor } from './guides/index.ts';
import { relatedTo } from './guides/related.ts';

const guideTo = (variant) => guideFor(parseVariant(variant));
const wordsOf = (sections) =>
  Object.values(sections).flatMap(({ title, text, diagram }) =>
    [title, ...text, diagram?.caption ?? []].flat().map(inEnglish),
  );

function checkDiagram(id, { variant = id, scene, line, reach, marks, ends = {}, refuses }) {
  const game = gameAt(variant, scene);
  expect(variantOf(game).game.id).toBe(parseVariant(id).game.id);
  for (const square of marks?.split(' ') ?? [])
    expect(variantOf(game).board.has(parseSquare(square))).toBe(true);
  if (reach) expect(game.moves().filter((move) => move.startsWith(reach)).length).toBeGreaterThan(1);
  line.split(' ').forEach((move, ply) => {
    if (refuses?.after === ply) expect(() => game.play(refuses.move)).toThrow(RulesError);
    game.play(move);
  });
  if (refuses?.after === game.history.length) expect(() => game.play(refuses.move)).toThrow(RulesError);
  expect(game.result?.winner).toBe(ends.winner);
  if ('counter' in ends) expect(counterOf(game).value).toBe(ends.counter);
}

describe.each(variants)('the guide to $id', (game) => {
  const { sections, options, sources } = guideTo(game.id);

  test('has a legal diagram for every rule, which ends as it says', () => {
    for (const { diagram } of [...Object.values(sections), ...Object.values(options)])
      checkDiagram(game.id, diagram);
  });

  test('shows every option in use', () => {
    expect(Object.keys(options).sort()).toEqual(game.options.map(({ id }) => id).sort());
    for (const [id, { diagram }] of Object.entries(options)) expect(diagram.variant).toContain(`${id}=`);
  });

  test('says where its rules come from', () => expect(sources).toBeDefined());

  test('links to other games, which link back', () => {
    expect(relatedTo(game.id)).not.toEqual([]);
    for (const other of relatedTo(game.id)) expect(relatedTo(parseVariant(other).id)).toContain(game.id);
  });
});

test.each(leaflets)('the leaflet $id gets a legal diagram for every rule', ({ variant }) => {
  for (const { diagram } of Object.values(guideTo(variant).sections)) checkDiagram(variant, diagram);
});

test.each([
  'house:board=checker12,jumps=none,geese-goal=far-row,start=free',
  'house:setup=2fff2.3f3.7.7.7.7.3G3,fox-wins-at=0,capture=huff,fox-goal=home',
  'house:setup=2fG3.2GGG2.GGGGGGG.GGGGGGG.GGGGGGG.2GGG2.2GG3,first=geese,board=cross-full',
  'schapendief:start=free',
  'buffalo',
  'diamond',
  'renard',
])('%s can be told from its description, with only legal diagrams', (variant) => {
  const sections = deriveSections(parseVariant(variant));
  for (const { diagram } of Object.values(sections)) if (diagram) checkDiagram(variant, diagram);
  expect(wordsOf(sections).filter((words) => /[{}]|undefined|\.\w| {2}| [.,]/.test(words))).toEqual([]);
});

test('house rules are told as they were chosen', () => {
  const variant =
    'house:fox=diagonal-capture,geese=straight,jumps=single,capture=compulsory,fox-wins-at=6,geese-goal=fortress,first=geese';
  expect(wordsOf(guideTo(variant).sections)).toEqual(
    expect.arrayContaining([
      'The game starts with 13 geese and a fox, as in the diagram.',
      'The geese make the first move, and then the sides take turns.',
      'A goose steps to the next empty point, straight forward or sideways, but never back.',
      'The fox steps to the next empty point, up, down or sideways, but never diagonally.',
      'It takes one goose a turn.',
      'If a capture is there, one must be made.',
      'The fox wins when only 6 geese or fewer are left.',
      'The geese win by filling all 9 points from c5 to e7.',
    ]),
  );
});

test('the reconstructed games say so', () => {
  const reconstructed = variants.filter(({ id }) => guideTo(id).reconstructed).map(({ id }) => id);
  expect(reconstructed).toEqual(['diamond', 'schapendief']);
});

test.each(['classic', 'diamond'])('the result given for %s is the engine’s', async (id) => {
  const { winner, moves } = guideTo(id).solved;
  expect(await analyse(new Game(id))).toMatchObject({ exact: true, winner, plies: 2 * moves });
});

test('three hounds lose, as the guide says', async () => {
  const game = gameAt('diamond', { turn: 'fox', f: 'h8', G: 'b2 a3 c1' });
  expect(await analyse(game)).toMatchObject({ exact: true, winner: 'fox' });
});
