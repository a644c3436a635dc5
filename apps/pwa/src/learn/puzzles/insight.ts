import type { Engine, Puzzle } from '@fox-geese/engine/client';
import { Game, makeSetup, opponent, parseSetup, parseShape, parseVariant, sideNoun } from '@fox-geese/rules';
import { t } from './puzzle-words.ts';

/** More moves than this are not worth listing. */
const MOST_LISTED = 3;

/** The same position with the other side to move. */
function outOfTurn(game: Game): Game {
  const variant = parseVariant(game.variant);
  const setup = { ...parseSetup(variant, game.position), turn: opponent(game.turn) };
  return new Game(variant.id, { position: makeSetup(variant, setup) });
}

/**
 * Why a puzzle's move was needed, in sentences that are all proven. They come from asking what each side would do
 * if it could move twice running.
 */
export async function explainPuzzle(
  { variant: id, position, side, solution }: Pick<Puzzle, 'variant' | 'position' | 'side' | 'solution'>,
  engine: Pick<Engine, 'analyse'>,
  signal?: AbortSignal,
): Promise<string[]> {
  const before = new Game(id, { position });
  const after = new Game(id, { position, moves: [solution] });
  const variant = parseVariant(id);
  const other = sideNoun(variant, opponent(side));
  const freeWins = async (game: Game): Promise<string[] | undefined> => {
    const free = outOfTurn(game);
    if (game.result || free.result) return undefined;
    const { exact, moves } = await engine.analyse(free.toJSON(), { signal });
    return exact ? moves.filter(({ winner }) => winner === free.turn).map(({ move }) => move) : undefined;
  };
  const [threats, followUps] = await Promise.all([freeWins(before), freeWins(after)]);
  const sentences: string[] = [];
  if (threats) {
    const kind = threats.length > MOST_LISTED ? 'manyThreats' : threats.length > 0 ? 'threats' : 'noThreat';
    sentences.push(t(kind, { side: other, moves: threats, count: threats.length }));
  }
  // Only a move that brings the fox nearer to its goal is worth calling a threat.
  const advances = followUps?.filter((move) => {
    const [from, to] = parseShape(move)?.path ?? [];
    return side === 'fox' && variant.depths[to] < variant.depths[from];
  });
  if (followUps?.length === 0) sentences.push(t('mustMove', { side: other }));
  if (advances?.length) sentences.push(t('followUps', { moves: advances }));
  return sentences;
}
