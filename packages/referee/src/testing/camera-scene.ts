import { makeCommand, type TableCommand } from '@fox-geese/match/table-messages';
import { type PublicView, publicView } from '@fox-geese/match/table-public';
import { EMPTY, Game, letterOf, livePosition, parseSquare, type Square, sideOf } from '@fox-geese/rules';
import { SimulatedClock } from '@fox-geese/sensors/testing';
import { inEnglish } from '@fox-geese/text';
import { cellOf, type Orientation, orientationsOf } from '../sensing/orientation.ts';
import { Session } from '../session.ts';
import { type Belief, cameraInfo, type PointOdds, type SourceListener } from '../source.ts';

const frameMs = 80;

export function odds(look: keyof PointOdds, chance = 0.998): PointOdds {
  const rest = (1 - chance) / 2;
  return { empty: rest, light: rest, dark: rest, [look]: chance };
}

/** For tests: a session that is fed what a camera might make of a game. */
export class CameraScene {
  readonly clock = new SimulatedClock();
  readonly session: Session;
  /** Where the pieces really stand. */
  readonly game: Game;
  /** Squares that are read otherwise than they stand. */
  readonly misread = new Map<string, PointOdds>();
  hidden: string[] = [];
  belief?: Belief;
  private orientation!: Orientation;
  private listener!: SourceListener;

  constructor(variant: string, turn = 0) {
    this.game = new Game(variant);
    this.session = new Session({
      clock: this.clock,
      variant,
      connect: (listener) => {
        this.listener = listener;
        return { stop: async () => {}, follow: (belief) => (this.belief = belief) };
      },
      storage: { save: () => {}, archive: () => {}, finished: () => [] },
    });
    this.findBoard(turn);
  }

  get view(): PublicView {
    return publicView(this.session.view);
  }

  get moves(): string[] {
    return this.view.game.moves;
  }

  /** Loses the board, if it had it, and finds it lying one of the four ways. */
  findBoard(turn: number): void {
    const { board } = livePosition(this.game).variant;
    const info = cameraInfo(board.files, board.ranks);
    const turns = orientationsOf(board, info);
    this.orientation = turns[turn % (turns.length / 2)];
    this.listener.state({ status: 'searching' });
    this.listener.state({ status: 'connected', board: info });
    this.watch(700);
  }

  /** Makes moves under cover of a hand, and watches for a while once it has gone. */
  play(moves: string, thenMs = 700): void {
    this.hidden = ['c3'];
    this.watch(400);
    for (const move of moves.split(' ')) move === 'undo' ? this.game.undo() : this.game.play(move);
    this.hidden = [];
    this.watch(thenMs);
  }

  watch(ms: number): void {
    const { cells, variant } = livePosition(this.game);
    const cellAt = (name: string): number => cellOf(this.orientation, parseSquare(name) as Square);
    const seen = new Array<PointOdds | null>(variant.board.files * variant.board.ranks).fill(null);
    for (const square of variant.board.squares) {
      const look =
        cells[square] === EMPTY ? 'empty' : sideOf(letterOf(cells[square])) === 'fox' ? 'dark' : 'light';
      seen[cellOf(this.orientation, square)] = odds(look);
    }
    for (const [square, point] of this.misread) seen[cellAt(square)] = point;
    const hidden = seen.map((_, cell) => this.hidden.some((square) => cellAt(square) === cell));
    for (let passed = frameMs; passed <= ms; passed += frameMs) {
      this.clock.advance(frameMs);
      this.listener.reading({ cells: seen, hidden });
    }
  }

  /** Gives the reason if the command is refused. */
  command(command: TableCommand): string | undefined {
    let refusal: string | undefined;
    this.session
      .attach((message) => {
        if (message.type === 'error') refusal = inEnglish(message);
      })
      .receive(makeCommand(command));
    return refusal;
  }
}
