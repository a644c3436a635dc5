import { RulesError } from './error.ts';
import { games } from './games/index.ts';
import { compilePatterns, type Force, forceOf, type Pattern } from './patterns.ts';
import { sides } from './piece.ts';
import type { GameDefinition, GameInfo, Options, Rules } from './rules.ts';
import { SQUARE_LIMIT } from './square.ts';
import { excerpt, listOf } from './words.ts';

/** A game with its options chosen: its rules, and the tables that make them fast. */
export interface Variant extends Rules {
  /** The one way to write it: the game's id, then the options that are not defaults, in the game's order. */
  readonly id: string;
  readonly game: GameInfo;
  /** Every option, defaults included. */
  readonly options: Options;
  readonly patterns: readonly Pattern[];
  readonly depths: Uint8Array;
  /** By side index. */
  readonly forces: readonly Force[];
}

/** Every game of the family, with its names and options. */
export const variants: readonly GameInfo[] = games.map(({ rules: _, ...info }) => info);

const compiled = new Map<string, Variant>();

function compile(id: string, definition: GameDefinition, options: Options): Variant {
  const rules = definition.rules(options);
  const patterns = compilePatterns(rules);
  return {
    // Every variant has the same properties in the same order, which keeps the hot paths monomorphic.
    id,
    game: variants[games.indexOf(definition)],
    options,
    board: rules.board,
    start: rules.start,
    sides: rules.sides,
    pieces: rules.pieces,
    counter: rules.counter,
    phase: rules.phase,
    passes: rules.passes,
    placement: rules.placement,
    forbids: rules.forbids,
    after: rules.after,
    goal: rules.goal,
    stalled: rules.stalled,
    patterns,
    depths: Uint8Array.from({ length: SQUARE_LIMIT }, (_, square) => rules.board.depth(square)),
    forces: sides.map((side) => forceOf(rules, patterns, side)),
  };
}

/** A name without its case, accents, spacing, punctuation or leading "the". */
function foldName(name: string): string {
  return name
    .normalize('NFD')
    .toLowerCase()
    .replace(/&/g, 'and')
    .replace(/^\s*the\b|[^a-z0-9]/g, '');
}

function findGame(name: string): GameDefinition | undefined {
  const folded = foldName(name);
  return games.find((game) =>
    [game.id, game.name, ...game.aliases].some((known) => foldName(known) === folded),
  );
}

/** The id of a game with some of its options. Defaults are left out. */
export function makeVariant(game: GameInfo, options: Options): string {
  const changed = game.options
    .filter(({ id, choices }) => (options[id] ?? choices[0].id) !== choices[0].id)
    .map(({ id }) => `${id}=${options[id]}`);
  return changed.length ? `${game.id}:${changed.join(',')}` : game.id;
}

/** Reads `renard:jumps=multi`. The game may go by any of its names. */
export function parseVariant(text: string): Variant {
  const known = compiled.get(text);
  if (known) return known;
  const fail = (reason: string): never => {
    throw new RulesError('variant', reason, `Unknown variant "${excerpt(String(text))}"`);
  };
  const idsOf = (items: readonly { id: string }[]): string =>
    listOf(
      items.map(({ id }) => id),
      'or',
    );

  const [name, ...rest] = String(text).split(':');
  const game = findGame(name) ?? fail(`choose ${idsOf(games)}`);
  const chosen: Record<string, string> = {};
  for (const setting of rest.join(',').toLowerCase().split(/[,;]/)) {
    if (!setting.trim()) continue;
    const [id, ...values] = setting.split('=').map((part) => part.trim());
    const value = values.join('=');
    const option =
      game.options.find((option) => option.id === id) ??
      fail(
        `${game.id} has no option "${excerpt(id)}"${game.options.length ? `; use ${idsOf(game.options)}` : ''}`,
      );
    if (!option.choices.some((choice) => choice.id === value)) fail(`${id} must be ${idsOf(option.choices)}`);
    if ((chosen[id] ?? value) !== value) fail(`${id} is given twice`);
    chosen[id] = value;
  }

  const options = Object.fromEntries(
    game.options.map(({ id, choices }) => [id, chosen[id] ?? choices[0].id]),
  );
  const id = makeVariant(game, options);
  const variant = compiled.get(id) ?? compile(id, game, options);
  compiled.set(id, variant);
  return variant;
}
