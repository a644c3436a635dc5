// A game's rules, each with a board that shows it.
import {
  type Game,
  type GameOption,
  makeSquare,
  makeVariant,
  optionLabel,
  outcomeSentences,
  type PieceLetter,
  parseVariant,
  pieceNoun,
  pieceOfLetter,
  type Variant,
} from '@fox-geese/rules';
import { winsOf } from '@fox-geese/rules/house-wins';
import type { Sentence } from '@fox-geese/text';
import { findHuff, findJump, findOpening, findStep, findWin, type Moment } from '../../ui/find-scene.ts';
import { gameAt, originOf } from '../../ui/scene.ts';
import { type Example, examples } from './examples.ts';
import { told } from './messages.ts';
import { notesOn } from './notes.ts';
import { differences, type Rule, rulesOf } from './rules-text.ts';

/** A board that shows one rule, and can be played. */
export interface Diagram extends Example {
  variant: string;
  caption: Sentence;
  /** The squares to reach, with spaces between. */
  marks?: string;
}

export interface Section extends Rule {
  tips: Sentence[];
  diagram?: Diagram;
}

type Captioned = Example & Pick<Diagram, 'caption'>;

/** The moves that a diagram draws as arrows before any is made. */
export function firstArrows(game: Game, { line, allWays }: Example): string[] {
  return allWays ? game.moves().filter((move) => originOf(move) === originOf(line)) : line.split(' ', 1);
}

/** A piece that is this free shows how it moves. */
const ENOUGH_WAYS = 5;

function stepping(variant: Variant, letter: PieceLetter): Captioned | undefined {
  const { neighbours } = variant.patterns[pieceOfLetter[letter]];
  const most = Math.max(...variant.board.squares.map((from) => neighbours[from].length));
  let moment: Moment | undefined;
  for (let least = Math.min(most, ENOUGH_WAYS); least > 1 && !moment; least--)
    moment = findStep(variant, letter, least);
  if (!moment) return undefined;
  const example = { ...moment, allWays: true };
  const count = firstArrows(gameAt(variant.id, moment.scene), example).length;
  const values = { piece: pieceNoun(variant, letter), square: originOf(moment.line), count };
  return { ...example, caption: told.sentence('movesCaption', values) };
}

function jumping(variant: Variant): Captioned | undefined {
  const moment = (variant.pieces.f?.chains && findJump(variant, 2)) || findJump(variant, 1);
  if (!moment) return undefined;
  const { captures } = gameAt(variant.id, moment.scene).inspect(moment.line);
  const values = { count: captures.length, victim: pieceNoun(variant, 'G', captures.length) };
  return { ...moment, caption: told.sentence('jumpCaption', { ...values, square: captures[0] }) };
}

function ending(variant: Variant, moment?: Moment): Captioned | undefined {
  const game = gameAt(variant.id, moment?.scene);
  if (moment) game.play(moment.line);
  if (!moment || !game.result) return undefined;
  return {
    ...moment,
    caption: told.sentence('endingCaption', { why: outcomeSentences(game, game.result).why }),
  };
}

/** An example that nobody chose, from some seeded games. */
function found(variant: Variant, key: string): Captioned | undefined {
  if (key in variant.pieces) return stepping(variant, key as PieceLetter);
  if (key === 'setUp') return { line: findOpening(variant), caption: told.sentence('setUpCaption') };
  if (key === 'captures') return jumping(variant);
  if (key === 'fox' || key === 'geese')
    return winsOf(variant, key).length > 0 ? ending(variant, findWin(variant, key)) : undefined;
  const huff = key === 'penalty' && variant.rules.penalty?.kind === 'huff' && findHuff(variant);
  if (!huff) return undefined;
  const values = { piece: pieceNoun(variant, 'f'), square: originOf(huff.line) };
  return { ...huff, caption: told.sentence('huffCaption', values) };
}

const goalSquares = ({ goals }: Variant, key: string): string =>
  goals
    .flatMap(({ kind, winner, squares }) =>
      kind === 'reach' && winner === key ? squares.map(makeSquare) : [],
    )
    .join(' ');

/** What was written or chosen by hand is for a game's usual options. */
export function sectionsOf(variant: Variant): Record<string, Section> {
  const isUsual = variant.id === variant.game.id;
  const sections = Object.entries(rulesOf(variant)).map(([key, rule]) => {
    const [caption] = isUsual ? notesOn(variant, `${key}.caption`) : [];
    const example = caption ? { ...examples[variant.id][key], caption } : found(variant, key);
    const diagram = example && { ...example, variant: variant.id, marks: goalSquares(variant, key) };
    return [key, { ...rule, tips: isUsual ? notesOn(variant, `${key}.tip`) : [], diagram }];
  });
  return Object.fromEntries(sections);
}

/** An option, with a board on which it is in use. `changes` tells what each of its choices changes. */
export function optionOf(usual: Variant, { id, choices }: GameOption): Section & { changes: Sentence[][] } {
  const { game, options } = usual;
  const variants = choices.map((choice) => parseVariant(makeVariant(game, { ...options, [id]: choice.id })));
  const [caption] = notesOn(usual, `option.${id}.caption`);
  const [diagram] = variants.flatMap((variant) => {
    const example = examples[game.id]?.[`${id}=${variant.options[id]}`];
    return example ? { ...example, variant: variant.id, caption } : [];
  });
  const changes = variants.map((variant) => differences(usual, variant));
  return {
    title: optionLabel(game, id),
    text: [],
    changes,
    tips: notesOn(usual, `option.${id}.tip`),
    diagram,
  };
}
