import {
  Game,
  indexOfSide,
  livePosition,
  type Move,
  makeMove,
  makePosition,
  makeSetup,
  movesOf,
  type Position,
  parseSetup,
  type Random,
  RulesError,
  type Side,
  sides,
  type Variant,
} from '@fox-geese/rules';
import type { Oracle } from '../exact/oracle.ts';
import { endingOf } from '../exact/proof.ts';
import { likeliest } from '../lines.ts';
import type { Pacer } from '../pacer.ts';
import { proveFinish } from './finish.ts';
import { type Find, gradeRanges, LEAST_CHOICES, type Lead } from './grades.ts';
import { Prover } from './prover.ts';
import type { Grade } from './types.ts';

// All in the prover's units of work.
const HUNT_WORK = 30_000_000;
const CANDIDATE_WORK = 1_500_000;
/** What it costs to glance at one move of a game. */
const GLANCE_WORK = 60;

const LONGEST_GAME = 300;
const NEW_GAME_CHANCE = 0.1;
const MOST_TAKEN_BACK = 12;
/** How many of the loser's other moves are tried at each turn near the end. */
const OTHER_LEADS = 4;

/** Plays games that one side is likely to win, and looks back from each ending for a win that was forced. */
export class SearchHunt {
  /** A sound puzzle that was passed over, because another move wins in the end. */
  spare?: Find;
  private position: Position;
  #work = 0;
  #found?: Find;
  /** Leads to puzzles that are easier than was asked. They are proved only if nothing better turns up. */
  readonly #easier: { lead: Lead; plies: number }[] = [];

  constructor(
    private readonly variant: Variant,
    private readonly side: Side,
    private readonly random: Random,
    private readonly pacer: Pacer,
    private readonly oracle?: Oracle,
  ) {
    this.position = livePosition(new Game(variant.id));
  }

  /** A puzzle of the grade or, when a fixed amount of work finds none, the nearest below it. */
  async find(grade: Grade): Promise<Find | undefined> {
    const [least, most] = gradeRanges.search[grade];
    while (this.#work < HUNT_WORK && !this.#found) {
      const won = await this.#playOn();
      if (won) await this.#lookBack(least, most);
      if (this.random() < NEW_GAME_CHANCE * (won ? 1 : 3)) this.#startAgain(!won && this.side === 'fox');
      else this.#takeBack();
    }
    const easier = this.#easier.sort((a, b) => b.plies - a.plies);
    for (let index = 0; !this.#found && index < easier.length && this.#work < 2 * HUNT_WORK; index++)
      await this.#prove(easier[index].lead, easier[index].plies);
    return this.#found;
  }

  /** Plays the game to its end, and returns whether the side won. */
  async #playOn(): Promise<boolean> {
    const { position, random, side } = this;
    // How far each player may misjudge a move, where a goose is worth about 150.
    const [own, other] = [20 + 150 * random() ** 3, 50 + 450 * random()];
    while (position.ply < LONGEST_GAME) {
      if (this.pacer.due) await this.pacer.pause();
      const moves = movesOf(position);
      this.#work += (moves.length + 1) * GLANCE_WORK;
      const winner = endingOf(position);
      if (winner) return winner === side;
      position.make(
        likeliest(position, moves, () => random() * (sides[position.turn] === side ? own : other)),
      );
    }
    return false;
  }

  /** A fox side that cannot win from the start begins as if it had already taken some geese. */
  #startAgain(atOdds: boolean): void {
    const { variant, random } = this;
    const setup = parseSetup(variant, variant.start);
    const odds = atOdds ? random() : 0;
    for (const [square, letter] of setup.pieces)
      if (letter === 'G' && random() < odds) setup.pieces.delete(square);
    try {
      this.position = livePosition(new Game(variant.id, { position: makeSetup(variant, setup) }));
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      this.#startAgain(false);
    }
  }

  /** Another ending to the same game is far cheaper than another game. */
  #takeBack(): void {
    const { position, random } = this;
    const kept = position.ply - 2 - MOST_TAKEN_BACK * random();
    while (position.ply > Math.max(0, kept)) position.unmake();
  }

  /** Goes back through the loser's last turns, trying its move and some others as the lead, until none loses by force. */
  async #lookBack(least: number, most: number): Promise<void> {
    const { position, random } = this;
    const prover = new Prover(position, indexOfSide(this.side), 'win', this.pacer);
    const searching = (): boolean => !this.#found && this.#work + prover.work < HUNT_WORK;
    for (let lost = true; lost && position.ply > 0 && searching(); ) {
      const actual = position.last?.move as Move;
      position.unmake();
      if (sides[position.turn] === this.side) continue;
      const others = movesOf(position).filter((move) => move !== actual);
      lost = await this.#tryLead(prover, actual, least, most);
      for (let tries = 0; tries < OTHER_LEADS && others.length > 0 && searching(); tries++) {
        const [other] = others.splice(Math.floor(random() * others.length), 1);
        if (await this.#tryLead(prover, other, least, most)) lost = true;
      }
    }
    this.#work += prover.work;
  }

  /** Sifts a lead within the game in hand, and has it proved if it looks right. Returns whether it loses by force. */
  async #tryLead(sieve: Prover, move: Move, least: number, most: number): Promise<boolean> {
    const { position } = this;
    position.make(move);
    // A puzzle ends with the solver's move, so only odd lengths are tried.
    const plies = (await sieve.allow(CANDIDATE_WORK).shortest(most - 1, 2)) ?? Infinity;
    const promising =
      plies < most && sides[position.turn] === this.side && movesOf(position).length >= LEAST_CHOICES;
    position.unmake();
    if (promising) {
      const lead = { position: makePosition(position), move: makeMove(move, position) };
      if (plies >= least) await this.#prove(lead, plies);
      else this.#easier.push({ lead, plies });
    }
    return plies < most;
  }

  async #prove(lead: Lead, plies: number): Promise<void> {
    const { find, rivalled, work } = await proveFinish(this.variant.id, lead, this.pacer, this.oracle);
    this.#work += work;
    if (find?.lookahead !== plies) return;
    if (rivalled) this.spare ??= find;
    else this.#found = find;
  }
}
