import type { Outcome } from './ending.ts';
import { type Game, livePosition } from './game.ts';
import { movesOf } from './generate.ts';
import { capturesOf, fromOf, type MoveKind, makeMove, shapeOf } from './move.ts';
import { letterOf, opponent, type PieceLetter, type Side } from './piece.ts';
import { makeSquare, type Square } from './square.ts';
import type { Variant } from './variant.ts';
import { capitalise, indefinite, listOf } from './words.ts';

/** A legal move taken apart, for showing it or for matching it to what hands did. */
export interface MoveDetail {
  text: string;
  kind: MoveKind;
  /** The piece that moves, is placed or leaves. A pass has none. */
  piece: PieceLetter | undefined;
  /** The origin, then every landing. A placement has only its square, an exit only its origin, a pass nothing. */
  path: Square[];
  /** The squares whose pieces are captured, in order. */
  captures: Square[];
}

export const variantOf = (game: Game): Variant => livePosition(game).variant;

/** The legal moves, in the order of `game.moves()`. */
export function moveDetails(game: Game): MoveDetail[] {
  if (game.result) return [];
  const position = livePosition(game);
  return movesOf(position)
    .map((move): MoveDetail => {
      const { kind, path } = shapeOf(move);
      const piece =
        kind === 'pass' ? undefined : letterOf(kind === 'place' ? fromOf(move) : position.cells[path[0]]);
      return { text: makeMove(move), kind, piece, path, captures: capturesOf(move) };
    })
    .sort((a, b) => (a.text < b.text ? -1 : 1));
}

export function lastMoveDetail(game: Game): MoveDetail | undefined {
  const move = game.undo();
  if (move === undefined) return undefined;
  const detail = moveDetails(game).find(({ text }) => text === move);
  game.play(move);
  return detail;
}

/** "Fox", "Hens", "Shepherd" */
export const sideName = (variant: Variant, side: Side): string => capitalise(variant.sides[side].name);

/** "Fox and Geese", or "Renard et les Poules (jumps: may be chained)" */
export function describeVariant({ game, options }: Variant): string {
  const changed = game.options.flatMap(({ id, label, choices }) =>
    choices
      .slice(1)
      .flatMap((choice) => (choice.id === options[id] ? [`${label}: ${choice.label}`.toLowerCase()] : [])),
  );
  return changed.length ? `${game.name} (${changed.join('; ')})` : game.name;
}

/** "Fox to move", "Hens to place a hen on c1, d1 or e1", "Thief must pass" */
export function describeTurn(game: Game): string {
  const position = livePosition(game);
  const { variant } = position;
  const side = sideName(variant, game.turn);
  const placement = variant.placement?.(position);
  if (placement) {
    const piece = variant.pieces[letterOf(placement.piece)]?.name ?? '';
    const action = capitalise(piece) === side ? 'be placed' : `place ${indefinite(piece)}`;
    return `${side} to ${action} ${placement.text}`;
  }
  return game.moves()[0] === 'pass' ? `${side} must pass` : `${side} to move`;
}

/** "Fox from d4 to d2, capturing d3", to be read aloud. */
export function describeMove(variant: Variant, { kind, piece, path, captures }: MoveDetail): string {
  if (!piece) return 'Pass';
  const name = capitalise(variant.pieces[piece]?.name ?? '');
  const [first, ...landings] = path.map(makeSquare);
  if (kind === 'place') return `${name} placed on ${first}`;
  if (kind === 'exit') return `${name} leaves the board from ${first}`;
  const taken = captures.length ? `, capturing ${listOf(captures.map(makeSquare), 'and')}` : '';
  return `${name} from ${first} to ${landings.join(' to ')}${taken}`;
}

/** How a game ended, as `{ headline: "Geese win", why: "The fox has no move" }`. */
export function describeOutcome(game: Game, { winner, reason }: Outcome): { headline: string; why: string } {
  const position = livePosition(game);
  const { variant } = position;
  const loser = variant.sides[winner === 'draw' ? game.turn : opponent(winner)];
  const scored = variant.stalled ? `. ${variant.stalled(position).text}` : '';
  const why: Record<Outcome['reason'], string> = {
    goal: variant.goal(position)?.text ?? '',
    'no-move': `The ${loser.name} ${loser.plural ? 'have' : 'has'} no move`,
    repetition: `The same position came up three times${scored}`,
    'no-progress': `Fifty moves each went by without progress${scored}`,
    resignation: `The ${loser.name} resigned`,
    agreement: 'The players agreed to a draw',
    time: `The ${loser.name} ran out of time`,
  };
  const headline =
    winner === 'draw'
      ? 'Draw'
      : `${sideName(variant, winner)} ${variant.sides[winner].plural ? 'win' : 'wins'}`;
  return { headline, why: why[reason] };
}

/** The number that players keep an eye on, in games that have one: hens owed, sideways moves left, the score. */
export function counterOf(game: Game): { label: string; value: number } | undefined {
  const { variant, counter } = livePosition(game);
  return (
    variant.counter && { label: variant.counter.label, value: variant.counter.shown?.(counter) ?? counter }
  );
}
