// Finding a game on a board: when it is set up, when a camera finds it again, and when players vouch for it.
import { Game, livePosition, makePosition, type Position } from '@fox-geese/rules';
import { TableLayout } from '../sensing/layout.ts';
import {
  bestFit,
  cellOf,
  type Fit,
  fitOf,
  isMirrored,
  isSameWay,
  orientationsOf,
} from '../sensing/orientation.ts';
import type { Settled } from '../sensing/settler.ts';
import { differences, SURE } from '../sensing/snapshot.ts';
import type { TrackerVerdict } from '../tracker/tracker.ts';
import { layoutOn, look, positionOf } from './following.ts';
import { isClosed } from './match.ts';
import type { Table, TableDraft } from './table.ts';

/** With more squares than this left to trust, moves could no longer be read. */
const mostOverruled = 8;
/** How many pieces may already be placed when a game that begins with placements is set up. */
export const mostPlacedEarly = 3;

/** Whether the board shows a position, lying any way, and nothing else. */
function showsAnyWay(position: Position, settled: Settled): boolean {
  const fit = bestFit(position, settled);
  return fit?.missing === 0 && fit.spare === 0;
}

/**
 * An opening is led to whichever way most pieces already lie. Another position is copied from the screen, so it is led
 * to as the last game lay, unless it stands whole in some other way.
 */
export function fitToSetUp(position: Position, settled: Settled, last?: TableLayout): Fit | undefined {
  const { variant } = position;
  const best = bestFit(position, settled);
  if (!best || makePosition(position) === variant.start) return best;
  const ways = orientationsOf(variant.board, settled.board);
  const usual = fitOf(position, settled, ways.find((way) => isSameWay(way, last?.orientation)) ?? ways[0]);
  return usual.missing > 0 && best.missing + best.spare === 0 ? best : usual;
}

/** To a camera, a first move that is in doubt also passes for the opening, lying as it did. That does not count. */
export const showsAfresh = (position: Position, settled: Settled, layout: TableLayout): boolean =>
  showsAnyWay(position, settled) &&
  !(settled.odds && fitOf(position, settled, layout.orientation).missing === 0);

/** Geese on the far row look like an opening from the other side: as they ended, or while the fox is in hand. */
export function isNextGameSetUp(table: Table, verdict?: TrackerVerdict): boolean {
  const [opening, snapshot] = [livePosition(new Game(table.match.variant)), look(table)];
  if (!table.settled || !showsAnyWay(opening, table.settled)) return false;
  if (!snapshot || (isClosed(table) && table.line.depth <= mostPlacedEarly)) return true;
  if (verdict?.games.some(({ line }) => line.parent && line.key !== table.line.key)) return false;
  return differences(table.line, snapshot).count > 1 || String(table.line.cells) === String(opening.cells);
}

/** A camera that has lost the board may find it again another way round, but never in a mirror. */
export function turnedToFit(layout: TableLayout, position: Position, settled: Settled): TableLayout {
  const turns = orientationsOf(position.variant.board, settled.board).filter(
    (way) => isMirrored(way) === isMirrored(layout.orientation),
  );
  const best = bestFit(position, settled, turns);
  return best && best.missing + 1 < fitOf(position, settled, layout.orientation).missing
    ? new TableLayout(position.variant.board, settled.board, best.orientation, layout.roles)
    : layout;
}

/** Believes that the pieces stand as the game has them, and not the squares that read otherwise, unless they are too many. */
export function overruleSquares(table: TableDraft): boolean {
  const [{ settled }, position, known] = [table, positionOf(table), layoutOn(table)];
  const orientation = settled && (known ?? bestFit(position, settled))?.orientation;
  if (!orientation) return false;
  const layout = known ?? new TableLayout(position.variant.board, settled.board, orientation);
  const { missing, extra, wrong } = differences(position, layout.look(settled, position), SURE / 8);
  const cells = [...missing, ...extra, ...wrong].map((square) => cellOf(orientation, square));
  if (cells.length > mostOverruled) return false;
  const overruledCells = new Map(cells.map((cell) => [cell, settled.labels[cell]]));
  Object.assign(table, { layout, overruledCells, restoring: false });
  return true;
}
