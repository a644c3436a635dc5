// The house rules that come nearest to some answers, or to a game.
import { compileBoard } from '../board.ts';
import type { Variant } from '../compile.ts';
import type { Heading } from '../description.ts';
import type { Goal } from '../goals.ts';
import { makeVariant, type Options } from '../options.ts';
import { conflictOf, countIn, geeseMoves, house, houseBoards, USUAL_SETUP } from './house.ts';

/** The answers, with any that the others rule out replaced by the nearest that can be. */
export function steer(answers: Options): Options {
  const steered = { ...answers };
  for (const { id, choices } of house.options)
    if (conflictOf(answers, id))
      steered[id] = id === 'fox-wins-at' ? String(Math.max(0, countIn(answers, 'G') - 1)) : choices[0].id;
  return steered;
}

const isAmong = (some: readonly Heading[], all: readonly Heading[]): boolean =>
  some.every((way) => all.includes(way));

/** The house rules that come nearest to a game, and whether they are that very game. */
export function houseRulesLike(game: Variant): { variant: string; exact: boolean } {
  const { board, rules, pieces, goals } = game;
  const same = Object.keys(houseBoards).find(
    (id) => String(compileBoard(houseBoards[id].board).lines) === String(board.lines),
  );
  const { jumps, chains, moves = [], range } = pieces.f ?? {};
  const goal = (kind: string): Goal | undefined => goals.find((other) => other.kind === kind);
  const diagonals = (ways: readonly Heading[] = []): boolean => ways.includes('diagonally-back');
  const penalty = rules.penalty?.kind;
  const keepsSetup = same !== undefined && !rules.reserve;
  const answers: Options = {
    board: same ?? (board.kind === 'points' ? 'alquerque' : 'checker8'),
    setup: keepsSetup ? rules.setup.replaceAll('/', '.') : USUAL_SETUP,
    first: rules.first,
    start: rules.placing ? 'free' : 'fixed',
    fox: diagonals(moves) ? 'any' : diagonals(jumps) ? 'diagonal-capture' : 'orthogonal',
    geese: Object.keys(geeseMoves).findLast((id) => isAmong(pieces.G?.moves ?? [], geeseMoves[id])) ?? 'any',
    jumps: jumps ? (chains ? 'multi' : 'single') : 'none',
    capture: penalty === 'compulsory' || penalty === 'huff' ? penalty : 'optional',
    'fox-wins-at': String(goal('reduce')?.to ?? 5),
    'fox-goal': goal('reach')?.winner === 'fox' ? 'home' : 'none',
    'geese-goal': goal('fill') ? 'fortress' : goal('gather') ? 'far-row' : 'none',
  };
  const hasMore = board.tilted || range || penalty === 'owe' || rules.passes || rules.placing?.zones;
  return { variant: makeVariant(house, steer(answers)), exact: keepsSetup && !hasMore };
}
