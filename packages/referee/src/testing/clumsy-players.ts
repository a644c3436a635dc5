import type { TableQuestion } from '@fox-geese/match/table-messages';
import {
  copyGame,
  Game,
  type MoveDetail,
  moveDetail,
  moveDetails,
  parseVariant,
  pick,
  type Random,
  seededRandom,
  sharedLength,
  sides,
  variantOf,
  variants,
} from '@fox-geese/rules';
import { readRecords, variantIdsOf } from '@fox-geese/rules/records';
import { type Model, models } from '@fox-geese/sensors/testing';
import { cellOf, type Orientation, orientationsOf } from '../sensing/orientation.ts';
import { ClumsyBoard, type Turn } from './clumsy-board.ts';
import { between, gestureOf, shuffled } from './gestures.ts';
import { sameMoves } from './recording.ts';
import { Rig, type RigOptions } from './rig.ts';

export interface Tally {
  model: Model;
  variant: string;
  pace: string;
  /** Moves made by hand, in the true game. */
  moves: number;
  /** Questions that the players answered. Others went away, or were ignored until they did. */
  answered: number;
  /** Times that the players had to put pieces back and make their moves again. */
  redone: number;
  /** Times that a fault showed them a move that they had not played, or not meant, and they took it back. */
  overruled: number;
  /** Each time that the players paused: the chance that the tracker gave to its likeliest game being wrong, and whether it was. */
  bets: { risk: number; isWrong: boolean }[];
  /** Why the final record is not the game that was played. */
  failure?: string;
}

const slips = { knock: 0.03, knockWhileMoving: 0.3, ignoreQuestion: 0.2, weakSensor: 0.3 };
const chances = { computer: 0.15, resign: 0.7 };
/** Random players can shuffle for ever. */
const longestGame = 300;
/** Thinking time in milliseconds, and how often a move overlaps the one before. */
const tempers = [
  { pace: 'steady', think: [1000, 4000], overlap: 0.03 },
  { pace: 'quick', think: [400, 2000], overlap: 0.12 },
  { pace: 'frantic', think: [100, 800], overlap: 0.3 },
];

const sideOfBoard = (model: Model): number => (model === 'open' ? 12 : model === 'dgt-10x10' ? 10 : 8);
const sizeOf = (variant: string): number =>
  Math.max(parseVariant(variant).board.files, parseVariant(variant).board.ranks);

/** Every game on every board that it fits. */
export const pairings = models.flatMap((model) =>
  variants.filter(({ id }) => sizeOf(id) <= sideOfBoard(model)).map((game) => ({ model, game })),
);

/**
 * Two players who know their own game, and never check the referee's. They look at the screen only to answer a
 * question, to obey a fault that it shows, or to read the computer's move.
 */
class ClumsyPlayers {
  readonly rig: Rig;
  readonly tally: Tally;
  /** The true game, and how much of it stands on the board. */
  readonly truth: Game;
  private readonly random: Random;
  private readonly board: ClumsyBoard;
  private wasSure = true;
  private readonly temper: (typeof tempers)[number];

  constructor(
    seed: number,
    private readonly clumsiness: number,
    stopwatch?: RigOptions['stopwatch'],
  ) {
    const random = seededRandom(seed);
    const { model, game } = pairings[seed % pairings.length];
    const variant = pick(variantIdsOf(game), random);
    const chooseMove = async (game: Game): Promise<string> => pick(game.moves(), random);
    this.random = random;
    this.rig = new Rig({
      model,
      variant,
      random,
      chooseMove,
      stopwatch,
      columns: Math.max(8, sizeOf(variant)),
    });
    this.board = new ClumsyBoard(this.rig, random, clumsiness);
    this.truth = new Game(variant);
    this.temper = pick(tempers, random);
    this.tally = {
      model,
      variant,
      pace: this.temper.pace,
      moves: 0,
      answered: 0,
      redone: 0,
      overruled: 0,
      bets: [],
    };
  }

  async play(): Promise<void> {
    const { rig, truth, random } = this;
    const computer = random() < chances.computer ? pick(sides, random) : undefined;
    const resignAt = random() < chances.resign ? between(random, 1, 100) : longestGame;
    await this.setUp();
    if (computer) rig.command({ type: 'computer', computer: { side: computer, level: 1 } });
    while (!truth.result && truth.history.length < resignAt) {
      const turns = [this.advance(truth.turn === computer ? await this.readComputersMove() : undefined)];
      while (!truth.result && truth.turn !== computer && random() < this.temper.overlap * this.clumsiness)
        turns.push(this.advance());
      this.board.perform(turns);
      if (!truth.result && this.chance('knock')) {
        if (!this.chance('knockWhileMoving')) this.think();
        this.board.knock(truth);
      }
      this.think();
      this.noteBet();
      await this.look(this.chance('ignoreQuestion'));
    }
    for (const waitMs of [4000, 11_000]) {
      rig.clock.advance(waitMs);
      await this.look(false);
    }
    // A doubt that was being held back is put as a question first.
    if (truth.result || !rig.command({ type: 'resign', side: truth.turn })) return;
    await this.look(false);
    rig.command({ type: 'resign', side: truth.turn });
  }

  private chance(what: keyof typeof slips): boolean {
    return this.random() < slips[what] * this.clumsiness;
  }

  /** A doubt counts once, when it is new. */
  private noteBet(): void {
    const { tracker, isMoving } = this.rig.table;
    if (isMoving || !tracker.snapshot || !this.board.isReported) return;
    const shown = tracker.beam.filter(({ fits }) => fits);
    const [best] = shown;
    const weightOf = (some: typeof shown): number =>
      some.reduce((sum, { score }) => sum + Math.exp(best.score - score), 0);
    const rivals = shown.filter(({ line }) => line.key !== best.line.key);
    const risk = best ? weightOf(rivals) / weightOf(shown) : 1;
    const isWrong = !best || !sameMoves(best.line.moves, this.truth.history);
    if (best && this.wasSure) this.tally.bets.push({ risk, isWrong });
    this.wasSure = risk < 1e-4 && !isWrong;
  }

  private think(): void {
    this.rig.clock.advance(between(this.random, this.temper.think[0], this.temper.think[1]));
  }

  private async setUp(): Promise<void> {
    const { rig, random } = this;
    const all = orientationsOf(variantOf(this.truth).board, rig.board);
    const cellsOf = (orientation: Orientation): string =>
      String(
        rig
          .piecesOf()
          .map(([square]) => cellOf(orientation, square))
          .sort(),
      );
    // Players cannot lay out the mirror image of a symmetrical opening: it is the same thing.
    const chosen = cellsOf(pick(all, random));
    rig.orientation = all.find((orientation) => cellsOf(orientation) === chosen) as Orientation;
    await rig.connect();
    const weakCell = this.chance('weakSensor') ? rig.cell(pick(rig.piecesOf(), random)[0]) : undefined;
    this.board.startNoise(weakCell, rig.view.board?.scanMs ?? 0);
    for (const [square, piece] of shuffled(rig.piecesOf(), random)) {
      this.board.bring(square, piece);
      rig.clock.advance(between(random, 50, 600));
    }
    await this.waitFor('the set-up to be accepted', () => rig.view.phase === 'playing');
  }

  /** Plays a move in the true game, with any passes that it forces, and gives the gesture that makes it. */
  private advance(text?: string, game = this.truth): Turn {
    const move = text ? (moveDetail(game, text) as MoveDetail) : pick(moveDetails(game), this.random);
    const turn = { side: game.turn, steps: gestureOf(game, move, this.random, !text, this.clumsiness) };
    game.play(move.text);
    while (game.moves()[0] === 'pass') game.play('pass');
    return turn;
  }

  private async readComputersMove(): Promise<string> {
    this.rig.clock.advance(1500);
    await this.waitFor("the computer's move", () =>
      this.truth.moves().includes(this.rig.view.computerMove ?? ''),
    );
    return this.rig.view.computerMove as string;
  }

  private async waitFor(what: string, isThere: () => boolean): Promise<void> {
    for (let tries = 0; tries < 30; tries++) {
      await this.rig.clock.run(0);
      if (isThere()) return;
      this.rig.clock.advance(500);
      if (this.rig.session.view.phase !== 'setup') await this.look(false);
    }
    throw new Error(`The players waited in vain for ${what}.`);
  }

  private async look(ignoreQuestion: boolean): Promise<void> {
    const { rig } = this;
    for (let rounds = 0; rounds < 12; rounds++) {
      await rig.connect();
      const { question, mismatch } = rig.session.view;
      if (!mismatch && (!question || ignoreQuestion)) return;
      // It takes a moment to read, and may be gone by then.
      rig.clock.advance(between(this.random, 1200, 3000));
      const now = rig.view;
      if (now.question) this.answer(now.question);
      else if (now.mismatch) await this.putBackAndRepeat();
    }
    throw new Error('The referee would not be satisfied.');
  }

  private answer({ id, choices }: TableQuestion): void {
    const choice = choices.findIndex(({ moves }) => sameMoves(moves, this.truth.history));
    this.tally.answered++;
    this.rig.command({ type: 'answer', question: id, choice: choice < 0 ? choices.length - 1 : choice });
    this.rig.clock.advance(choice < 0 ? 3000 : 0);
  }

  /** Sets up the position on the screen, if their game ever had it, and makes the moves since then again. */
  private async putBackAndRepeat(): Promise<void> {
    const { rig, board, truth } = this;
    const isTheirGame = (): boolean => sharedLength(rig.moves, truth.history) === rig.moves.length;
    if (!isTheirGame()) this.tally.overruled++;
    while (!isTheirGame()) {
      const refusal = rig.command({ type: 'takeback', plies: rig.moves.length });
      if (refusal) throw new Error(refusal);
    }
    const shown = copyGame(rig.view.game);
    this.tally.redone++;
    const [have, want] = [new Map(rig.piecesOf(truth)), new Map(rig.piecesOf(shown))];
    const inHand = [...have]
      .filter(([square, letter]) => want.get(square) !== letter)
      .map(([square, letter]) => {
        const piece = board.at(square);
        board.set(square, null);
        rig.clock.advance(between(this.random, 100, 700));
        return { letter, piece };
      });
    for (const [square, letter] of want) {
      if (have.get(square) === letter) continue;
      const index = inHand.findIndex((one) => one.letter === letter);
      if (index < 0) board.bring(square, letter);
      else board.set(square, inHand.splice(index, 1)[0].piece);
      rig.clock.advance(between(this.random, 100, 700));
    }
    while (shown.history.length < truth.history.length) {
      rig.clock.advance(2000);
      await rig.clock.run(0);
      // After a takeback the computer thinks again, and the players go along with its new choice.
      const { computerMove, position } = rig.view;
      if (
        computerMove &&
        position === shown.position &&
        computerMove !== truth.history[shown.history.length]
      ) {
        while (truth.history.length > shown.history.length) truth.undo();
        break;
      }
      board.perform([this.advance(truth.history[shown.history.length], shown)]);
    }
    rig.clock.advance(4000);
  }
}

interface ClumsyOptions extends Pick<RigOptions, 'stopwatch'> {
  /** Multiplies every rate of slips and noise. */
  clumsiness?: number;
  inspect?(rig: Rig, truth: Game): void;
}

/** Plays one whole game, the same for the same seed, and compares the stored record with what was played. */
export async function playClumsyGame(
  seed: number,
  { clumsiness = 1, inspect, stopwatch }: ClumsyOptions = {},
): Promise<Tally> {
  const players = new ClumsyPlayers(seed, clumsiness, stopwatch);
  const { rig, truth, tally } = players;
  inspect?.(rig, truth);
  try {
    await players.play();
    const records = readRecords([...rig.records.values()].join('\n')).records;
    if (records.length !== 1) throw new Error(`There are ${records.length} records.`);
    if (!sameMoves(records[0].moves, truth.history)) throw new Error('The record is wrong.');
  } catch (error) {
    const from = sharedLength(rig.moves, truth.history);
    const tail = (moves: string[]): string => moves.slice(Math.max(0, from - 1), from + 4).join(' ');
    tally.failure = `Seed ${seed}, ${tally.variant} on ${tally.model}: ${(error as Error).message} At ply ${from}: played ${tail(truth.history)}; read ${tail(rig.moves)}.`;
  }
  tally.moves = truth.history.filter((move) => move !== 'pass').length;
  return tally;
}
