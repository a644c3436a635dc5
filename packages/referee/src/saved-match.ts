import { type Match, settleOutcome } from '@fox-geese/match';
import { dispensable, matchSchema, playerSchema, sideSchema } from '@fox-geese/match/schema';
import { computerSchema, pieceSchema } from '@fox-geese/match/table-messages';
import { copyGame, type Game, moveDetail, opponent } from '@fox-geese/rules';
import { driverNames, transports } from '@fox-geese/sensors';
import * as v from 'valibot';
import { Refusal, t } from './messages.ts';
import { playersAt, type TableMatch } from './table/match.ts';

export const SAVED_VERSION = 3;

const whole = v.pipe(v.number(), v.safeInteger());
const size = v.pipe(whole, v.minValue(1), v.maxValue(12));
const id = v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d-[a-z0-9-]{1,40}$/));

const savedSchema = v.object({
  version: v.literal(SAVED_VERSION),
  ...matchSchema.entries,
  id,
  moves: v.array(v.string()),
  restoring: v.fallback(v.boolean(), true),
  paused: v.fallback(v.boolean(), false),
  recorded: v.fallback(v.boolean(), false),
  layout: dispensable(
    v.object({
      driver: v.string(),
      columns: size,
      rows: size,
      orientation: v.object({ a1: whole, fileStep: whole, rankStep: whole }),
      roles: v.array(v.tuple([v.string(), v.nullable(pieceSchema)])),
    }),
  ),
  port: dispensable(
    v.object({
      path: v.string(),
      usbId: v.optional(v.string()),
      serialNumber: v.optional(v.string()),
      transport: v.optional(v.picklist(transports)),
      driver: v.picklist(driverNames),
    }),
  ),
  nextPlayers: dispensable(v.object({ fox: playerSchema, geese: playerSchema })),
  distant: dispensable(v.object({ id: v.string(), epoch: whole, temporary: v.optional(v.boolean()) })),
  /** A running clock is charged up to this time, and not for the time that the table was down. */
  savedAt: v.fallback(v.number(), 0),
  /** Records that could not yet be put among the finished games. */
  unarchived: v.fallback(v.array(v.object({ id, record: v.string() })), []),
});

/** A table's match as it is stored: plain JSON. */
export type SavedMatch = Match &
  Pick<TableMatch, 'nextPlayers'> &
  Omit<v.InferOutput<typeof savedSchema>, keyof Match | 'nextPlayers'>;

const version1 = v.looseObject({ version: v.literal(1), resigned: v.nullable(sideSchema) });

function upgrade(json: unknown): unknown {
  if (v.is(version1, json)) {
    const players = playersAt(v.parse(dispensable(computerSchema), json.computer));
    const outcome = json.resigned && { winner: opponent(json.resigned), reason: 'resignation' };
    return upgrade({ ...json, version: 2, players, outcome, chosen: json.computerMove });
  }
  return v.is(v.looseObject({ version: v.literal(2) }), json)
    ? { ...json, version: 3, layout: json.seat }
    : json;
}

/** Checks a stored match of any version, moves and all. Throws a `Refusal` that says what is wrong with it. */
export function parseMatch(json: unknown): SavedMatch {
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(SAVED_VERSION)) }), json))
    throw new Refusal(t.sentence('savedByNewer'));
  const { success, issues, output: saved } = v.safeParse(savedSchema, upgrade(json));
  if (!success) {
    const field = v.getDotPath(issues[0]);
    throw new Refusal(field ? t.sentence('savedDamagedAt', { field }) : t.sentence('savedDamaged'));
  }
  let game: Game;
  try {
    game = copyGame(saved);
  } catch (error) {
    throw new Refusal(t.sentence('savedIllegal', { cause: (error as Error).message }));
  }
  const outcome = settleOutcome(game, saved.outcome);
  const isDue = !outcome && saved.players[game.turn].kind !== 'here' && moveDetail(game, saved.chosen ?? '');
  return { ...saved, variant: game.variant, byHand: true, outcome, chosen: isDue ? saved.chosen : null };
}
