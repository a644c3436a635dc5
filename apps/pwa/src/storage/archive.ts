import { type Player, timeLeft } from '@fox-geese/match';
import { matchTags, recordOf } from '@fox-geese/match/record';
import { LONGEST_NAME } from '@fox-geese/match/schema';
import { type Side, sides } from '@fox-geese/rules';
import { type GameRecord, readRecords } from '@fox-geese/rules/records';
import type { Sentence } from '@fox-geese/text';
import { attempt } from './attempt.ts';
import { contentId } from './checksum.ts';
import { makeName, makePair, parseName, parsePair, parseWithdrawn } from './link.ts';
import { t } from './messages.ts';
import { parseSavedGame, type SavedGame, salvage } from './saved-game.ts';

/** The tag that carries what a record has no place for, so that an export restores games just as they were. */
const APP_TAG = 'AppData';
const VERSION = 2;

/** A game in a file. A live one has its `seat` only in a backup whose owner chose that. */
export type ArchivedGame = SavedGame & { seat?: string };

export interface Import {
  games: ArchivedGame[];
  /** One for each game that could not be read. */
  errors: Sentence[];
  /** What the reader had to work out. */
  notices: Sentence[];
}

const makePlayer = (player: Player): string =>
  `${player.kind}.${player.kind === 'computer' ? player.level : makeName(player.name)}`;

function parsePlayer(text = ''): object {
  const [kind, detail] = text.split('.');
  return { kind, level: Number(detail), name: parseName(detail)?.slice(0, LONGEST_NAME) };
}

function makeAppData(game: ArchivedGame): string {
  const { clock, players, pair, offer, room, seat, updatedAt } = game;
  const left = clock && sides.map((side) => timeLeft(clock, side, updatedAt));
  return Object.entries({
    v: VERSION,
    id: encodeURIComponent(game.id),
    mode: game.mode,
    created: game.createdAt,
    updated: updatedAt,
    fox: makePlayer(players.fox),
    geese: makePlayer(players.geese),
    clock: clock && [clock.initialMs, left, clock.incrementMs].join(),
    pair: pair && makePair(pair),
    orientation: game.orientation,
    link: game.linkId && encodeURIComponent(game.linkId),
    unsent: game.unsent,
    offer: offer && [offer.kind, offer.by, offer.status].join('.'),
    withdrawn: game.withdrawn?.join('.'),
    ...(room && seat && { server: makeName(room.server), room: makeName(room.room), seat }),
  })
    .filter(([, value]) => value !== undefined && value !== null)
    .map((entry) => entry.join('='))
    .join('&');
}

/** A row of the same version. It is unchecked, and goes through `parseSavedGame`. */
function parseAppData(text = ''): object {
  const fields = Object.fromEntries(new URLSearchParams(text));
  const version = Number(fields.v);
  if (!fields.id || (version !== 1 && version !== VERSION)) return {};
  const [initialMs, fox, geese, incrementMs] = fields.clock?.split(',').map(Number) ?? [];
  const [kind, by, status] = fields.offer?.split('.') ?? [];
  const row = {
    id: fields.id,
    mode: fields.mode,
    createdAt: Number(fields.created),
    updatedAt: Number(fields.updated),
    clock: { initialMs, incrementMs, leftMs: { fox, geese } },
    orientation: fields.orientation,
  };
  if (version === 1)
    return { ...row, computer: { side: fields.computer as Side, level: Number(fields.level) } };
  return {
    ...row,
    version,
    players: { fox: parsePlayer(fields.fox), geese: parsePlayer(fields.geese) },
    pair: parsePair(fields.pair),
    byHand: fields.mode === 'wooden',
    linkId: fields.link,
    unsent: fields.unsent && fields.unsent === 'true',
    offer: { kind, by, status },
    withdrawn: parseWithdrawn(fields.withdrawn),
    room: fields.seat && { server: parseName(fields.server), room: parseName(fields.room) },
  };
}

/** The player's own calendar day, as records write it. Swedish has the same order. */
const days = new Intl.DateTimeFormat('sv');

/** A game from a file has its own date or none. Any other was played on the day that it was begun. */
const ownDate = ({ mode, createdAt }: SavedGame): Record<string, string> =>
  mode === 'imported' ? {} : { Date: days.format(createdAt).replaceAll('-', '.') };

function writeSavedGame(game: SavedGame): string {
  const { tags, annotations } = game;
  return recordOf(game, { tags: { ...ownDate(game), ...tags, [APP_TAG]: makeAppData(game) }, annotations });
}

/** Damage to later moves, to tags or to notes must not cost the moves that can be read. */
function writeDamaged(stored: SavedGame): string | undefined {
  const game = salvage(stored);
  if (!game) return undefined;
  return attempt(() => writeSavedGame(game)) ?? writeSavedGame({ ...game, tags: {}, annotations: [] });
}

/** One file of records, with as much of each game as can be read. `count` is how many it holds. */
export function writeArchive(games: readonly ArchivedGame[]): { text: string; count: number } {
  const records = games.flatMap((game) => attempt(() => writeSavedGame(game)) ?? writeDamaged(game) ?? []);
  return { text: records.join('\n'), count: records.length };
}

function savedGameOf(record: GameRecord, time: number): ArchivedGame {
  const appTag =
    Object.keys(record.tags).find((name) => name.toLowerCase() === APP_TAG.toLowerCase()) ?? APP_TAG;
  const { [appTag]: appData, ...tags } = record.tags;
  const game = { ...record, tags };
  const known = { id: contentId(game), mode: 'imported', revision: 1, createdAt: time, updatedAt: time };
  const saved = parseSavedGame({ ...game, ...known, ...parseAppData(appData) }) as SavedGame;
  // What the export derived from the game is derived again next time, and so cannot go out of date.
  const derived = { ...ownDate(saved), ...matchTags(saved) };
  const own = Object.entries(tags).filter(([name, value]) => derived[name] !== value);
  const seat = saved.room && new URLSearchParams(appData).get('seat');
  return { ...saved, tags: Object.fromEntries(own), ...(seat && { seat }) };
}

/** Reads a file of records, from this app or from anywhere. Games with no date of ours keep the file's order. */
export function readArchive(input: string | Uint8Array, variant?: string, now = Date.now()): Import {
  const { records, errors } = readRecords(input, { variant });
  const several = records.length + errors.length > 1;
  const label = (game: number, text: Sentence): Sentence =>
    several ? t.sentence('inGame', { game, text }) : text;
  const copies = new Map<string, number>();
  const notices: Sentence[] = [];
  const games = records.map((record, index) => {
    notices.push(...(record.noticeCodes ?? []).map((notice) => label(record.game, notice)));
    // A file may really hold the same game twice.
    const game = savedGameOf(record, now - index);
    const earlier = copies.get(game.id) ?? 0;
    copies.set(game.id, earlier + 1);
    return earlier ? { ...game, id: `${game.id}-${earlier}` } : game;
  });
  return { games, notices, errors: errors.map(({ game, code, values }) => label(game, { code, values })) };
}
