// Games as plain text, for a terminal.
import {
  describeOutcome,
  type Game,
  livePosition,
  type Outcome,
  setupOf,
  squareAt,
  type Winner,
} from '@fox-geese/rules';

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

/** "Geese win" */
export const winOf = (game: Game, winner: Winner): string =>
  describeOutcome(game, { winner, reason: 'goal' }).headline;

/** "Geese win. The fox is trapped." */
export function endingOf(game: Game, outcome: Outcome): string {
  const { headline, why } = describeOutcome(game, outcome);
  return `${headline}. ${why}.`;
}

/** The position, with a dot on each empty square that is in play. */
export function textDiagram(game: Game): string {
  const position = livePosition(game);
  const [{ board }, { pieces }] = [position.variant, setupOf(position)];
  const letterAt = (square: number): string => pieces.get(square) ?? (board.has(square) ? '.' : ' ');
  const row = (label: string, cell: (file: number) => string): string =>
    `${label.padStart(2)}  ${Array.from({ length: board.files }, (_, file) => cell(file)).join(' ')}`.trimEnd();
  const rankRow = (_: unknown, rank: number): string =>
    row(`${rank + 1}`, (file) => letterAt(squareAt(file, rank)));
  const letters = row('', (file) => String.fromCharCode(97 + file));
  return [...Array.from({ length: board.ranks }, rankRow).reverse(), letters].join('\n');
}
