// How a game, and a match of two games, stand in words.

import { bySide, type Match, type Standing, standingOf, type TieBreak } from '@fox-geese/match';
import { describeOutcome, type Game, parseVariant, type Side, sideName, sideNoun } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { isRecord, ownSide, type SavedGame } from '../storage/saved-game.ts';
import { seatIn } from '../storage/seats.ts';
import { t as common } from './messages.ts';
import { givenName, playerName } from './players.ts';

const t = catalogue('score', {
  score: 'Game {game} of 2',
  scoreWithPoints: 'Game {game} of 2: {fox} {foxPoints}–{geesePoints} {geese}',
  tieBreak:
    '{by, select, counters {Two games, with sides swapped. If each player wins one, the win by more counters decides.} other {Two games, with sides swapped. If each player wins one, the shorter win decides.}}',
  toBeatCounters:
    'The first game was won by {counters, plural, one {# counter} other {# counters}}. A wider win takes the match.',
  toBeatTurns:
    'The first game was won in {turns, plural, one {# move} other {# moves}}. A shorter win takes the match.',
  toBeatGivenUp: 'The first game was given up, which counts as the widest win.',
  toBeatDraw: 'The first game was drawn, so this one decides the match.',
  matchWon: '{you, select, true {You win} other {{player} wins}} the match.',
  matchWonOnSide: 'The match goes to whoever played {side, form, the} in this game.',
  matchDrawn: 'The match is drawn.',
  matchTo: 'Match: {player}',
  matchLevel: 'Match drawn',
  firstUnfinished: 'The first game is not finished, so the match is not decided.',
  byCounters:
    'Each player won once, first by {first, plural, one {# counter} other {# counters}} and then by {second}.',
  byTurns:
    'Each player won once, first in {first, plural, one {# move} other {# moves}} and then in {second}.',
  byGivingUp: 'Each player won once, and a game that is given up counts as the widest win.',
});

const formatPoints = (points: number): string => String(points).replace(/^0\.5$|\.5$/, '½');

/** A long name would push the score out of its line. */
function shortName(match: Match, side: Side): string {
  const name = givenName(match, side);
  if (!name) return playerName(match, side) ?? sideName(parseVariant(match.variant), side);
  return name.replace(/^(.{10}).{3,}/u, '$1…');
}

/** "Game 2 of 2: Ann 1–0 Computer". Undefined for a single game. */
export function describeScore(match: Match): string | undefined {
  const standing = standingOf(match);
  if (!standing) return undefined;
  const { game, points } = standing;
  if (points.fox + points.geese === 0) return t('score', { game });
  const [foxPoints, geesePoints] = [points.fox, points.geese].map(formatPoints);
  return t('scoreWithPoints', { game, foxPoints, geesePoints, ...bySide((side) => shortName(match, side)) });
}

export const describeTieBreak = (by: TieBreak): string => t('tieBreak', { by });

function describeWinner(match: Match, winner: Side | 'draw'): string {
  if (winner === 'draw') return t('matchDrawn');
  const player = playerName(match, winner);
  return player
    ? t('matchWon', { player, you: ownSide(match) === winner })
    : t('matchWonOnSide', { side: sideNoun(parseVariant(match.variant), winner) });
}

/** For a card: who won the match that this game ended. */
export function describeMatchResult(match: Match): string | undefined {
  const winner = standingOf(match)?.winner;
  if (!winner) return undefined;
  return winner === 'draw' ? t('matchLevel') : t('matchTo', { player: shortName(match, winner) });
}

function describeMargin({ wins: { fox, geese }, tieBreak }: Standing, later: Side | 'draw'): string {
  if (!fox || !geese) return '';
  const [first, second] = later === 'fox' ? [geese, fox] : [fox, geese];
  if (tieBreak === 'shorter-win') return t('byTurns', { first: first.turns, second: second.turns });
  if (first.counters === null || second.counters === null) return t('byGivingUp');
  return t('byCounters', { first: first.counters, second: second.counters });
}

/** How the match will be decided or, at its end, how it was. Undefined for a single game. */
export function describeStakes(match: Match): string | undefined {
  const standing = standingOf(match);
  const first = match.pair?.first;
  if (!standing) return undefined;
  if (standing.winner && match.outcome)
    return `${describeWinner(match, standing.winner)} ${describeMargin(standing, match.outcome.winner)}`.trim();
  if (!first) return describeTieBreak(standing.tieBreak);
  if (!first.winner) return t('firstUnfinished');
  if (first.winner === 'draw') return t('toBeatDraw');
  if (standing.tieBreak === 'shorter-win') return t('toBeatTurns', { turns: first.turns });
  return first.counters === null ? t('toBeatGivenUp') : t('toBeatCounters', { counters: first.counters });
}

/** Whether it is a live game that no guest has joined, as far as this device has heard. */
export const isVacant = ({ room, moves, outcome }: SavedGame): boolean =>
  Boolean(room && moves.length === 0 && !outcome && seatIn(room)?.invitation);

/** How a game stands, in two or three words. `game` may be any position of it. */
export function describeState(saved: SavedGame, game: Game, turn: Side): string {
  const { outcome } = saved;
  const own = ownSide(saved);
  if (isVacant(saved)) return common('vacant');
  if (!outcome)
    return turn === own && (saved.room || !isRecord(saved))
      ? common('yourMove')
      : common('toMove', { side: sideNoun(parseVariant(saved.variant), turn) });
  const { winner } = outcome;
  if (winner === own) return common('youWon');
  const name = winner !== 'draw' && givenName(saved, winner);
  if (name) return common('won', { name });
  return own && winner !== 'draw' ? common('youLost') : describeOutcome(game, outcome).headline;
}
