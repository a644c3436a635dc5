// Checks a plan against the rules, through `Game` alone. It imports nothing from the engine, and reads the file by
// the description in docs/proof.md, so a fault in the planner or the engine cannot hide here too.
import { Game } from '@fox-geese/rules';

/** The rules call a game stalled after 100 plies without progress. Two are spared, for a game that joins the plan. */
const STALL = 98;

/** What lies ahead of a position when the geese follow the plan. */
interface Outlook {
  /** The most plies before a goose goes forward or the game ends. */
  quiet: number;
  /** The most plies before the game ends. */
  plies: number;
}

export interface Findings {
  /** How many different positions were met with the geese to move. */
  positions: number;
  longestGame: number;
  longestQuietRun: number;
}

/** A plan's file, read for a board whose ranks have these widths. */
export class PlanFile {
  private readonly moves = new Map<number, number>();
  private readonly points: { file: number; rank: number }[];
  private readonly files: number;
  /** The number of the point on each rank and file. */
  private readonly numbers: number[][];

  constructor(bytes: Buffer, widths: number[]) {
    if (bytes.toString('latin1', 0, 5) !== 'FGPL\x01' || (bytes.length - 9) % 6 !== 0)
      throw new Error('This is not a plan of version 1');
    for (let at = 5; at < bytes.length - 4; at += 6) this.moves.set(bytes.readUIntBE(at, 5), bytes[at + 5]);
    this.files = Math.max(...widths);
    this.points = widths.flatMap((width, rank) =>
      Array.from({ length: width }, (_, index) => ({ file: index + (this.files - width) / 2, rank })),
    );
    this.numbers = widths.map(() => []);
    for (const [number, { file, rank }] of this.points.entries()) this.numbers[rank][file] = number;
  }

  /** The plan's move in a position, or in its mirror image. */
  moveIn(position: string): string | undefined {
    const keys = [0, 0];
    let rank = this.numbers.length - 1;
    let file = 0;
    for (const letter of position.slice(0, position.indexOf(' '))) {
      if (letter === '/') [rank, file] = [rank - 1, 0];
      else if (letter === 'G' || letter === 'f') {
        const [point, image] = [this.numbers[rank][file], this.numbers[rank][this.files - 1 - file++]];
        keys[0] += letter === 'G' ? 64 * 2 ** point : point;
        keys[1] += letter === 'G' ? 64 * 2 ** image : image;
      } else file += Number(letter);
    }
    const move = this.moves.get(Math.min(...keys));
    const from = move === undefined ? undefined : this.points[move >> 2];
    if (move === undefined || from === undefined) return undefined;
    const name = (file: number, rank: number): string =>
      `${'abcdefg'[keys[1] < keys[0] ? this.files - 1 - file : file]}${rank + 1}`;
    const sideways = (move & 3) - 1;
    return `${name(from.file, from.rank)}-${name(from.file + sideways, from.rank + (sideways ? 0 : 1))}`;
  }

  /** Every position that the plan has a move for, mirror images included. */
  *positions(): Generator<string> {
    for (const key of this.moves.keys()) {
      const rows = this.numbers.map(() => Array<string>(this.files).fill('1'));
      for (const [point, { file, rank }] of this.points.entries())
        if (point === key % 64) rows[rank][file] = 'f';
        else if (Math.floor(key / 64 / 2 ** point) % 2) rows[rank][file] = 'G';
      for (const shown of [rows, rows.map((row) => row.toReversed())]) {
        const board = shown.map((row) => row.join('')).reverse();
        yield `${board.join('/').replace(/1+/g, (run) => String(run.length))} g`;
      }
    }
  }
}

/**
 * Plays the plan against every reply from the variant's opening and from any other positions.
 * Throws at the first line that does not end in the geese's win, or that could be drawn.
 */
export function verifyPlan(plan: PlanFile, variant: string, others: Iterable<string> = []): Findings {
  /** Null while a position is on the line being played. */
  const known = new Map<string, Outlook | null>();
  let longestQuietRun = 0;

  function refuse(game: Game, fault: string): never {
    throw new Error(`${variant}: ${fault}, from ${game.start} after ${game.history.join(' ') || 'no moves'}`);
  }

  function after(game: Game, move: string): Outlook {
    const forward = game.turn === 'geese' && move[1] !== move[4];
    try {
      game.play(move);
    } catch {
      refuse(game, `the plan's move ${move} is illegal`);
    }
    const { quiet, plies } = walk(game);
    game.undo();
    return { quiet: forward ? 0 : quiet + 1, plies: plies + 1 };
  }

  function everyReply(game: Game): Outlook {
    const moves = game.moves();
    if (moves.some((move) => move.includes('x'))) refuse(game, 'the fox can jump');
    const outlooks = moves.map((move) => after(game, move));
    const quiet = Math.max(0, ...outlooks.map((outlook) => outlook.quiet));
    longestQuietRun = Math.max(longestQuietRun, quiet);
    if (quiet >= STALL) refuse(game, 'the game can stall');
    return { quiet, plies: Math.max(0, ...outlooks.map((outlook) => outlook.plies)) };
  }

  function walk(game: Game): Outlook {
    if (game.result?.winner === 'geese') return { quiet: 0, plies: 0 };
    if (game.result) refuse(game, 'the geese do not win');
    if (game.turn === 'fox') return everyReply(game);
    const { position } = game;
    let outlook = known.get(position);
    // Every circle passes through the geese's turn, so with none here no position of any kind can recur.
    if (outlook === null) refuse(game, 'the plan goes in a circle');
    if (outlook) return outlook;
    known.set(position, null);
    outlook = after(game, plan.moveIn(position) ?? refuse(game, 'the plan has no move'));
    known.set(position, outlook);
    return outlook;
  }

  for (const position of others) if (!known.has(position)) walk(new Game(variant, { position }));
  const longestGame = walk(new Game(variant)).plies;
  return { positions: known.size, longestGame, longestQuietRun };
}
