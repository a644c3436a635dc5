export const DAY_MS = 86_400_000;

export const liveLimits = {
  messageBytes: 32_768,
  connectionRate: { burst: 60, perSecond: 20 },
  connections: 20_000,
  games: 200_000,
  /** With more rooms than this, the oldest finished games make way. */
  gamesKept: 180_000,
  idleDays: 30,
  /** A relayed game goes as soon. */
  invitationDays: 7,
  /** After a restart the clocks wait this long, for the players to reconnect. */
  restartGraceMs: 5000,
  /** These two are the defaults of flags. An address may be a whole school behind one router. */
  connectionsPerAddress: 2000,
  /** Those that were started within a day, and are unfinished. */
  gamesPerAddress: 1000,
};
