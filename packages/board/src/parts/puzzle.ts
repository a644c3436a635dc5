import { copyGame, type Game, orRefusal, sideNoun, variantOf } from '@fox-geese/rules';
import type { Sentence } from '@fox-geese/text';
import { html, type TemplateResult } from 'lit';
import { emit } from '../dom.ts';
import { listFrom, quoted } from '../input.ts';
import type { BoardEventMap } from '../types.ts';
import { textButton } from './buttons.ts';
import { sentence } from './messages.ts';
import { BoardPart, type Mount } from './part.ts';

const REPLY_MS = 600;

/** A puzzle's start, and the right moves at each step from there. */
interface Task {
  start: Game;
  steps: string[][];
  /** How many steps solve it. Any after those are replies. */
  needed: number;
  problem?: Sentence;
}

/** How many steps of the task a game has made, or -1 if it has left the task. */
function progressOf({ start, steps }: Task, game: Game): number {
  const lead = start.history.length;
  const made = game.history.slice(lead);
  const follows = made.every(
    (move, index) =>
      steps[index]?.includes(move) || (index === made.length - 1 && game.result?.winner === start.turn),
  );
  return follows && JSON.stringify(copyGame(game, lead)) === JSON.stringify(start) ? made.length : -1;
}

function taskOf(start: Game, steps: string[][]): Task {
  const task: Task = { start, steps, needed: 0 };
  if (!steps.length) return { ...task, problem: sentence('noSolution') };
  if (steps.slice(0, -1).some((moves) => moves.length > 1))
    return { ...task, problem: sentence('earlyAlternatives') };
  const game = copyGame(start);
  for (const [index, moves] of steps.entries()) {
    for (const move of moves) {
      const reason = orRefusal(() => void game.inspect(move))?.sentence;
      if (reason) return { ...task, problem: sentence('illegalSolution', { move: quoted(move), reason }) };
    }
    // A side may move twice running, so the step's number does not say whose it is.
    if (game.turn === start.turn) task.needed = index + 1;
    game.play(moves[0]);
  }
  return task;
}

/**
 * Turns the position on its board into a puzzle for the side to move. It refuses wrong moves and plays the replies.
 *
 * @tagname fox-geese-puzzle
 *
 * @fires {CustomEvent<{ move: string, correct: boolean, solved: boolean }>} puzzleanswer - The user tried a legal move.
 *
 * @csspart feedback - The task, or the verdict.
 * @csspart button - Each button.
 */
export class FoxGeesePuzzle extends BoardPart {
  static override properties = { solution: {} };
  /** The moves of both sides, parted by spaces. The last may have alternatives, as in `c3-d4|e3-d4`, or be a reply. A move that wins at once is always right. */
  solution: readonly string[] | string = '';

  #task?: Task;
  /** What was last said, and the most moves that the game has had since. It goes when one is taken back. */
  #verdict?: { sentence: Sentence; plies: number };
  #reply?: ReturnType<typeof setTimeout>;

  /** @internal */
  protected override mounted({ board, signal }: Mount): void {
    board.addEventListener('beforemove', (event) => this.#judge(event), { signal });
    signal.addEventListener('abort', () => clearTimeout(this.#reply));
  }

  /** @internal */
  protected override renderIn({ board, stage }: Mount): TemplateResult {
    const { game } = board;
    const task = this.#taskFor(game);
    const { start, steps, needed, problem } = task;
    const { words } = stage;
    const progress = progressOf(task, game);
    const solved = !problem && (progress >= needed || Boolean(game.result));
    const next = problem || game.result ? '' : steps[progress]?.[0];
    const asks = Boolean(next) && game.turn === start.turn;

    this.report('solution', problem);
    this.direct({ locked: !asks, puzzle: start });
    const plies = game.history.length;
    const verdict = this.#verdict;
    this.#verdict = verdict && plies >= verdict.plies ? { ...verdict, plies } : undefined;
    clearTimeout(this.#reply);
    if (next && !asks) this.#reply = setTimeout(() => board.play(next), REPLY_MS);

    const prompt = sentence(solved ? 'solved' : 'task', { side: sideNoun(variantOf(game), start.turn) });
    const show = (): void => {
      this.#verdict = { sentence: sentence('shown'), plies };
      board.play(next);
    };
    return html`<div class="row">
      <p part="feedback" class="grow" role="status" .textContent=${words(this.#verdict?.sentence ?? prompt)}></p>
      ${solved ? textButton(words(sentence('again')), () => board.reset()) : textButton(words(sentence('show')), show, asks)}
    </div>`;
  }

  /** The task in hand, or a new one from here if the solution or the game has been changed from outside. */
  #taskFor(game: Game): Task {
    const steps = listFrom(this.solution).map((step) => String(step).split('|'));
    const task = this.#task;
    if (task && JSON.stringify(task.steps) === JSON.stringify(steps) && progressOf(task, game) >= 0)
      return task;
    this.#verdict = undefined;
    this.#task = taskOf(game, steps);
    return this.#task;
  }

  #judge(event: BoardEventMap['beforemove']): void {
    const { move, by } = event.detail;
    const game = this.mount?.board.game;
    if (by !== 'user' || !game || !this.#task) return;
    game.play(move);
    const progress = progressOf(this.#task, game);
    const correct = progress >= 0;
    const solved = correct && (progress >= this.#task.needed || Boolean(game.result));
    if (!correct) event.preventDefault();
    const said = sentence(solved ? 'rightAndSolved' : correct ? 'right' : 'wrong', { move });
    this.#verdict = { sentence: said, plies: game.history.length - 1 };
    this.requestUpdate();
    // After the move has been made, so that a listener sees its position and may set the next puzzle.
    queueMicrotask(() => emit(this, 'puzzleanswer', { move, correct, solved }));
  }
}
