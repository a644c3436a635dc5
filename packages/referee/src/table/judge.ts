// What a table makes of the tracker's verdict: when to record, when to ask, and when to say that the pieces are wrong.
import { gameOf } from '@fox-geese/match';
import type { TableBoard } from '@fox-geese/match/table-messages';
import { indexOfSide } from '@fox-geese/rules';
import { t } from '../messages.ts';
import { TableLayout } from '../sensing/layout.ts';
import type { Settled } from '../sensing/settler.ts';
import { agrees, differences, type Snapshot } from '../sensing/snapshot.ts';
import { margins } from '../tracker/costs.ts';
import type { Line } from '../tracker/line.ts';
import { lookAway, startTracker, type TrackerVerdict, track, verdictOf } from '../tracker/tracker.ts';
import { follow, hasWaited, look, noGuidance, outline, patienceMs, positionOf } from './following.ts';
import { allInPlace, complain, guide, guideSetUp, mostKnocked } from './guidance.ts';
import { absentSide, applyToMatch, followingMatch, isClosed, keepRecord, type TableMatch } from './match.ts';
import { findLifted, mend } from './mismatch.ts';
import { holdOrAsk, startsAgain } from './question.ts';
import { fitToSetUp, isNextGameSetUp, mostPlacedEarly, showsAfresh, turnedToFit } from './set-up.ts';
import type { Table, TableDraft } from './table.ts';

/** With more squares wrong than this, the pieces of a finished game are being put away. */
const mostStraySquares = 4;

/** Replaces the game. */
export function begin(table: TableDraft, next: TableMatch): void {
  keepRecord(table);
  table.lastLayout = table.layout ?? table.lastLayout;
  Object.assign(table, next, follow(next), { stillSince: table.now });
  judge(table);
}

export function changeBoard(table: TableDraft, board?: TableBoard): void {
  Object.assign(table, { board, settled: undefined, isReadyDue: true, isMoving: false });
  table.tracker = lookAway(table.tracker);
  judge(table);
}

export function see(table: TableDraft, settled: Settled): void {
  const [layout, last] = [table.layout, table.tracker.snapshot];
  if (settled.odds && !table.settled && layout?.isOn(settled.board))
    table.layout = turnedToFit(layout, positionOf(table), settled);
  Object.assign(table, { settled, isMoving: false });
  table.overruledCells = new Map(
    [...table.overruledCells].filter(([cell, label]) => settled.labels[cell] === label),
  );
  table.touchedCells = [...new Set([...table.touchedCells, ...settled.touches.map(({ cell }) => cell)])];
  // Sensors blink and a camera's odds drift, and that must not wind the table's patience up again.
  const snapshot = last && look(table);
  if (!snapshot || outline(table, snapshot) !== outline(table, last)) table.stillSince = table.now;
  judge(table, settled);
}

/** The match has been changed from outside, so it is not in doubt, and whatever hands were doing is read afresh. */
export function reread(table: TableDraft): void {
  table.doubt = undefined;
  table.tracker = startTracker(table.line, look(table));
  judge(table);
}

/** Judges the board as it last settled. `news` is that board, if the tracker has yet to hear of its touches. */
export function judge(table: TableDraft, news?: Settled): void {
  const { settled, match } = table;
  const snapshot = look(table);
  table.judgeAt = Infinity;
  table.matches = snapshot !== undefined && agrees(table.line.cells, snapshot);
  table.isTidying = match.outcome !== null && (table.isTidying || (settled !== undefined && !table.matches));
  const verdict = snapshot && !isClosed(table) && !table.restoring ? read(table, snapshot, news) : undefined;
  if (table.isTidying && isNextGameSetUp(table, verdict)) begin(table, followingMatch(table));
  else if (!settled || isClosed(table) || (match.outcome && !snapshot)) guide(table, {});
  else if (!snapshot) setUp(table, settled);
  else if (!table.restoring) act(table, settled, snapshot, verdict);
  else if (!table.matches)
    guide(table, { mismatch: mend(positionOf(table), snapshot, t.sentence('putBack')) });
  else {
    table.tracker = startTracker(table.line, snapshot);
    allInPlace(table, settled);
  }
}

function read(table: TableDraft, snapshot: Snapshot, news?: Settled): TrackerVerdict | undefined {
  const { line, tracker, refused, now } = table;
  const side = absentSide(table);
  const games = side && [table.expected, table.abandoned].map((moves) => line.withMoves(moves));
  const script = side && games && { side: indexOfSide(side), games };
  // Putting pieces back after a question, or after they were scattered, is not a run of moves.
  const isPutBack = table.matches && (refused !== undefined || table.isScattered);
  const touches = news && table.layout ? table.layout.touchesOf(news) : [];
  if (!isPutBack) table.tracker = track(tracker, snapshot, touches, now, script);
  // Whatever hands did, a board that has long shown the game, or an absent player's move made, shows just that.
  const reply = line.actions.find(({ text }) => text === table.match.chosen);
  const shown = [line, reply ? line.after(reply) : line].find(({ cells }) => agrees(cells, snapshot));
  if (shown && (isPutBack || (!verdictOf(table.tracker, line) && hasWaited(table, patienceMs.lifted))))
    table.tracker = startTracker(shown, snapshot);
  return !table.matches && refused === outline(table, snapshot) ? undefined : verdictOf(table.tracker, line);
}

function setUp(table: TableDraft, settled: Settled): void {
  const position = positionOf(table);
  const fit = fitToSetUp(position, settled, table.lastLayout);
  const placing = position.ply === 0 && position.variant.placement?.(position);
  if (!fit || fit.missing > 0 || fit.spare > (placing ? mostPlacedEarly : 0)) {
    table.guidance = fit ? guideSetUp(gameOf(table.match), settled, fit) : noGuidance;
    const { mismatch } = table.guidance;
    // Screens and lights follow every piece, but a script hears only when hands have stopped.
    if (mismatch && hasWaited(table, patienceMs.untidy)) table.events.push({ type: 'mismatch', ...mismatch });
    return;
  }
  table.layout = new TableLayout(position.variant.board, settled.board, fit.orientation);
  table.isReadyDue = true;
  allInPlace(table, settled);
  table.tracker = startTracker(table.line, fit.spare > 0 ? undefined : look(table));
  if (fit.spare > 0) judge(table);
}

function act(table: TableDraft, settled: Settled, snapshot: Snapshot, verdict?: TrackerVerdict): void {
  const { line, layout, doubt } = table;
  const position = positionOf(table);
  const { count } = differences(line, snapshot);
  // Until the first move the players may still turn the game round, or choose other pieces.
  const isAfresh = count > 0 && !line.parent && layout !== null && showsAfresh(position, settled, layout);
  const isMade = verdict !== undefined && isFinished(table, verdict, isAfresh);
  // A move that has been sent cannot be changed, and a doubt would not outlive a reload. So there it must be sure.
  const isLikely = table.distant ? verdict?.games.length === 1 : verdict?.isLikely;
  if (!verdict) {
    // A sensor that blinks must not take a question away.
    const { beam } = table.tracker;
    const isLeading = beam.some(
      (one) => one.line.key === doubt?.games[0].line.key && one.score < beam[0].score + margins.likely,
    );
    if (!(doubt?.isReal || isLeading) || (line.isOver && count > mostStraySquares)) table.doubt = undefined;
    // The first moves, with a piece or two in hand, may happen to look like the opening.
    const mayBePlaying = beam[0].line.depth > 0 && beam[0].hypothesis.trips.length <= mostKnocked;
    if (isAfresh && !table.doubt && (!mayBePlaying || hasWaited(table, patienceMs.untidy)))
      setUp(table, settled);
    else complain(table, snapshot);
  } else if (!isMade || !isLikely) {
    const { isTentative } = verdict.games[0].hypothesis;
    const isReal = isMade || ((isTentative || line.isOver) && verdict.lead >= margins.finished);
    if (!isMade) hasWaited(table, patienceMs.secondLook);
    holdOrAsk(table, verdict, isMade, isReal);
    if (isMade) guide(table, {});
    else complain(table, snapshot);
  } else {
    const [best, rival] = verdict.games;
    const vanishing = patienceMs[best.line.isOver ? 'vanishingAtTheEnd' : 'vanishing'];
    const mayBeInHand = count > 0 && !verdict.hasArrival;
    if (mayBeInHand && (!hasWaited(table, vanishing) || table.distant)) {
      if (table.distant) holdOrAsk(table, verdict, false, false);
      guide(table, { lifted: findLifted(gameOf(table.match), snapshot) });
    } else if (record(table, best.line)) {
      allInPlace(table, settled);
      if (best.hypothesis.isTentative && verdict.lead >= margins.finished)
        table.tracker = startTracker(best.line, table.tracker.snapshot);
      // A camera looks at its doubts again in every picture.
      if (rival && !snapshot.isCamera) holdOrAsk(Object.assign(table, { doubt }), verdict, true, true);
    }
  }
}

/** Whether hands have finished what the best game says, so surely that no player need confirm it. */
function isFinished(table: Table, verdict: TrackerVerdict, mayBeTurned: boolean): boolean {
  const { line: recorded, match, refused, doubt } = table;
  const { games, lead, firmLead, isGuess } = verdict;
  const [{ line, hypothesis }] = games;
  if (line.key === recorded.key) return true;
  const isNext = line.parent?.key === recorded.key;
  // A move from a position that is on offer accepts it.
  const offered = doubt?.question && doubt.games[0];
  const accepts = offered?.hypothesis.isTentative && offered.line.key === line.parent?.key;
  if (recorded.isOver || hypothesis.isTentative || isGuess || (refused !== undefined && !isNext))
    return false;
  if (isNext || accepts) return lead >= margins.finished;
  // Later moves could not undo an ending, or a new game. And a game that has not begun may have been turned round.
  const isFinal = line.isOver || startsAgain(match.moves, line.moves) || mayBeTurned;
  return lead >= margins.finishedSeveral && (!isFinal || firmLead >= margins.final);
}

/** Makes a line the game. Says no if that has begun another game, or a flag has fallen first. */
export function record(table: TableDraft, line: Line): boolean {
  if (line.key === table.line.key) return true;
  const { moves } = line;
  if (!table.distant && startsAgain(table.match.moves, moves)) {
    // The pieces have been put back to the start in mid-game, so they lie as they did.
    begin(table, { ...followingMatch(table), layout: table.layout });
    return false;
  }
  table.line = line;
  applyToMatch(table, { type: 'correct', moves });
  if (!isClosed(table)) return true;
  table.line = line.withMoves(table.match.moves);
  reread(table);
  return false;
}
