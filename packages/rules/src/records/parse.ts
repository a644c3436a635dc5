import type { Sentence, SentenceValues } from '@fox-geese/text';
import type { Winner } from '../ending.ts';
import { excerpt } from '../words.ts';
import { isBaghChalMove, readBaghChalPosition } from './bagh-chal.ts';
import { braces, t } from './messages.ts';
import { type GameLabel, namesMove, namesTwoMoves } from './prose.ts';
import { derivedTags, limits, type RecordFault } from './record.ts';
import { parseScore } from './spelling.ts';
import { Scanner, type Token } from './tokens.ts';

/** A move as it was written, before any rules are applied. */
export interface WrittenMove {
  text: string;
  line: number;
  /** The last move number written before it. */
  number?: number;
  /** The position that the record says it leads to. */
  leadsTo?: string;
  glyphs?: string[];
  comments?: string[];
  variations?: WrittenLine[];
}

export interface WrittenLine {
  /** Comments before the first move. */
  comments?: string[];
  moves: WrittenMove[];
  /** For a variation, how many comments the move that it replaces had by then. */
  commentsBefore?: number;
}

export interface WrittenGame extends WrittenLine {
  line: number;
  tags: Map<string, { value: string; line: number }>;
  /** The winner by the score after the moves. */
  winner?: Winner;
  /** Whether it is in one of Bagh Chal's own notations. */
  isBaghChal?: boolean;
  notices: Sentence[];
  fault?: RecordFault;
}

type FaultKey = Parameters<typeof t>[0];

const tagSpellings = new Map(
  [...derivedTags, 'GameType', 'Fox', 'Geese', 'White', 'Black', 'Event', 'Site', 'Date', 'Round'].map(
    (name) => [name.toLowerCase(), name],
  ),
);
const spell = (tagName: string): string => tagSpellings.get(tagName.toLowerCase()) ?? tagName;
const isLoneSquare = (text: string): boolean => /^[a-l]\d\d?$/i.test(text);
const numberOf = ({ text }: Token): number => Number(text.replace(/\D/g, ''));
/** With no dot or bracket, it may be a square's number. */
const isBare = (token?: Token): token is Token => token?.type === 'number' && !/\D/.test(token.text);
const quote = ({ line, text }: Token): { line: number; text: string } => ({ line, text: excerpt(text) });
const startsGame = ({ label }: GameLabel): boolean => /^\W*(?:game|round)/i.test(label);

const doubtKind = ({ type }: Token): FaultKey =>
  type === 'prose' ? 'movesInSentence' : 'movesAfterSemicolon';

/** Most lists stay at one item, and an array that is pushed to reserves room for many. */
function append<T>(list: T[] | undefined, item: T): T[] {
  list?.push(item);
  return list ?? [item];
}

function junkKind(text: string): FaultKey {
  if (text.startsWith('{')) return 'openComment';
  if (text.startsWith('}')) return 'strayBrace';
  if (/^\[\W*(?![a-l]\d)[a-z]/i.test(text) || text === '[') return 'openTag';
  return /^\/(?:fen|setup|[bw]:)/i.test(text) ? 'setupCommand' : 'notAMove';
}

/** Gathers the tokens of one game. */
class GameBuilder {
  readonly game: WrittenGame;
  ended = false;
  /** The game, and the variations that have not been closed. */
  private readonly open: WrittenLine[];
  private number: number | undefined;
  private moveCount = 0;
  private noteCount = 0;
  private last: Token | undefined;
  private inMoves = false;
  /** Whether we wrote the record, so that its tags are spelled as their author meant. */
  private isOurs = false;
  /** In a record such as "Ann: d8-c7", the names so far. */
  private readonly players = new Set<string>();
  private labelledMoves = 0;
  /** The latest sentence that names a move, until a move number shows that none is missing. */
  private doubt: Token | undefined;
  /** Two numbers side by side, which may be a move in square numbers. */
  private looseNumbers: Token | undefined;

  constructor(line: number) {
    this.game = { line, tags: new Map(), moves: [], notices: [] };
    this.open = [this.game];
  }

  private get current(): WrittenLine {
    return this.open[this.open.length - 1];
  }

  get isOverLimit(): boolean {
    return this.moveCount > limits.moves || this.noteCount > limits.notes;
  }

  /** Whether the token can only belong to the next game. */
  endsBefore(token: Token, afterEmptyLine: boolean): boolean {
    if (token.type === 'tag') return this.inMoves || (afterEmptyLine && this.hasTag(token.text));
    if (token.type === 'obx' && this.inMoves && !readBaghChalPosition(token.text)?.lastMove) return true;
    if (token.type === 'prose')
      return this.ended || (this.inMoves && !!token.label && startsGame(token.label));
    if (this.ended) return token.type !== 'result' && token.type !== 'comment';
    const restarts = token.type === 'number' && numberOf(token) === 1 && (this.number ?? 0) > 1;
    return restarts && this.open.length === 1;
  }

  /** Whether the moves after a label were played: it says so, or it names one of two players who take turns. */
  playsAfter({ label, sure }: GameLabel, isAboveGame: boolean): boolean {
    if (sure) return true;
    const tagged = [...this.game.tags].some(
      ([name, { value }]) => /^(?:fox|geese|white|black)$/i.test(name) && value === label,
    );
    const takingTurns = this.moveCount === this.labelledMoves && (this.inMoves || !isAboveGame);
    if (!tagged && !this.players.has(label) && !(takingTurns && this.players.size < 2)) return false;
    this.players.add(label);
    this.labelledMoves++;
    return true;
  }

  /** Lines of words are headings before the moves, and comments among or after them. */
  addRemarks(remarks: readonly Token[]): void {
    for (const remark of remarks) if (remark.type === 'comment' || this.inMoves) this.addComment(remark);
    const prose = remarks.filter(({ type }) => type === 'prose');
    if (prose.length === 0 || this.game.fault) return;
    const { notices } = this.game;
    const more = prose.length - 1;
    notices.push(t.sentence(this.inMoves ? 'remark' : 'heading', { ...quote(prose[0]), more }));
    const naming = prose.find(({ text }) => namesMove(text));
    if (naming && this.inMoves) notices.push(t.sentence('remarkWithMove', quote(naming)));
    this.doubt = naming ?? this.doubt;
  }

  add(token: Token): void {
    const { type, text, line } = token;
    const last = this.current.moves.at(-1);
    const isMain = this.open.length === 1;
    if (type === 'move') this.addMove(text, line);
    else if (type === 'number' && isMain) this.addNumber(token);
    else if (type === 'tag') this.addTag(text, token.value ?? '', line);
    else if (type === 'comment') this.addComment(token);
    else if (type === 'glyph' && last && this.hasRoom(line)) last.glyphs = append(last.glyphs, text);
    else if (type === 'open') this.openVariation(last, line);
    else if (type === 'close' && isMain) this.fail(line, 'strayBracket');
    else if (type === 'close') this.closeVariation();
    else if (type === 'result' && isMain) this.addResult(parseScore(text) ?? undefined, line);
    else if (type === 'obx') this.addObx(text, line);
    else if (type === 'junk' && !this.game.fault) this.failAt(token, junkKind(text));
    this.last = token;
  }

  /** The game, unless there was nothing to it. */
  finish(): WrittenGame[] {
    const { game, doubt, looseNumbers } = this;
    if (this.open.length > 1) this.fail(this.last?.line ?? game.line, 'openVariation');
    if (looseNumbers && !game.moves.some(({ text }) => /[a-l]\d/i.test(text)))
      this.failAt(looseNumbers, 'looseNumbers');
    // "They went on 2. c7-d6 g1-f2", but not "Best line: 2. c7-d6 g1-f2".
    const nextNumber = new RegExp(`[^:] ${(this.number ?? 0) + 1}\\.`);
    const goesOn = doubt && namesTwoMoves(doubt.text) && nextNumber.test(doubt.text);
    if (doubt && (game.moves.length === 0 || (goesOn && !this.ended))) this.failAt(doubt, doubtKind(doubt));
    if (!this.isOurs) this.spellTags();
    game.isBaghChal ||= game.moves.some(({ text }) => isBaghChalMove(text));
    if (game.isBaghChal) game.notices.push(t.sentence('topRowFirst'));
    return game.moves.length > 0 || game.tags.size > 0 || game.fault ? [game] : [];
  }

  private hasTag(name: string): boolean {
    return this.game.tags.has(name) || this.game.tags.has(spell(name));
  }

  private addTag(written: string, value: string, line: number): void {
    this.isOurs ||= written === 'RecordVersion';
    const name = derivedTags.includes(spell(written)) ? spell(written) : written;
    if ((this.game.tags.get(name)?.value ?? value) !== value) this.fail(line, 'tagTwice', { name });
    if (this.game.tags.size < limits.tags) this.game.tags.set(name, { value, line });
    else this.fail(line, 'tooManyTags', { limit: limits.tags });
  }

  /** A known tag gets its usual capitals, unless another has taken them. */
  private spellTags(): void {
    const [written, spelt] = [this.game.tags, new Map()];
    for (const [name, tag] of written)
      spelt.set(written.has(spell(name)) || spelt.has(spell(name)) ? name : spell(name), tag);
    this.game.tags = spelt;
  }

  private addNumber(token: Token): void {
    const { last, doubt } = this;
    const [value, bare, { line }] = [numberOf(token), isBare(token), token];
    if (bare && isBare(last) && (last.line === line || value !== numberOf(last) + 1))
      this.looseNumbers ??= { ...token, text: `${numberOf(last)} ${value}` };
    if (doubt && !bare && value > (this.number ?? 0) + 1 && (this.inMoves || !this.hasTag('FEN')))
      this.failAt(doubt, doubtKind(doubt));
    this.doubt = undefined;
    this.number = value;
  }

  private addMove(text: string, line: number): void {
    const { current } = this;
    this.inMoves = true;
    if (++this.moveCount > limits.moves) this.fail(line, 'tooManyMoves', { limit: limits.moves });
    if (this.game.fault) return;
    const last = current.moves.at(-1);
    if (last && this.last?.type === 'move' && isLoneSquare(last.text) && isLoneSquare(text)) {
      last.text += ` ${text}`;
      this.moveCount--;
    } else current.moves.push({ text, line, number: current === this.game ? this.number : undefined });
  }

  /** The first line gives the start, unless it is one move into the game. Each later one gives a move. */
  private addObx(text: string, line: number): void {
    const { position = '', addsUp, lastMove, isOpening } = readBaghChalPosition(text) ?? {};
    this.game.isBaghChal = true;
    if (!addsUp) this.fail(line, 'goatCount');
    if (lastMove && (this.inMoves || isOpening || this.hasTag('FEN'))) {
      this.addMove(lastMove, line);
      if (!this.game.fault) this.current.moves[this.current.moves.length - 1].leadsTo = position;
    } else this.addTag('FEN', position, line);
    this.inMoves = true;
  }

  private addResult(winner: Winner | undefined, line: number): void {
    const { game } = this;
    if (winner && game.winner && winner !== game.winner) this.fail(line, 'twoScores');
    game.winner ??= winner;
    this.ended = this.inMoves = true;
  }

  private addComment(token: Token): void {
    const owner = this.current.moves.at(-1) ?? this.current;
    if (!this.hasRoom(token.line)) return;
    owner.comments = append(owner.comments, token.text);
    if (!token.doubtful) return;
    this.doubt = token;
    this.game.notices.push(t.sentence('semicolon', quote(token)));
  }

  private openVariation(replaced: WrittenMove | undefined, line: number): void {
    if (!replaced) this.fail(line, 'earlyVariation');
    else if (this.open.length > limits.depth) this.fail(line, 'tooDeep', { limit: limits.depth });
    else if (this.hasRoom(line))
      this.open.push({ moves: [], commentsBefore: replaced.comments?.length ?? 0 });
  }

  /** Brackets with no move in them only hold comments. */
  private closeVariation(): void {
    const variation = this.open.pop() as WrittenLine;
    const replaced = this.current.moves.at(-1) as WrittenMove;
    if (variation.moves.length > 0) replaced.variations = append(replaced.variations, variation);
    else for (const text of variation.comments ?? []) replaced.comments = append(replaced.comments, text);
  }

  /** Counts a note. Nothing more is kept of a game that has failed. */
  private hasRoom(line: number): boolean {
    if (++this.noteCount === limits.notes + 1) this.fail(line, 'tooManyNotes', { limit: limits.notes });
    return !this.game.fault;
  }

  private failAt({ line, text }: Token, key: FaultKey): void {
    this.fail(line, key, { text: excerpt(text), ...braces });
  }

  private fail(line: number, key: FaultKey, values?: SentenceValues): void {
    this.game.fault ??= { line, reason: t.sentence(key, values) };
  }
}

/** The games of a file, one at a time, so that only one is held in this form. */
export function* parseGames(text: string): Generator<WrittenGame> {
  const scanner = new Scanner(text);
  let builder = new GameBuilder(1);
  let fresh = true;
  // Held back until the next token shows which game they belong to.
  let remarks: Token[] = [];
  for (let token = scanner.next(); token; token = scanner.next()) {
    const { afterEmptyLine } = scanner;
    const { label } = token;
    const played = label && (builder.ended ? label.sure : builder.playsAfter(label, scanner.isAboveGame));
    const detached = builder.ended && (afterEmptyLine || remarks.length > 0);
    if ((token.type === 'prose' && !played) || (token.type === 'comment' && detached)) {
      if (remarks.length <= limits.notes) remarks.push({ ...token, doubtful: false });
      continue;
    }
    if (builder.endsBefore(token, afterEmptyLine || remarks.length > 0)) {
      yield* builder.finish();
      builder = new GameBuilder(token.line);
    }
    if (fresh) builder.game.line = token.line;
    fresh = false;
    builder.addRemarks(remarks);
    remarks = [];
    if (label) scanner.readAfterLabel(label);
    else builder.add(token);
    if (builder.isOverLimit) scanner.skipParagraph();
  }
  builder.addRemarks(remarks);
  yield* builder.finish();
}
