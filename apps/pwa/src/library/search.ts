import { copyGame, sides, variantOf } from '@fox-geese/rules';
import { describeMatchResult } from '../round/parts/score.ts';
import { describeOccasion, describeState, playerName } from '../round/players.ts';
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

/** Wording a sentence is slow, and most games share theirs. So each is made once, for all that it depends on. */
class Summariser {
  #made = new Map<string, unknown>();

  #once<T>(key: string, make: () => T): T {
    if (!this.#made.has(key)) this.#made.set(key, make());
    return this.#made.get(key) as T;
  }

  /** The words on a game's card. Throws if the game is damaged. */
  #cardWords(saved: SavedGame): string[] {
    const { variant, position, mode, players, outcome, updatedAt } = saved;
    const start = this.#once(`start ${variant} ${position}`, () => copyGame(saved, 0));
    const { turn, count } = progressOf(start, saved);
    const seating = `${mode} ${JSON.stringify(players)}`;
    const untagged = { ...saved, tags: undefined };
    const day = new Date(updatedAt).setHours(0, 0, 0, 0);
    const isToday = day === this.#once('today', () => new Date().setHours(0, 0, 0, 0));
    return [
      this.#once(`title ${variant}`, () => titleOf(variantOf(start))),
      this.#once(`players ${seating}`, () =>
        [...sides.map((side) => playerName(untagged, side)), describeOccasion(untagged)].join(' '),
      ),
      this.#once(
        `state ${variant} ${seating} ${turn} ${outcome?.winner} ${saved.tags?.Fox} ${saved.tags?.Geese}`,
        () => describeState(saved, start, turn),
      ),
      (outcome && saved.pair?.first && describeMatchResult(saved)) || '',
      this.#once(`length ${count}`, () => t('moves', { count })),
      this.#once(`when ${isToday ? Math.floor(updatedAt / 60_000) : day}`, () =>
        updatedAt ? formatWhen(updatedAt) : '',
      ),
    ];
  }

  summaryOf(stored: SavedGame): Summary {
    let words: string[];
    try {
      words = this.#cardWords(stored);
    } catch {
      const saved = salvage(stored);
      words = saved ? this.#cardWords(saved) : [];
    }
    const text = [...words, ...Object.values(stored.tags ?? {}), stored.variant].join(' ');
    return { finished: stored.outcome !== null, text: fold(text) };
  }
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
    this.#reading = this.#reading.then(() =>
      this.#summarise(ids.filter((id) => !this.#summaries.has(id)).sort()),
    );
    return this.#reading;
  }

  async #summarise(ids: string[]): Promise<void> {
    const summariser = new Summariser();
    let index = 0;
    for await (const batch of readGames(ids))
      for (const game of batch) this.#summaries.set(ids[index++], game && summariser.summaryOf(game));
  }
}
