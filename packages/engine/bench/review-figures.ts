import { report } from '@fox-geese/testkit/bench';
import type { Review } from '../src/types.ts';

function reportShare(
  name: string,
  outcomes: boolean[],
  target: string,
  meets: (share: number) => boolean,
): void {
  const count = outcomes.filter(Boolean).length;
  const share = count / outcomes.length;
  report(name, `${(100 * share).toFixed(1)}% (${count} of ${outcomes.length})`, {
    text: target,
    met: meets(share),
  });
}

/** `values` has the true result at the start and after each move. */
export function reportReviews(games: (Review & { values: string })[]): void {
  const moves = games.flatMap(({ moves, values }) =>
    moves.map((move, ply) => ({ ...move, changes: values[ply] !== values[ply + 1] })),
  );
  const named = games.map(({ turningPoint, values }) => turningPoint === values.search(/(.)\1*$/) - 1);
  const harmless = moves.filter(({ verdict }) => verdict === 'blunder').map(({ changes }) => !changes);
  const marked = moves
    .filter(({ changes }) => changes)
    .map(({ verdict }) => ['mistake', 'blunder'].includes(verdict));
  const wrong = moves
    .filter(({ exact }) => exact)
    .map(({ verdict, changes }) => changes !== (verdict === 'blunder'));
  reportShare('Review names the losing move', named, '85%', (share) => share >= 0.85);
  reportShare('Its blunders that are harmless', harmless, 'under 10%', (share) => share < 0.1);
  reportShare('Moves that change the result and are marked', marked, '85%', (share) => share >= 0.85);
  reportShare('Proven verdicts that are wrong', wrong, 'none', (share) => share === 0);
}
