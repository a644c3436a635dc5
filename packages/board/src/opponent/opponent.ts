import { connectEngine } from '@fox-geese/engine/client';
import { DEFAULT_LEVEL } from '@fox-geese/engine/levels';
import { fetchTable } from '@fox-geese/engine/tables';
import { ComputerPlayer, type ComputerTurn, type MatchEngine } from '@fox-geese/match/computer';
import { catalogue } from '@fox-geese/text';
import type { ReactiveController } from 'lit';
import { playsSide } from '../input.ts';
import { startWorker, tableUrl } from '../platform.ts';
import type { Stage } from '../stage.ts';

const { sentence } = catalogue('board.computer', { failed: 'The computer cannot move: {cause}' });

/** An instant reply is hard to follow, and would cut the user's own move short. */
const SHORTEST_TURN_MS = 350;

const loadTable = async (file: string): Promise<Uint8Array> => fetchTable(await tableUrl(file));

// All the boards of a page share one worker, which ends when none needs it.
const client = connectEngine(startWorker, loadTable);
const users = new Set<Opponent>();
let workerFailed = false;

/** The computer's move, from the worker or, where the page allows none, from this thread. */
const think: MatchEngine['chooseMove'] = async (game, options) => {
  try {
    if (!workerFailed) return await client.chooseMove(game, options);
  } catch {
    options.signal.throwIfAborted();
    workerFailed = true;
  }
  const { chooseMove, setTableLoader } = await import('./main-thread.ts');
  setTableLoader(loadTable);
  return chooseMove(game, options);
};

/** Gives the computer its turns on a board, for as long as the board is in a page. */
export class Opponent implements ReactiveController {
  readonly #player = new ComputerPlayer({ chooseMove: think });

  constructor(private readonly stage: Stage) {
    stage.host.addController(this);
  }

  async hostUpdated(): Promise<void> {
    const turn = this.#turn();
    if (turn) users.add(this);
    const answer = await this.#player.attend(turn, SHORTEST_TURN_MS);
    if (answer?.type === 'failed')
      this.stage.report('engine', sentence('failed', { cause: answer.error.message }));
    if (answer?.type !== 'choose') return;
    this.stage.report('engine');
    // The board may have been changed, and not have been updated yet.
    if (JSON.stringify(turn) === JSON.stringify(this.#turn())) this.stage.play.play(answer.move, 'computer');
  }

  hostDisconnected(): void {
    this.#player.stop();
    if (users.delete(this) && !users.size) client.close();
  }

  #turn(): ComputerTurn | undefined {
    const { host, line, hand, problems } = this.stage;
    const { game, refusal } = line.resolve();
    const isLive = host.isConnected && !hand && game.history.length === line.moves.length;
    if (!isLive || refusal || problems.has('description')) return undefined;
    if (game.result || !playsSide(host.computer, game.turn)) return undefined;
    const level = problems.has('level') ? '' : String(host.level ?? '');
    return { game: game.toJSON(), level: Number(level || DEFAULT_LEVEL) };
  }
}
