import type { IncomingMessage } from 'node:http';
import { dirname } from 'node:path';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { MOST_LAG_MS } from '@fox-geese/match';
import { type LiveHealth, liveRequestSchema } from '@fox-geese/match/live-messages';
import { liveRefusals } from '@fox-geese/match/live-refusals';
import * as v from 'valibot';
import { WebSocketServer } from 'ws';
import { warn } from '../output.ts';
import type { Denial } from '../server/guard.ts';
import { attend, outbox } from '../server/sockets.ts';
import { claimFolder } from '../storage/files.ts';
import { RoomDatabase } from './database.ts';
import { databaseIn } from './database-file.ts';
import { Callers, callerOf } from './door.ts';
import { liveLimits } from './limits.ts';
import { Lobby, refuse } from './lobby.ts';
import { OpenGames } from './open-games.ts';
import type { Visitor } from './room.ts';
import { explain, explained } from './sqlite.ts';

interface LiveServerOptions extends Partial<Record<'connectionsPerAddress' | 'gamesPerAddress', number>> {
  /** The origin at which a reverse proxy offers this server. */
  behindProxy?: string;
  dataDir: string;
}

const WATCH_MS = 250;
/** Tidying reads every room, which on a full server holds up all moves for a tenth of a second. */
const TIDY_MS = 600_000;
const GOODBYE_MS = 1000;
const SERVICE_RESTART = 1012;

const requestSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({ v: v.literal(1) }));

/** Goes on from where the last run stopped, so that no clock is charged for the time between. */
function serverClock(lastTime: number): () => number {
  const start = performance.now() + (lastTime > 0 ? liveLimits.restartGraceMs : 0);
  return () => lastTime + Math.max(0, Math.round(performance.now() - start));
}

/** Live games, for callers whom a web server has let in. */
export class LiveServer {
  private readonly lobby: Lobby;
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: liveLimits.messageBytes });
  readonly #callers: Callers;
  readonly #timers: NodeJS.Timeout[];
  #settling?: NodeJS.Immediate;
  #wasSaving = true;

  constructor(
    private readonly database: RoomDatabase,
    private readonly options: LiveServerOptions,
  ) {
    const { connectionsPerAddress, gamesPerAddress } = { ...liveLimits, ...options };
    this.#callers = new Callers(connectionsPerAddress);
    this.lobby = new Lobby(database, new OpenGames(gamesPerAddress), serverClock(database.lastTime));
    const watchClocks = (): void => this.#run(() => this.lobby.watchClocks());
    this.#timers = [setInterval(watchClocks, WATCH_MS), setInterval(() => this.#tidy(), TIDY_MS)];
    this.#tidy();
  }

  health(admitted: boolean): LiveHealth {
    return { service: 'fox-geese-live', status: this.lobby.trouble ? 'not-saving' : 'ok', admitted };
  }

  /** Lets a caller in, or says why not. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Denial | undefined {
    const address = callerOf(request, this.options.behindProxy);
    const place = this.#callers.enter(address);
    if ('status' in place) return place;
    socket.once('close', place.leave);
    this.#sockets.handleUpgrade(request, socket, head, (line) => {
      const visitor: Visitor = { address, lagMs: 0, send: outbox(line) };
      attend(line, {
        withinLimit: place.withinLimit,
        receive: (text) => this.#hear(() => this.#receive(visitor, text)),
        roundTrip: (ms) => (visitor.lagMs = Math.min(Math.round(ms), MOST_LAG_MS)),
        close: () => this.#hear(() => this.lobby.leave(visitor)),
      });
    });
    return undefined;
  }

  /** Finishes what has been asked, and tells each client to call again. */
  async stop(): Promise<void> {
    for (const timer of this.#timers) clearInterval(timer);
    // On a full disk this makes room to save the clocks that were stopped.
    this.#run(() => this.database.emptyLog());
    this.#run(() => this.lobby.settle({ evenIfUnchanged: true }));
    for (const socket of this.#sockets.clients) socket.close(SERVICE_RESTART, 'The server is stopping');
    await Promise.race([new Promise((done) => this.#sockets.close(done)), sleep(GOODBYE_MS)]);
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#run(() => this.database.close());
  }

  #tidy(): void {
    this.#callers.forgetAbsent();
    this.#run(() => this.lobby.removeExpired());
  }

  #receive(visitor: Visitor, text: string): void {
    const json = v.safeParse(requestSchema, text);
    const request = json.success ? v.safeParse(liveRequestSchema, json.output) : json;
    const field = (request.issues && v.getDotPath(request.issues[0])) ?? 'v';
    if (request.success) this.lobby.request(visitor, request.output);
    else refuse(visitor, null, liveRefusals.sentence('malformed', { field }));
  }

  /** The lobby settles once all that has arrived has been read. */
  #hear(work: () => void): void {
    this.#run(work);
    this.#settling ??= setImmediate(() => {
      this.#settling = undefined;
      this.#run(() => this.lobby.settle());
    });
  }

  #run(work: () => void): void {
    try {
      work();
    } catch (error) {
      warn(`The games could not be tended: ${explain(error)}.`);
    }
    const { trouble } = this.lobby;
    if (this.#wasSaving === !trouble) return;
    this.#wasSaving = !trouble;
    if (trouble)
      warn(`Games cannot be saved, so moves are refused: ${explain(trouble)}. No restart is needed.`);
    else warn('Games are being saved again.');
  }
}

/** Throws a `Failure` that says why there can be no live games. */
export async function openLiveServer(options: LiveServerOptions): Promise<LiveServer> {
  const file = databaseIn(options.dataDir);
  await claimFolder(dirname(file), 'server');
  return explained(`Cannot keep games in ${file}`, () => new LiveServer(new RoomDatabase(file), options));
}
