import { copyGame, sides, variantOf } from '@fox-geese/rules';
import { describeOccasion, givenName, playerName } from '../round/players.ts';
import { describeMatchResult, describeState, isVacant } from '../round/score.ts';
import { attempt } from '../storage/attempt.ts';
import type { Library } from '../storage/library.ts';
import { type SavedGame, salvage } from '../storage/saved-game.ts';
import { titleOf } from '../ui/game-names.ts';
import { formatWhen, progressOf } from './entry.ts';
import { fold } from './fold.ts';
import { t } from './messages.ts';

export interface LibrarySearch {
  /** Words to find on a game's card, or in its tags. */
  words: string;
  show: 'all' | 'unfinished' | 'finished';
}

/** A lone digit stays with the word before it, so that "level 3" is not found in "level 2" and "3 moves". */
const termsOf = (words: string): string[] =>
  fold(words)
    .replace(/\s+/g, ' ')
    .match(/\S+(?: \d(?!\S))?/g) ?? [];

/** The words on a game's card. Throws if the game is damaged. Wording is slow, and most games share theirs. */
function cardWords(saved: SavedGame, made: Map<string, unknown>): string[] {
  /** `key` names all that the result depends on. */
  const once = <T>(key: string, make: () => T): T =>
    (made.has(key) ? made : made.set(key, make())).get(key) as T;
  const { variant, position, mode, players, outcome, updatedAt } = saved;
  const start = once(`start ${variant} ${position}`, () => copyGame(saved, 0));
  const { turn, count } = progressOf(start, saved);
  const who = `${mode} ${JSON.stringify(players)}`;
  const winner = sides.map((side) => side === outcome?.winner && givenName(saved, side));
  const state = `${variant} ${who} ${turn} ${outcome?.winner} ${winner} ${isVacant(saved)}`;
  const untagged = { ...saved, tags: undefined };
  const day = new Date(updatedAt).setHours(0, 0, 0, 0);
  const isToday = day === once('today', () => new Date().setHours(0, 0, 0, 0));
  return [
    once(`title ${variant}`, () => titleOf(variantOf(start))),
    once(`players ${who}`, () => sides.map((side) => playerName(untagged, side)).join(' ')),
    once(`occasion ${who}`, () => describeOccasion(untagged)),
    once(`state ${state}`, () => describeState(saved, start, turn)),
    (outcome && saved.pair?.first && describeMatchResult(saved)) || '',
    once(`length ${count}`, () => t('moves', { count })),
    updatedAt
      ? once(`when ${isToday ? Math.floor(updatedAt / 60_000) : day}`, () => formatWhen(updatedAt))
      : '',
  ];
}

/** Searches the library. Each game is put into words once. */
export class Finder {
  readonly #texts = new WeakMap<SavedGame, string>();
  readonly #made = new Map<string, unknown>();

  /** The ids of the games that fit. */
  find(library: Library, { words, show }: LibrarySearch): string[] {
    const wanted = termsOf(words);
    const fits = (game?: SavedGame): unknown =>
      game &&
      show !== (game.outcome ? 'unfinished' : 'finished') &&
      wanted.every((word) => this.#textOf(game).includes(word));
    return [...library.keys()].filter((id) => (show === 'all' && !wanted.length) || fits(library.get(id)));
  }

  #textOf(stored: SavedGame): string {
    const known = this.#texts.get(stored);
    if (known) return known;
    const wordsOf = (game?: SavedGame): string[] | undefined =>
      game && attempt(() => cardWords(game, this.#made));
    const words = wordsOf(stored) ?? wordsOf(salvage(stored)) ?? [];
    const text = fold([...words, ...Object.values(stored.tags ?? {}), stored.variant].join(' '));
    this.#texts.set(stored, text);
    return text;
  }
}
