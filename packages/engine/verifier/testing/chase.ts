// Proves who wins a chase on a checkerboard, through `Game`. One fox runs for home, nothing is captured, and the
// game cannot stall. The engine may suggest the geese's moves, and every answer to them is then played out.
import { Game, type Side } from '@fox-geese/rules';

/** Who is thought to win a game. It only orders the search: a wrong guess fails the proof, and cannot pass it. */
export type Guess = (game: Game) => Side;

/** The plies within which the fox must break free, if it is said to win. */
const LONGEST_BREAK = 40;

type Distances = Map<string, number>;

/** How many steps it takes from `starts` to each point that can be reached. */
function distancesFrom(starts: string[], steps: (point: string) => string[]): Distances {
  const distances = new Map(starts.map((point) => [point, 0]));
  for (const [point, distance] of distances)
    for (const next of steps(point)) if (!distances.has(next)) distances.set(next, distance + 1);
  return distances;
}

export class Chase {
  /** The positions proved for the geese and for the fox, and the plies in which the fox was not seen to win others. */
  private readonly held = new Set<string>();
  private readonly broken = new Set<string>();
  private readonly unbroken = new Map<string, number>();
  /** From each point, the fox's steps that bring it nearer home. */
  private readonly homeward = new Map<string, string[]>();
  private readonly toHome: Distances;
  /** From each point, how soon a goose could be on each other, and how soon on one where geese win. */
  private readonly gooseDistances = new Map<string, Distances>();
  private readonly toGoal = new Map<string, number>();

  /** Learns how the pieces move and where they win by asking the rules, with one of each on the board. */
  constructor(
    variant: string,
    private readonly guess: Guess,
  ) {
    const { points, files, ranks } = new Game(variant).board;
    const names = points.map(({ name }) => name);
    const pair = (fox: string, goose: string, turn: string): Game => {
      const rows = Array.from({ length: ranks }, () => Array<string>(files).fill('.'));
      for (const { name, file, rank } of points)
        if (name === fox || name === goose) rows[ranks - 1 - rank][file] = name === fox ? 'f' : 'G';
      const layout = rows.map((row) => row.join('').replace(/\.+/g, (gap) => String(gap.length))).join('/');
      return new Game(variant, { position: `${layout} ${turn}` });
    };
    // Either of two points in the middle may be in the way, but not both.
    const aside = (point: string): string[] =>
      [names[names.length >> 2], names[names.length >> 1]].filter((other) => other !== point);
    const landings = (games: Game[]): string[] => [
      ...new Set(games.flatMap((game) => game.moves().map((move) => move.split('-')[1]))),
    ];
    const isWon = ({ result }: Game, side: Side): boolean =>
      result?.winner === side && result.reason === 'goal';
    const byPoint = (ask: (point: string, other: string) => Game): Map<string, Game[]> =>
      new Map(names.map((point) => [point, aside(point).map((other) => ask(point, other))]));

    const foxOn = byPoint((point, other) => pair(point, other, 'f'));
    const foxSteps = (point: string): string[] => landings(foxOn.get(point) ?? []);
    const home = names.filter((point) => foxOn.get(point)?.every((game) => isWon(game, 'fox')));
    this.toHome = distancesFrom(home, (to) => names.filter((from) => foxSteps(from).includes(to)));
    const nearer = (from: string, to: string): boolean =>
      Number(this.toHome.get(to)) < Number(this.toHome.get(from));
    const gooseOn = byPoint((point, other) => pair(other, point, 'g'));
    const goal = names.filter((point) => gooseOn.get(point)?.some((game) => isWon(game, 'geese')));
    for (const point of names) {
      const distances = distancesFrom([point], (from) => landings(gooseOn.get(from) ?? []));
      this.gooseDistances.set(point, distances);
      this.toGoal.set(point, Math.min(...goal.map((end) => distances.get(end) ?? Infinity)));
      this.homeward.set(
        point,
        foxSteps(point).filter((to) => nearer(point, to)),
      );
    }
  }

  /** Whether `side` is proved to win a game, which is left as it was. */
  wins(game: Game, side: Side): boolean {
    if (side === 'geese') return this.geeseWin(game);
    // Of the fox's wins the quickest is sought, since the geese's answers multiply with every move.
    for (let plies = 0; plies <= LONGEST_BREAK; plies++) if (this.foxWins(game, plies)) return true;
    return false;
  }

  private geeseWin(game: Game): boolean {
    if (game.result) return game.result.winner === 'geese';
    const { position } = game;
    if (this.held.has(position)) return true;
    const isWorthTrying = (): boolean =>
      game.turn === 'geese' || this.held.has(game.position) || this.guess(game) === 'geese';
    const proved = this.follows(game, 'geese', () => isWorthTrying() && this.geeseWin(game));
    if (proved) this.held.add(position);
    return proved;
  }

  /** Whether the fox has won or has a free run within `plies`. */
  private foxWins(game: Game, plies: number): boolean {
    if (game.result) return game.result.winner === 'fox';
    const position = game.position;
    if (this.broken.has(position)) return true;
    if (plies <= (this.unbroken.get(position) ?? -1)) return false;
    const proved =
      (game.turn === 'fox' && this.hasFreeRun(game)) ||
      (plies > 0 && this.follows(game, 'fox', () => this.foxWins(game, plies - 1)));
    if (proved) this.broken.add(position);
    else this.unbroken.set(position, plies);
    return proved;
  }

  /** Whether a test is passed after one of `side`'s moves or, if it is the other's turn, after every move. */
  private follows(game: Game, side: Side, test: () => boolean): boolean {
    // The fox heads home and the hindmost geese come up, so that different lines soon meet.
    const depthOf = (move: string): number => Number(this.toHome.get(move.split('-')[1]));
    const moves = game.moves().sort((a, b) => depthOf(a) - depthOf(b));
    return moves[game.turn === side ? 'some' : 'every']((move) => {
      game.play(move);
      const passed = test();
      game.undo();
      return passed;
    });
  }

  /** Whether the fox, to move, has a way home that no goose could get to in time, even on an empty board. */
  private hasFreeRun(game: Game): boolean {
    const pieces = game.pieces();
    const fox = pieces.find(({ side }) => side === 'fox')?.point;
    const geese = pieces.filter(({ side }) => side === 'geese').map(({ point }) => point);
    const length = this.toHome.get(fox ?? '') ?? Infinity;
    if (!fox || geese.reduce((sum, goose) => sum + Number(this.toGoal.get(goose)), 0) < length) return false;
    const isSafe = (point: string, geeseMoves: number): boolean =>
      geese.every((goose) => (this.gooseDistances.get(goose)?.get(point) ?? Infinity) > geeseMoves);
    let reached = [fox];
    for (let made = 0; made < length && reached.length > 0; made++)
      reached = [...new Set(reached.flatMap((from) => this.homeward.get(from) ?? []))].filter((to) =>
        isSafe(to, made),
      );
    return reached.length > 0;
  }
}
