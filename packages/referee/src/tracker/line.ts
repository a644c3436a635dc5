import {
  capturesOf,
  EMPTY,
  Game,
  huffedBy,
  livePosition,
  type Move,
  makeMove,
  movesOf,
  PASS_MOVE,
  type Position,
  parseShape,
  type SideIndex,
  type Square,
  shapeOf,
  unlistedChains,
} from '@fox-geese/rules';

/** What hands must do to make a move, or to take one back. */
export interface Action {
  /** The move. Undefined for a takeback. */
  text?: string;
  /** A placed piece comes from nowhere, and one that leaves the board goes nowhere. */
  from?: Square;
  to?: Square;
  /** Where the piece may touch down between the two, in order. */
  hops: Square[];
  /** Other pieces that come off, or go back on. */
  taken: Square[];
  restored: Square[];
}

/** How many moves back a line's other continuations are remembered. */
const cachedMoves = 6;

function actionOf(move: Move, position: Position, jumps?: readonly Move[]): Action {
  const { kind, path } = shapeOf(move, position, jumps);
  const huffed = huffedBy(move);
  const from = kind === 'place' ? undefined : path.shift();
  const to = huffed === path.at(-1) ? undefined : path.pop();
  const taken = kind === 'capture' ? capturesOf(move, position, jumps) : [];
  if (huffed !== undefined && to !== undefined) taken.push(huffed);
  return { text: makeMove(move, position, jumps), from, to, hops: path, taken, restored: [] };
}

/** Folds a move into a 53-bit hash of the moves before it. */
function nextKey(key: number, text: string): number {
  let [low, high] = [key | 0, (key / 2 ** 32) | 0];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x9e3779b1) ^ (high >>> 7);
    high = Math.imul(high ^ text.charCodeAt(index), 0x85ebca6b) ^ (low >>> 13);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/**
 * A list of moves, as a node in the tree of all games from one start. It never changes, and works out what is asked of
 * it on one game that the whole tree shares, so nothing here costs more in a long game than in a short one.
 */
export class Line {
  /** The same for lines with the same moves. */
  readonly key: number;
  /** How many moves hands have made. Forced passes follow by themselves. */
  readonly depth: number;
  readonly start: Line;
  readonly cells: Uint8Array;
  readonly turn: SideIndex;
  readonly isOver: boolean;
  readonly isPlacing: boolean;
  /** The same for lines that have reached the same position. */
  readonly position: number;
  private readonly passes: number = 0;
  private undoing?: Action;
  private cache?: { actions?: Action[]; children: Map<string, Line> };

  /** The shared game must have just made the move. */
  private constructor(
    private readonly shared: { game: Game; at?: Line },
    readonly parent?: Line,
    readonly text = '',
  ) {
    const { game } = shared;
    const position = livePosition(game);
    const mayPass = (): boolean => position.variant.forces[position.turn].passes && !game.result;
    for (; mayPass() && movesOf(position)[0] === PASS_MOVE; this.passes++) game.play('pass');
    shared.at = this;
    this.key = parent ? nextKey(parent.key, text) : 0;
    this.depth = parent ? parent.depth + 1 : 0;
    this.start = parent?.start ?? this;
    this.cells = position.cells.slice();
    this.turn = position.turn;
    this.isOver = game.result !== null;
    this.isPlacing = Boolean(position.variant.placement?.(position));
    this.position = position.hashLow;
  }

  static begin(variant: string, position?: string): Line {
    return new Line({ game: new Game(variant, { position }) });
  }

  get moves(): string[] {
    const moves: string[] = [];
    for (let line: Line | undefined = this; line; line = line.parent) {
      for (let count = 0; count < line.passes; count++) moves.push('pass');
      if (line.parent) moves.push(line.text);
    }
    return moves.reverse();
  }

  /** Good until any line of the tree is next asked anything. */
  get game(): Game {
    const { shared } = this;
    const ahead: Line[] = [];
    // Both go back to the moves that they have in common, the deeper one first.
    for (let from = shared.at as Line, to: Line = this; from.key !== to.key; )
      if (from.depth > to.depth) {
        for (let count = 0; count <= from.passes; count++) shared.game.undo();
        from = from.parent as Line;
      } else {
        ahead.push(to);
        to = to.parent as Line;
      }
    for (const { text, passes } of ahead.reverse())
      for (let count = 0; count <= passes; count++) shared.game.play(count ? 'pass' : text);
    shared.at = this;
    return shared.game;
  }

  /** The legal moves, as far as the rules list them. */
  get actions(): Action[] {
    this.cache ??= { children: new Map() };
    if (!this.cache.actions) {
      const position = livePosition(this.game);
      this.cache.actions = this.isOver ? [] : movesOf(position).map((move) => actionOf(move, position));
    }
    return this.cache.actions;
  }

  /** The chains that are too many to list, of those that capture only where `mayCapture` allows. */
  unlisted(mayCapture: (square: Square) => boolean): Action[] {
    if (!this.actions.some(({ hops }) => hops.length > 2)) return [];
    const position = livePosition(this.game);
    const chains = unlistedChains(position, movesOf(position), mayCapture);
    return chains.map(({ move, jumps }) => actionOf(move, position, jumps));
  }

  get takeback(): Action | undefined {
    const { parent, cells } = this;
    if (!parent || this.undoing) return this.undoing;
    const { kind, path = [] } = parseShape(this.text) ?? {};
    const to = kind === 'place' ? undefined : path[0];
    const from = path.slice(-1).find((square) => cells[square] !== EMPTY);
    const restored: Square[] = [];
    for (let square = 0; square < cells.length; square++)
      if (parent.cells[square] !== EMPTY && parent.cells[square] !== cells[square] && square !== to)
        restored.push(square);
    this.undoing = { text: undefined, from, to, hops: [], taken: [], restored };
    return this.undoing;
  }

  mayTake(square: Square): boolean {
    return this.actions.some(({ taken }) => taken.length > 0 && taken.includes(square));
  }

  /** A legal move from one square that touches down or ends on another. */
  actionVia(from: Square, square: Square): Action | undefined {
    return this.actions.find((one) => one.from === from && (one.to === square || one.hops.includes(square)));
  }

  after({ text }: Pick<Action, 'text'>): Line {
    if (text === undefined) return this.parent as Line;
    this.cache ??= { children: new Map() };
    let child = this.cache.children.get(text);
    if (!child) {
      this.game.play(text);
      child = new Line(this.shared, this, text);
      this.cache.children.set(text, child);
      if (this.depth > cachedMoves) this.at(this.depth - cachedMoves).cache = undefined;
    }
    return child;
  }

  /** The line of the same tree that has these moves. */
  withMoves(moves: readonly string[]): Line {
    const made = moves.filter((move) => move !== 'pass');
    let kept = this.at(made.length);
    for (let line = kept; line.parent; line = line.parent)
      if (line.text !== made[line.depth - 1]) kept = line.parent;
    return made.slice(kept.depth).reduce((line: Line, text) => line.after({ text }), kept);
  }

  /** This line, cut to at most so many moves. */
  at(depth: number): Line {
    let line: Line = this;
    while (line.depth > depth && line.parent) line = line.parent;
    return line;
  }
}
