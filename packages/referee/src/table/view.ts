// What a table looks like from outside: to screens, and to a source that learns from the game.
import { computerOf, gameOf } from '@fox-geese/match';
import { fitsOn, type TableBoard, type TableMessage, type TableView } from '@fox-geese/match/table-messages';
import {
  EMPTY,
  type Game,
  gameTitle,
  letterOf,
  livePosition,
  makeSquare,
  moveDetails,
  type PieceLetter,
  variantOf,
} from '@fox-geese/rules';
import { inEnglish, type Sentence } from '@fox-geese/text';
import { t } from '../messages.ts';
import { differences } from '../sensing/snapshot.ts';
import type { Label } from '../sensing/tags.ts';
import type { Belief, SourceState } from '../source.ts';
import { absentSide } from './match.ts';
import type { Table } from './table.ts';

/** What the session knows besides the table. */
interface Surroundings {
  source: SourceState;
  flickering: number[];
  troubles: (Sentence | undefined)[];
  thinking: boolean;
  simulated: boolean;
}

export function tooSmall(game: Game, { columns, rows }: TableBoard): Sentence {
  const { board, game: info } = variantOf(game);
  return t.sentence('tooSmall', {
    game: gameTitle(info),
    files: board.files,
    ranks: board.ranks,
    columns,
    rows,
  });
}

/** Moves may have been made that the game does not have, or not as it has them. */
export function isInDoubt({ doubt, line }: Table): boolean {
  if (!doubt) return false;
  return doubt.isReal || doubt.question !== undefined || doubt.games[0].line.at(line.depth).key !== line.key;
}

/** An absent player's move, for hands to make. It is kept back while the game that it belongs to is in doubt. */
export const moveToMake = (table: Table): string | null => (isInDoubt(table) ? null : table.match.chosen);

export function phaseOf({ match, layout, restoring, board }: Table): TableView['phase'] {
  if (match.outcome) return 'over';
  // With no board to read, a game goes on by taps.
  const isLaidOut = board ? layout?.isOn(board) : layout !== null || match.moves.length > 0;
  return isLaidOut && !restoring ? 'playing' : 'setup';
}

export function viewOf(table: Table, around: Surroundings): TableView {
  const { match, layout, nextPlayers, guidance, doubt, distant } = table;
  const game = gameOf(match);
  const { id, epoch, players, clock, offer, pair, outcome } = match;
  const { source, thinking, simulated } = around;
  const connected = source.status === 'connected' ? source : undefined;
  const board = connected?.board;
  const squares = around.flickering.flatMap((cell) => layout?.squares.get(cell) ?? []).map(makeSquare);
  const own = [
    ...around.troubles,
    board && !fitsOn(variantOf(game).board, board) ? tooSmall(game, board) : undefined,
    squares.length > 0 ? t.sentence('flickering', { squares }) : undefined,
  ].flatMap((sentence) => (sentence ? [{ ...sentence, message: inEnglish(sentence) }] : []));
  const advice = source.problem ? [source.problem, ...own] : own;
  return {
    board: board ?? null,
    battery: connected?.battery ?? null,
    idle: source.status === 'searching' && Boolean(source.idle),
    advice: advice.map(({ message }) => message),
    adviceCodes: advice.map(({ code, values }) => ({ code, values })),
    id,
    epoch,
    game: game.toJSON(),
    position: game.position,
    outcome,
    phase: phaseOf(table),
    players,
    clock,
    offer,
    pair,
    computer: (computerOf({ players: nextPlayers ?? players }) as TableView['computer']) ?? null,
    thinking,
    computerMove: moveToMake(table),
    lifted: guidance.lifted,
    mismatch: guidance.mismatch,
    question: doubt?.question ?? null,
    distant: distant?.id ?? null,
    ...(distant && {
      inDoubt: doubt !== undefined || table.isMoving || (table.settled !== undefined && !table.matches),
    }),
    simulated,
  };
}

type Provisional = Extract<TableMessage, { type: 'provisional' }>['provisional'];

/** The one legal move that an unsettled reading shows. A piece that has only vanished may be in hand. */
export function provisionalOf(table: Table, labels?: readonly Label[]): Provisional {
  const { match, layout, settled } = table;
  const game = gameOf(match);
  if (!labels || !settled || !layout || isInDoubt(table) || phaseOf(table) !== 'playing') return null;
  const position = livePosition(game);
  const { missing, extra, wrong, count } = differences(
    position,
    layout.look({ ...settled, labels }, position),
  );
  const [landing, other] = [...extra, ...wrong];
  if (landing === undefined || other !== undefined) return null;
  const [only, rival] = moveDetails(game).filter(({ kind, path, captures, huffed }) => {
    const emptied = kind === 'place' ? [] : [path[0], ...captures].filter((square) => square !== landing);
    return (
      huffed === undefined &&
      path.at(-1) === landing &&
      emptied.length === count - 1 &&
      emptied.every((square) => missing.includes(square))
    );
  });
  if (!only || rival || (game.turn === absentSide(table) && only.text !== match.chosen)) return null;
  return { match: match.id, ply: match.moves.length, move: only.text };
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
