// Finds the variant, the view of the board and the start under which a written game's moves are legal.
import type { Sentence } from '@fox-geese/text';
import type { Variant } from '../compile.ts';
import { orRefusal } from '../error.ts';
import { parseSetup, startOf } from '../fen.ts';
import { house } from '../house/house.ts';
import { houseRulesLike } from '../house/nearest.ts';
import { sideNoun } from '../names.ts';
import { variantIdsOf } from '../option-sets.ts';
import { type GameInfo, makeVariant } from '../options.ts';
import type { Position } from '../position.ts';
import { makeSquare } from '../square.ts';
import { parseVariant, variants } from '../variant.ts';
import { readBaghChalPosition } from './bagh-chal.ts';
import { draughtsSetup, parseDraughtsFen } from './draughts-fen.ts';
import { t } from './messages.ts';
import type { WrittenGame } from './parse.ts';
import type { RecordFault } from './record.ts';
import { type FailedReplay, type LegalReplay, replay } from './replay.ts';
import { type RecordView, readShape, startFrom, startWithFoxOn } from './view.ts';

/** A reading under which every move is legal. */
export type LegalReading = LegalReplay & { start: Position };
type Miss = FailedReplay & { variant: Variant };
type TriedReading = LegalReading | Miss;

const guessesFor = (mirrored: boolean, foxMoved: boolean): RecordView[] =>
  [false, true].map((turned) => ({ turned, mirrored, foxMoved }));
const plainGuesses = guessesFor(false, false);
/** Tried only when no plain one fits, and only on dark-square boards. */
const boldGuesses = [...guessesFor(true, false), ...guessesFor(false, true), ...guessesFor(true, true)];

const isFit = (tried: TriedReading): tried is LegalReading => 'line' in tried;
const idOf = (fit: LegalReading): string => fit.start.variant.id;
const furthest = (misses: Miss[]): Miss =>
  misses.reduce((best, miss) => (miss.movesPlayed > best.movesPlayed ? miss : best));

/** The position of a FEN tag in any of its forms, or what is wrong with it. */
function taggedStart(variant: Variant, fen: string, view: RecordView): Position | { sentence: Sentence } {
  const draughts = parseDraughtsFen(fen);
  return orRefusal(() => {
    const setup = draughts
      ? draughtsSetup(variant.board, draughts)
      : parseSetup(variant, readBaghChalPosition(fen)?.position ?? fen);
    return 'code' in setup ? { sentence: setup } : startFrom(variant, setup, view);
  });
}

/** Undefined where the guess makes no sense for this game. */
function attempt(game: WrittenGame, variant: Variant, view: RecordView): TriedReading | undefined {
  const fen = game.tags.get('FEN');
  const from = view.foxMoved ? readShape(variant.board, game.moves[0].text, view)?.path[0] : undefined;
  if (view.foxMoved && (fen || from === undefined)) return undefined;
  // `replay` leaves a start as it found it, so one serves every game.
  const untagged = from === undefined ? startOf(variant) : startWithFoxOn(variant, from);
  const start = fen ? taggedStart(variant, fen.value, view) : untagged;
  if (!start) return undefined;
  if ('sentence' in start) {
    const fault = { line: fen?.line ?? game.line, reason: t.sentence('inFen', { reason: start.sentence }) };
    return { variant, movesPlayed: -1, fault: () => fault };
  }

  const played = replay(game, start, view);
  if ('fault' in played) return { ...played, variant };
  const { notices } = played;
  if (view.turned) notices.push(t.sentence('turned', { side: sideNoun(variant, 'geese') }));
  if (view.mirrored) notices.push(t.sentence('mirrored'));
  if (from !== undefined)
    notices.push(t.sentence('foxMoved', { piece: sideNoun(variant, 'fox'), square: makeSquare(from) }));
  return { ...played, start };
}

/** The first of the guesses that fits, or else the one that got furthest. */
function attemptEach(game: WrittenGame, variant: Variant, guesses: RecordView[]): TriedReading | undefined {
  const draughts = parseDraughtsFen(game.tags.get('FEN')?.value ?? '');
  const misses: Miss[] = [];
  for (const view of guesses) {
    const possible = draughts
      ? view.turned === draughts.geeseAreBlack && !view.mirrored
      : (game.moves.length > 0 && !game.isBaghChal) || view === plainGuesses[0];
    const tried = possible ? attempt(game, variant, view) : undefined;
    if (tried && isFit(tried)) return tried;
    if (tried) misses.push(tried);
  }
  return misses.length > 0 ? furthest(misses) : undefined;
}

/** Each variant's best reading. A bold one must get two moves further than any plain one to explain a fault. */
function attemptAll(game: WrittenGame, candidates: readonly Variant[]): TriedReading[] {
  const plain = candidates.flatMap((variant) => attemptEach(game, variant, plainGuesses) ?? []);
  if (plain.some(isFit)) return plain;
  const enough = Math.max(furthest(plain as Miss[]).movesPlayed, 0) + 2;
  const bold = candidates
    .filter(({ board }) => board.kind === 'checkered')
    .flatMap((variant) => attemptEach(game, variant, boldGuesses) ?? []);
  return [...plain, ...bold.filter((tried) => isFit(tried) || tried.movesPlayed >= enough)];
}

/** Leaflets most often differ in who begins. These are the house rules for a game with its other side first. */
function withOtherSideFirst({ id }: GameInfo): string[] {
  const { variant, exact } = houseRulesLike(parseVariant(id));
  const { options } = parseVariant(variant);
  return exact ? [makeVariant(house, { ...options, first: options.first === 'fox' ? 'geese' : 'fox' })] : [];
}

const [everyVariant, otherSideFirst] = [variantIdsOf, withOtherSideFirst].map((idsOf) => {
  let compiled: Variant[] | undefined;
  return () => (compiled ??= variants.flatMap(idsOf).map((id) => parseVariant(id)));
});

/** For each game that fits, the id of its variant with the fewest options changed. */
function plainest(tried: TriedReading[]): string[] {
  const fits = tried.filter(isFit).map(({ start }) => start.variant);
  return fits.flatMap(({ id, game }, index) => (game === house || game !== fits[index - 1]?.game ? id : []));
}

/** Reads the game as the variant that it claims to be. */
export function fitNamed(game: WrittenGame, variant: Variant): LegalReading | RecordFault {
  const tried = attemptAll(game, [variant]);
  const fit = tried.find(isFit);
  if (fit) return fit;
  const { line, reason } = furthest(tried as Miss[]).fault();
  const rivals =
    game.moves.length > 0 ? [...everyVariant(), ...(game.tags.has('FEN') ? [] : otherSideFirst())] : [];
  const others = plainest(rivals.flatMap((other) => attemptEach(game, other, plainGuesses) ?? []));
  return { line, reason: others.length ? t.sentence('wouldFit', { reason, variants: others }) : reason };
}

/** Works the variant out from the moves. */
export function fitUnnamed(game: WrittenGame): LegalReading | RecordFault {
  const tried = attemptAll(game, everyVariant());
  if (!tried.some(isFit) && !game.tags.has('FEN')) tried.push(...attemptAll(game, otherSideFirst()));
  const fits = tried.filter(isFit);
  const games = plainest(fits);
  const { line } = game;
  if (games.length > 1)
    return { line, reason: t.sentence('fitsSeveral', { variants: games, example: games[0] }) };
  if (games.length === 1) {
    const [fit, ...rest] = fits;
    const others = rest.filter(({ result }) => result?.winner !== fit.result?.winner).map(idOf);
    const kind = others.length ? 'guessedWithDoubt' : 'guessed';
    fit.notices.unshift(t.sentence(kind, { variant: idOf(fit), others }));
    return fit;
  }
  if (game.tags.has('GameType')) return { line, reason: t.sentence('draughts') };
  const nearest = furthest(tried as Miss[]);
  if (nearest.movesPlayed < 1) return { line, reason: t.sentence('fitsNone') };
  const fault = nearest.fault();
  return { ...fault, reason: t.sentence('readAs', { reason: fault.reason, variant: nearest.variant.id }) };
}
