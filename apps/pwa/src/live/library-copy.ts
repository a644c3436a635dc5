// A server that is restored from a backup shows an earlier state of a game. The library loses nothing to it.
import { gameOf, type Match, sharedLength, takebackPly } from '@fox-geese/match';
import { sides } from '@fox-geese/rules';

/** Whether `game` has all the moves of `other`, and its ending. */
const holds = (game: Match, other: Match): boolean =>
  sharedLength(game.moves, other.moves) === other.moves.length &&
  (!other.outcome ||
    (game.moves.length === other.moves.length &&
      JSON.stringify(game.outcome) === JSON.stringify(other.outcome)));

/** The epoch also counts an ending that the moves do not give. */
const takebacksIn = (match: Match): number => match.epoch - Number(!!match.outcome && !gameOf(match).result);

function wasTakenBack(stored: Match, sent: Match): boolean {
  if (stored.outcome || takebacksIn(sent) <= takebacksIn(stored)) return false;
  const shared = sharedLength(stored.moves, sent.moves);
  return sides.some((side) => shared >= (takebackPly(stored, side) ?? Number.POSITIVE_INFINITY));
}

/** Which of the library's copy and the server's the library is to have. */
export function copyToKeep(stored: Match, sent: Match): 'sent' | 'stored' | 'both' {
  if (holds(sent, stored) || wasTakenBack(stored, sent)) return 'sent';
  // A restored clock runs out, and that is no second ending of a finished game.
  const isEarlier = sharedLength(stored.moves, sent.moves) === sent.moves.length;
  return isEarlier && (stored.outcome || !sent.outcome) ? 'stored' : 'both';
}
