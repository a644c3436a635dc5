// All that a player has, as one text, to be copied from a browser into an installed app that has storage of its own.
import { union } from 'es-toolkit/array';
import * as v from 'valibot';
import { changeProgress, progress, progressSchema } from '../learn/progress.ts';
import { keepRules, keptRules } from '../storage/house-rules.ts';
import { allGames } from '../storage/library.ts';
import { parseSavedGame, type SavedGame } from '../storage/saved-game.ts';
import { allSeats, holdSeat, seatIn, seatSchema } from '../storage/seats.ts';
import { adoptSettings, settings } from '../storage/settings.ts';

const VERSION = 1;
const HEADING = /^\s*Fox\s&\sGeese\slibrary\s(\d+)\s/;

const schema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    games: v.array(v.unknown()),
    settings: v.looseObject({}),
    rules: v.array(v.looseObject({ name: v.string(), variant: v.string() })),
    seats: v.array(seatSchema),
    learning: progressSchema,
  }),
);

export type Belongings = Omit<v.InferOutput<typeof schema>, 'games'> & { games: SavedGame[] };

export async function gatherBelongings(): Promise<Belongings> {
  const games = await allGames();
  return { games, settings: settings(), rules: keptRules(), seats: allSeats(), learning: progress() };
}

export const writeBelongings = (belongings: Belongings): string =>
  `Fox & Geese library ${VERSION}\n${JSON.stringify(belongings)}`;

export const isBelongings = (text: string): boolean => HEADING.test(text);

export function readBelongings(text: string): Belongings | 'newer' | 'damaged' {
  if (Number(HEADING.exec(text)?.[1]) > VERSION) return 'newer';
  const read = v.safeParse(schema, text.replace(HEADING, ''));
  if (!read.success) return 'damaged';
  return { ...read.output, games: read.output.games.flatMap((row) => parseSavedGame(row) ?? []) };
}

/** Adds all but the games to what is here. Nothing is taken away, so it can be done twice. False if not stored. */
export function adoptBelongings({ rules, seats, learning, ...theirs }: Belongings): boolean {
  const own = progress();
  const most = (name: 'solved' | 'streak' | 'bestStreak' | 'daily'): number =>
    Math.max(own[name], learning[name]);
  const both = (name: 'tried' | 'learned'): string =>
    union(learning[name].split(' '), own[name].split(' ')).join(' ');
  return [
    adoptSettings(theirs.settings, theirs.games),
    ...[...rules].reverse().map((kept) => keepRules(kept)),
    ...seats.map((seat) => seatIn(seat) !== undefined || holdSeat(seat)),
    changeProgress({
      steps: union(own.steps, learning.steps),
      solved: most('solved'),
      streak: most('streak'),
      bestStreak: most('bestStreak'),
      daily: most('daily'),
      tried: both('tried'),
      learned: both('learned'),
    }),
  ].every(Boolean);
}
