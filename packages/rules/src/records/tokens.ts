import { OBX_LINE } from './bagh-chal.ts';
import { type GameLabel, hasWords, isRow, namesMove, startOfLine, tellsEnding } from './prose.ts';
import {
  DASH,
  INITIAL,
  LETTERED_MOVE,
  MOVE,
  NUMBERED_MOVE,
  parseScore,
  SCORE,
  SIDE,
  TIME,
} from './spelling.ts';

type PdnPart = 'tag' | 'number' | 'move' | 'glyph' | 'comment' | 'open' | 'close' | 'result';

export interface Token {
  /** `prose` is a line of words, such as a title. `obx` is a line of that notation. `junk` fits nothing else. */
  type: PdnPart | 'prose' | 'obx' | 'junk';
  text: string;
  line: number;
  /** A tag's, whose `text` is its name. */
  value?: string;
  /** Prose with a label may be moves instead: see `Scanner.readAfterLabel`. */
  label?: GameLabel;
  /** A comment that follows a semicolon and holds only moves, which may have been meant as played. */
  doubtful?: boolean;
}

const sticky = (source: string): RegExp => new RegExp(source, 'iy');

const separators = sticky(`(?:[^\\S\\n]|[,|."'“”„‘’…+#=~\\x60\\u200b-\\u200f\\u2060\\x1a]|${DASH}){1,999}`);
const side = sticky(`${SIDE}:?|${INITIAL}`);
const obxLine = sticky(OBX_LINE);
/** The marks with which mail and forums quote a line. */
const quotes = /^(?:[^\S\n]{0,9}>){1,99}[^\S\n]?/gm;
/** A rule between games, bold type, or a bullet before a move. One star alone is a score. */
const stars = sticky(`\\*{2,999}|(?<=^|\\n)\\* (?=\\d{1,6}\\.|${MOVE})`);
const tagStart = sticky('\\[\\s{0,99}([a-z]\\w{0,99})[ \\t]{0,99}"');
const tagEnd = sticky('"[ \\t]{0,99}\\]');
const looseTag = sticky(`\\[\\s{0,99}(?!${MOVE})([a-z]\\w{0,99})\\b([^[\\]\\n]*)\\]`);
const score = sticky(SCORE);
const move = sticky(MOVE);
const moveNumber = sticky('\\d{1,6}(?![\\d%])[.):…]?');
const bracketedNumber = sticky('\\(\\d{1,6}\\)');
const bracketedTimes = sticky(`[([]\\s{0,9}((?:${TIME}[\\s/,]{0,9}){1,3})[)\\]]`);
const time = sticky(TIME);
const letteredMove = new RegExp(LETTERED_MOVE, 'i');
const glyph = sticky('[!?]{1,2}|\\$\\d{1,3}');
const bracketedGlyph = sticky('\\(([!?]{1,2})\\)');
const aside = sticky('\\(([^(){}\\n]*)\\)');
const cell = sticky(';([^;\\n]*)');
const closingWords = sticky(`[^\\n{}()[\\];*]{1,300}?(?=\\s{0,9}(?:[\\n{()[;]|$|(?<=\\s)${SCORE}))`);
const word = sticky('[^][^\\s,;|(){}[\\]]*');
const bracket = sticky('[()]');
const restOfLine = sticky('.([^\\n]*)');
const firstMoveNext = sticky('[\\s>]{1,99}(?:1\\.|\\[)');
const moveLike = new RegExp(`[a-lx]\\d|@|\\bpass\\b|${NUMBERED_MOVE}`, 'i');

const isAside = (text: string): boolean => hasWords(text) || !moveLike.test(text);
const isScore = (text: string): boolean => parseScore(text) !== null;
const unescapeText = (text: string): string => text.replace(/\\([\\"{}])/g, '$1');

/** Takes off the quotes that enclose a value, which a spreadsheet doubles, and leaves those that belong to it. */
function unquote(text: string): string {
  const opening = /^["'“”„‘’«]{0,2}/.exec(text)?.[0].length ?? 0;
  const closing = /["'“”‘’»]{0,2}$/.exec(text.slice(opening).slice(-2))?.[0].length ?? 0;
  const pairs = Math.min(opening, closing);
  return text.slice(pairs || Math.min(opening, 1), text.length - pairs);
}

/** Splits a record into tokens, in time proportional to its length whatever it holds. */
export class Scanner {
  /** Whether an empty line lies between the last token and the one before it. */
  afterEmptyLine = false;
  private offset = 0;
  private line = 0;
  private lineEnd = -1;
  private lineStart = 0;
  private lineIsQuoted = false;
  /** The last line whose semicolons separated cells, and the last with a move number such as `12.`. */
  private rowLine = -1;
  private numberedLine = -1;
  private lineIsLettered: boolean | undefined;
  /** The braces before this offset are known not to pair up. */
  private unpairedUntil = 0;

  constructor(private readonly text: string) {}

  next(): Token | undefined {
    this.afterEmptyLine = false;
    while (this.offset < this.text.length) {
      const token = this.offset > this.lineEnd ? this.enterLine() : this.scan();
      if (token) return token;
    }
    return undefined;
  }

  /** Goes back into the line that was just given as prose, to read the moves after its label. */
  readAfterLabel({ length }: GameLabel): void {
    this.offset = this.lineStart + length;
  }

  /** Passes over the rest of a paragraph without reading it. */
  skipParagraph(): void {
    const end = this.text.indexOf('\n\n', this.offset);
    this.offset = end < 0 ? this.text.length : end;
  }

  /** Whether tags or a first move begin the next line, so that the last one was a heading. */
  get isAboveGame(): boolean {
    firstMoveNext.lastIndex = this.lineEnd;
    return firstMoveNext.test(this.text);
  }

  private enterLine(): Token | undefined {
    const start = this.lineEnd + 1;
    const end = this.text.indexOf('\n', start);
    const line = ++this.line;
    this.lineEnd = end < 0 ? this.text.length : end;
    this.lineIsLettered = undefined;
    this.lineStart = this.offset;
    // A comment or a move may have run on into this line.
    if (this.offset !== start) return undefined;
    const whole = this.text.slice(start, this.lineEnd).replace(quotes, '');
    this.offset = this.lineStart = this.lineEnd - whole.length;
    this.lineIsQuoted = this.offset > start;
    const text = whole.trim();
    if (!text) this.afterEmptyLine = true;
    const begins = !text || text[0] === ';' ? 'moves' : startOfLine(whole);
    if (begins === 'moves') return undefined;
    this.offset = this.lineEnd;
    return { type: 'prose', line, text, label: begins === 'sentence' ? undefined : begins };
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.offset;
    const match = pattern.exec(this.text);
    if (match) this.offset += match[0].length;
    return match;
  }

  /** The token that the pattern finds here, if its text is accepted. That is all of the match, or its `group`. */
  private token(type: Token['type'], pattern: RegExp, group = 0, accept?: typeof isScore): Token | undefined {
    const { offset, line } = this;
    const text = this.take(pattern)?.[group];
    if (text !== undefined && (!accept || accept(text)))
      return { type, line, text: type === 'comment' ? text.trim() : text };
    this.offset = offset;
    return undefined;
  }

  private scan(): Token | undefined {
    const first = this.text[this.offset];
    if (first === ' ' || first === '\n') return void this.offset++;
    if (first === '[') return this.token('comment', bracketedTimes, 1) ?? this.scanTag();
    if (first === '(') return this.scanBracket();
    if (first === ')') return this.token('close', bracket);
    if (first === '{') return this.scanComment();
    if (first === ';') return this.scanSemicolon();
    if (first === '%') return this.token('comment', restOfLine, 1);
    if (first === '*' && this.take(stars)) return undefined;
    const figures = '*½0123456789'.includes(first)
      ? (this.token('result', score, 0, isScore) ?? this.token('comment', time, 0, this.isTime))
      : undefined;
    const token = figures ?? this.token('move', move) ?? this.token('number', moveNumber);
    if (token?.type === 'number' && token.text.endsWith('.')) this.numberedLine = this.line;
    return token ?? (this.take(separators) ? undefined : this.scanWords());
  }

  /** `12:15` is also a capture in square numbers, but not beside lettered moves, and no square's number begins with 0. */
  private readonly isTime = (text: string): boolean => {
    this.lineIsLettered ??= letteredMove.test(this.text.slice(this.lineStart, this.lineEnd));
    return this.lineIsLettered || /\b0/.test(text);
  };

  private scanBracket(): Token | undefined {
    return (
      this.token('comment', bracketedTimes, 1) ??
      this.token('glyph', bracketedGlyph, 1) ??
      // Among moves that are numbered already, it is some other number, such as the seconds taken.
      this.token('number', bracketedNumber, 0, () => this.numberedLine !== this.line) ??
      this.token('comment', aside, 1, isAside) ??
      this.token('open', bracket)
    );
  }

  private scanWords(): Token | undefined {
    const token =
      this.token('glyph', glyph) ??
      this.token('obx', obxLine) ??
      this.token('comment', closingWords, 0, tellsEnding);
    return token ?? (this.take(side) ? undefined : this.token('junk', word));
  }

  private scanTag(): Token | undefined {
    const { line, offset, text } = this;
    const name = this.take(tagStart)?.[1];
    const start = this.offset;
    while (name && this.offset < text.length && !'"\n'.includes(text[this.offset]))
      this.offset += text[this.offset] === '\\' && text[this.offset + 1] !== '\n' ? 2 : 1;
    const value = text.slice(start, this.offset);
    if (name && this.take(tagEnd)) return { type: 'tag', line, text: name, value: unescapeText(value) };
    this.offset = offset;
    const loose = this.take(looseTag);
    if (!loose) return this.token('junk', word);
    return { type: 'tag', line, text: loose[1], value: unquote(loose[2].replace(/^[\s:=,;]*/, '').trim()) };
  }

  /** The next brace that is neither escaped nor the mouth of a frown, or else the end of the text. */
  private nextBrace(from: number): number {
    const { text } = this;
    let at = from;
    for (; at < text.length; at += text[at] === '\\' ? 2 : 1)
      if (text[at] === '}' || (text[at] === '{' && !/[:;]-?$/.test(text.slice(Math.max(from, at - 2), at))))
        break;
    return at;
  }

  /** The brace that closes a comment with pairs of braces inside it. */
  private pairedBrace(): number | undefined {
    if (this.offset < this.unpairedUntil) return undefined;
    let at = this.offset;
    for (let depth = 1; depth > 0 && at < this.text.length; depth += this.text[at] === '{' ? 1 : -1) {
      const from = at + 1;
      at = this.nextBrace(from);
      if (at >= this.text.length || this.text.slice(from, at).includes('\n[')) {
        this.unpairedUntil = at;
        return undefined;
      }
    }
    return at;
  }

  /** Where the comment that opens here ends. With a lone { inside, it may be one that was never closed. */
  private commentEnd(): number | undefined {
    const { text, offset } = this;
    const first = this.nextBrace(offset + 1);
    if (text[first] !== '{') return text[first] ? first : undefined;
    const paired = this.pairedBrace();
    if (paired !== undefined) return paired;
    const second = this.nextBrace(first + 1);
    const before = text.slice(offset, first);
    return text[second] === '}' && !namesMove(before) && !before.includes('\n[') ? second : undefined;
  }

  private scanComment(): Token {
    const { text, offset, line } = this;
    const end = this.commentEnd();
    if (end === undefined) {
      // Each brace is then searched from once only.
      this.offset = Math.min(this.nextBrace(offset + 1), this.lineEnd);
      return { type: 'junk', line, text: '{' };
    }
    this.offset = end + 1;
    const words = text.slice(offset, end);
    const unquoted = this.lineIsQuoted ? words.replace(quotes, '') : words;
    return { type: 'comment', line, text: unescapeText(unquoted.slice(1)).trim() };
  }

  private scanSemicolon(): Token | undefined {
    const { offset, line, text, rowLine } = this;
    const after = rowLine === line ? '' : text.slice(offset + 1, this.lineEnd);
    if (rowLine !== line && !isRow(text.slice(this.lineStart, offset), after, rowLine === line - 1)) {
      this.offset = this.lineEnd;
      return { type: 'comment', line, text: after.trim(), doubtful: !hasWords(after) && namesMove(after) };
    }
    this.rowLine = line;
    return this.token('comment', cell, 1, hasWords) ?? void this.offset++;
  }
}
