import type { Result } from '../ending.ts';
import { RulesError } from '../error.ts';
import { makeSetup, parsePosition, parseSetup } from '../fen.ts';
import type { Position } from '../position.ts';
import { parseVariant, type Variant, variants } from '../variant.ts';
import { listOf } from '../words.ts';
import type { WrittenGame } from './parse.ts';
import type { Fault, Line } from './record.ts';
import { type Reading, replay, turnSquare } from './replay.ts';
import { variantIdsOf } from './variant-ids.ts';

/** A reading under which every move is legal. */
export interface Fit extends Reading {
  line: Line;
  result: Result | null;
  notices: string[];
}

interface Miss {
  variant: Variant;
  movesPlayed: number;
  fault(): Fault;
}

// `replay` leaves a start as it found it, so one serves every game.
const usualStarts = new Map<Variant, Position>();

function startOf(variant: Variant, fen: string | undefined, turned: boolean): Position {
  if (fen === undefined) {
    const start = usualStarts.get(variant) ?? parsePosition(variant, variant.start);
    usualStarts.set(variant, start);
    return start;
  }
  if (!turned) return parsePosition(variant, fen);
  const setup = parseSetup(variant, fen);
  const pieces = new Map(
    [...setup.pieces].map(([square, letter]) => [turnSquare(variant.board, square), letter]),
  );
  return parsePosition(variant, makeSetup(variant, { ...setup, pieces }));
}

function attempt(game: WrittenGame, variant: Variant, turned: boolean): Fit | Miss {
  const fen = game.tags.get('FEN');
  try {
    const reading = { start: startOf(variant, fen?.value, turned), turned };
    const played = replay(game, reading);
    return 'fault' in played ? { ...played, variant } : { ...reading, ...played, notices: [] };
  } catch (error) {
    if (!(error instanceof RulesError && fen)) throw error;
    return {
      variant,
      movesPlayed: -1,
      fault: () => ({ line: fen.line, reason: `in the FEN tag, ${error.reason}` }),
    };
  }
}

const isFit = (tried: Fit | Miss): tried is Fit => 'line' in tried;
const furthest = (misses: Miss[]): Miss =>
  misses.reduce((best, miss) => (miss.movesPlayed > best.movesPlayed ? miss : best));

/** Tries the record as written, then as seen from the other side of the table. */
function attemptBothWays(game: WrittenGame, variant: Variant): Fit | Miss {
  const asWritten = attempt(game, variant, false);
  if (isFit(asWritten) || game.moves.length === 0) return asWritten;
  const turned = attempt(game, variant, true);
  if (!isFit(turned)) return furthest([asWritten, turned]);
  turned.notices.push(`The record has the ${variant.sides.geese.name} at the top, so the board was turned.`);
  return turned;
}

let everyVariant: Variant[] | undefined;

function attemptAll(game: WrittenGame): (Fit | Miss)[] {
  everyVariant ??= variants.flatMap(variantIdsOf).map((id) => parseVariant(id));
  return everyVariant.map((variant) => attemptBothWays(game, variant));
}

const idOf = (fit: Fit): string => fit.start.variant.id;

/** For each game that fits, its variant with the fewest options changed. */
const plainest = (fits: Fit[]): Fit[] =>
  fits.filter((fit, index) => fits[index - 1]?.start.variant.game !== fit.start.variant.game);

/** Reads the game as the variant that it claims to be. */
export function fitNamed(game: WrittenGame, variant: Variant): Fit | Fault {
  const tried = attemptBothWays(game, variant);
  if (isFit(tried)) return tried;
  const { line, reason } = tried.fault();
  const others = game.moves.length ? plainest(attemptAll(game).filter(isFit)).map(idOf) : [];
  return {
    line,
    reason: others.length ? `${reason} (the whole game would fit ${listOf(others, 'or')})` : reason,
  };
}

/** Works the variant out from the moves. */
export function fitUnnamed(game: WrittenGame): Fit | Fault {
  const tried = attemptAll(game);
  const fits = tried.filter(isFit);
  const games = plainest(fits);
  const { line } = game;
  if (games.length > 1)
    return {
      line,
      reason: `the moves fit ${listOf(games.map(idOf), 'and')}; say which with a tag such as [Variant "${idOf(games[0])}"]`,
    };
  if (games.length === 1) {
    const [fit, ...others] = fits;
    const differing = others.filter(({ result }) => result?.winner !== fit.result?.winner).map(idOf);
    const caveat = differing.length ? ` As ${listOf(differing, 'or')} the result would differ.` : '';
    fit.notices.unshift(`There is no Variant tag; the moves fit ${idOf(fit)}.${caveat}`);
    return fit;
  }
  if (game.tags.has('GameType'))
    return { line, reason: 'this is a draughts record, not a game of this family' };
  const nearest = furthest(tried as Miss[]);
  if (nearest.movesPlayed < 1)
    return {
      line,
      reason:
        'this does not begin like any game of this family; if it is one, add a tag such as [Variant "classic"]',
    };
  const fault = nearest.fault();
  return { ...fault, reason: `${fault.reason} (read as ${nearest.variant.id}, for want of a Variant tag)` };
}
