import type { TableView } from '@fox-geese/match/table-messages';
import { type Game, livePosition, moveDetail, parseSquare, type Square } from '@fox-geese/rules';
import type { Light } from '@fox-geese/sensors';
import { t } from '../messages.ts';
import { TableLayout } from '../sensing/layout.ts';
import { cellOf, type Fit } from '../sensing/orientation.ts';
import type { Settled } from '../sensing/settler.ts';
import { mend } from './mismatch.ts';

/** What the players are told about the pieces. */
export interface Guidance extends Pick<TableView, 'lifted' | 'mismatch'> {
  /** How its squares lie on the sensors. */
  layout: TableLayout | null;
  /** Cells to clear that are no square of the game. */
  outside: number[];
}

export const noGuidance: Guidance = { lifted: null, mismatch: null, layout: null, outside: [] };

/** Leads to the game's position, lying the way that most pieces already do. */
export function guideSetUp(game: Game, settled: Settled, { orientation }: Fit): Guidance {
  const position = livePosition(game);
  const layout = new TableLayout(position.variant.board, settled.board, orientation);
  const snapshot = { ...layout.look(settled, position), watched: [...layout.squares.values()] };
  const outside = [...settled.labels.keys()].filter(
    (cell) => settled.labels[cell] !== null && !layout.squares.has(cell),
  );
  const reason = t.sentence(outside.length > 0 ? 'setUpAndClear' : 'setUp');
  return { lifted: null, mismatch: mend(position, snapshot, reason), layout, outside };
}

/** A fault comes first, then the move that a hand must make for another player, then where a lifted piece may go. */
export function lightsOf(
  { mismatch, lifted, layout, outside }: Guidance,
  game: Game,
  chosen: string | null,
): Light[] {
  if (!layout) return [];
  const lights = (tone: Light['tone'], squares: readonly Square[]): Light[] =>
    squares.map((square) => ({ cell: cellOf(layout.orientation, square), tone }));
  const named = (names: string[]): Square[] => names.flatMap((name) => parseSquare(name) ?? []);
  const toFill = mismatch?.fill.map(({ square }) => square) ?? [];

  if (mismatch)
    return [
      ...lights('take', named(mismatch.clear)),
      ...lights('put', named(toFill.filter((square) => !mismatch.clear.includes(square)))),
      ...outside.map((cell): Light => ({ cell, tone: 'take' })),
    ];
  const move = chosen && moveDetail(game, chosen);
  if (move) {
    const landings = move.path.slice(move.kind === 'place' ? 0 : 1);
    const gone = [move.path[0], ...move.captures, ...(move.huffed === undefined ? [] : [move.huffed])];
    const taken = gone.filter((square) => !landings.includes(square));
    return [...lights('take', taken), ...lights('put', landings)];
  }
  return lifted ? lights('hint', named(lifted.targets)) : [];
}
