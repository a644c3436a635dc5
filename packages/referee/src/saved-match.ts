import { type Match, newMatch, type Players, settleOutcome } from '@fox-geese/match';
import { dispensable, matchSchema, playerSchema, sideSchema } from '@fox-geese/match/schema';
import { computerSchema, pieceSchema, type TableComputer } from '@fox-geese/match/table-messages';
import { copyGame, type Game, moveDetail, opponent, type Side } from '@fox-geese/rules';
import { driverNames, transports } from '@fox-geese/sensors';
import * as v from 'valibot';
import { Refusal, t } from './messages.ts';

export const SAVED_VERSION = 2;

const whole = v.pipe(v.number(), v.safeInteger());
const side = v.pipe(whole, v.minValue(1), v.maxValue(12));

/** What both versions hold. */
const common = {
  id: v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d-[a-z0-9-]{1,40}$/)),
  variant: v.string(),
  moves: v.array(v.string()),
  /** The game was changed on a screen, and the pieces have yet to follow. */
  restoring: v.fallback(v.boolean(), true),
  seat: dispensable(
    v.object({
      driver: v.string(),
      columns: side,
      rows: side,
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
};

const version1 = v.object({
  version: v.literal(1),
  ...common,
  resigned: v.nullable(sideSchema),
  computer: dispensable(computerSchema),
  computerMove: dispensable(v.string()),
});

const version2 = v.object({
  version: v.literal(SAVED_VERSION),
  ...matchSchema.entries,
  ...common,
  /** Chosen after this game had ended. */
  nextPlayers: dispensable(v.object({ fox: playerSchema, geese: playerSchema })),
  distant: dispensable(v.object({ id: v.string(), epoch: whole })),
  /** The game has a record among the finished ones, which must be kept true if the game goes on after all. */
  recorded: v.fallback(v.boolean(), false),
  /** A running clock is charged up to this time, and not for the time that the table was down. */
  savedAt: v.fallback(v.number(), 0),
  /** Records that could not yet be put among the finished games. */
  unarchived: v.fallback(v.array(v.object({ id: common.id, record: v.string() })), []),
});

/** A table's match as it is stored: plain JSON. */
export type SavedMatch = Match &
  Omit<v.InferOutput<typeof version2>, keyof Match | 'nextPlayers'> & { nextPlayers: Players | null };

/** People keep the names in `before`, unless they are given others. */
export function playersAt(
  computer: TableComputer | null,
  names: Partial<Record<Side, string>> = {},
  before?: Players,
): Players {
  const playerOf = (side: Side): Players[Side] => {
    if (side === computer?.side) return { kind: 'computer', level: computer.level };
    const name = names[side] ?? (before?.[side].kind === 'here' ? before[side].name : undefined);
    return { kind: 'here', ...(name && { name }) };
  };
  return { fox: playerOf('fox'), geese: playerOf('geese') };
}

function migrate({ resigned, computer, computerMove, ...saved }: v.InferOutput<typeof version1>): SavedMatch {
  const match = newMatch({ ...saved, players: playersAt(computer), byHand: true });
  const outcome: Match['outcome'] = resigned && { winner: opponent(resigned), reason: 'resignation' };
  const added = { nextPlayers: null, distant: null, recorded: false, savedAt: 0, unarchived: [] };
  return { ...saved, ...match, outcome, chosen: computerMove, ...added, version: SAVED_VERSION };
}

/** Checks a stored match of any version, moves and all. Throws a `Refusal` that says what is wrong with it. */
export function parseMatch(json: unknown): SavedMatch {
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(SAVED_VERSION)) }), json))
    throw new Refusal(t.sentence('savedByNewer'));
  const parsed = v.safeParse(v.variant('version', [version1, version2]), json);
  if (!parsed.success) {
    const field = v.getDotPath(parsed.issues[0]);
    throw new Refusal(field ? t.sentence('savedDamagedAt', { field }) : t.sentence('savedDamaged'));
  }
  let game: Game;
  try {
    game = copyGame(parsed.output);
  } catch (error) {
    throw new Refusal(t.sentence('savedIllegal', { cause: (error as Error).message }));
  }
  const saved = parsed.output.version === 1 ? migrate(parsed.output) : parsed.output;
  const outcome = settleOutcome(game, saved.outcome);
  const isDue = !outcome && saved.players[game.turn].kind !== 'here' && moveDetail(game, saved.chosen ?? '');
  return { ...saved, variant: game.variant, byHand: true, outcome, chosen: isDue ? saved.chosen : null };
}
