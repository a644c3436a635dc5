// The process's output and its end. A game matters more than its log, so a server's output may fail or stall.
import { setTimeout as sleep } from 'node:timers/promises';
import { causeOf, codeOf, exitCodes } from './failure.ts';

const streams = [process.stdout, process.stderr];
/** What may wait for a reader that has stalled: several thousand moves. */
const backlogBytes = 1_000_000;
const lastWordsMs = 1000;

let outputIsTheJob = true;
let droppedLines = 0;

/** Text from a file or a device must not drive the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, '\ufffd');

export function print(line: string, stream: NodeJS.WriteStream = process.stdout): void {
  if (stream.writableLength <= backlogBytes) stream.write(`${line}\n`);
  else if (droppedLines++ === 0)
    stream.once('drain', () => {
      const count = droppedLines;
      droppedLines = 0;
      warn(`${count} lines of output were dropped while nothing was reading it.`);
    });
}

/** Standard error, so that it never mixes with --json. */
export const warn = (message: string): void => print(printable(message), process.stderr);

export function watchOutput(): void {
  let told = false;
  for (const stream of streams)
    stream.on('error', (error) => {
      // A reader that has seen enough, such as `head`, is no failure.
      if (told || codeOf(error) === 'EPIPE') return;
      told = true;
      if (outputIsTheJob) process.exitCode = exitCodes.failed;
      warn(`Cannot write the output: ${causeOf(error)}.${outputIsTheJob ? '' : ' The game goes on.'}`);
    });
}

/** Ctrl-C, a request to stop, or a closed terminal. Each time, as npm repeats a Ctrl-C that has already come. */
export function onStopSignal(stop: () => void): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK'])
    process.on(signal, () => stop());
}

/** Runs a server, which ends when it is `told` to, and then ends the process. */
export async function runUntilStopped(serve: (told: Promise<void>) => Promise<void>): Promise<never> {
  outputIsTheJob = false;
  // Node writes to a terminal synchronously, so Ctrl-S would stop the whole process. It has no public switch for that.
  for (const stream of streams)
    (stream as { _handle?: { setBlocking?(blocking: boolean): void } })._handle?.setBlocking?.(false);
  // The Bluetooth library logs its warnings, which must not mix with --json.
  console.log = console.error;
  const told = new Promise<void>(onStopSignal);
  await serve(told);
  // A slow reader gets all of the output, unless the process has been told to stop.
  const flushed = streams.map((stream) => new Promise((resolve) => stream.write('', resolve)));
  await Promise.race([Promise.all(flushed), told.then(() => sleep(lastWordsMs))]);
  // Left to wind down by itself, Node gives up its signal handlers first, and a repeated Ctrl-C would kill it.
  process.exit();
}
