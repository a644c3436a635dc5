import { copyGame, sides, variantOf } from '@fox-geese/rules';
import { describeOccasion, playerName } from '../round/players.ts';
import { describeMatchResult, describeState, isVacant } from '../round/score.ts';
import { attempt } from '../storage/attempt.ts';
import { gameIds, readAllGames, readGames, withFirstGame } from '../storage/library.ts';
import { type SavedGame, salvage } from '../storage/saved-game.ts';
import { titleOf } from '../ui/game-names.ts';
import { formatWhen, progressOf } from './entry.ts';
import { fold } from './fold.ts';
import { t } from './messages.ts';

export const PAGE_SIZE = 24;

export interface LibrarySearch {
  /** Words to find on a game's card, or in its tags. */
  words: string;
  show: 'all' | 'unfinished' | 'finished';
  /** From 0. */
  page: number;
}

export interface Found {
  /** How many games the library holds, and how many of them fit. */
  total: number;
  matching: number;
  page: number;
  /** A game that cannot be read has only its id. */
  entries: { id: string; game?: SavedGame }[];
}

/** A lone digit stays with the word before it, so that "level 3" is not found in "level 2" and "3 moves". */
const termsOf = (words: string): string[] =>
  fold(words)
    .replace(/\s+/g, ' ')
    .match(/\S+(?: \d(?!\S))?/g) ?? [];

interface Summary {
  finished: boolean;
  text: string;
}

/** The words on a game's card. Throws if the game is damaged. Wording is slow, and most games share theirs. */
function cardWords(saved: SavedGame, made: Map<string, unknown>): string[] {
  /** `key` names all that the result depends on. */
  const once = <T>(key: string, make: () => T): T =>
    (made.has(key) ? made : made.set(key, make())).get(key) as T;
  const { variant, position, mode, players, outcome, updatedAt, tags } = saved;
  const start = once(`start ${variant} ${position}`, () => copyGame(saved, 0));
  const { turn, count } = progressOf(start, saved);
  const who = `${mode} ${JSON.stringify(players)}`;
  const state = `${variant} ${who} ${turn} ${outcome?.winner} ${tags?.Fox} ${tags?.Geese} ${isVacant(saved)}`;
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

function summaryOf(stored: SavedGame, made: Map<string, unknown>): Summary {
  const wordsOf = (game?: SavedGame): string[] | undefined => game && attempt(() => cardWords(game, made));
  const words = wordsOf(stored) ?? wordsOf(salvage(stored)) ?? [];
  const text = [...words, ...Object.values(stored.tags ?? {}), stored.variant].join(' ');
  return { finished: stored.outcome !== null, text: fold(text) };
}

/** Finds pages of the library. The page comes first, and then each of the other games is read once, for searching. */
export class Finder {
  #summaries = new Map<string, Summary | undefined>();
  #reading: Promise<void> = Promise.resolve();

  forget(id: string): void {
    this.#summaries.delete(id);
  }

  async find(search: LibrarySearch): Promise<Found> {
    const all = await gameIds();
    const matching = await this.#matching(all, search);
    const page = Math.max(0, Math.min(search.page, Math.ceil(matching.length / PAGE_SIZE) - 1));
    const ids = matching.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
    const games = await Promise.all((await readAllGames(ids)).map((game) => withFirstGame(game, all)));
    const entries = ids.map((id, index) => ({ id, game: games[index] }));
    // So that a search is ready by the time that it has been typed.
    this.#read(all);
    return { total: all.length, matching: matching.length, page, entries };
  }

  async #matching(ids: string[], { words, show }: LibrarySearch): Promise<string[]> {
    const wanted = termsOf(words);
    if (show === 'all' && wanted.length === 0) return ids;
    await this.#read(ids);
    return ids.filter((id) => {
      const summary = this.#summaries.get(id);
      if (!summary || (show !== 'all' && summary.finished !== (show === 'finished'))) return false;
      return wanted.every((word) => summary.text.includes(word));
    });
  }

  /** Keys typed during the first reading wait for it, rather than each starting its own. */
  #read(ids: string[]): Promise<void> {
    this.#reading = this.#reading.then(async () => {
      const unread = ids.filter((id) => !this.#summaries.has(id)).sort();
      const made = new Map<string, unknown>();
      let index = 0;
      for await (const batch of readGames(unread))
        for (const game of batch) this.#summaries.set(unread[index++], game && summaryOf(game, made));
    });
    return this.#reading;
  }
}
