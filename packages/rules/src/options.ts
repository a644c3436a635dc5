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
