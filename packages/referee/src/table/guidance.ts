import { gameOf } from '@fox-geese/match';
import type { TableView } from '@fox-geese/match/table-messages';
import { type Game, livePosition, moveDetail, parseSquare, type Square } from '@fox-geese/rules';
import type { Light } from '@fox-geese/sensors';
import { t } from '../messages.ts';
import { TableLayout } from '../sensing/layout.ts';
import { cellOf, type Fit } from '../sensing/orientation.ts';
import type { Settled } from '../sensing/settler.ts';
import type { Snapshot } from '../sensing/snapshot.ts';
import { hasWaited, isInDoubt, moveToMake, noGuidance, patienceMs } from './following.ts';
import { absentSide } from './match.ts';
import { findFault, findLifted, mend } from './mismatch.ts';
import { ask } from './question.ts';
import type { Table, TableDraft } from './table.ts';

/** What the players are told about the pieces. */
export interface Guidance extends Pick<TableView, 'lifted' | 'mismatch'> {
  /** How its squares lie on the sensors. */
  layout: TableLayout | null;
  /** Cells to clear that are no square of the game. */
  outside: number[];
}

/** With more pieces out of place than this, how they get back tells nothing. */
export const mostKnocked = 3;

/** Leads to the game's position, lying the way that most pieces already do. */
export function guideSetUp(game: Game, settled: Settled, { orientation }: Fit): Guidance {
  const position = livePosition(game);
  const layout = new TableLayout(position.variant.board, settled.board, orientation);
  const snapshot = { ...layout.look(settled, position), watched: [...layout.squares.values()] };
  const outside = settled.labels.flatMap((on, cell) => (on === null || layout.squares.has(cell) ? [] : cell));
  const reason = t.sentence(outside.length > 0 ? 'setUpAndClear' : 'setUp');
  return { lifted: null, mismatch: mend(position, snapshot, reason), layout, outside };
}

/** Clears all that was wrong, and says so if that is due. */
export function allInPlace(table: TableDraft, settled: Settled): void {
  const game = gameOf(table.match);
  const layout = table.layout?.learnt(settled, livePosition(game)) ?? null;
  if (table.isReadyDue && !table.match.outcome)
    table.events.push({ type: 'ready', variant: game.variant, position: game.position });
  Object.assign(table, { layout, restoring: false, matches: true, isReadyDue: false, touchedCells: [] });
  table.doubt = table.refused = undefined;
  table.isScattered = false;
  guide(table, {});
}

export function complain(table: TableDraft, snapshot: Snapshot): void {
  const { match, doubt, guidance, line } = table;
  const likeliest = doubt?.isReal && !doubt.games[0].hypothesis.isTentative ? doubt.games[0].line : undefined;
  const game = likeliest?.game ?? gameOf(match);
  // The pieces of a finished game may be put away.
  const fault = line.isOver ? undefined : findFault(table, game, snapshot);
  const isHeld = fault?.kind === 'untidy' && !guidance.mismatch && absentSide(table) !== game.turn;
  const lifted = isHeld ? findLifted(game, snapshot) : null;
  const isDue = fault && (guidance.mismatch || hasWaited(table, patienceMs[lifted ? 'lifted' : fault.kind]));
  // Nobody is sent to move pieces without hearing what else the board may mean.
  if (isDue && (isInDoubt(table) || guidance.mismatch)) ask(table);
  guide(table, isDue ? { mismatch: fault.mismatch } : { lifted });
}

export function guide(table: TableDraft, guidance: Partial<Guidance>): void {
  const before = table.guidance.mismatch;
  table.guidance = { ...noGuidance, layout: table.layout, ...guidance };
  const [{ mismatch }, { trips }] = [table.guidance, table.tracker.beam[0].hypothesis];
  if (!mismatch) return;
  // Noise can leave many pieces seemingly in hand while their squares look right. One may be the move's.
  table.isScattered ||= mismatch.fill.length > mostKnocked || trips.length > mostKnocked + 1;
  table.isReadyDue = true;
  if (JSON.stringify(mismatch) !== JSON.stringify(before))
    table.events.push({ type: 'mismatch', ...mismatch });
}

/** A fault comes first, then the move that a hand must make for another player, then where a lifted piece may go. */
export function lightsOf(table: Table): Light[] {
  const { mismatch, lifted, layout, outside } = table.guidance;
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
  const move = moveDetail(gameOf(table.match), moveToMake(table) ?? '');
  if (move) {
    const landings = move.path.slice(move.kind === 'place' ? 0 : 1);
    const gone = [move.path[0], ...move.captures, ...(move.huffed === undefined ? [] : [move.huffed])];
    const taken = gone.filter((square) => !landings.includes(square));
    return [...lights('take', taken), ...lights('put', landings)];
  }
  return lifted ? lights('hint', named(lifted.targets)) : [];
}
