import { excerpt, type Game, RulesError } from '@fox-geese/rules';
import { warn } from '../output.ts';
import { type Contestant, Forfeit } from './contestant.ts';
import { Program } from './program.ts';
import { makeTurn, parseLine } from './protocol.ts';

/** What a shell means by these. */
const unrunnable: Record<string, string> = {
  'exit code 126':
    'could not be run. Put its interpreter first, as in "python3 bot.py", or make the file executable',
  'exit code 127':
    'was not found. Give a level, such as level:3, or a whole command, such as "python3 bot.py" or ./bot',
};

function legalMove(game: Game, move: unknown): string {
  if (typeof move !== 'string')
    throw new Forfeit('illegal', `answered ${excerpt(JSON.stringify(move))}, which is not a move's text`);
  try {
    game.inspect(move);
    return move;
  } catch (error) {
    throw error instanceof RulesError ? new Forfeit('illegal', `moved illegally: ${error.message}`) : error;
  }
}

/** A command that is asked for moves. It starts at its first turn, and again after each game that it forfeits. */
export class Bot implements Contestant {
  #program?: Program;
  #waiting?: { resolve(move: unknown): void; reject(reason: unknown): void };
  #ending?: Forfeit;

  constructor(
    private readonly command: string,
    /** Put before whatever else it prints. */
    private readonly label: string,
    private readonly timeoutMs: number,
  ) {}

  async move(game: Game, signal: AbortSignal): Promise<string> {
    signal.throwIfAborted();
    const turn = makeTurn(game);
    const abort = (): void => this.#waiting?.reject(signal.reason);
    signal.addEventListener('abort', abort);
    const timer = setTimeout(() => {
      const why = `gave no move within ${this.timeoutMs} ms. It must print {"move":"..."} on a line of its own and flush it; --timeout allows longer`;
      this.#waiting?.reject(new Forfeit('timeout', why));
    }, this.timeoutMs);
    try {
      if (this.#ending) throw this.#ending;
      this.#program ??= this.#start();
      this.#program.send(turn);
      const move = await new Promise((resolve, reject) => {
        this.#waiting = { resolve, reject };
      });
      return legalMove(game, move);
    } catch (error) {
      // A late answer must not be taken for the next turn's.
      if (error instanceof Forfeit) this.#discard();
      throw error;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', abort);
    }
  }

  /** One that ended after its last move has lost nothing by it. */
  reset(): void {
    if (!this.#program?.running) this.#discard();
  }

  async close(): Promise<void> {
    await this.#program?.close();
  }

  #discard(): void {
    this.#program?.kill();
    this.#program = this.#ending = this.#waiting = undefined;
  }

  #start(): Program {
    const show = (line: string): void => warn(`${this.label}: ${line.replaceAll('\t', '  ')}`);
    const program = new Program(this.command, {
      error: show,
      output: (line) => {
        const { move, error } = parseLine(line) ?? {};
        const isAnswer = move !== undefined || typeof error === 'string';
        if (!isAnswer || program !== this.#program || !this.#waiting) return show(line);
        if (move !== undefined) this.#waiting.resolve(move);
        else this.#waiting.reject(new Forfeit('crash', `gave up: ${String(error).slice(0, 200)}`));
        this.#waiting = undefined;
      },
    });
    program.ended.then((how) => {
      if (program !== this.#program) return;
      this.#ending = new Forfeit('crash', unrunnable[how] ?? `crashed or quit (${how})`);
      this.#waiting?.reject(this.#ending);
    });
    return program;
  }
}
