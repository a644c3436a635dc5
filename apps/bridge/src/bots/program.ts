// A command line that runs as a child, and is ended together with all that it has started.
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import type { Transform } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import split from 'split2';
import { attempt, causeOf } from '../failure.ts';

const onWindows = process.platform === 'win32';
/** Unlike `readline`, this holds little of a line that never ends. */
const lineLimit = { maxLength: 100_000, skipOverflow: true };
/** How long a program has to end by itself once its input is closed. */
const GRACE_MS = 1000;

export class Program {
  /** How it ended, such as "exit code 1". That is known only after the last of its output. */
  ending?: string;
  readonly ended: Promise<string>;
  running = true;
  readonly #child: ChildProcessWithoutNullStreams;

  constructor(command: string, heard: { output(line: string): void; error(line: string): void }) {
    const env = { ...process.env, PYTHONUNBUFFERED: '1' };
    // A process group or a hidden console of its own keeps Ctrl-C from it, so that it is never taken to have crashed.
    const child = spawn(command, { shell: true, detached: !onWindows, windowsHide: true, env });
    this.#child = child;
    this.ended = once(child, 'close')
      .then(([code, signal]) => signal ?? `exit code ${code}`, causeOf)
      .then((how) => (this.ending = how));
    // What it leaves behind would hold its output open.
    child.on('exit', this.#killAll);
    process.on('exit', this.#killAll);
    // A program that has closed its input is judged by what it answers.
    child.stdin.on('error', () => {});
    const lines = (): Transform => split(/\r\n?|\n/, String, lineLimit);
    child.stdout.pipe(lines()).on('data', (line) => line && heard.output(line));
    child.stderr.pipe(lines()).on('data', (line) => line && heard.error(line));
  }

  send(line: string): void {
    this.#child.stdin.write(`${line}\n`);
  }

  /** Lets it finish, as it may have something to save. */
  async close(): Promise<void> {
    this.#child.stdin.end();
    await Promise.race([this.ended, sleep(GRACE_MS, undefined, { ref: false })]);
    this.kill();
  }

  kill(): void {
    this.#killAll();
    this.#child.stdin.destroy();
    this.#child.unref();
    // Its last words are still read, but a process that has escaped must not hold the pipes for ever.
    setTimeout(() => {
      for (const stream of this.#child.stdio) stream?.destroy();
    }, GRACE_MS).unref();
  }

  readonly #killAll = (): void => {
    const { pid, exitCode } = this.#child;
    if (!this.running || !pid) return;
    this.running = false;
    process.off('exit', this.#killAll);
    // None of the group may be left. And Windows soon gives the id of an ended process to another.
    if (!onWindows) attempt(() => process.kill(-pid, 'SIGKILL'));
    else if (exitCode === null) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f'], { windowsHide: true });
  };
}
