// The shape of a description. Unknown properties are refused, since a misspelt one would silently change the game.
import * as v from 'valibot';
import { type GameDescription, headings } from '../description.ts';
import { pieceLetters, sides } from '../piece.ts';

const between = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const matching = (pattern: RegExp, expected: string) =>
  v.pipe(
    v.string(),
    v.regex(pattern, ({ received }) => `Expected ${expected} but received ${received}`),
  );
const byLetter = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.record(v.picklist(pieceLetters), schema);

const POINT = '[a-l](?:1[0-2]|[1-9])';
const RANGE = `${POINT}(?:-${POINT})?`;

const id = matching(/^[a-z0-9][a-z0-9-]{0,39}$/, 'small letters, digits and hyphens');
// Names enter the catalogue, where braces have a meaning.
const words = matching(/^(?=.*[\p{L}\p{N}])[^{}\p{Cc}]{1,80}$/u, 'up to 80 characters with no braces');
const gameName = v.pipe(words, v.excludes(':', 'A colon would begin the options'));
const noun = matching(/^\p{L}[\p{L} -]{0,39}$/u, 'a noun such as "fox"');
const points = matching(
  new RegExp(`^${RANGE}(?: ${RANGE})*$`),
  'points from a1 to l12, such as "a1 b2" or "c5-e7"',
);
const letter = v.picklist(pieceLetters);
const side = v.picklist(sides);
const ways = v.pipe(v.array(v.picklist(headings)), v.nonEmpty());
const bounds = (least: number, most: number) =>
  v.pipe(
    v.strictTuple([between(least, most), between(least, most)]),
    v.check(([min, max]) => min <= max, 'The smaller number comes first'),
  );

const piece = v.strictObject({
  name: noun,
  plural: v.optional(noun),
  count: v.optional(bounds(0, 144)),
  moves: ways,
  range: v.optional(bounds(1, 12)),
  takes: v.optional(v.array(letter)),
  jumps: v.optional(ways),
  chains: v.optional(v.boolean()),
  within: v.optional(id),
  exits: v.optional(id),
});

const scenery = v.optional(v.boolean());
const size = { files: between(2, 12), ranks: between(2, 12), scenery };
const coordinate = v.pipe(v.number(), v.minValue(-1e6), v.maxValue(1e6));

const rules = {
  board: v.variant('kind', [
    v.strictObject({ kind: v.literal('checkered'), ...size, tilted: v.optional(v.boolean()) }),
    v.strictObject({ kind: v.literal('grid'), ...size }),
    v.strictObject({
      kind: v.literal('points'),
      lines: v.pipe(v.array(points), v.nonEmpty(), v.maxLength(600)),
      curves: v.optional(v.pipe(v.array(points), v.maxLength(600))),
      places: v.optional(v.record(v.string(), v.strictTuple([coordinate, coordinate]))),
      scenery,
    }),
  ]),
  zones: v.optional(v.record(id, points)),
  pieces: v.strictObject({ f: piece, G: piece, d: v.optional(piece), S: v.optional(piece) }),
  setup: matching(/^\S+$/, 'the ranks of a position, without the side to move'),
  first: side,
  placing: v.optional(v.strictObject({ piece: letter, zones: v.optional(v.array(id)) })),
  reserve: v.optional(between(1, 100)),
  goals: v.array(
    v.variant('kind', [
      v.strictObject({ kind: v.literal('reach'), piece: letter, zone: id }),
      v.strictObject({ kind: v.literal('fill'), zone: id }),
      v.strictObject({ kind: v.literal('gather'), zone: id }),
      v.strictObject({ kind: v.literal('reduce'), to: between(0, 144) }),
    ]),
  ),
  penalty: v.optional(
    v.variant('kind', [
      v.strictObject({ kind: v.literal('compulsory') }),
      v.strictObject({ kind: v.literal('huff') }),
      v.strictObject({ kind: v.literal('owe'), zone: id }),
    ]),
  ),
  passes: v.optional(v.array(side)),
  sidewaysLimit: v.optional(between(1, 100)),
  score: v.optional(v.strictObject({ saved: byLetter(between(0, 100)), lost: byLetter(between(0, 100)) })),
  repetition: v.optional(v.picklist(['draw', 'forbidden'])),
  stallWinner: v.optional(side),
  leaders: v.optional(
    v.strictObject({ fox: v.optional(v.picklist(['f', 'd'])), geese: v.optional(v.picklist(['G', 'S'])) }),
  ),
};

const change = v.partial(v.strictObject({ ...rules, pieces: byLetter(v.partial(piece)) }));

const withOwnIds = <Item extends v.GenericSchema<{ id: string }>>(item: Item) =>
  v.pipe(
    v.array(item),
    v.check((items) => new Set(items.map(({ id }) => id)).size === items.length, 'An id is used twice'),
  );

const choice = v.strictObject({ id, label: words, change: v.optional(change) });

export const descriptionSchema: v.GenericSchema<unknown, GameDescription> = v.strictObject({
  id,
  name: gameName,
  aliases: v.optional(v.array(gameName)),
  ...rules,
  options: v.optional(
    withOwnIds(v.strictObject({ id, label: words, choices: v.pipe(withOwnIds(choice), v.minLength(2)) })),
  ),
});
