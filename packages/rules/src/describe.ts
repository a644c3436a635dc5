// What the rest of the workspace asks about a game, in order to show it.
import { type Sentence, say } from '@fox-geese/text';
import type { Variant } from './compile.ts';
import { detailOf, detailsIn, type MoveDetail } from './details.ts';
import type { Outcome } from './ending.ts';
import { type Game, livePosition } from './game.ts';
import { movesOf } from './generate.ts';
import { t } from './messages.ts';
import { PASS_MOVE } from './move.ts';
import { choiceLabel, gameTitle, optionLabel, pieceNoun, sideNoun } from './names.ts';
import { type MoveShape, parseShape } from './notation.ts';
import { letterOf, opponent, type Side } from './piece.ts';
import { makeSquare, type Square } from './square.ts';

export const variantOf = (game: Game): Variant => livePosition(game).variant;

/**
 * The legal moves, in the order of `game.moves()`. Where a position has more than a hundred chains from one
 * jump, only some are listed; pass the path that a player has `begun`, and every way on from it is among them.
 */
export const moveDetails = (game: Game, begun: readonly Square[] = []): MoveDetail[] =>
  game.result ? [] : detailsIn(livePosition(game), begun);

/** The move with this text, if it is legal, whether or not `moveDetails` has room to list it. */
export const moveDetail = (game: Game, move: string): MoveDetail | undefined =>
  moveDetails(game, parseShape(move)?.path).find(({ text }) => text === move);

export function lastMoveDetail(game: Game): MoveDetail | undefined {
  const position = livePosition(game);
  const { last, ply } = position;
  return last && detailOf(position, last.move, parseShape(game.history[ply - 1]) as MoveShape, last.piece);
}

/** Items joined two at a time by a pattern with the values `first` and `rest`. */
const joined = (key: 'options' | 'route', items: readonly (Sentence | string)[]): Sentence | string =>
  items.reduceRight((rest, first) => t.sentence(key, { first, rest }));

/** "Fox and Geese", or "Renard et les Poules (jumps: may be chained)". House rules have too many options to list. */
export function variantSentence({ game, options }: Variant): Sentence {
  const changed = game.options
    .filter(({ id, choices }) => options[id] !== choices[0].id)
    .map(({ id }) =>
      t.sentence('option', { option: optionLabel(game, id), choice: choiceLabel(game, id, options[id]) }),
    );
  return changed.length && game.id !== 'house'
    ? t.sentence('withOptions', { game: gameTitle(game), options: joined('options', changed) })
    : gameTitle(game);
}

/** "Fox to move", "Hens to place a hen on c1, d1 or e1", "Thief must pass" */
export function turnSentence(game: Game): Sentence {
  const position = livePosition(game);
  const { variant } = position;
  const side = sideNoun(variant, game.turn);
  const placement = variant.placement?.(position);
  if (!placement)
    return t.sentence(!game.result && movesOf(position)[0] === PASS_MOVE ? 'toPass' : 'toMove', { side });
  const piece = pieceNoun(variant, letterOf(placement.piece));
  const count = position.phase ? 0 : variant.inReserve?.(position);
  if (count) return t.sentence('toPlaceReserve', { side, piece, count });
  const { where } = placement;
  return t.sentence(piece.code === side.code ? 'toBePlaced' : 'toPlace', { side, piece, where });
}

/** "Fox from d4 to d2, capturing d3", to be read aloud. */
export function moveSentence(variant: Variant, move: MoveDetail): Sentence {
  const { kind, letter, path, captures, huffed } = move;
  if (!letter) return t.sentence('pass');
  const [from, ...landings] = path.map(makeSquare);
  const route = landings.length > 0 && { route: joined('route', landings) };
  const values = { piece: pieceNoun(variant, letter), from, ...route };
  if (huffed !== undefined)
    return t.sentence('huff', { ...values, fox: pieceNoun(variant, 'f'), huffed: makeSquare(huffed) });
  return t.sentence(kind, kind === 'capture' ? { ...values, captures: captures.map(makeSquare) } : values);
}

/** How a game ended, as "Geese win" and "The fox has no move". */
export function outcomeSentences(game: Game, outcome: Outcome): Record<'headline' | 'why', Sentence> {
  const { winner, reason } = outcome;
  const position = livePosition(game);
  const { variant } = position;
  const headline =
    winner === 'draw' ? t.sentence('draw') : t.sentence('win', { side: sideNoun(variant, winner) });
  if (reason === 'goal') return { headline, why: variant.goal(position)?.sentence ?? headline };
  const loser = winner === 'draw' ? game.turn : opponent(winner);
  const how = t.sentence(reason, { side: sideNoun(variant, loser) });
  const verdict =
    (reason === 'repetition' || reason === 'no-progress') && variant.stalled?.(position).sentence;
  return { headline, why: verdict ? t.sentence('stalled', { how, verdict }) : how };
}

/** "Fox", "Hens", "Shepherd". This and the rest are the sentences above in the page's language. */
export const sideName = (variant: Variant, side: Side): string =>
  t('side', { side: sideNoun(variant, side) });

export const describeVariant = (variant: Variant): string => say(variantSentence(variant));

export const describeTurn = (game: Game): string => say(turnSentence(game));

export const describeMove = (variant: Variant, detail: MoveDetail): string =>
  say(moveSentence(variant, detail));

export function describeOutcome(game: Game, outcome: Outcome): { headline: string; why: string } {
  const { headline, why } = outcomeSentences(game, outcome);
  return { headline: say(headline), why: say(why) };
}

/** How many pieces the geese side has still to bring on. */
export const reserveOf = (game: Game): number => variantOf(game).inReserve?.(livePosition(game)) ?? 0;

/** The number that players keep an eye on, in games that have one: hens owed, sideways moves left, the score. */
export function counterOf(game: Game): { title: Sentence; label: string; value: number } | undefined {
  const { variant, counter } = livePosition(game);
  const { title, shown } = variant.counter ?? {};
  return title && { title, label: say(title), value: shown?.(counter) ?? counter };
}
