import type { Assessment } from '@fox-geese/engine/client';
import { opponent, type Side, sideNoun, type Variant } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';

const t = catalogue('assessment', {
  draw: 'It is a draw',
  won: '{side, capital} {side, agree, plural {win} other {wins}}',
  winsIn:
    '{side, capital} {side, agree, plural {win} other {wins}} in {moves, plural, one {# move} other {# moves}}',
  winning: '{side, capital} {side, agree, plural {are} other {is}} winning',
  level: 'It looks about level',
  better: '{side, capital} {side, agree, plural {look} other {looks}} better',
  muchBetter: '{side, capital} {side, agree, plural {look} other {looks}} much better',
});

/** Estimates nearer to zero than this favour nobody. */
const LEVEL = 0.15;
const CLEAR = 0.5;

export const isBehind = (score: number): boolean => score <= -LEVEL;

/** How many of the plies that are left are the winner's own moves. Players count those, as in "mate in three". */
export const winnerMoves = (plies: number, winnerToMove: boolean): number =>
  winnerToMove ? Math.ceil(plies / 2) : Math.floor(plies / 2);

/** The most that an estimate is drawn, so that it can never be taken for a proof. */
const ESTIMATE_LEAD = 0.85;

/** A score as a length on a bar or a graph, from -1 to 1. Small estimates are magnified. */
export const leadOf = ({ winner, score }: Assessment): number =>
  Math.sign(score) * Math.abs(score) ** 0.7 * (winner ? 1 : ESTIMATE_LEAD);

/** What is known or guessed of a position, whose `score` is for the side to move. Only a proof says "win". */
export function describeAssessment(variant: Variant, turn: Side, assessment: Assessment): string {
  const { winner, plies, score } = assessment;
  if (winner === 'draw') return t('draw');
  const side = sideNoun(variant, winner ?? (score > 0 ? turn : opponent(turn)));
  if (!winner)
    return t(Math.abs(score) < LEVEL ? 'level' : Math.abs(score) < CLEAR ? 'better' : 'muchBetter', { side });
  const moves = winnerMoves(plies ?? 0, winner === turn);
  return t(moves > 0 ? 'winsIn' : plies === 0 ? 'won' : 'winning', { side, moves });
}
