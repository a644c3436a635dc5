import { type GameInfo, makeVariant, type Options } from './options.ts';

/** Every combination of a game's options. */
export const optionSetsOf = (game: GameInfo): Options[] =>
  game.options.reduce<Options[]>(
    (all, { id, choices }) =>
      choices.flatMap((choice) => all.map((options) => ({ ...options, [id]: choice.id }))),
    [{}],
  );

/** The id of every combination of a game's options, those with the fewest changes first. */
export function variantIdsOf(game: GameInfo): string[] {
  const ids = optionSetsOf(game).map((options) => makeVariant(game, options));
  return ids.sort((a, b) => a.split('=').length - b.split('=').length);
}
