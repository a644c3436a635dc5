import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { PublicEvent } from '@fox-geese/match/table-public';
import { repoPath } from '@fox-geese/testkit/paths';

export const cliPath = repoPath('apps/bridge/dist/cli.js');

type BridgeEvent =
  PublicEvent | { type: 'listening'; url: string } | { type: 'phone'; url: string; authority: string };
type EventOf<Type> = Extract<BridgeEvent, { type: Type }>;

const patienceMs = 30_000;

/** The built command, run with --json on a free port. */
export class Bridge {
  readonly events: BridgeEvent[] = [];
  readonly process: ChildProcess;
  readonly exited: Promise<number | null>;
  stderr = '';
  private read = 0;
  private ended = false;
  private wake = (): void => {};

  constructor(flags: string[], nodeFlags: string[] = [], cli = cliPath, prefix: string[] = []) {
    const [command, ...words] = [
      ...prefix,
      process.execPath,
      ...nodeFlags,
      cli,
      'bridge',
      '--json',
      '--http-port',
      '0',
      ...flags,
    ];
    // The channel is for stand-ins that `nodeFlags` load.
    const child = spawn(command, words, {
      stdio: ['pipe', 'pipe', 'pipe', 'ipc'],
    }) as ChildProcessWithoutNullStreams;
    this.process = child;
    createInterface(child.stdout).on('line', (line) => {
      this.events.push(JSON.parse(line));
      this.wake();
    });
    child.stderr.on('data', (text) => {
      this.stderr += text;
    });
    this.exited = once(child, 'close').then(([code]) => {
      this.ended = true;
      this.wake();
      return code;
    });
  }

  /** The next event of a type. Those before it are passed over. */
  async next<Type extends BridgeEvent['type']>(type: Type): Promise<EventOf<Type>> {
    const deadline = Date.now() + patienceMs;
    for (;;) {
      while (this.read < this.events.length) {
        const event = this.events[this.read++];
        if (event.type === type) return event as EventOf<Type>;
      }
      if (this.ended || Date.now() > deadline)
        throw new Error(`No "${type}" came after ${JSON.stringify(this.events.slice(-5))}\n${this.stderr}`);
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        setTimeout(resolve, 1000).unref();
      });
    }
  }

  /** The game so far, as a script that follows the events would have it. */
  get moves(): string[] {
    const moves: string[] = [];
    for (const event of this.events) {
      if (event.type === 'move') moves.push(event.move);
      if (event.type === 'takeback') moves.pop();
    }
    return moves;
  }

  stop(signal: NodeJS.Signals = 'SIGINT'): Promise<number | null> {
    this.process.kill(signal);
    return this.exited;
  }
}
