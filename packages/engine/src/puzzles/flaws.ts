// Says what a move got wrong, by setting the play after it beside the play after a better move.
import {
  copyGame,
  EMPTY,
  FOX_SIDE,
  type Game,
  GOOSE,
  lastMoveDetail,
  letterOf,
  livePosition,
  type MoveDetail,
  makeSquare,
  moveDetails,
  opponent,
  overOf,
  type PieceLetter,
  type Position,
  type Side,
  type Square,
  sideOf,
  toOf,
} from '@fox-geese/rules';
import { squaresOf } from '../exact/proof.ts';
import type { Flaw } from './coach-types.ts';
import { isThrough } from './prover.ts';
import { isSolvedChase } from './table-hunt.ts';

/** Within this many plies a player can see a thing coming. */
const SOON = 6;

const foxesOf = (position: Position): Square[] => squaresOf(position, FOX_SIDE);

/** A piece is known by the square that it stood on before the line, or was placed on in it. */
interface Loss {
  origin: Square;
  piece: PieceLetter;
  square: Square;
  ply: number;
}

/** A move and the play that follows it. Plies count from that move, which is the first. */
export class PlayedLine {
  readonly game: Game;
  readonly moves: MoveDetail[] = [];
  readonly losses: Loss[] = [];
  /** Before the first ply and after each. */
  readonly stages: { position: Position; origins: Map<Square, Square> }[];

  constructor(before: Game, first: string) {
    this.game = copyGame(before);
    this.stages = [{ position: livePosition(before).copy(), origins: new Map() }];
    this.play(first);
  }

  play(text: string): void {
    const { position, origins: earlier } = this.stage(Infinity);
    this.game.play(text);
    const move = lastMoveDetail(this.game) as MoveDetail;
    const ply = this.moves.push(move);
    const origins = new Map(earlier);
    const lose = (square: Square, piece: PieceLetter): number =>
      this.losses.push({ origin: origins.get(square) ?? square, piece, square, ply });
    for (const square of move.captures) lose(square, letterOf(position.cells[square]));
    const [from] = move.path;
    origins.set(move.path.at(-1) as Square, (move.kind === 'place' ? undefined : earlier.get(from)) ?? from);
    if (move.huffed !== undefined) lose(move.huffed, 'f');
    this.stages.push({ position: livePosition(this.game).copy(), origins });
  }

  stage(ply: number): PlayedLine['stages'][number] {
    return this.stages[Math.min(ply, this.moves.length)];
  }

  lossesOf(side: Side, plies = Infinity): Loss[] {
    return this.losses.filter(({ piece, ply }) => sideOf(piece) === side && ply <= plies);
  }

  /** Where one of the fox side's pieces stands after a ply, and then the points that it could get to, nearest first. */
  reachOf(origin: Square, ply: number): Square[] {
    const { position, origins } = this.stage(ply);
    const { cells, variant } = position;
    const reach = foxesOf(position).filter((square) => (origins.get(square) ?? square) === origin);
    const pattern = variant.patterns[cells[reach[0]]];
    for (const from of reach) {
      const jumps = pattern.jumps?.[from].filter((jump) => cells[overOf(jump)] === GOOSE) ?? [];
      const taken = (to: Square): number => pattern.victims & (1 << cells[to]);
      for (const to of [...pattern.neighbours[from], ...jumps.map(toOf)])
        if ((cells[to] === EMPTY || taken(to)) && !reach.includes(to)) reach.push(to);
    }
    return reach;
  }
}

/** The piece that a move brought to a point. */
export function arrivalOf(move: MoveDetail): { piece: PieceLetter; square: string } | undefined {
  const { letter, path, kind } = move;
  return letter && kind !== 'exit' ? { piece: letter, square: makeSquare(path[path.length - 1]) } : undefined;
}

export function howItEnds({ game, moves, stages }: PlayedLine, loser: Side): Flaw | undefined {
  const position = livePosition(game);
  if (game.result?.winner !== opponent(loser)) return undefined;
  const through =
    isSolvedChase(position.variant) && stages.slice(2).find((stage) => isThrough(stage.position));
  if (loser === 'geese' && through)
    return { kind: 'through', piece: 'f', square: makeSquare(foxesOf(through.position)[0]) };
  const squares = foxesOf(position).map(makeSquare).sort();
  if (game.result.reason === 'no-move' && loser === 'geese') return { kind: 'blocked' };
  if (game.result.reason === 'no-move' && squares.length > 0) return { kind: 'trapped', squares };
  const last = moves[moves.length - 1];
  const arrival = game.result.reason === 'goal' && last.captures.length === 0 && arrivalOf(last);
  return arrival && sideOf(arrival.piece) !== loser ? { kind: 'arrives', ...arrival } : undefined;
}

export function fallOf({ piece, square }: Loss): Flaw {
  return { kind: 'falls', piece, square: makeSquare(square) };
}

/** A piece that `side` loses early in one line, beyond the number that it loses in the other, where this one is safe. */
function extraLoss(line: PlayedLine, other: PlayedLine, side: Side, plies: number): Loss | undefined {
  const [lost, anyway] = [line.lossesOf(side, plies), other.lossesOf(side)];
  const replies = moveDetails(copyGame(other.game, other.game.history.length - other.moves.length + 1));
  const { origins } = other.stage(1);
  const exposed = replies.flatMap(({ captures }) => captures.map((square) => origins.get(square) ?? square));
  const isSafe = ({ origin }: Loss): boolean =>
    !exposed.includes(origin) && anyway.every((loss) => loss.origin !== origin);
  return lost.length > anyway.length ? [...lost.slice(anyway.length), ...lost].find(isSafe) : undefined;
}

/** A piece of the fox side whose freedom changes for good against the loser, as it does not after the better move. */
function changeOfReach(wrong: PlayedLine, better: PlayedLine, loser: Side, plies: number): Flaw | undefined {
  const { position } = wrong.stage(plies);
  const changes = foxesOf(wrong.stage(0).position).flatMap((origin): Flaw[] => {
    const [now, later] = [plies, Infinity].map((ply) => wrong.reachOf(origin, ply));
    const others = [0, plies, Infinity].map((ply) => better.reachOf(origin, ply));
    if ([now, later, ...others].some(({ length }) => length === 0)) return [];
    const [piece, from] = [letterOf(position.cells[now[0]]), makeSquare(now[0])];
    if (loser === 'fox' && now.length === 1 && later.length === 1 && others.every(({ length }) => length > 1))
      return [{ kind: 'shutIn', piece, square: from }];
    const [wide, narrow] = loser === 'fox' ? [others, [now, later]] : [[now, later], others];
    const isChanged = (point: Square): boolean =>
      position.cells[point] === EMPTY &&
      wide.every((reach) => reach.includes(point) && narrow.every(({ length }) => length < reach.length)) &&
      narrow.every((reach) => !reach.includes(point));
    const point = wide[0].find(isChanged);
    if (point === undefined) return [];
    return [{ kind: loser === 'fox' ? 'cutOff' : 'gap', piece, from, square: makeSquare(point) }];
  });
  return changes.find(({ kind }) => kind === 'shutIn') ?? changes[0];
}

/** What goes wrong, and how many plies show it. */
export type Blame = [Flaw, plies: number];

/**
 * What goes wrong in the first `plies` of one line, and not in the whole of a better one. Both must run on for a
 * while longer, so that a move is not blamed for what the better one only puts off.
 */
export function contrast(wrong: PlayedLine, better: PlayedLine, loser: Side, plies: number): Blame {
  const [ending, anyway] = [wrong, better].map((line) => howItEnds(line, loser));
  const pointOf = (flaw?: Flaw): string | undefined => (flaw?.kind === 'arrives' ? flaw.square : flaw?.kind);
  if (ending && pointOf(ending) !== pointOf(anyway)) return [ending, Infinity];

  const fall = extraLoss(wrong, better, loser, plies);
  if (fall) return [fallOf(fall), fall.ply === 1 ? plies : fall.ply];
  const prize = extraLoss(better, wrong, opponent(loser), SOON);
  const instead = better.moves[0].text;
  if (prize && better.stage(0).position.cells[prize.origin])
    return [{ kind: 'spared', piece: prize.piece, square: makeSquare(prize.origin), better: instead }, 2];
  if (wrong.game.result && !better.game.result) return [{ kind: 'ends' }, Infinity];

  const change = changeOfReach(wrong, better, loser, plies);
  if (change) return [change, plies];
  const answer = wrong.moves[1] && arrivalOf(wrong.moves[1]);
  const isDenied = answer?.square === arrivalOf(better.moves[0])?.square;
  return answer && isDenied && sideOf(answer.piece) !== loser
    ? [{ kind: 'gains', ...answer }, 2]
    : [{ kind: 'worse', better: instead }, SOON];
}
