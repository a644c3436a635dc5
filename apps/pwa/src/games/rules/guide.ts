// A game's rules, each with a board that shows it.

import {
  Game,
  type GameOption,
  makeSquare,
  makeVariant,
  optionLabel,
  type PieceLetter,
  parseVariant,
  pieceNoun,
  pieceOfLetter,
  type Side,
  sideNoun,
  type Variant,
} from '@fox-geese/rules';
import { winsOf } from '@fox-geese/rules/house-wins';
import type { Sentence } from '@fox-geese/text';
import { findHuff, findJump, findOpening, findStep, findWin, originOf } from '../../ui/find-position.ts';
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
export function firstArrows({ variant, position, line, allWays }: Omit<Diagram, 'caption'>): string[] {
  const moves = new Game(variant, { position }).moves();
  return allWays ? moves.filter((move) => originOf(move) === originOf(line)) : line.split(' ', 1);
}

/** A piece that is this free shows how it moves. */
const ENOUGH_WAYS = 5;

function stepping(variant: Variant, letter: PieceLetter): Captioned | undefined {
  const { neighbours } = variant.patterns[pieceOfLetter[letter]];
  const most = Math.max(...variant.board.squares.map((from) => neighbours[from].length));
  for (let least = Math.min(most, ENOUGH_WAYS); least > 1; least--) {
    const moment = findStep(variant, letter, least);
    if (!moment) continue;
    const count = firstArrows({ ...moment, allWays: true, variant: variant.id }).length;
    const values = { piece: pieceNoun(variant, letter), square: originOf(moment.line), count };
    return { ...moment, allWays: true, caption: told.sentence('movesCaption', values) };
  }
  return undefined;
}

function jumping(variant: Variant): Captioned | undefined {
  const moment = (variant.pieces.f?.chains && findJump(variant, 2)) || findJump(variant, 1);
  if (!moment) return undefined;
  const { captures } = new Game(variant.id, { position: moment.position }).inspect(moment.line);
  const values = { count: captures.length, victim: pieceNoun(variant, 'G', captures.length) };
  return { ...moment, caption: told.sentence('jumpCaption', { ...values, square: captures[0] }) };
}

function ending(variant: Variant, side: Side): Captioned | undefined {
  const moment = winsOf(variant, side).length > 0 ? findWin(variant, side) : undefined;
  return moment && { ...moment, caption: told.sentence('endingCaption', { side: sideNoun(variant, side) }) };
}

/** An example that nobody chose, from some seeded games. */
function found(variant: Variant, key: string): Captioned | undefined {
  if (key in variant.pieces) return stepping(variant, key as PieceLetter);
  if (key === 'setUp') return { line: findOpening(variant), caption: told.sentence('setUpCaption') };
  if (key === 'captures') return jumping(variant);
  if (key === 'fox' || key === 'geese') return ending(variant, key);
  const huff = key === 'penalty' && variant.rules.penalty?.kind === 'huff' && findHuff(variant);
  if (!huff) return undefined;
  const values = { piece: pieceNoun(variant, 'f'), square: originOf(huff.line) };
  return { ...huff, caption: told.sentence('huffCaption', values) };
}

function goalSquares({ goals }: Variant, key: string): string {
  const reached = goals.filter(({ kind, winner }) => kind === 'reach' && winner === key);
  return reached.flatMap(({ squares }) => squares.map(makeSquare)).join(' ');
}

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
  const tips = notesOn(usual, `option.${id}.tip`);
  return { title: optionLabel(game, id), text: [], changes, tips, diagram };
}
