import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { asWorker, connectEngine } from '@fox-geese/engine/client';
import { recordOf } from '@fox-geese/match/record';
import { makeCommand } from '@fox-geese/match/table-messages';
import { type PublicEvent, publicEvent } from '@fox-geese/match/table-public';
import { Session } from '@fox-geese/referee';
import { systemClock } from '@fox-geese/sensors';
import type { BridgeFlags } from './commands/bridge.ts';
import { exitCodes } from './failure.ts';
import { startHome } from './home.ts';
import { engineWorkerFile, loadTable } from './installed-files.ts';
import { watchKeys } from './keys.ts';
import { print, warn } from './output.ts';
import { adviser, announce, describeEvent } from './printer.ts';
import { connector, deviceSource, simulatedSource } from './source.ts';
import { readCapture, startCapture } from './storage/capture-file.ts';
import { openDataFolder, storeThatForgets } from './storage/folder.ts';

/** A dead port can take half a minute to close, and the match is already saved. */
const closingMs = 2000;

/** Referees until the bridge has been told to stop, or its replay has ended. */
export async function runBridge(flags: BridgeFlags, told: Promise<void>): Promise<void> {
  const replay = flags.replay ? readCapture(flags.replay, flags.settle) : undefined;
  const { variant = replay?.variant, settle = replay?.settle, simulate, record, json } = flags;
  // Trying the simulator must not disturb a match on the real board.
  const folder = join(flags.dataDir, simulate ? 'simulator' : '');
  const store = replay ? storeThatForgets(replay.match) : await openDataFolder(folder);
  const source =
    replay ?? (simulate ? simulatedSource(flags, store.saved?.variant) : await deviceSource(flags));
  const { urls, phone, services, close } = await startHome(flags, store);
  const engine = connectEngine(() => asWorker(new Worker(engineWorkerFile)), loadTable);
  try {
    const log = record ? startCapture(record, { variant, settle, match: store.saved }) : undefined;
    const search = (): void => terminal.receive(makeCommand({ type: 'search' }));
    const togglePhone = (): unknown => (phone?.status ? phone.switchOff() : phone?.switchOn());
    const hasKeys = !json && !replay && watchKeys({ p: togglePhone, s: search });
    announce(urls, flags, hasKeys, source.idle);
    const lineFor = (event: PublicEvent): string =>
      json ? JSON.stringify(event) : describeEvent(event, session.view.match);
    const session: Session = new Session({
      clock: systemClock,
      startedAt: Date.now(),
      connect: connector({ ...source, leds: flags.leds }, log),
      storage: store,
      saved: store.saved,
      engine: {
        // A thread that has failed is replaced at the next call, and a table may have no screen to ask again from.
        chooseMove: (game, options) =>
          engine.chooseMove(game, options).catch(() => engine.chooseMove(game, options)),
        analyse: engine.analyse,
      },
      variant,
      settleMs: settle,
      simulator: source.simulator,
      onEvent: (event) => print(lineFor(publicEvent(event))),
    });
    const terminal = session.attach(adviser(hasKeys));
    // The computer's moves are in the capture, made by hand. It must not choose others.
    if (replay) terminal.receive(makeCommand({ type: 'computer', computer: null }));
    services.table = session;
    if (flags.phone) await phone?.switchOn();
    await Promise.race([told, replay?.ended ?? told]);
    await Promise.race([session.stop(), sleep(closingMs)]);
    if (session.unsaved) {
      const game = recordOf(session.view.match).trim().replace(/\s+/g, ' ');
      warn(`The game could not be saved: ${session.unsaved}. Copy it from here: ${game}`);
      process.exitCode = exitCodes.failed;
    }
  } finally {
    engine.close();
    await close();
  }
}
