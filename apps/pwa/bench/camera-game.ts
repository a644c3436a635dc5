import { Game, parseVariant } from '@fox-geese/rules';
import type { CellContent, Picture } from '@fox-geese/vision';
import { type Dice, type Scenery, Tabletop } from '@fox-geese/vision/scenes';
import { contentsOf } from '../src/table/camera/board-grid.ts';
import { CameraTable } from './camera-table.ts';

/** A game that no one has won by then is resigned. */
const LONGEST_GAME = 100;
/** How long the players wait for a move to show before they tap it in. */
const PATIENCE_MS = 4000;

export interface GameTally {
  moves: number;
  /** The record differed from the game at its end. */
  wrongRecord: boolean;
  /** Times that a move which nobody made was on the screen. */
  falseMoves: number;
  questions: number;
  /** Moves that were neither read nor asked about, and were tapped in. */
  taps: number;
  /** The set-up needed the corners marked, or to be told that the pieces were right. */
  helped: boolean;
  /** From the hand's leaving to the move's being recorded. */
  delaysMs: number[];
}

/** A random move, except that the fox likes to take, and to get behind the geese. Games would drag on otherwise. */
function chooseMove(game: Game, dice: Dice): string {
  const moves = game.moves();
  if (game.turn !== 'fox') return dice.pick(moves);
  const appeal = (move: string): number => 20 * move.split('x').length - Number(move.match(/\d+$/)?.[0] ?? 0);
  const tried = [dice.pick(moves), dice.pick(moves), ...moves.filter((move) => move.includes('x'))];
  return tried.reduce((best, move) => (appeal(move) > appeal(best) ? move : best));
}

/** Random moves, with hands, shadows, nudges, turns, reloads and drifting light, through the real vision and referee. */
export function playWatchedGame(variant: string, scenery: Scenery, dice: Dice): GameTally {
  const game = new Game(variant);
  const contents = (): CellContent[] => contentsOf(parseVariant(variant), game.position);
  const tabletop = new Tabletop(scenery, contents(), dice);
  const table = new CameraTable(variant);
  const still = (): Picture => tabletop.frame();
  const tally: GameTally = {
    moves: 0,
    wrongRecord: false,
    falseMoves: 0,
    questions: 0,
    taps: 0,
    helped: false,
    delaysMs: [],
  };

  const isSetUp = (): boolean => table.view.phase === 'playing';
  // A finger is a pixel or two out.
  const placeGrid = (): void =>
    table.watcher.place(
      tabletop.marks.map(({ x, y }) => ({ x: x + dice.around(1.5), y: y + dice.around(1.5) })),
    );
  // What the screen advises, in its order, while the game will not start.
  for (const help of [placeGrid, () => table.watcher.insist(), () => table.send({ type: 'vouch' })]) {
    if (table.waitFor(still, isSetUp, 2000) !== undefined) break;
    tally.helped = true;
    help();
  }

  // An opening that is its own mirror image may be named either way, and two moves at once in either order.
  const isRecorded = (): boolean => String(table.view.game.moves) === String(game.history);
  const isFalse = (): boolean => table.view.game.moves.some((move, ply) => move !== game.history[ply]);
  const settle = (): void => {
    let seenFalse = false;
    const delay = table.waitFor(
      still,
      () => {
        seenFalse ||= isFalse();
        return isRecorded() || table.view.question !== null;
      },
      PATIENCE_MS,
    );
    if (seenFalse) tally.falseMoves++;
    const { question } = table.view;

    if (question) {
      tally.questions++;
      const choice = question.choices.findIndex(({ moves }) => String(moves) === String(game.history));
      table.send({
        type: 'answer',
        question: question.id,
        choice: choice < 0 ? question.choices.length - 1 : choice,
      });
    } else if (delay !== undefined) tally.delaysMs.push(delay);
    // The players notice a move that is missing, but never check one that is there.
    for (
      let ply = table.view.game.moves.length;
      ply < game.history.length;
      ply = Math.max(ply + 1, table.view.game.moves.length)
    ) {
      tally.taps++;
      table.send({ type: 'move', move: game.history[ply], plies: ply });
    }
  };

  const pause = (ms: number): unknown => table.waitFor(still, () => false, ms);
  const light = [1, 1, 1];
  let turns = 0;
  while (!game.result && game.history.length < LONGEST_GAME && !isFalse()) {
    const brightening = Math.exp(dice.around(0.12));
    tabletop.gain = light.map(
      (part, at) =>
        (light[at] = Math.min(1.3, Math.max(0.35, part * brightening * Math.exp(dice.around(0.02))))),
    );
    if (dice.chance(0.08)) {
      tabletop.shade(dice.chance(0.6));
      pause(700);
    }
    if (dice.chance(0.04)) {
      tabletop.nudge(dice.offset(0.35), (turns * Math.PI) / 2 + dice.around(0.06));
      pause(dice.pick([100, 700]));
    }
    if (game.history.length > 0 && dice.chance(0.03)) {
      const mishap = dice.pick(['reload', 'phone turned', 'board turned']);
      if (mishap === 'reload') table.reload();
      if (mishap === 'board turned') turns += dice.pick([1, 2]);
      if (mishap === 'phone turned') tabletop.quarterTurns = (tabletop.quarterTurns + dice.pick([1, 3])) % 4;
      else tabletop.nudge(dice.offset(0.35), (turns * Math.PI) / 2 + dice.around(0.06));
      pause(1500);
    }
    if (dice.chance(0.04)) {
      const hovering = tabletop.reachFor(dice.pick(scenery.grid.points));
      table.waitFor(
        () => hovering,
        () => false,
        dice.pick([600, 2600]),
      );
    }
    for (let atOnce = dice.chance(0.08) ? 2 : 1; atOnce > 0 && !game.result; atOnce--) {
      game.play(chooseMove(game, dice));
      while (!game.result && game.moves()[0] === 'pass') game.play('pass');
      for (const frame of tabletop.move(contents())) table.see(frame);
    }
    settle();
  }
  return { ...tally, moves: game.history.length, wrongRecord: !isRecorded() };
}
