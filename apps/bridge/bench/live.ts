// The live server under load. It runs on one core, and these players on another. Linux only, for /proc and taskset.
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { newMatch, stampOf } from '@fox-geese/match';
import { watchLimits } from '@fox-geese/match/live-messages';
import { Game, pick, seededRandom, sides, variants } from '@fox-geese/rules';
import { percentile, report } from '@fox-geese/testkit/bench';
import { Caller, seatTwo } from '../e2e/support/caller.ts';
import { TestServer } from '../e2e/support/live-server.ts';
import { longGame } from '../e2e/support/long-game.ts';
import { damagePage, damages, roomsOnPages } from '../e2e/support/pages.ts';
import { Sqlite } from '../src/live/sqlite.ts';

const GAMES_PER_ADDRESS = 10;
const random = seededRandom(1);
const clock = { initialMs: 3_600_000, incrementMs: 5000 };

/** Seeded games of every kind, each of which stops short of its end. */
const scripts = Array.from({ length: 200 }, (_, index) => {
  const game = new Game(variants[index % variants.length].id);
  while (!game.result && game.history.length < 80) game.play(pick(game.moves(), random));
  game.undo();
  const replay = new Game(game.variant);
  const plies = game.history.map((move) => {
    const side = replay.turn;
    replay.play(move);
    return { move, side };
  });
  return { variant: game.variant, plies };
}).filter(({ plies }) => plies.length >= 40);

interface Pairing {
  fox: Caller;
  geese: Caller;
  room: string;
  script: (typeof scripts)[number];
  acknowledged: number;
  busy: boolean;
}

const addressOf = (index: number): { headers: Record<string, string> } => {
  const number = Math.floor(index / GAMES_PER_ADDRESS);
  return { headers: { 'x-forwarded-for': `198.18.${number >> 8}.${number & 255}` } };
};

async function startServer(): Promise<TestServer> {
  const server = await new TestServer(['--behind-proxy', 'https://games.example']).start();
  execFileSync('taskset', ['-apc', '0', String(server.process.pid)]);
  return server;
}

async function seatAll(server: TestServer, count: number, first = 0): Promise<Pairing[]> {
  const pairings: Pairing[] = [];
  while (pairings.length < count) {
    const batch = Array.from({ length: 50 }, async (_, offset) => {
      const index = first + pairings.length + offset;
      const script = scripts[index % scripts.length];
      const seated = await seatTwo(server.url, { variant: script.variant, clock }, addressOf(index));
      return { ...seated, script, acknowledged: 0, busy: false };
    });
    pairings.push(...(await Promise.all(batch)));
  }
  return pairings;
}

function move(pairing: Pairing, delays: number[]): void {
  const ply = pairing.acknowledged;
  const next = pairing.script.plies[ply];
  if (pairing.busy || !next) return;
  const [mover, other] = next.side === 'fox' ? [pairing.fox, pairing.geese] : [pairing.geese, pairing.fox];
  const sentAt = performance.now();
  pairing.busy = true;
  mover.heard = undefined;
  other.heard = () => {
    if (other.room.match.moves.length <= ply) return;
    other.heard = undefined;
    delays.push(performance.now() - sentAt);
    Object.assign(pairing, { acknowledged: ply + 1, busy: false });
  };
  mover.send({
    type: 'act',
    action: { type: 'move', move: next.move },
    at: { ...stampOf(mover.room.match), ply },
  });
}

/** Sends moves at a steady rate, whether or not the server keeps up. Returns each one's time to the opponent. */
async function play(pairings: Pairing[], perSecond: number, seconds: number): Promise<number[]> {
  const delays: number[] = [];
  const start = performance.now();
  for (let sent = 0; sent < perSecond * seconds; await sleep(1))
    for (; sent < ((performance.now() - start) / 1000) * perSecond; sent++)
      move(pairings[sent % pairings.length], delays);
  return delays;
}

function usageOf({ process: { pid } }: TestServer): { cpuSeconds: number; peakMegabytes: number } {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
  return { cpuSeconds: (Number(fields[11]) + Number(fields[12])) / 100, peakMegabytes: Number(peak) / 1000 };
}

async function benchLoad(games: number, perSecond: number, seconds: number): Promise<void> {
  const server = await startServer();
  const pairings = await seatAll(server, games);
  const before = usageOf(server);
  const delays = await play(pairings, perSecond, seconds);
  const { cpuSeconds, peakMegabytes } = usageOf(server);
  await server.remove();
  const p95 = percentile(delays, 0.95);
  const load = `${games} games, ${(delays.length / seconds).toFixed(0)} moves a second`;
  report(`${load}: p95 to the opponent`, `${p95.toFixed(1)} ms`, { text: 'under 50 ms', met: p95 < 50 });
  report(`${load}: peak memory`, `${peakMegabytes.toFixed(0)} MB`, {
    text: 'under 500 MB',
    met: peakMegabytes < 500,
  });
  report(`${load}: share of one core`, `${(((cpuSeconds - before.cpuSeconds) / seconds) * 100).toFixed(0)}%`);
}

const databaseOf = ({ dataDir }: TestServer): string => join(dataDir, 'live', 'games.db');

const seenBy = ({ fox, geese }: Pairing): string[] =>
  (fox.room.match.moves.length > geese.room.match.moves.length ? fox : geese).room.match.moves;

/** Counts the moves that a player was shown, and those of them that a server no longer shows. */
class Tally {
  moves = 0;
  lost = 0;

  async check(server: TestServer, pairings: Pairing[]): Promise<void> {
    const check = async (pairing: Pairing, index: number): Promise<void> => {
      const seen = seenBy(pairing);
      const checker = await Caller.call(server.url, addressOf(index));
      const kept = (await checker.enter(pairing.room)) === 'ok' ? checker.room.match.moves : [];
      checker.socket.close();
      this.moves += seen.length;
      this.lost += seen.filter((move, ply) => kept[ply] !== move).length;
    };
    await Promise.all(pairings.map(check));
  }

  report(trial: string): void {
    const met = this.lost === 0 && this.moves > 0;
    report(`Acknowledged moves lost ${trial}`, `${this.lost} of ${this.moves}`, { text: 'none', met });
  }
}

async function benchKills(kills: number): Promise<void> {
  const server = await startServer();
  const tally = new Tally();
  for (let kill = 0; kill < kills; kill++) {
    const pairings = await seatAll(server, 50, 50 * kill);
    const playing = play(pairings, 1000, 0.5);
    await sleep(100 + 300 * random());
    await server.stop('SIGKILL');
    await playing;
    await tally.check(await server.start(), pairings);
  }
  await server.remove();
  tally.report(`in ${kills} kills`);
}

/** Plays the next move of a script, and waits until both players have seen it or it is refused. */
async function step(pairing: Pairing): Promise<string> {
  const { fox, geese, script, acknowledged } = pairing;
  const { move, side } = script.plies[acknowledged];
  const answer = await pairing[side].act({ type: 'move', move });
  if (answer !== 'ok') return answer;
  pairing.acknowledged++;
  while (fox.room.match.moves.length !== geese.room.match.moves.length) await sleep(0);
  return answer;
}

/** `obstruct` stops the server from writing until what it returns is called. Every other time, it is killed then. */
async function benchObstacle(name: string, obstruct: (server: TestServer) => () => void): Promise<void> {
  const server = await startServer();
  const tally = new Tally();
  let [refused, stuck] = [0, 0];
  for (let round = 0; round < 10; round++) {
    const pairings = await seatAll(server, 50, 50 * round);
    const stepAll = async (): Promise<number> =>
      (await Promise.all(pairings.map(step))).filter((answer) => answer !== 'ok').length;
    for (let ply = 0; ply <= round; ply++) await stepAll();
    const clear = obstruct(server);
    for (let ply = 0; ply < 4; ply++) refused += await stepAll();
    clear();
    if (round % 2) stuck += await stepAll();
    await server.stop('SIGKILL');
    await tally.check(await server.start(), pairings);
  }
  await server.remove();
  tally.report(`to ${name}`);
  report('  moves refused meanwhile, and afterwards', `${refused}, ${stuck}`, {
    text: 'some, none',
    met: refused > 0 && stuck === 0,
  });
}

function fillDisk({ process: { pid } }: TestServer): () => void {
  const limitFiles = (bytes: string): unknown =>
    execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
  limitFiles(String(Math.floor(random() * 500_000)));
  return () => limitFiles('unlimited');
}

function lockDatabase(server: TestServer): () => void {
  const other = new Sqlite(databaseOf(server));
  other.exec('BEGIN IMMEDIATE');
  return () => {
    other.exec('ROLLBACK');
    other.close();
  };
}

/** The server allows a connection 20 messages a second, so the players call afresh every few moves. */
async function redial(server: TestServer, pairing: Pairing): Promise<void> {
  for (const side of sides) {
    const old = pairing[side];
    pairing[side] = await Caller.call(server.url, {
      seat: old.seat,
      ...addressOf(10 * pairing.acknowledged),
    });
    await pairing[side].enter(pairing.room);
    old.socket.close();
  }
}

async function playLong(server: TestServer, script: Pairing['script'], plies: number): Promise<Pairing> {
  const pairing = {
    ...(await seatTwo(server.url, { variant: script.variant })),
    script,
    acknowledged: 0,
    busy: false,
  };
  while (pairing.acknowledged < plies) {
    if (pairing.acknowledged % 80 === 79) await redial(server, pairing);
    if ((await step(pairing)) !== 'ok') throw new Error('A move was refused');
  }
  return pairing;
}

/** The file is damaged after a clean stop, and after a kill, when the last moves are only in the log. */
async function benchDamage(): Promise<void> {
  const server = await startServer();
  const [folder, saved] = [join(server.dataDir, 'live'), join(server.dataDir, 'saved')];
  const pairings = await seatAll(server, 50);
  for (let ply = 0; ply < 30; ply++) await Promise.all(pairings.map(step));
  pairings.push(await playLong(server, longGame(1200), 1100));
  await server.stop();
  const pages = roomsOnPages(databaseOf(server));
  for (const stop of ['stop', 'kill']) {
    if (stop === 'kill') {
      await server.start();
      for (const pairing of pairings.slice(0, 5)) await redial(server, pairing).then(() => step(pairing));
      await server.stop('SIGKILL');
    }
    cpSync(folder, saved, { recursive: true });
    const tally = new Tally();
    for (const [page, onPage] of pages.entries())
      for (const damage of Object.keys(damages)) {
        damagePage(databaseOf(server), page, damage);
        await tally.check(
          await server.start(),
          pairings.filter(({ room }) => !onPage.includes(room)),
        );
        await server.stop('SIGKILL');
        rmSync(folder, { recursive: true });
        cpSync(saved, folder, { recursive: true });
      }
    tally.report(`off each of ${pages.length} pages, damaged after a ${stop}`);
  }
  await server.remove();
}

/** The server's processor time for each move, over the 40 plies round `ply` of several games. */
async function benchLength(): Promise<void> {
  const server = await startServer();
  const cpuMs = (): number =>
    Number(readFileSync(`/proc/${server.process.pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;
  const samples: Record<string, number[]> = {};
  for (let seed = 1; seed <= 5; seed++)
    for (const ply of [2000, 20]) {
      const pairing = await playLong(server, longGame(ply + 20, seed), ply - 20);
      const time = async (name: string, work: () => Promise<unknown>): Promise<void> => {
        await redial(server, pairing);
        const before = cpuMs();
        for (let count = 0; count < 40; count++) await work();
        samples[name] = [...(samples[name] ?? []), (cpuMs() - before) / 40];
      };
      const { side } = pairing.script.plies[pairing.acknowledged];
      await time(`An illegal move at ply ${ply}`, () => pairing[side].act({ type: 'move', move: 'd4-d4' }));
      await time(`A legal move at ply ${ply}`, () => step(pairing));
    }
  await server.remove();
  for (const name of Object.keys(samples).sort())
    report(`${name}: median processor time`, `${percentile(samples[name], 0.5).toFixed(2)} ms`);
}

/** A full club page on 30 screens. Each board's device relays one move after another. */
async function benchClub(): Promise<void> {
  const server = await startServer();
  const relay = (sender: Caller, board: number, plies: number): Promise<string> => {
    const moves = scripts[board].plies.slice(0, plies).map(({ move }) => move);
    const match = newMatch({ id: `${board}`, variant: scripts[board].variant, moves, clock });
    return sender.ask({ type: 'show', secret: sender.seat, match, club: 'ABCD2345' });
  };
  const boards = [];
  for (let board = 0; board < watchLimits.clubBoards; board++) {
    const [sender, ...screens] = await Promise.all(Array.from({ length: 31 }, () => Caller.call(server.url)));
    await relay(sender, board, 0);
    await Promise.all(screens.map((screen) => screen.enter(sender.room.id)));
    boards.push({ sender, screens });
  }
  const before = usageOf(server).cpuSeconds;
  for (let plies = 1; plies <= 40; plies++)
    for (const [board, { sender, screens }] of boards.entries()) {
      await relay(sender, board, plies);
      while (screens.some(({ room }) => room.match.moves.length < plies)) await sleep(0);
    }
  const perMove = (1000 * (usageOf(server).cpuSeconds - before)) / (40 * boards.length);
  await server.remove();
  report('A relayed move to 30 screens of a full club page: mean processor time', `${perMove.toFixed(1)} ms`);
}

const parts = {
  club: benchClub,
  async load() {
    await benchLoad(500, 100, 30);
    await benchLoad(5000, 1000, 60);
  },
  length: benchLength,
  kills: () => benchKills(100),
  disk: () => benchObstacle('a full disk', fillDisk),
  lock: () => benchObstacle('a locked database', lockDatabase),
  damage: benchDamage,
};

/** `only` names one of the parts. */
export async function benchLive(only?: string): Promise<void> {
  if (availableParallelism() > 1) execFileSync('taskset', ['-apc', '1', String(process.pid)]);
  for (const [name, part] of Object.entries(parts)) if (name === (only ?? name)) await part();
}
