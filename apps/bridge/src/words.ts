// Games as plain text, for a terminal.
import {
  describeOutcome,
  type Game,
  type Outcome,
  type Side,
  variantOf,
  type Winner,
} from '@fox-geese/rules';

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

/** "hens" */
export const nameOf = (game: Game, side: Side): string => variantOf(game).sides[side].name;

/** What a command has found, as a line of JSON. */
export const jsonOf = ({ variant, position }: Game, found: object): string =>
  JSON.stringify({ variant, position, ...found });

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
  const { files, ranks, points } = game.board;
  const letters = new Map(game.pieces().map(({ point, letter }) => [point, letter]));
  const rows = Array.from({ length: ranks }, (_, rank) => [`${rank + 1} `.padStart(3), ...' '.repeat(files)]);
  for (const { name, file, rank } of points) rows[rank][file + 1] = letters.get(name) ?? '.';
  rows.reverse().push(['   ', ...'abcdefghijkl'.slice(0, files)]);
  return rows.map((row) => row.join(' ').trimEnd()).join('\n');
}
