// A game's names and options, and the text that picks one variant of it.

export interface GameOption<Choice = unknown> {
  id: string;
  label: string;
  /** The default comes first. */
  choices: readonly ({ id: string; label: string } & Choice)[];
}

export type Options = Readonly<Record<string, string>>;

export interface GameInfo {
  id: string;
  name: string;
  /** The other names by which a record or a variant may call it. */
  aliases: readonly string[];
  options: readonly GameOption[];
}

/** The id of a game with some of its options. Defaults are left out. */
export function makeVariant(game: GameInfo, options: Options): string {
  const changed = game.options
    .filter(({ id, choices }) => (options[id] ?? choices[0].id) !== choices[0].id)
    .map(({ id }) => `${id}=${options[id]}`);
  return changed.length ? `${game.id}:${changed.join(',')}` : game.id;
}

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
