import { readFileSync } from 'node:fs';
import { analyse } from '@fox-geese/engine';
import {
  counterOf,
  Game,
  parseSetup,
  parseSquare,
  parseVariant,
  RulesError,
  variants,
} from '@fox-geese/rules';
import { leaflets } from '@fox-geese/rules/leaflets';
import { repoPath } from '@fox-geese/testkit/paths';
import { addTranslation, inEnglish, languages, patterns, say } from '@fox-geese/text';
import { describe, expect, test } from 'vitest';
import { examples } from './examples.ts';
import { firstArrows, optionOf, sectionsOf } from './guide.ts';
import { notesOn, relatedTo } from './notes.ts';

for (const language of languages.slice(1))
  for (const folder of ['apps/pwa', 'packages/text'])
    addTranslation(
      language,
      JSON.parse(readFileSync(repoPath(`${folder}/languages/${language}.json`), 'utf8')),
    );

const sentencesOf = (sections) =>
  Object.values(sections).flatMap(({ title, text, tips, changes = [], diagram }) =>
    [title, text, tips, changes, diagram?.caption ?? []].flat(2),
  );
const wordsOf = (id) => sentencesOf(sectionsOf(parseVariant(id))).map(inEnglish);

/** What the captions of chosen diagrams say: who wins, what the counter shows, and which move is refused when. */
const claims = {
  'bagh-chal': { 'repetition=forbidden': { refuses: { after: 3, move: 'c4-c3' } } },
  classic: {
    G: { refuses: { after: 2, move: 'e3-f2' } },
    'far-row=lose': { winner: 'fox' },
  },
  diamond: {
    sideways: { counter: 9, refuses: { after: 2, move: 'b4-c3' } },
  },
  renard: {
    penalty: { counter: 0 },
    'fox=diagonal-capture': { refuses: { after: 0, move: 'd6-c5' } },
    'jumps=multi': { counter: 0 },
  },
  cross: {
    'geese=17': { refuses: { after: 1, move: 'c3-d4' } },
  },
  asalto: {
    captures: { refuses: { after: 0, move: 'e7-e6' } },
  },
  schapendief: {
    G: { counter: 1 },
    d: { counter: -1 },
    S: { counter: -5 },
    score: { winner: 'geese', counter: 1 },
    'rules=plain': { refuses: { after: 0, move: 'e4xd4' } },
  },
  buffalo: {
    G: { refuses: { after: 0, move: 'c3-c4' } },
    d: { refuses: { after: 0, move: 'e6-e7' } },
  },
};

function checkDiagram(diagram, { winner, counter, refuses } = {}) {
  const game = new Game(diagram.variant, { position: diagram.position });
  const moves = diagram.line.split(' ');
  expect(firstArrows(diagram)).toContain(moves[0]);
  if (diagram.allWays) expect(firstArrows(diagram).length).toBeGreaterThan(1);
  for (const move of [...moves, undefined]) {
    if (refuses?.after === game.history.length) expect(() => game.play(refuses.move)).toThrow(RulesError);
    if (move) game.play(move);
  }
  expect(game.result?.winner).toBe(winner);
  if (counter !== undefined) expect(counterOf(game).value).toBe(counter);
}

/** Each board shows the rule that it stands beside. */
function checkSections(id) {
  const variant = parseVariant(id);
  const sections = sectionsOf(variant);
  for (const [key, { diagram }] of Object.entries(sections)) {
    if (!diagram) continue;
    const start = new Game(id, { position: diagram.position });
    const [first] = diagram.line.split(' ');
    const wins = key === 'fox' || key === 'geese';
    // A diagram ends its game only by a way to win, or with the only goose.
    const takesLast = key === 'captures' && variant.pieces.G.count[1] === 1;
    const winner = wins ? key : takesLast ? 'fox' : undefined;
    checkDiagram(diagram, { winner, ...claims[id]?.[key] });
    if (key === 'setUp') expect(start.position).toBe(variant.start);
    if (key === 'captures') expect(start.inspect(first).captures).not.toEqual([]);
    if (key in variant.pieces)
      expect(parseSetup(variant, start.position).pieces.get(parseSquare(first.split(/[-x]/)[0]))).toBe(key);
  }
  return sections;
}

function expectWellFormed(sentences) {
  for (const language of languages)
    expect(
      sentences
        .map((sentence) => say(sentence, language))
        .filter((words) => /[{}]|undefined|told\.|guide\.| {2}| [.,]|^\p{Ll}(?!\d)/u.test(words)),
    ).toEqual([]);
}

describe.each(variants)('the rules of $id', ({ id, options }) => {
  const variant = parseVariant(id);
  const passages = options.map((option) => optionOf(variant, option));

  test('have a board for each rule, which shows that rule and ends as its caption says', () => {
    const { stall, ...sections } = checkSections(id);
    expect(Object.keys(sections).filter((key) => !sections[key].diagram)).toEqual([]);
  });

  test('say what each option changes', () => {
    for (const [index, { changes, tips, diagram }] of passages.entries()) {
      // This option only takes a way to win away, which its tip explains.
      const isSilent = options[index].id === 'far-row' && tips.length > 0;
      expect(changes.map((change) => change.length > 0)).toEqual(changes.map((_, at) => at > 0 && !isSilent));
      checkDiagram(diagram, claims[id]?.[diagram.variant.split(':')[1]]);
    }
  });

  test('show all that was written and chosen for them', () => {
    const sections = [...Object.values(sectionsOf(variant)), ...passages];
    const written = [...patterns.keys()].filter((code) => code.startsWith(`guide.${id}.`));
    const background = notesOn(variant, 'reconstructed', 'fair', 'history.1', 'history.2', 'sources');
    expect([...sentencesOf(sections), ...background].map(({ code }) => code)).toEqual(
      expect.arrayContaining(written),
    );
    expect(sections.map(({ diagram }) => diagram?.line)).toEqual(
      expect.arrayContaining(Object.values(examples[id] ?? {}).map(({ line }) => line)),
    );
  });

  test('are well formed in every language', () =>
    expectWellFormed(sentencesOf([...Object.values(sectionsOf(variant)), ...passages])));

  test('have a history, and name a source that can be looked up', () => {
    const [history, sources] = notesOn(variant, 'history.1', 'sources').map(inEnglish);
    expect(history).toMatch(/^.{40,}\.$/);
    expect(sources).toMatch(/\(\d{4}\)|\w\.(com|org)\b|ruleset \d+/);
  });

  test('link to other games, which link back', () => {
    expect(relatedTo(id)).not.toEqual([]);
    for (const other of relatedTo(id)) expect(relatedTo(parseVariant(other).id)).toContain(id);
  });
});

test.each(leaflets)('the leaflet $id gets a board for every rule', ({ variant }) => {
  const { stall, ...sections } = checkSections(variant);
  expect(Object.keys(sections).filter((key) => !sections[key].diagram)).toEqual([]);
});

test.each([
  'house:board=checker12,jumps=none,geese-goal=far-row,start=free',
  'house:setup=2fff2.3f3.7.7.7.7.3G3,fox-wins-at=0,capture=huff,fox-goal=home',
  'house:setup=2fG3.2GGG2.GGGGGGG.GGGGGGG.GGGGGGG.2GGG2.2GG3,first=geese,board=cross-full',
  'schapendief:start=free',
  'renard:jumps=multi',
])('%s is told from its description alone', (id) => expectWellFormed(sentencesOf(checkSections(id))));

test.each([
  [
    'house:fox=diagonal-capture,geese=straight,jumps=single,capture=compulsory,fox-wins-at=6,geese-goal=fortress,first=geese',
    'The 9 points from c5 to e7 are the fortress.',
    'There are 13 geese. They fill the bottom 3 rows.',
    'The geese make the first move, and then the sides take turns.',
    'A goose steps to an empty point next to it, straight forward or sideways, but never back.',
    'The fox steps to an empty point next to it, up, down or sideways, but never diagonally.',
    'It takes one goose a turn.',
    'If a capture is there, one must be made.',
    'The fox wins when 6 geese or fewer are left, too few to fill the fortress.',
    'The geese win by filling every point of the fortress.',
  ],
  [
    'schapendief:start=free',
    'The dogs are placed first, one at a time, on rank 3, on rank 4 and on rank 5.',
    'A dog captures by landing on a sheep, but can never take the shepherd.',
    'If the shepherd is captured, the count goes down by 5 counters.',
  ],
  [
    'renard',
    'There are 17 hens. They fill the bottom 3 rows, and also a4, g4, a5 and g5.',
    'With no move, the hens pass.',
  ],
  ['hare-and-hounds', 'The hare wins by reaching b1, a2 or c2.'],
  ['aadu-puli-attam', 'The board has 23 points. Pieces stand on the points and move along the lines.'],
  ['bagh-chal', 'The tigers win by taking 5 goats.'],
])('%s is told as it is played', (id, ...sentences) =>
  expect(wordsOf(id)).toEqual(expect.arrayContaining(sentences)),
);

test('a found diagram shows the usual way to win, and its caption fits the board before the move', () => {
  const { variant, position, line, caption } = sectionsOf(parseVariant('polish')).fox.diagram;
  expect(new Game(variant, { position, moves: [line] }).result.reason).toBe('goal');
  expect(inEnglish(caption)).toBe('The fox can win with one more move.');
});

test('only a game that can stall is said to', () => {
  const neverStall = variants.filter(({ id }) => !sectionsOf(parseVariant(id)).stall).map(({ id }) => id);
  expect(neverStall).toEqual(['classic', 'polish', 'koti-keliya', 'diamond', 'buffalo', 'jeu-de-renard']);
});

test('the reconstructed games say so', () => {
  const reconstructed = variants.filter(({ id }) => notesOn(parseVariant(id), 'reconstructed').length > 0);
  expect(reconstructed.map(({ id }) => id)).toEqual(['diamond', 'schapendief']);
});

test('three hounds lose, as the notes say', async () => {
  const game = new Game('diamond', { position: '7f/8/8/8/8/G7/1G6/2G5 f' });
  expect(await analyse(game)).toMatchObject({ exact: true, winner: 'fox' });
});
