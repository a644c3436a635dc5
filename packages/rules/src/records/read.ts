import { inEnglish, type Sentence } from '@fox-geese/text';
import { decodeText } from '@fox-geese/text/decode';
import type { Outcome, Winner } from '../ending.ts';
import { orRefusal, RulesError } from '../error.ts';
import { makePosition, startOf } from '../fen.ts';
import { parseVariant } from '../variant.ts';
import { excerpt } from '../words.ts';
import { BAGH_CHAL } from './bagh-chal.ts';
import { fitNamed, fitUnnamed, type LegalReading } from './identify.ts';
import { t } from './messages.ts';
import { parseGames, type WrittenGame } from './parse.ts';
import type { GameRecord, RecordFault, RecordFile } from './record.ts';
import { derivedTags, limits, RECORD_VERSION, scores } from './record.ts';
import { parseScore } from './spelling.ts';

export interface ReadOptions {
  /** The variant of the games that have no `Variant` tag. By default it is worked out from their moves. */
  variant?: string;
}

/** With every line ending as one line feed. */
const textOf = (input: string | Uint8Array): string =>
  (typeof input === 'string' ? input : decodeText(input)).replace(/\r\r?\n|[\r\x85\u2028\u2029]/g, '\n');

function fitOf(game: WrittenGame, options: ReadOptions): LegalReading | RecordFault {
  const version = game.tags.get('RecordVersion');
  if (version && Number(version.value) > RECORD_VERSION)
    return { line: version.line, reason: t.sentence('laterVersion') };
  if (game.fault) return game.fault;
  const tag = game.tags.get('Variant');
  const name = tag?.value.trim() || (game.isBaghChal ? BAGH_CHAL : options.variant);
  const variant = name && orRefusal(() => parseVariant(name));
  if (!(variant instanceof RulesError)) return variant ? fitNamed(game, variant) : fitUnnamed(game);
  const reason = t.sentence('unknownVariant', { name: excerpt(String(name)), reason: variant.sentence });
  return { line: tag?.line ?? game.line, reason };
}

/** The rules decide a game that was played out; one that stops early ended as the record says. */
function outcomeOf(game: WrittenGame, { result }: LegalReading, notices: Sentence[]): Outcome | null {
  const tag = game.tags.get('Result')?.value.trim().toLowerCase() ?? '';
  const tagged = Object.hasOwn(scores, tag) ? (tag as Winner) : parseScore(tag);
  if (tagged === null && !/^\??$/.test(tag)) notices.push(t.sentence('notAScore', { text: excerpt(tag) }));
  const claims = [...new Set([tagged, game.winner])].flatMap((winner) => winner ?? []);
  const wrong = result && claims.find((winner) => winner !== result.winner);
  if (wrong) notices.push(t.sentence('overruled', { written: scores[wrong], actual: scores[result.winner] }));
  if (result) return result;
  if (claims.length > 1) notices.push(t.sentence('scoresDisagree'));
  if (claims.length !== 1) return null;
  if (claims[0] === 'draw') return { winner: 'draw', reason: 'agreement' };
  const isOnTime = /time/i.test(game.tags.get('Termination')?.value ?? '');
  return { winner: claims[0], reason: isOnTime ? 'time' : 'resignation' };
}

function recordOf(game: WrittenGame, fit: LegalReading): Omit<GameRecord, 'game'> {
  const { variant } = fit.start;
  const position = fit.start === startOf(variant) ? variant.start : makePosition(fit.start);
  const notices = [...game.notices, ...fit.notices];
  const outcome = outcomeOf(game, fit, notices);
  const tags = [...game.tags].filter(([name]) => !derivedTags.includes(name));
  return {
    variant: variant.id,
    ...(position !== variant.start && { position }),
    ...fit.line,
    tags: Object.fromEntries(tags.map(([name, { value }]) => [name, value])),
    outcome,
    notices: notices.map(inEnglish),
    ...(notices.length > 0 && { noticeCodes: notices }),
  };
}

/**
 * Reads every game in a file, as people write them. Pass the file's bytes where you have them, so that its
 * encoding can be told. It never throws: a game that cannot be read is an error, and the others are kept.
 */
export function readRecords(input: string | Uint8Array, options: ReadOptions = {}): RecordFile {
  const { records, errors }: RecordFile = { records: [], errors: [] };
  const gameCount = (): number => records.length + errors.length;
  const fail = ({ line, reason }: RecordFault): void => {
    const sentence = t.sentence('atLine', { line, reason });
    errors.push({ game: gameCount() + 1, line, message: inEnglish(sentence), ...sentence });
  };

  if (input.length > limits.bytes)
    fail({ line: 1, reason: t.sentence('tooLarge', { megabytes: limits.bytes / 1e6 }) });
  else
    for (const game of parseGames(textOf(input))) {
      if (gameCount() === limits.games) {
        fail({ line: game.line, reason: t.sentence('tooManyGames', { limit: limits.games }) });
        break;
      }
      const fit = fitOf(game, options);
      if ('reason' in fit) fail(fit);
      else records.push({ game: gameCount() + 1, ...recordOf(game, fit) });
    }
  if (gameCount() === 0) fail({ line: 1, reason: t.sentence('noGame') });
  return { records, errors };
}
