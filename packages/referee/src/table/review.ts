// What a table makes of the tracker's verdict: when to record, when to ask, and when to say that the pieces are wrong.
import { gameOf } from '@fox-geese/match';
import type { TableBoard, TableQuestion } from '@fox-geese/match/table-messages';
import { Game, indexOfSide, livePosition, type Position } from '@fox-geese/rules';
import { t } from '../messages.ts';
import { type OverruledCells, TableLayout } from '../sensing/layout.ts';
import type { Settled } from '../sensing/settler.ts';
import { agrees, differences, type Snapshot } from '../sensing/snapshot.ts';
import { margins } from '../tracker/costs.ts';
import { Line } from '../tracker/line.ts';
import {
  lookAway,
  type Scored,
  startTracker,
  type Tracker,
  type TrackerVerdict,
  track,
  trust,
  verdictOf,
} from '../tracker/tracker.ts';
import { type Guidance, guideSetUp, noGuidance } from './guidance.ts';
import { absentSide, applyToMatch, followingMatch, isClosed, keepRecord, type TableMatch } from './match.ts';
import { findFault, findLifted, mend } from './mismatch.ts';
import { ask, mostChoices, startsAgain } from './question.ts';
import { fitToSetUp, showsAfresh, showsAnyWay, turnedToFit } from './set-up.ts';
import type { Table, TableDraft } from './table.ts';

/** Games that the board may be showing, of which a player may have to choose one. */
interface Doubt {
  games: Scored[];
  /** Moves have surely been made, and it is not just that a piece in the hand looks like one. */
  isReal: boolean;
  /** When the board first showed just these games. */
  since: number;
  /** Undefined while it is held back, to see whether play goes on. */
  question?: TableQuestion;
}

/** What is known of the pieces in one game. */
export interface Following {
  /** The game as it is recorded. */
  line: Line;
  tracker: Tracker;
  doubt?: Doubt;
  /** What the board showed when the players refused every game that was offered for it. */
  refused?: string;
  /** So many pieces have been out of place that the players are setting the game up again. */
  isScattered: boolean;
  overruledCells: OverruledCells;
  guidance: Guidance;
  /** The board, as it last settled, shows the game. */
  matches: boolean;
  /** Since when the board has shown what it does. */
  stillSince: number;
  /** The cells that have been touched since the board last matched. */
  touchedCells: number[];
  /** The players have yet to be told that the pieces match. */
  isReadyDue: boolean;
  /** The pieces have been moved since the game ended, which it may have done in its opening position. */
  isTidying: boolean;
}

/** How long the board must be still before the table speaks of each thing, since hands may be about to change it. */
const patienceMs = {
  illegal: 1000,
  untidy: 2000,
  lifted: 10_000,
  /** A question that only a player can answer. */
  question: 400,
  /** Players who are in full flow answer others by playing on, and the more so if the best game is likely. */
  playMayTell: 3000,
  likely: 8000,
  /** What looks like a move may be a piece in the hand, though with each moment that grows less likely. */
  secondLook: 600,
  unfinished: 2000,
  camera: 1000,
  /** A move that only takes pieces off looks just like a piece in the hand. */
  vanishing: 1000,
  vanishingAtTheEnd: 3000,
};
/** How many pieces may already be placed when a game that begins with placements is set up. */
const mostPlacedEarly = 3;
/** The screen may fall this far behind the board before a question is put, whatever hands are doing. */
const mostMovesHeldBack = 6;
/** With more squares wrong than this, the pieces of a finished game are being put away. */
const mostStraySquares = 4;
/** With more pieces out of place than this, how they get back tells nothing. */
const mostKnocked = 3;

export const positionOf = ({ match }: Table): Position => livePosition(gameOf(match));

export const layoutOn = ({ layout, settled }: Table): TableLayout | undefined =>
  settled && layout?.isOn(settled.board) ? layout : undefined;

export const look = (table: Table): Snapshot | undefined =>
  table.settled && layoutOn(table)?.look(table.settled, positionOf(table), table.overruledCells);

/** Two boards that differ from a game in the same way have the same outline. */
export const outline = (table: Table, snapshot: Snapshot): string =>
  JSON.stringify(differences(table.line, snapshot));

const keyOf = (games: Doubt['games']): string => String(games.map(({ line }) => line.key));

export function follow({ match }: TableMatch): Following {
  const line = Line.begin(match.variant, match.position).withMoves(match.moves);
  return {
    line,
    tracker: startTracker(line),
    doubt: undefined,
    refused: undefined,
    overruledCells: new Map(),
    guidance: noGuidance,
    matches: false,
    stillSince: -Infinity,
    touchedCells: [],
    isReadyDue: true,
    isTidying: false,
    isScattered: false,
  };
}

/** Replaces the game. */
export function begin(table: TableDraft, next: TableMatch): void {
  keepRecord(table);
  table.lastLayout = table.layout ?? table.lastLayout;
  Object.assign(table, next, follow(next), { stillSince: table.now });
  review(table);
}

export function changeBoard(table: TableDraft, board?: TableBoard): void {
  Object.assign(table, { board, settled: undefined, isReadyDue: true, isMoving: false });
  table.tracker = lookAway(table.tracker);
  review(table);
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
  review(table, settled);
}

/** The match has been changed from outside, so it is not in doubt, and whatever hands were doing is read afresh. */
export function reread(table: TableDraft): void {
  table.doubt = undefined;
  table.tracker = startTracker(table.line, look(table));
  review(table);
}

/** Judges the board as it last settled. `news` is that board, if the tracker has yet to hear of its touches. */
export function review(table: TableDraft, news?: Settled): void {
  const { settled, match } = table;
  const snapshot = look(table);
  table.reviewAt = Infinity;
  table.matches = snapshot !== undefined && agrees(table.line.cells, snapshot);
  table.isTidying = match.outcome !== null && (table.isTidying || (settled !== undefined && !table.matches));
  const verdict = snapshot && !isClosed(table) && !table.restoring ? read(table, snapshot, news) : undefined;
  if (settled && table.isTidying && isNextGameSetUp(table, settled, snapshot, verdict))
    begin(table, followingMatch(table));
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
  if (
    table.matches &&
    (isPutBack || (!verdictOf(table.tracker, line) && hasWaited(table, patienceMs.lifted)))
  )
    table.tracker = startTracker(line, snapshot);
  return !table.matches && refused === outline(table, snapshot) ? undefined : verdictOf(table.tracker, line);
}

/** Geese on the far row look like an opening from the other side, while the fox is in hand or sliding home. */
function isNextGameSetUp(
  table: TableDraft,
  settled: Settled,
  snapshot?: Snapshot,
  verdict?: TrackerVerdict,
): boolean {
  if (!showsAnyWay(livePosition(new Game(table.match.variant)), settled)) return false;
  if (!snapshot || (isClosed(table) && table.line.depth <= mostPlacedEarly)) return true;
  const { count } = differences(table.line, snapshot);
  return count !== 1 && (count === 0 || count > mostStraySquares || !verdict?.games[0].line.parent);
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
  if (fit.spare > 0) review(table);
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
    else complain(table, settled, snapshot);
  } else if (!isMade || !isLikely) {
    const { isTentative } = verdict.games[0].hypothesis;
    const isReal = isMade || ((isTentative || line.isOver) && verdict.lead >= margins.finished);
    if (!isMade) hasWaited(table, patienceMs.secondLook);
    holdOrAsk(table, verdict, isMade, isReal);
    if (isMade) guide(table, {});
    else complain(table, settled, snapshot);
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
        table.tracker = trust(table.tracker, best);
      // A camera looks at its doubts again in every picture.
      if (rival && !snapshot.isCamera) holdOrAsk(Object.assign(table, { doubt }), verdict, true, true);
    }
  }
}

/** Holds a doubt back for as long as hands may yet settle it, and then asks. */
function holdOrAsk(
  table: TableDraft,
  { games, isLikely, playMayTell }: TrackerVerdict,
  isMade: boolean,
  isReal: boolean,
): void {
  const isBehind = games[0].line.depth > table.line.depth + mostMovesHeldBack;
  // An absent player's reply would be to a game that may be the wrong one.
  const mayPlayOn = isMade && playMayTell && !isBehind && !absentSide(table) && !table.distant;
  let patience: keyof typeof patienceMs = isReal ? 'question' : 'unfinished';
  if (mayPlayOn) patience = isLikely ? 'likely' : 'playMayTell';
  if (table.settled?.odds) patience = 'camera';
  const last = table.doubt;
  const listed = games.slice(0, mostChoices);
  const { since, question } =
    last && keyOf(last.games) === keyOf(listed) ? last : { since: table.stillSince, question: undefined };
  table.doubt = { games: listed, isReal, since, question };
  if ((last?.question && patience === 'question') || hasWaited(table, patienceMs[patience], since))
    ask(table);
}

/** Whether hands have finished what the best game says, so surely that no player need confirm it. */
function isFinished(
  { line: recorded, match, refused, doubt }: Table,
  { games: [{ line, hypothesis }], lead, firmLead, isGuess }: TrackerVerdict,
  mayBeTurned: boolean,
): boolean {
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

/** Clears all that was wrong, and says so if that is due. */
function allInPlace(table: TableDraft, settled: Settled): void {
  const game = gameOf(table.match);
  const layout = table.layout?.learnt(settled, livePosition(game)) ?? null;
  if (table.isReadyDue && !table.match.outcome)
    table.events.push({ type: 'ready', variant: game.variant, position: game.position });
  Object.assign(table, { layout, restoring: false, matches: true, isReadyDue: false, touchedCells: [] });
  table.doubt = table.refused = undefined;
  table.isScattered = false;
  guide(table, {});
}

function complain(table: TableDraft, settled: Settled, snapshot: Snapshot): void {
  const { match, doubt, layout, guidance, line } = table;
  const likeliest = doubt?.isReal && !doubt.games[0].hypothesis.isTentative ? doubt.games[0].line : undefined;
  const game = likeliest?.game ?? gameOf(match);
  const touched = table.touchedCells.flatMap((cell) => layout?.squares.get(cell) ?? []);
  const around = { settled, touched, match: likeliest ? undefined : match };
  // The pieces of a finished game may be put away.
  const fault = line.isOver ? undefined : findFault(game, snapshot, around);
  const isHeld = fault?.kind === 'untidy' && !guidance.mismatch && absentSide(table) !== game.turn;
  const lifted = isHeld ? findLifted(game, snapshot) : null;
  const isDue = fault && (guidance.mismatch || hasWaited(table, patienceMs[lifted ? 'lifted' : fault.kind]));
  // Nobody is sent to move pieces without hearing what else the board may mean.
  if (isDue && (doubt?.isReal || guidance.mismatch)) ask(table);
  guide(table, isDue ? { mismatch: fault.mismatch } : { lifted });
}

function guide(table: TableDraft, guidance: Partial<Guidance>): void {
  const before = table.guidance.mismatch;
  table.guidance = { ...noGuidance, layout: table.layout, ...guidance };
  const { mismatch } = table.guidance;
  if (!mismatch) return;
  table.isScattered ||= mismatch.fill.length > mostKnocked;
  table.isReadyDue = true;
  if (JSON.stringify(mismatch) !== JSON.stringify(before))
    table.events.push({ type: 'mismatch', ...mismatch });
}

/** If the board has not yet been still for so long, it is judged again then. */
function hasWaited(table: TableDraft, ms: number, since = table.stillSince): boolean {
  if (table.isMoving) return false;
  if (table.now + 1 >= since + ms) return true;
  table.reviewAt = Math.min(table.reviewAt, since + ms);
  return false;
}
