// The fields by which a game is chosen, on any screen.

import {
  choiceLabel,
  type GameInfo,
  type GameOption,
  makeVariant,
  optionLabel,
  parseVariant,
  type Variant,
  variants,
} from '@fox-geese/rules';
import { say } from '@fox-geese/text';
import type { TemplateResult } from 'lit';
import { keptRules } from '../storage/house-rules.ts';
import { choices, select, t } from './controls.ts';
import { addressOf, isHouse, titleOf } from './game-names.ts';

/**
 * A list of every game and of the player's own rules. `choose` gets the id of a variant. One for which `unfit`
 * has words is listed by those, and cannot be chosen.
 */
export function gameSelect(
  current: string,
  choose: (variant: string) => void,
  unfit?: (variant: string) => string | false,
): TemplateResult {
  const chosen = addressOf(parseVariant(current));
  const kept = keptRules();
  const games = new Set([...variants.map(({ id }) => id), chosen]);
  for (const { variant } of kept) games.delete(variant);
  const all = [
    ...[...games].map((id) => ({ id, label: titleOf(parseVariant(id)) })),
    ...kept.map(({ variant, name }) => ({ id: variant, label: name, verbatim: true })),
  ].map((game) => ({ ...game, label: unfit?.(game.id) || game.label, disabled: !!unfit?.(game.id) }));
  return select(t('game'), all, chosen, choose);
}

/** One option as a row of its choices. */
export function optionRow(
  game: GameInfo,
  option: GameOption,
  chosen: string,
  choose: (choice: string) => void,
): TemplateResult {
  const all = option.choices.map(({ id }) => ({ id, label: say(choiceLabel(game, option.id, id)) }));
  return choices(say(optionLabel(game, option.id)), all, chosen, choose);
}

/** A row for each of a game's options. `choose` gets the variant that results. House rules have a form instead. */
export function optionChoices(variant: Variant, choose: (variant: string) => void): TemplateResult[] {
  const { game, options } = variant;
  return (isHouse(variant) ? [] : game.options).map((option) =>
    optionRow(game, option, options[option.id], (choice) =>
      choose(makeVariant(game, { ...options, [option.id]: choice })),
    ),
  );
}
