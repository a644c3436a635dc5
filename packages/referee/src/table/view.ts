// What a table looks like from outside: to screens, and to a source that learns from the game.
import { computerOf, gameOf } from '@fox-geese/match';
import { isTooLarge, type TableNews, type TableView } from '@fox-geese/match/table-messages';
import {
  EMPTY,
  gameTitle,
  letterOf,
  livePosition,
  makeSquare,
  type PieceLetter,
  variantOf,
} from '@fox-geese/rules';
import type { Sentence } from '@fox-geese/text';
import { t } from '../messages.ts';
import { isMirrored } from '../sensing/orientation.ts';
import { agrees, differences } from '../sensing/snapshot.ts';
import type { Label } from '../sensing/tags.ts';
import type { Belief, SourceState } from '../source.ts';
import { sureAt } from './distant-match.ts';
import { isInDoubt, moveToMake } from './following.ts';
import { absentSide } from './match.ts';
import type { Table } from './table.ts';

/** What the session knows besides the table. */
interface Surroundings extends Pick<TableView, 'thinking' | 'simulated'> {
  source: SourceState;
  flickering: number[];
  troubles: (Sentence | false | undefined)[];
  now: number;
}

/** Says so if a game does not fit on the board. */
export function misfitOf({ match, board }: Table, simulated: boolean): Sentence | undefined {
  const { board: needed, game } = variantOf(gameOf(match));
  if (!board || !isTooLarge(needed, { board, simulated })) return undefined;
  const [{ files, ranks }, { columns, rows }] = [needed, board];
  return t.sentence('tooSmall', { game: gameTitle(game), files, ranks, columns, rows });
}

export function phaseOf({ match, layout, restoring, board, isTapped }: Table): TableView['phase'] {
  if (match.outcome) return 'over';
  // With no board to read, a game goes on by taps.
  const isReady = board
    ? layout?.isOn(board) && !restoring
    : isTapped || layout !== null || match.moves.length > 0;
  return isReady ? 'playing' : 'setup';
}

export function viewOf(table: Table, around: Surroundings): TableView {
  const { match, layout, board, nextPlayers, guidance, doubt, distant } = table;
  const { source, thinking, simulated } = around;
  const squares = around.flickering.flatMap((cell) => layout?.squares.get(cell) ?? []).map(makeSquare);
  const advice = [
    source.problem,
    ...around.troubles,
    misfitOf(table, simulated),
    squares.length > 0 && t.sentence('flickering', { squares }),
  ];
  return {
    match: { ...match, chosen: moveToMake(table) },
    phase: phaseOf(table),
    board: board ?? null,
    simulated,
    thinking,
    mirrored: layout !== null && isMirrored(layout.orientation),
    battery: (source.status === 'connected' && source.battery) || null,
    idle: source.status === 'searching' && Boolean(source.idle),
    advice: advice.filter((sentence) => typeof sentence === 'object'),
    computer: (computerOf({ players: nextPlayers ?? match.players }) as TableView['computer']) ?? null,
    lifted: guidance.lifted,
    mismatch: guidance.mismatch,
    question: doubt?.question ?? null,
    distant: distant?.id ?? null,
    ...(distant && { distantEpoch: distant.epoch, inDoubt: around.now < sureAt(table) }),
  };
}

/** The one legal move that an unsettled reading shows. A piece that has only vanished may be in hand. */
export function provisionalOf(table: Table, labels?: readonly Label[]): TableNews['provisional'] {
  const { match, layout, settled, line } = table;
  const game = gameOf(match);
  if (!labels || !settled || !layout || isInDoubt(table) || phaseOf(table) !== 'playing') return null;
  const snapshot = layout.look({ ...settled, labels }, livePosition(game));
  const { missing, extra, wrong, count } = differences(line, snapshot);
  if (count - missing.length !== 1) return null;
  const [only, rival] = line.actions.filter(
    (action) => action.to === (extra[0] ?? wrong[0]) && agrees(line.after(action).cells, snapshot),
  );
  if (!only || rival || (game.turn === absentSide(table) && only.text !== match.chosen)) return null;
  return { match: match.id, ply: match.moves.length, move: only.text as string };
}

export function beliefOf({ match, layout, settled, matches }: Table): Belief {
  const game = gameOf(match);
  const { cells } = livePosition(game);
  const letterOn = (cell: number): PieceLetter | null => {
    const square = layout?.squares.get(cell);
    return square === undefined || cells[square] === EMPTY ? null : letterOf(cells[square]);
  };
  return {
    game: game.toJSON(),
    position: game.position,
    cells: matches && settled ? settled.labels.map((_, cell) => letterOn(cell)) : null,
  };
}
