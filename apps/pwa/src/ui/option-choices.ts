import {
  choiceLabel,
  type GameInfo,
  type GameOption,
  makeVariant,
  optionLabel,
  type Variant,
} from '@fox-geese/rules';
import { say } from '@fox-geese/text';
import type { TemplateResult } from 'lit';
import { choices } from './controls.ts';
import { isHouse } from './game-names.ts';

/** One option as a row of its choices. */
export function optionRow(
  game: GameInfo,
  option: GameOption,
  chosen: string,
  choose: (choice: string) => void,
): TemplateResult {
  const labelled = option.choices.map(({ id }) => ({ id, label: say(choiceLabel(game, option.id, id)) }));
  return choices(say(optionLabel(game, option.id)), labelled, chosen, choose);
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
