import type { Outcome } from '../ending.ts';
import { copyGame, dataOf, type Game, type GameData } from '../game.ts';
import type { Side } from '../piece.ts';
import { notesInOrder } from './notes.ts';
import { type Numbering, numberAfter } from './numbering.ts';
import type { AnnotatedLine, Annotation } from './record.ts';
import { derivedTags, GLYPH, limits, RECORD_VERSION, scores } from './record.ts';

export interface RecordDetails {
  /** Such as `Fox`, `Geese`, `Date` and `Event`. */
  tags?: Readonly<Record<string, string>>;
  annotations?: readonly Annotation[];
  /** Needed only for a game that ended by resignation, agreement or time. */
  outcome?: Outcome | null;
}

const WIDTH = 80;

function makeTag([name, value]: [string, string]): string {
  const text = String(value).replace(/[\p{Cc}\u2028\u2029]/gu, ' ');
  if (/^[a-z]\w{0,99}$/i.test(name)) return `[${name} "${text.replace(/["\\]/g, '\\$&')}"]`;
  throw new TypeError(`"${name}" cannot name a tag: start with a letter, and use only letters, digits and _`);
}

const makeComment = (text: string): string => `{${text.replace(/[{}\\]/g, '\\$&')}}`;

function makeGlyph(glyph: string): string {
  if (GLYPH.test(glyph)) return glyph;
  throw new TypeError(`"${glyph}" is not a glyph: write one like !? or $1`);
}

/** The words of a line, each kept whole when wrapped. The moves are played on `game` and left there. */
function wordsOf(game: Game, line: AnnotatedLine, leader: Side, after?: Numbering): string[] {
  const annotations = new Map(line.annotations.map((annotation) => [annotation.ply, annotation]));
  const words = (annotations.get(0)?.comments ?? []).map(makeComment);
  let previous = after;
  let interrupted = true;
  line.moves.forEach((move, index) => {
    const { glyphs = [], comments = [], variations = [] } = annotations.get(index + 1) ?? {};
    const numbering = numberAfter(previous, game.turn, leader);
    const label = numbering.opens ? `${numbering.number}. ` : interrupted ? `${numbering.number}... ` : '';
    const marks = glyphs.map((glyph, at) => (at || glyph[0] === '$' ? ' ' : '') + makeGlyph(glyph));
    words.push(label + move + marks.join(''));
    for (const note of notesInOrder(comments, variations)) {
      const inner = Array.isArray(note) ? note.map(makeComment) : wordsOf(game, note, leader, previous);
      if (!Array.isArray(note) && inner.length > 0) {
        for (const _ of note.moves) game.undo();
        inner[0] = `(${inner[0]}`;
        inner[inner.length - 1] += ')';
      }
      for (const word of inner) words.push(word);
    }
    interrupted = comments.length + variations.length > 0;
    previous = numbering;
    game.play(move);
  });
  return words;
}

function wrap(words: readonly string[]): string {
  const lines = [words[0]];
  for (const word of words.slice(1))
    if (lines[lines.length - 1].length + word.length < WIDTH) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  return lines.join('\n');
}

/** What is written must be read, so a game that the reader would refuse is refused here. */
function checkLimits(main: AnnotatedLine, tags: number): void {
  const counts = { moves: 0, notes: 0, depth: 0, tags };
  const count = ({ moves, annotations }: AnnotatedLine, depth: number): void => {
    counts.moves += moves.length;
    counts.depth = Math.max(counts.depth, depth);
    for (const { glyphs = [], comments = [], variations = [] } of annotations) {
      counts.notes += glyphs.length + comments.length + variations.length;
      if (depth <= limits.depth) for (const variation of variations) count(variation, depth + 1);
    }
  };
  count(main, 0);
  const over = (['moves', 'notes', 'depth', 'tags'] as const).find((name) => counts[name] > limits[name]);
  if (!over) return;
  throw new RangeError(
    `A record's ${over} may not exceed ${limits[over]}: split the game, or leave some out`,
  );
}

/**
 * Writes one game in the strict form, which `readRecords` reads back whole. Join several with a line feed.
 * Throws a `RulesError` if a move is illegal.
 */
export function writeRecord(source: Game | (GameData & RecordDetails), details: RecordDetails = {}): string {
  const data: GameData & RecordDetails = { ...dataOf(source), ...details };
  const game = copyGame(data, 0);
  const { variant, position } = game.toJSON();
  const line = { moves: data.moves, annotations: [...(data.annotations ?? [])] };
  checkLimits(line, Object.keys(data.tags ?? {}).length + derivedTags.length);
  const words = wordsOf(game, line, game.turn);

  const outcome = game.result ?? data.outcome;
  const score = outcome ? scores[outcome.winner] : '*';
  const tags: [string, string][] = [['Variant', variant]];
  if (position) tags.push(['FEN', position]);
  const isDerived = (name: string): boolean =>
    derivedTags.some((tag) => tag.toLowerCase() === name.toLowerCase());
  tags.push(...Object.entries(data.tags ?? {}).filter(([name]) => !isDerived(name)), ['Result', score]);
  if (outcome && !game.result)
    tags.push(['Termination', outcome.winner === 'draw' ? 'agreement' : outcome.reason]);
  tags.push(['RecordVersion', String(RECORD_VERSION)]);
  return `${tags.map(makeTag).join('\n')}\n\n${wrap([...words, score])}\n`;
}
