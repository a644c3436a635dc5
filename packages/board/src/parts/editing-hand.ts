import type { PieceLetter, Setup, Square, Variant } from '@fox-geese/rules';
import { makeSquare, pieceNoun } from '@fox-geese/rules';
import type { Hand, HandInput, Pieces, Source } from '../hand.ts';
import type { Stage } from '../stage.ts';
import { sentence } from './messages.ts';

/** Puts pieces anywhere, with no regard for whose turn it is or how they move. */
export class EditingHand implements Hand {
  readonly targets = [];
  selected?: Square;
  /** What a tap puts on a square. With no tool, taps move pieces. */
  tool?: PieceLetter | 'erase';
  /** Whether the set-up will decide how many pieces the rules have. */
  countsFreely = false;

  constructor(
    readonly variant: Variant,
    public setup: Setup,
    private readonly stage: Stage,
    private readonly edited: () => void,
  ) {}

  get pieces(): Pieces {
    return this.setup.pieces;
  }

  lifts(source: Source): PieceLetter | undefined {
    return typeof source === 'string' ? source : this.pieces.get(source);
  }

  take(input: HandInput): void {
    if (input.kind === 'choose') this.#choose(input.source);
    else if (input.kind === 'drop') this.#drop(input.source, input.square);
    else this.#letGo();
  }

  #choose(source: Source): void {
    const { tool, selected } = this;
    if (typeof source === 'string') this.toggleTool(source);
    else if (tool === 'erase' || (tool && this.pieces.get(source) === tool)) this.#drop(source, undefined);
    else if (tool ?? selected !== undefined) this.#drop(tool ?? (selected as Square), source);
    else if (this.pieces.has(source)) {
      this.selected = source;
      this.stage.say(sentence('held', { square: makeSquare(source) }));
    }
  }

  #drop(source: Source, square: Square | undefined): void {
    const letter = this.lifts(source);
    const { board, pieces: kinds } = this.variant;
    this.#letGo();
    if (!letter || square === source) return;
    const values = { piece: pieceNoun(this.variant, letter), square: makeSquare(square ?? 0) };
    if (square !== undefined && !board.has(square))
      return void this.stage.notify(sentence('unplayable', values));
    // There is only one fox, so putting one down moves it.
    const unique = kinds[letter]?.count[1] === 1 && square !== undefined && !this.countsFreely;
    const pieces = new Map(this.pieces);
    for (const [at, piece] of pieces) if (at === source || (unique && piece === letter)) pieces.delete(at);
    if (square !== undefined) pieces.set(square, letter);
    this.stage.say(sentence(square === undefined ? 'removed' : 'put', values));
    this.change({ pieces });
  }

  #letGo(): void {
    this.selected = undefined;
    this.stage.host.requestUpdate();
  }

  toggleTool(tool: PieceLetter | 'erase'): void {
    this.tool = tool === this.tool ? undefined : tool;
    this.#letGo();
  }

  change(changes: Partial<Setup>): void {
    this.setup = { ...this.setup, ...changes };
    this.#letGo();
    this.edited();
  }
}
