import { EventEmitter, once } from 'node:events';
import { excerpt, type Game, RulesError } from '@fox-geese/rules';
import { warn } from '../output.ts';
import { Program } from './program.ts';
import { makeTurn, parseLine } from './protocol.ts';

/** A level of the engine, or another program. */
export interface Contestant {
  name: string;
  /** A legal move. Rejects with a `Forfeit` if the player cannot give one. */
  move(game: Game, signal: AbortSignal): Promise<string>;
  /** Called between games. */
  reset?(): void;
  close?(): Promise<void>;
}

/** A player has lost the game by its own fault. The message follows its name: "crashed or quit". */
export class Forfeit extends Error {
  constructor(
    readonly fault: 'crash' | 'timeout' | 'illegal',
    message: string,
  ) {
    super(message);
  }
}

/** What a shell means by these. */
const unrunnable: Record<string, string> = {
  'exit code 126':
    'could not be run. Make it executable, or put its interpreter first, as in "python3 bot.py"',
  'exit code 127':
    'was not found. Give a level, such as level:3, or a command, such as "python3 bot.py" or ./bot',
};

const crash = (how: string): Forfeit => new Forfeit('crash', unrunnable[how] ?? `crashed or quit (${how})`);

/** A command that is asked for moves. It starts at its first turn, and again after each game that it forfeits. */
export class Bot implements Contestant {
  /** `answers` emits each move that this run of it gives, or a `Forfeit`. */
  #run?: { program: Program; answers: EventEmitter };

  constructor(
    readonly name: string,
    private readonly command: string,
    private readonly timeoutMs: number,
  ) {}

  async move(game: Game, signal: AbortSignal): Promise<string> {
    this.#run ??= this.#start();
    const { program, answers } = this.#run;
    const late = `gave no move within ${this.timeoutMs} ms. It must print {"move":"..."} on a line of its own and flush it; --timeout allows longer`;
    const timer = setTimeout(() => answers.emit('answer', new Forfeit('timeout', late)), this.timeoutMs);
    try {
      program.send(makeTurn(game));
      const [answer] = program.ending ? [crash(program.ending)] : await once(answers, 'answer', { signal });
      if (answer instanceof Forfeit) throw answer;
      const shown = excerpt(JSON.stringify(answer));
      if (typeof answer !== 'string')
        throw new Forfeit('illegal', `answered ${shown}, which is not a move's text`);
      game.inspect(answer);
      return answer;
    } catch (error) {
      // A late answer must not be taken for the next turn's.
      if (!signal.aborted) this.#discard();
      throw error instanceof RulesError ? new Forfeit('illegal', `moved illegally: ${error.message}`) : error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** One that ended after its last move has lost nothing by it. */
  reset(): void {
    if (!this.#run?.program.running) this.#discard();
  }

  async close(): Promise<void> {
    await this.#run?.program.close();
  }

  #discard(): void {
    this.#run?.program.kill();
    this.#run = undefined;
  }

  #start(): { program: Program; answers: EventEmitter } {
    const answers = new EventEmitter();
    const show = (line: string): void => warn(`${this.name}: ${line.replaceAll('\t', '  ')}`);
    const hear = (line: string): void => {
      const { move, error } = parseLine(line) ?? {};
      const excuse = typeof error === 'string' ? `gave up: ${error.slice(0, 200)}` : undefined;
      const answer = move === undefined && excuse ? new Forfeit('crash', excuse) : move;
      if (answer === undefined || !answers.emit('answer', answer)) show(line);
    };
    const program = new Program(this.command, { output: hear, error: show });
    void program.ended.then((how) => answers.emit('answer', crash(how)));
    return { program, answers };
  }
}
