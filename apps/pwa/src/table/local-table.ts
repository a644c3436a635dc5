// The table that this device referees by itself, from a board that it is connected to or from its camera.

import type { TableView } from '@fox-geese/match/table-messages';
import {
  type MatchStorage,
  parseMatch,
  type ReadingSource,
  Refusal,
  type SavedMatch,
  Session,
} from '@fox-geese/referee';
import { systemClock } from '@fox-geese/sensors';
import { matchEngine } from '../engine/computer.ts';
import { t as common } from '../round/messages.ts';
import { attempt } from '../storage/attempt.ts';
import { inTurn } from '../storage/lock.ts';
import { notify } from '../storage/notices.ts';
import { addWaitingGames, archiveGame } from './finished-games.ts';
import { line } from './messages.ts';
import { lineTo, type TableLine } from './table-client.ts';

const sources = {
  board: async (): Promise<ReadingSource> => (await import('./devices/index.ts')).connectDevices,
  camera: async (): Promise<ReadingSource> => (await import('./camera/camera-session.ts')).cameraSource,
  taps: async (): Promise<'taps'> => 'taps',
};

export type SourceName = keyof typeof sources;

// Local storage, because a move must be stored before it is shown.
const KEY = 'fox-geese:table-match';

const storage: MatchStorage = {
  save: (match) => localStorage.setItem(KEY, JSON.stringify(match)),
  archive: archiveGame,
  finished: () => [],
};

/** A match that cannot be read is set aside under another key. */
function loadMatch(): SavedMatch | undefined {
  const text = attempt(() => localStorage.getItem(KEY));
  try {
    return text ? parseMatch(JSON.parse(text)) : undefined;
  } catch (error) {
    const cause = error instanceof Refusal ? error.sentence : line.sentence('damaged');
    notify(line('unreadable', { cause }), { sticky: true });
    attempt(() => localStorage.setItem(`${KEY}:unreadable`, String(text)));
    return undefined;
  }
}

/** The game at the table, without taking the table from another tab. */
export function savedMatch(): Pick<TableView, 'match' | 'distant'> | undefined {
  const match = attempt(() => parseMatch(JSON.parse(localStorage.getItem(KEY) ?? '')));
  return match && { match, distant: match.distant?.id ?? null };
}

let session: Promise<Session> | undefined;
let running = false;
let reading: SourceName | undefined;

function startSession(): Session {
  running = true;
  addWaitingGames();
  const started = new Session({
    clock: systemClock,
    startedAt: Date.now(),
    storage,
    saved: loadMatch(),
    engine: matchEngine,
  });
  addEventListener('pagehide', () => started.save());
  return started;
}

/** One tab has the table at a time, and the next reads the match only when its turn comes. */
function localSession(): Promise<Session> {
  session ??= new Promise((resolve) => {
    inTurn('fox-geese-table', () => new Promise(() => resolve(startSession())));
  });
  return session;
}

/** Starts or resumes the table from a source, in place of any other. With none, the last is let go. */
export async function readFrom(name: SourceName | undefined, afresh = false): Promise<void> {
  if (name === reading && !afresh) return;
  reading = name;
  try {
    const [table, source] = await Promise.all([localSession(), name && sources[name]()]);
    if (name === reading) table.readFrom(source);
  } catch {
    reading = undefined;
    notify(common('notLoaded'));
  }
}

/** For when another sensor board has been chosen, or its settings have changed. */
export const restartBoard = (): unknown => reading === 'board' && readFrom(reading, true);

/** The session runs on while other screens are shown, so that no move on a sensor board is missed. */
export const localLine: TableLine = async (listener, signal) => {
  const waiting = setTimeout(() => running || listener.down(line.sentence('otherTab')), 500);
  lineTo(await localSession())(listener, signal);
  clearTimeout(waiting);
};
