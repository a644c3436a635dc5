// The shapes of what is stored and sent. Whether the moves are legal is for the rules to say.
import { sides } from '@fox-geese/rules';
import * as v from 'valibot';
import { offerKinds } from './match.ts';

export const LONGEST_NAME = 40;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const winner = v.picklist([...sides, 'draw']);

/** The moves matter most, so damage to anything else that is stored loses only that part. */
export const dispensable = <T extends v.GenericSchema>(
  schema: T,
): v.GenericSchema<unknown, v.InferOutput<T> | null> => v.fallback(v.nullable(schema), null);

export const optional = <T extends v.GenericSchema>(
  schema: T,
): v.GenericSchema<unknown, v.InferOutput<T> | undefined> => v.fallback(v.optional(schema), undefined);

export const sideSchema = v.picklist(sides);
export const levelSchema = v.picklist([0, 1, 2, 3, 4, 5, 6]);
export const nameSchema = v.pipe(v.string(), v.trim(), v.maxLength(LONGEST_NAME));

export const playerSchema = v.variant('kind', [
  v.object({ kind: v.picklist(['here', 'elsewhere']), name: v.optional(nameSchema) }),
  v.object({ kind: v.literal('computer'), level: levelSchema }),
]);

export const timeControlSchema = v.object({ initialMs: v.pipe(time, v.minValue(1)), incrementMs: time });

export const outcomeSchema = v.object({
  winner,
  reason: v.picklist(['goal', 'no-move', 'repetition', 'no-progress', 'resignation', 'agreement', 'time']),
});

const gameScoreSchema = v.object({ winner: v.nullable(winner), turns: count, counters: v.nullable(count) });

export const stampSchema = v.partial(v.object({ match: v.string(), ply: count, epoch: count }));

const storedPlayer = v.fallback(playerSchema, { kind: 'here' });

/** A stored match. Only its id and its game are vital. */
export const matchSchema = v.object({
  id: v.string(),
  variant: v.string(),
  position: v.optional(v.string()),
  moves: v.array(v.fallback(v.string(), '')),
  epoch: v.fallback(count, 0),
  players: v.fallback(v.object({ fox: storedPlayer, geese: storedPlayer }), {
    fox: { kind: 'here' },
    geese: { kind: 'here' },
  }),
  clock: dispensable(
    v.object({
      ...timeControlSchema.entries,
      leftMs: v.object({ fox: time, geese: time }),
      running: dispensable(v.object({ side: sideSchema, since: time })),
      earlier: optional(v.array(v.tuple([time, time]))),
    }),
  ),
  offer: dispensable(
    v.object({
      kind: v.picklist(offerKinds),
      by: sideSchema,
      status: v.picklist(['open', 'declined', 'accepted']),
    }),
  ),
  outcome: dispensable(outcomeSchema),
  withdrawn: optional(v.array(winner)),
  pair: dispensable(v.object({ first: v.nullable(gameScoreSchema) })),
  byHand: v.fallback(v.boolean(), false),
  chosen: dispensable(v.string()),
});
