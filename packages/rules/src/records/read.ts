import type { Outcome, Winner } from '../ending.ts';
import { RulesError } from '../error.ts';
import { makePosition } from '../fen.ts';
import { parseVariant } from '../variant.ts';
import { excerpt } from '../words.ts';
import { decode } from './decode.ts';
import { type Fit, fitNamed, fitUnnamed } from './identify.ts';
import { parseGames, type WrittenGame } from './parse.ts';
import {
  derivedTags,
  type Fault,
  type GameRecord,
  limits,
  RECORD_VERSION,
  type RecordError,
  scores,
} from './record.ts';
import { parseScore } from './tokens.ts';

export interface ReadOptions {
  /** The variant of the games that have no `Variant` tag. By default it is worked out from their moves. */
  variant?: string;
}

function fitOf(game: WrittenGame, options: ReadOptions): Fit | Fault {
  const version = game.tags.get('RecordVersion');
  if (version && Number(version.value) > RECORD_VERSION)
    return {
      line: version.line,
      reason: 'this record is from a later version of Fox & Geese; update to read it',
    };
  if (game.fault) return game.fault;
  const tag = game.tags.get('Variant');
  const name = tag?.value.trim() || options.variant;
  try {
    return name ? fitNamed(game, parseVariant(name)) : fitUnnamed(game);
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    return {
      line: tag?.line ?? game.line,
      reason: `unknown variant "${excerpt(String(name))}"; ${error.reason}`,
    };
  }
}

/** The rules decide a game that was played out; one that stops early ended as the record says. */
function outcomeOf(game: WrittenGame, { result }: Fit, notices: string[]): Outcome | null {
  const tag = game.tags.get('Result')?.value.trim().toLowerCase() ?? '';
  const tagged = Object.hasOwn(scores, tag) ? (tag as Winner) : parseScore(tag);
  if (tagged === null && !/^\??$/.test(tag))
    notices.push(`The Result tag "${excerpt(tag)}" is not a score and was ignored.`);
  const claims = [...new Set([tagged, game.winner])].filter(
    (winner) => winner !== null && winner !== undefined,
  );
  if (result) {
    const wrong = claims.find((winner) => winner !== result.winner);
    if (wrong)
      notices.push(`The record says ${scores[wrong]}, but by the rules it is ${scores[result.winner]}.`);
    return result;
  }
  if (claims.length > 1)
    notices.push('The Result tag and the score after the moves disagree, so the game is left unfinished.');
  if (claims.length !== 1) return null;
  if (claims[0] === 'draw') return { winner: 'draw', reason: 'agreement' };
  return {
    winner: claims[0],
    reason: /time/i.test(game.tags.get('Termination')?.value ?? '') ? 'time' : 'resignation',
  };
}

function recordOf(game: WrittenGame, fit: Fit): GameRecord {
  const { variant } = fit.start;
  const position = game.tags.has('FEN') ? makePosition(fit.start) : variant.start;
  const notices = [...game.notices, ...fit.notices];
  const tags = [...game.tags].filter(([name]) => !derivedTags.includes(name));
  return {
    variant: variant.id,
    ...(position !== variant.start && { position }),
    ...fit.line,
    tags: Object.fromEntries(tags.map(([name, { value }]) => [name, value])),
    outcome: outcomeOf(game, fit, notices),
    notices,
  };
}

/**
 * Reads every game in a file, as people write them. Pass the file's bytes where you have them, so that its
 * encoding can be told. It never throws: a game that cannot be read is an error, and the others are kept.
 */
export function readRecords(
  input: string | Uint8Array,
  options: ReadOptions = {},
): { records: GameRecord[]; errors: RecordError[] } {
  const records: GameRecord[] = [];
  const errors: RecordError[] = [];
  const gameCount = (): number => records.length + errors.length;
  const fail = ({ line, reason }: Fault): void => {
    errors.push({ game: gameCount() + 1, line, message: `line ${line}: ${reason}` });
  };

  if (input.length > limits.bytes)
    fail({ line: 1, reason: `the file is over ${limits.bytes / 1e6} MB; split it into smaller ones` });
  else
    for (const game of parseGames(decode(input))) {
      if (gameCount() === limits.games) {
        fail({
          line: game.line,
          reason: `only the first ${limits.games} games were read; split the file here`,
        });
        break;
      }
      const fit = fitOf(game, options);
      if ('reason' in fit) fail(fit);
      else records.push(recordOf(game, fit));
    }
  if (gameCount() === 0)
    fail({ line: 1, reason: 'no game was found; a record is plain text with moves such as 1. d8-c7 a1-b2' });
  return { records, errors };
}
