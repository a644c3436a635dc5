import { copyGame, type Outcome, opponent, RulesError, type Side, sharedLength } from '@fox-geese/rules';
import { afterMove, beforeMove, runClock, timeLeft } from './clock.ts';
import type { MatchAction, MatchChange, MatchCommand, MatchEvent, OfferAction } from './command.ts';
import type { RefusalCode } from './live-refusals.ts';
import { endedByChoice, isComputersTurn, isPaused, stampOf, takebackPly } from './match.ts';
import { gameOf, moversOf } from './played.ts';
import type { Match, Offer, Players, Stamp } from './schema.ts';

/** The most that a command from afar is excused for its journey. */
export const MOST_LAG_MS = 1000;

/** A player who sends commands from afar, and so speaks for one side only. */
export interface Sender {
  side: Side;
  /** How long the command took to arrive. A move is not charged for it. At most `MOST_LAG_MS`. */
  lagMs?: number;
}

const quietly = (match: Match): MatchChange => ({ match, events: [] });

const refuse = (match: Match, code: RefusalCode): MatchChange => ({ match, events: [], refusal: { code } });

/** The one way in which a match changes. `now` is in milliseconds, on any scale that lasts as long as the match. */
export function applyCommand(match: Match, command: MatchCommand, now: number, sender?: Sender): MatchChange {
  const refusal = isStale(match, command.at, sender && { side: sender.side, type: command.type })
    ? 'stale'
    : sender && overreach(match, command, sender.side);
  const running = match.clock?.running;
  // Whatever the other side sends, a move may still be on its way.
  const lagMs = !sender ? 0 : sender.side === running?.side ? (sender.lagMs ?? 0) : MOST_LAG_MS;
  if (running && match.clock && timeLeft(match.clock, running.side, now - lagMs) === 0) {
    const flagged = end(match, { winner: opponent(running.side), reason: 'time' }, now);
    return command.type === 'tick' ? flagged : { ...flagged, refusal: { code: 'over' } };
  }
  if (refusal) return refuse(match, refusal);
  try {
    const change = obey(command.type === 'move' ? allowForLag(match, lagMs, now) : match, command, now);
    return change.refusal ? { ...change, match } : change;
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    return { ...quietly(match), refusal: { code: 'illegal', error } };
  }
}

/** Whether the game has moved on. A player afar who resigns or offers means it whatever the other side plays meanwhile. */
export function isStale(match: Match, at: Stamp = {}, afar?: { side: Side; type: string }): boolean {
  const present = stampOf(match);
  const { match: id = present.match, ply = present.ply, epoch = present.epoch } = at;
  if (id !== present.match || epoch !== present.epoch || ply > present.ply) return true;
  const outlasts = afar?.type === 'resign' || afar?.type === 'offer';
  return outlasts ? moversOf(match).includes(afar.side, ply) : ply < present.ply;
}

function overreach(match: Match, action: MatchAction, side: Side): RefusalCode | undefined {
  if (action.type === 'move')
    return match.outcome || gameOf(match).turn === side ? undefined : 'not-your-turn';
  return 'side' in action && action.side === side ? undefined : 'not-allowed';
}

function allowForLag(match: Match, lagMs: number, now: number): Match {
  const { clock } = match;
  if (!lagMs || !clock?.running) return match;
  const since = Math.min(now, clock.running.since + lagMs);
  return { ...match, clock: { ...clock, running: { ...clock.running, since } } };
}

function obey(match: Match, action: MatchAction, now: number): MatchChange {
  switch (action.type) {
    case 'move':
      if (match.outcome) return refuse(match, 'over');
      if (isComputersTurn(match) && action.move !== match.chosen) return refuse(match, 'not-your-turn');
      return setMoves(match, [...match.moves, action.move], now);
    case 'choose':
      return choose(match, action.move, now);
    case 'correct':
      // An ending that the moves gave may have been misread with them.
      if (match.outcome && !gameOf(match).result) return refuse(match, 'over');
      return String(action.moves) === String(match.moves)
        ? quietly(match)
        : setMoves(match, action.moves, now);
    case 'takeback':
      return takeBack(match, undefined, now);
    case 'resign':
      if (match.outcome) return refuse(match, 'over');
      return end(match, { winner: opponent(action.side), reason: 'resignation' }, now);
    case 'agree-draw':
      return match.outcome ? refuse(match, 'over') : end(match, { winner: 'draw', reason: 'agreement' }, now);
    case 'offer':
      return makeOffer(match, action.kind, action.side, now);
    case 'accept':
    case 'decline':
      return answerOffer(match, action, now);
    case 'players':
      return match.outcome ? refuse(match, 'over') : quietly(withPlayers(match, action.players, now));
    case 'pause':
      return quietly(match.clock?.running ? withClock(match, null, now) : match);
    case 'resume':
      if (!match.clock || match.clock.running || match.outcome || match.chosen) return quietly(match);
      return quietly(withClock(match, gameOf(match).turn, now));
    case 'tick':
      return quietly(match);
  }
}

function withClock(match: Match, side: Side | null, now: number): Match {
  return { ...match, clock: match.clock && runClock(match.clock, side, now) };
}

function end(match: Match, outcome: Outcome, now: number): MatchChange {
  return {
    match: { ...withClock(match, null, now), outcome, epoch: match.epoch + 1, offer: null, chosen: null },
    events: [{ type: 'result', ...outcome }],
  };
}

/** To play on is to decline a draw, or to drop one's own request for a takeback. */
function offerAfterMove(offer: Offer, mover: Side): Offer | null {
  const isOpenDraw = offer.kind === 'draw' && offer.status === 'open';
  if (mover === offer.by) return isOpenDraw ? offer : null;
  return isOpenDraw ? { ...offer, status: 'declined' } : offer;
}

/** Takes back and plays whatever makes the game this list of moves, and presses the clock. */
function setMoves(match: Match, moves: readonly string[], now: number): MatchChange {
  const game = copyGame(gameOf(match));
  const events: MatchEvent[] = [];
  const kept = sharedLength(match.moves, moves);
  const rewound = kept < match.moves.length || match.outcome !== null;
  let clock = match.clock && runClock(match.clock, null, now);
  let offer = rewound ? null : match.offer;

  // A move that replaces a misread one keeps its time.
  for (let ply = match.moves.length - 1; ply >= kept; ply--) {
    const next = game.turn;
    game.undo();
    events.push({ type: 'takeback', move: match.moves[ply], position: game.position });
    if (clock && ply >= moves.length) clock = beforeMove(clock, next === game.turn ? undefined : game.turn);
  }
  for (let ply = kept; ply < moves.length; ply++) {
    const side = game.turn;
    game.play(moves[ply]);
    events.push({ type: 'move', move: moves[ply], side, position: game.position });
    if (clock && ply >= match.moves.length) clock = afterMove(clock, game.turn === side ? undefined : side);
    offer = offer && offerAfterMove(offer, side);
  }

  const outcome = game.result;
  if (outcome) events.push({ type: 'result', ...outcome });
  else if (match.outcome) events.push({ type: 'reopened' });
  const next: Match = {
    ...match,
    moves: game.history,
    epoch: match.epoch + Number(rewound),
    clock: clock && runClock(clock, outcome || moves.length === 0 ? null : game.turn, now),
    offer: outcome ? null : offer,
    outcome,
    chosen: null,
  };
  if (match.outcome && endedByChoice(match))
    next.withdrawn = [...(match.withdrawn ?? []), match.outcome.winner];
  // Asked for now, while the game before it is at hand.
  gameOf(next);
  return { match: next, events };
}

function choose(match: Match, move: string, now: number): MatchChange {
  if (!isComputersTurn(match)) return refuse(match, match.outcome ? 'over' : 'not-your-turn');
  if (move === match.chosen) return quietly(match);
  const made = setMoves(match, [...match.moves, move], now);
  // The time that a hand takes over the computer's move is nobody's.
  if (match.byHand)
    return { match: { ...withClock(match, null, now), chosen: move }, events: [{ type: 'computer', move }] };
  // Only a person ends a pause, since nobody may be there.
  return isPaused(match) ? { ...made, match: withClock(made.match, null, now) } : made;
}

function takeBack(match: Match, side: Side | undefined, now: number): MatchChange {
  const ply = takebackPly(match, side);
  if (ply === undefined) return refuse(match, match.outcome ? 'over' : 'nothing-to-take-back');
  return setMoves(match, match.moves.slice(0, ply), now);
}

/** A move that was chosen stands only while the same computer is to make it. */
function withPlayers(match: Match, players: Players, now: number): Match {
  const { turn } = gameOf(match);
  if (!match.chosen || JSON.stringify(players[turn]) === JSON.stringify(match.players[turn]))
    return { ...match, players };
  return { ...withClock(match, match.moves.length > 0 ? turn : null, now), players, chosen: null };
}

const withOffer = (match: Match, offer: Offer): MatchChange => ({
  match: { ...match, offer },
  events: [{ type: 'offer', ...offer }],
});

function makeOffer(match: Match, kind: Offer['kind'], side: Side, now: number): MatchChange {
  const { offer, outcome } = match;
  if (kind === 'rematch' ? !outcome : outcome) return refuse(match, outcome ? 'over' : 'not-over');
  if (offer?.kind === kind) {
    if (offer.by === side || offer.status === 'accepted') return refuse(match, 'already-offered');
    // Two players who ask for a takeback do not ask for the same one.
    if (offer.status === 'open' && kind !== 'takeback')
      return answerOffer(match, { type: 'accept', kind, side }, now);
  }
  if (offer?.status === 'open' && offer.by !== side) return refuse(match, 'stale');
  if (kind === 'takeback' && takebackPly(match, side) === undefined)
    return refuse(match, 'nothing-to-take-back');
  return withOffer(match, { kind, by: side, status: 'open' });
}

/** Whether `side` may make this offer. It asks once between two of its moves, and one offer is open at a time. */
export const mayOffer = (match: Match, kind: Offer['kind'], side: Side): boolean =>
  (!match.offer || match.offer.status === 'declined') && !makeOffer(match, kind, side, 0).refusal;

function answerOffer(match: Match, { type, kind, side }: OfferAction, now: number): MatchChange {
  const { offer } = match;
  if (offer?.kind !== kind || offer.status !== 'open' || offer.by === side) return refuse(match, 'no-offer');
  const answered = withOffer(match, { ...offer, status: type === 'accept' ? 'accepted' : 'declined' });
  if (type !== 'accept' || kind === 'rematch') return answered;
  const done =
    kind === 'draw'
      ? end(match, { winner: 'draw', reason: 'agreement' }, now)
      : takeBack(match, offer.by, now);
  return { ...done, events: [...answered.events, ...done.events] };
}
