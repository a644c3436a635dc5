import { bySide, gameOf, type Match, settleOutcome } from '@fox-geese/match';
import { matchSchema, optional, sideSchema, time } from '@fox-geese/match/schema';
import { Game, type GameData, moveDetail, type Side, sides } from '@fox-geese/rules';
import type { Annotation } from '@fox-geese/rules/records';
import * as v from 'valibot';
import { attempt } from './attempt.ts';
import { contentId } from './checksum.ts';

const VERSION = 2;

/** Copies that are replayed and never played on: from a sensor board, a live server, a file or the analysis board. */
const recordModes = ['sensor', 'live', 'imported', 'study'] as const;
/** The other ways are against the computer, two people at this device, by link, and on a wooden board. */
const modes = ['computer', 'friend', 'link', 'wooden', ...recordModes] as const;

export const roomSchema = v.object({ server: v.string(), room: v.string() });
/** A room of a live server. */
export type RoomAddress = v.InferOutput<typeof roomSchema>;

const amount = v.fallback(time, 0);

const texts = v.array(v.string());
const annotationSchema: v.GenericSchema<Annotation> = v.object({
  ply: v.number(),
  glyphs: texts,
  comments: texts,
  variations: v.array(
    v.object({
      moves: texts,
      annotations: v.array(v.lazy(() => annotationSchema)),
      commentsBefore: v.optional(v.number()),
    }),
  ),
});

const schema = v.object({
  ...matchSchema.entries,
  version: v.fallback(v.literal(VERSION), VERSION),
  mode: v.fallback(v.picklist(modes), 'friend'),
  /** How often it has been written. A write that is based on an older one is merged. */
  revision: amount,
  createdAt: amount,
  updatedAt: amount,
  /** The side shown at the bottom, once the player has chosen one. */
  orientation: optional(sideSchema),
  /** The id of the match that it is a copy of, where its own does not tell. */
  linkId: optional(v.string()),
  /** By link, whether it has changed here since a link last came or went. */
  unsent: optional(v.boolean()),
  /** Where a live game is being played. */
  room: optional(roomSchema),
  /** As in a record: Date, Event and any others. A record's players are named here, as Fox and Geese. */
  tags: optional(v.record(v.string(), v.string())),
  annotations: optional(v.array(annotationSchema)),
});

/** One row of the `games` store: a match, and what the library knows besides. */
export type SavedGame = v.InferOutput<typeof schema>;

/** A game as it is handed to the store. Two people here, with no clock, unless it says otherwise. */
export type GameDraft = GameData & Pick<SavedGame, 'mode'> & Partial<SavedGame>;

export const isRecord = ({ mode }: Pick<SavedGame, 'mode'>): boolean =>
  recordModes.some((one) => one === mode);

/** Whether moves can still be made in it. */
export const isOpen = (saved: SavedGame): boolean => !saved.outcome && !isRecord(saved);

/** Whether a room has more to come than a rematch that nobody has asked for. */
export const isUnderWay = ({ outcome, offer, pair }: Match): boolean =>
  !outcome || (offer ? offer.status === 'open' : pair?.first === null);

/** Version 1 had no `version`, no players but the computer, and a clock with no increment that was stored stopped. */
function upgrade(row: unknown): unknown {
  if (!(row instanceof Object) || 'version' in row) return row;
  const { computer, clock, mode } = row as SavedGame & { computer?: { side: Side; level: number } };
  const player = (side: Side): object =>
    computer?.side === side ? { kind: 'computer', level: computer.level } : { kind: 'here' };
  return { ...row, players: bySide(player), clock: { ...clock, incrementMs: 0 }, byHand: mode === 'wooden' };
}

/** Checks the shape of a stored row of any version, which is quick. Its moves are not tried. */
export function parseSavedGame(row: unknown): SavedGame | undefined {
  const parsed = v.safeParse(schema, upgrade(row));
  return parsed.success ? parsed.output : undefined;
}

function legalPart(saved: SavedGame): SavedGame | undefined {
  const game = attempt(() => new Game(saved.variant, { position: saved.position }));
  if (!game) return undefined;
  attempt(() => {
    for (const move of saved.moves) game.play(move);
  });
  return { ...saved, annotations: undefined, chosen: null, moves: game.history, outcome: game.result };
}

/** The game as far as its moves are legal, or undefined if even its start makes no sense. */
export function salvage(saved: SavedGame): SavedGame | undefined {
  // A game is remembered for as long as its list of moves lives, which a whole library's should not be.
  const game = attempt(() => gameOf({ ...saved, moves: [...saved.moves] }));
  if (!game) return legalPart(saved);
  const chosen = saved.chosen && moveDetail(game, saved.chosen) ? saved.chosen : null;
  return { ...saved, chosen, outcome: settleOutcome(game, saved.outcome) };
}

/** `crypto.randomUUID` is missing on plain-HTTP pages, such as a bridge reached over the home network. */
export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** Makes a draft whole, with an id if it has none. Nothing is stored yet. */
export function newSavedGame(draft: GameDraft, now = Date.now()): SavedGame {
  const fresh = { id: draft.id ?? newId(), version: VERSION, revision: 0, createdAt: now, updatedAt: now };
  return parseSavedGame({ ...draft, ...fresh }) as SavedGame;
}

/** What all copies of one match have in common. */
export const matchIdOf = ({ id, linkId = id }: Pick<SavedGame, 'id' | 'linkId'>): string =>
  linkId.replace(/-[a-z\d]{14}$/, '');

/** A copy that has gone another way, to be kept beside the one that has its id. */
export const forkOf = (game: SavedGame): SavedGame => ({
  ...game,
  id: `${matchIdOf(game)}-${contentId({ moves: [newId()] })}`,
  revision: 0,
  room: undefined,
});

/** There is only one second game, and two people apart must each arrive at the same one. */
export const nextGameId = (game: Pick<SavedGame, 'id' | 'linkId'>): string =>
  contentId({ moves: [matchIdOf(game)] });

/** The side of the one person at this device. Undefined where both players are here, or neither. */
export function ownSide({ players }: Pick<Match, 'players'>): Side | undefined {
  const here = sides.filter((side) => players[side].kind === 'here');
  return here.length === 1 ? here[0] : undefined;
}

/** The side at the bottom of the board. */
export const nearSide = (saved: SavedGame): Side => saved.orientation ?? ownSide(saved) ?? 'geese';
