import type { Arrow, Mark } from '@fox-geese/board';
import { bySide, moversOf } from '@fox-geese/match';
import {
  copyGame,
  counterOf,
  type Game,
  lastMoveDetail,
  type MoveDetail,
  makeSquare,
  moveDetails,
  pieceNoun,
  sideNoun,
  variantOf,
} from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';

const t = catalogue('owed', {
  missedJump:
    '{fox, capital, the} could have {chain, select, true {jumped on to {to}} other {jumped from {from} to {to}}} and did not, so {geese, form, the} are owed an extra {piece}.',
  stillOwed: '{geese, capital, the} are still owed an extra {piece} for a missed jump.',
  placeOwed: 'Put it on {squares, list, or}, then move as usual.',
  noRoomForOwed: 'It is placed when there is room on the home row.',
});

export interface OwedPiece {
  /** Why a piece is owed, and what to do about it. */
  text: string;
  /** The jump that was missed. */
  arrows: Arrow[];
  /** Where the piece may be placed. */
  marks: Mark[];
}

const owed = (game: Game): number => counterOf(game)?.value ?? 0;

/** The jump that the fox passed up with its last move, if that cost it a piece. */
function missedJump(game: Game): { jump: MoveDetail; chain: boolean } | undefined {
  const ply = moversOf(game.toJSON()).lastIndexOf('fox');
  if (ply < 0) return undefined;
  const before = copyGame(game, ply);
  const after = copyGame(game, ply + 1);
  if (owed(after) <= owed(before)) return undefined;
  const jumps = moveDetails(before, lastMoveDetail(after)?.path).filter((move) => move.captures.length > 0);
  const longer = jumps.find(({ text }) => text.startsWith(`${game.history[ply]}x`));
  return { jump: longer ?? jumps[0], chain: longer !== undefined };
}

/** In a game where a missed jump is paid for with an extra piece: what the players need to be told of that now. */
export function owedPiece(game: Game, { instruct = true } = {}): OwedPiece | undefined {
  const variant = variantOf(game);
  if (variant.rules.penalty?.kind !== 'owe' || game.result) return undefined;
  const missed = missedJump(game);
  const squares = moveDetails(game).flatMap(({ kind, path }) =>
    kind === 'place' ? makeSquare(path[0]) : [],
  );
  if (!missed && (squares.length === 0 || owed(game) === 0)) return undefined;

  const nouns = { ...bySide((side) => sideNoun(variant, side)), piece: pieceNoun(variant, 'G') };
  const route = missed?.jump.path.map(makeSquare) ?? [];
  const jump = { chain: missed?.chain, from: route[0], to: route.at(-1) };
  const sentences = [missed ? t('missedJump', { ...nouns, ...jump }) : t('stillOwed', nouns)];
  if (squares.length > 0 && instruct) sentences.push(t('placeOwed', { squares }));
  else if (squares.length === 0 && owed(game) > 0) sentences.push(t('noRoomForOwed'));
  return {
    text: sentences.join(' '),
    arrows: missed ? [{ move: missed.jump.text, kind: 'loss' }] : [],
    marks: squares.map((square) => ({ square, kind: 'fill' })),
  };
}
