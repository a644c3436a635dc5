import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { asWorker, connectEngine } from '@fox-geese/engine/client';
import { wantsDraw } from '@fox-geese/match/computer';
import { makeCommand } from '@fox-geese/match/table-messages';
import { publicEvent } from '@fox-geese/match/table-public';
import { Session } from '@fox-geese/referee';
import { systemClock } from '@fox-geese/sensors';
import { exitCodes } from './failure.ts';
import type { BridgeFlags } from './flags.ts';
import { startHome } from './home.ts';
import { engineWorkerFile, loadTable } from './installed-files.ts';
import { watchKeys } from './keys.ts';
import { print, warn } from './output.ts';
import { adviser, announce, describeEvent, printJson } from './printer.ts';
import { type ByteSource, connector, deviceSource, replaySource, simulatedSource } from './source.ts';
import { readCapture, startCapture } from './storage/capture-file.ts';
import { openDataFolder, type Store, storeThatForgets, usualDataFolder } from './storage/folder.ts';

/** A dead port can take half a minute to close, and the match is already saved. */
const closingMs = 2000;
const drawGlanceMs = 700;

/** Referees until `finished` resolves. */
async function runTable(
  flags: BridgeFlags,
  store: Store,
  source: ByteSource,
  finished: Promise<void>,
): Promise<void> {
  const { variant, settle, record } = flags;
  const home = await startHome(flags, store);
  const engine = connectEngine(() => asWorker(new Worker(engineWorkerFile)), loadTable);
  try {
    const log = record ? startCapture(record, { variant, settle, match: store.saved }, warn) : undefined;
    const search = (): void => terminal.receive(makeCommand({ type: 'search' }));
    const togglePhone = (): unknown => (home.phone?.status ? home.phone.switchOff() : home.phone?.switchOn());
    const hasKeys = !flags.json && !flags.replay && watchKeys({ p: togglePhone, s: search });
    announce(home.urls, flags, hasKeys);
    const session: Session = new Session({
      clock: systemClock,
      startedAt: Date.now(),
      connect: connector(source, flags, log),
      storage: store,
      saved: store.saved,
      engine: {
        chooseMove: engine.chooseMove,
        acceptsDraw: async (game, side, signal) =>
          wantsDraw(await engine.analyse(game, { timeMs: drawGlanceMs, signal }), game.turn, side),
      },
      variant,
      settleMs: settle,
      simulator: source.simulator,
      onEvent(event) {
        if (flags.json) printJson(publicEvent(event));
        else print(describeEvent(publicEvent(event), session.view.match));
      },
    });
    const terminal = session.attach(adviser(hasKeys));
    // The computer's moves are in the capture, made by hand. It must not choose others.
    if (flags.replay) terminal.receive(makeCommand({ type: 'computer', computer: null }));
    home.open(session);
    if (flags.phone) await home.phone?.switchOn();
    await finished;
    await Promise.race([session.stop(), sleep(closingMs)]);
    if (session.unsaved) {
      const { variant, moves } = session.view.match;
      warn(
        `The game could not be saved: ${session.unsaved}. Copy it from here: [Variant "${variant}"] ${moves.join(' ')}`,
      );
      process.exitCode = exitCodes.failed;
    }
  } finally {
    engine.close();
    await home.close();
  }
}

/** Resolves once the bridge has been told to stop, or its replay has ended. */
export async function runBridge(given: BridgeFlags, told: Promise<void>): Promise<void> {
  let finish = (): void => {};
  const finished = new Promise<void>((resolve) => {
    finish = resolve;
    told.then(resolve);
  });

  if (given.replay) {
    const capture = readCapture(given.replay);
    const flags = { variant: capture.setup.variant, settle: capture.setup.settle, ...given };
    return runTable(
      flags,
      storeThatForgets(capture.setup.match),
      replaySource(capture, flags, finish),
      finished,
    );
  }
  const folder = given.dataDir ?? usualDataFolder;
  // Trying the simulator must not disturb a match on the real board.
  const store = await openDataFolder(given.simulate ? join(folder, 'simulator') : folder, warn);
  const source = given.simulate ? simulatedSource(given, store.saved?.variant) : await deviceSource(given);
  return runTable(given, store, source, finished);
}
