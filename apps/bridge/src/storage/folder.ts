// The bridge's data folder: the match, the finished games and the token.
import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { FinishedGame } from '@fox-geese/match/table-messages';
import { type MatchStorage, parseMatch, type SavedMatch } from '@fox-geese/referee';
import * as v from 'valibot';
import { attempt, causeOf } from '../failure.ts';
import { warn } from '../output.ts';
import { claimFolder, inFolder, readText, writeDurably } from './files.ts';

/** All are kept, but screens are sent only the newest. */
const gamesShown = 100;
const gameFile = /^([0-9a-z-]+)\.pdn$/;
const tokenSchema = v.object({ version: v.literal(1), token: v.pipe(v.string(), v.regex(/^[\w-]{22,}$/)) });

export interface Store extends MatchStorage {
  /** The match as it was when the bridge started. */
  saved?: SavedMatch;
  /** Undefined where nothing is kept. */
  folder?: string;
  token(): string;
}

const newToken = (): string => randomBytes(16).toString('base64url');

/** The token outlasts a restart, so that screens reconnect without scanning again. */
function keptToken(file: string): string {
  const kept = v.safeParse(v.pipe(v.string(), v.parseJson(), tokenSchema), readText(file));
  if (kept.success) return kept.output.token;
  const token = newToken();
  writeDurably(file, `${JSON.stringify({ version: 1, token })}\n`, 0o600);
  return token;
}

function loadMatch(file: string): SavedMatch | undefined {
  const text = readText(file);
  try {
    return text === undefined ? undefined : parseMatch(JSON.parse(text));
  } catch (error) {
    const aside = file.replace(/\.json$/, `-unreadable-${Date.now()}.json`);
    renameSync(file, aside);
    const cause = error instanceof SyntaxError ? 'The saved match is damaged.' : causeOf(error);
    warn(`${cause} It is kept as ${aside}, and a new game begins.`);
    return undefined;
  }
}

/** What cannot be read is left out, and left alone. */
function finishedGames(folder: string): FinishedGame[] {
  const ids = (attempt(() => readdirSync(folder)) ?? []).flatMap((name) => gameFile.exec(name)?.[1] ?? []);
  const newest = ids.sort().reverse().slice(0, gamesShown);
  const recordOf = (id: string): string => attempt(() => readText(join(folder, `${id}.pdn`))) ?? '';
  return newest.map((id) => ({ id, record: recordOf(id) })).filter(({ record }) => record);
}

export async function openDataFolder(path: string): Promise<Store> {
  const folder = resolve(path);
  const [matchFile, games] = [join(folder, 'match.json'), join(folder, 'games')];
  await claimFolder(folder, 'bridge');
  inFolder(folder, () => mkdirSync(games, { recursive: true }));
  // Every screen may ask for them, and often.
  let finished: FinishedGame[] | undefined;
  return {
    folder,
    saved: inFolder(folder, () => loadMatch(matchFile)),
    save: (match) => writeDurably(matchFile, `${JSON.stringify(match)}\n`),
    archive({ id, record }) {
      finished = undefined;
      mkdirSync(games, { recursive: true });
      writeDurably(join(games, `${id}.pdn`), record);
    },
    finished: () => (finished ??= finishedGames(games)),
    token: () => inFolder(folder, () => keptToken(join(folder, 'token.json'))),
  };
}

export function storeThatForgets(saved?: SavedMatch): Store {
  return { saved, save() {}, archive() {}, finished: () => [], token: newToken };
}
