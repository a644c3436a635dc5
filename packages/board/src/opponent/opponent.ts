import { DEFAULT_LEVEL } from '@fox-geese/engine/levels';
import { ComputerPlayer, type ComputerTurn } from '@fox-geese/match/computer';
import { catalogue } from '@fox-geese/text';
import type { ReactiveController } from 'lit';
import type { GameLine } from '../game-line.ts';
import { playsSide } from '../settings.ts';
import type { Stage } from '../stage.ts';
import { release, think } from './thinker.ts';

const { sentence } = catalogue('board.computer', { failed: 'The computer cannot move: {cause}' });

/** An instant reply is hard to follow, and would cut the user's own move short. */
const SHORTEST_TURN_MS = 350;

/** Gives the computer its turns on a board, for as long as the board is in a page. */
export class Opponent implements ReactiveController {
  readonly #player = new ComputerPlayer({ chooseMove: (game, options) => think(this, game, options) });

  constructor(
    private readonly settings: { computer: unknown; level: unknown },
    private readonly stage: Stage,
    private readonly line: GameLine,
    private readonly play: (move: string) => void,
  ) {
    stage.host.addController(this);
  }

  async hostUpdated(): Promise<void> {
    const turn = this.#turn();
    const answer = await this.#player.attend(turn, SHORTEST_TURN_MS);
    if (answer?.type === 'failed')
      this.stage.report('engine', sentence('failed', { cause: answer.error.message }));
    if (answer?.type !== 'choose') return;
    this.stage.report('engine');
    // The board may have been changed, and not have been updated yet.
    if (JSON.stringify(turn) === JSON.stringify(this.#turn())) this.play(answer.move);
  }

  hostDisconnected(): void {
    this.#player.stop();
    release(this);
  }

  #turn(): ComputerTurn | undefined {
    const { stage, settings } = this;
    const { shown, refusal } = this.line.resolve();
    const { game } = shown;
    const isLive =
      stage.host.isConnected &&
      !stage.hand &&
      !refusal &&
      !stage.problems.has('description') &&
      shown.moves.length === this.line.moves.length;
    if (!isLive || game.result || !playsSide(settings.computer, game.turn)) return undefined;
    const level = stage.problems.has('level') ? '' : String(settings.level ?? '');
    return { game: game.toJSON(), level: Number(level || DEFAULT_LEVEL) };
  }
}
