// What an import does to the library.
import { queueWrite, writeGame } from './games.ts';
import { addGames, gameIds, readCopies } from './library.ts';
import { closestCopy, diverges } from './merge.ts';
import { forkOf, matchIdOf, type SavedGame } from './saved-game.ts';

export interface TakenIn {
  added: SavedGame[];
  /** Stored games of which a later copy came. */
  continued: SavedGame[];
}

/** A record from elsewhere has no id of ours, and is known by its tags. An opening alone is shared by many games. */
function occasionOf({ mode, variant, tags = {} }: SavedGame): string | undefined {
  const known = Object.entries(tags).filter(([, value]) => /[^\s?.-]/.test(value));
  return mode === 'imported' && known.length > 0 ? JSON.stringify([variant, known.sort()]) : undefined;
}

/** `taken` is every id in the library, and `stored` those of its games that may be the same as an incoming one. */
export function planImport(
  incoming: readonly SavedGame[],
  stored: readonly SavedGame[],
  taken: ReadonlySet<string>,
): TakenIn {
  const inFile = new Set(incoming.map(matchIdOf));
  const alike = new Map<string | undefined, Set<SavedGame>>();
  for (const game of stored) {
    const key = inFile.has(matchIdOf(game)) ? matchIdOf(game) : occasionOf(game);
    if (key) alike.set(key, (alike.get(key) ?? new Set()).add(game));
  }

  const added: SavedGame[] = [];
  const continued = new Map<string, SavedGame>();
  for (const game of incoming) {
    const sameMatch = alike.get(matchIdOf(game));
    const copies = sameMatch ?? alike.get(occasionOf(game)) ?? new Set();
    const closest = closestCopy(game, copies);
    if (!closest || diverges(closest.relation)) {
      added.push(taken.has(game.id) ? { ...forkOf(game), revision: 1 } : game);
      continue;
    }
    const { ours, match, relation } = closest;
    const { tags, updatedAt } = game;
    const next = { ...match, tags: { ...ours.tags, ...tags }, updatedAt, room: ours.room ?? game.room };
    const isNews = relation === 'newer' || next.room !== ours.room;
    if (isNews) continued.set(ours.id, next);
    // Each record of an occasion stands for one game.
    copies.delete(ours);
    sameMatch?.add(isNews ? next : ours);
  }
  return { added, continued: [...continued.values()] };
}

export async function takeIn(games: readonly SavedGame[]): Promise<TakenIn> {
  const ids = await gameIds();
  const plan = planImport(
    games,
    await readCopies(games.some(occasionOf) ? ids.map((id) => ({ id })) : games, ids),
    new Set(ids),
  );
  await addGames(plan.added);
  for (const game of plan.continued) await queueWrite(() => writeGame(game));
  return plan;
}
