// The shapes of what is stored and sent. Whether the moves are legal is for the rules to say.
import { sides } from '@fox-geese/rules';
import * as v from 'valibot';

export const LONGEST_NAME = 40;

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const winner = v.picklist([...sides, 'draw']);

/** The moves matter most, so damage to anything else that is stored loses only that part. */
export const dispensable = <T extends v.GenericSchema>(
  schema: T,
): v.GenericSchema<unknown, v.InferOutput<T> | null> => v.fallback(v.nullable(schema), null);

export const optional = <T extends v.GenericSchema>(schema: T): v.OptionalSchema<T, undefined> =>
  v.fallback(v.optional(schema), undefined);

export const sideSchema = v.picklist(sides);
export const levelSchema = v.pipe(count, v.maxValue(6));
export const nameSchema = v.pipe(v.string(), v.trim(), v.maxLength(LONGEST_NAME));
export const offerKindSchema = v.picklist(['draw', 'takeback', 'rematch']);
/** The state that a command was meant for. Only what it gives is compared. */
export const stampSchema = v.partial(v.object({ match: v.string(), ply: count, epoch: count }));
/** Each side's time at the start, and what is added to it for each of its turns. */
export const timeControlSchema = v.object({ initialMs: v.pipe(time, v.minValue(1)), incrementMs: time });

export const outcomeSchema = v.object({
  winner,
  reason: v.picklist(['goal', 'no-move', 'repetition', 'no-progress', 'resignation', 'agreement', 'time']),
});

/** A person at this device or table, a person elsewhere, or the computer. */
export const playerSchema = v.variant('kind', [
  v.object({ kind: v.picklist(['here', 'elsewhere']), name: v.optional(nameSchema) }),
  v.object({ kind: v.literal('computer'), level: levelSchema }),
]);
const here = { kind: 'here' } as const;
const player = v.fallback(playerSchema, here);

/** A chess clock. It holds when it was pressed rather than counting ticks, so it can be stored while it runs. */
const clock = v.object({
  ...timeControlSchema.entries,
  /** As it stood when the clock was last pressed. `timeLeft` gives it as it stands now. */
  leftMs: v.object({ fox: time, geese: time }),
  running: dispensable(v.object({ side: sideSchema, since: time })),
  /** The fox's and the geese's times as each of the latest positions arose, the present one last. */
  earlier: optional(v.array(v.tuple([time, time]))),
});

/** An offer that has been answered stays until its maker moves, so that it can be shown and is not made again. */
const offer = v.object({
  kind: offerKindSchema,
  by: sideSchema,
  status: v.picklist(['open', 'declined', 'accepted']),
});

/** As much of a game as the score of a pair needs. */
const gameScore = v.object({
  /** Null while it goes on. */
  winner: v.nullable(winner),
  /** How many turns the winner took. */
  turns: count,
  /** By how many counters it was won, where the game has them. Null also for a game that was given up. */
  counters: v.nullable(count),
});

/** Only a match's id and its game are vital. */
export const matchSchema = v.object({
  id: v.string(),
  variant: v.string(),
  position: v.optional(v.string()),
  moves: v.array(v.fallback(v.string(), '')),
  /** Counts takebacks, corrections and endings. With the ply, it tells each state of the game from every other. */
  epoch: v.fallback(count, 0),
  players: v.fallback(v.object({ fox: player, geese: player }), { fox: here, geese: here }),
  clock: dispensable(clock),
  offer: dispensable(offer),
  /** Null while the game goes on. */
  outcome: dispensable(outcomeSchema),
  /** The winner of each ending that was taken back, so that a copy which still has it is known to be older. */
  withdrawn: optional(v.array(winner)),
  /** It is one of two games with the sides swapped. `first` is null during the first. */
  pair: dispensable(v.object({ first: v.nullable(gameScore) })),
  /** The game is on a real board, where a person makes the computer's moves for it. */
  byHand: v.fallback(v.boolean(), false),
  /** What the computer has chosen, until a hand has made it. */
  chosen: dispensable(v.string()),
});

/** One game between two players. It is plain JSON, and is never altered: `applyCommand` returns a new one. */
export type Match = v.InferOutput<typeof matchSchema>;
export type Player = v.InferOutput<typeof player>;
export type Players = Match['players'];
export type MatchClock = v.InferOutput<typeof clock>;
export type TimeControl = v.InferOutput<typeof timeControlSchema>;
export type Offer = v.InferOutput<typeof offer>;
export type GameScore = v.InferOutput<typeof gameScore>;
export type Stamp = v.InferOutput<typeof stampSchema>;
