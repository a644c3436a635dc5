import type { PublicView } from '@fox-geese/match/table-public';
import '@fox-geese/sensors/messages';
import type { Mismatch } from '@fox-geese/match/table-messages';
import {
  copyGame,
  describeMove,
  describeOutcome,
  describeTurn,
  type Game,
  lastMoveDetail,
  moveDetail,
  moveSentence,
  outcomeSentences,
  parseVariant,
  pieceLetters,
  pieceNoun,
  turnSentence,
  type Variant,
  variantOf,
  variantSentence,
} from '@fox-geese/rules';
import { type Sentence, say } from '@fox-geese/text';
import type { Follower } from './follower.ts';
import { t } from './messages.ts';

export function headlineOf(view: PublicView, game: Game): string {
  if (view.outcome) return describeOutcome(game, view.outcome).headline;
  if (view.phase === 'setup') return t(game.history.length > 0 ? 'putBack' : 'setUp');
  if (view.question) return t('check');
  if (view.thinking) return t('thinking');
  return describeTurn(game);
}

export function describeGame({ game, computer }: PublicView): string {
  const title = variantSentence(parseVariant(game.variant));
  return computer ? t('againstLevel', { game: title, level: computer.level }) : say(title);
}

/** What is wrong with the line to the table, or else at the table. */
export function adviceOf(follower: Follower | undefined): string[] {
  const { offline, view } = follower ?? {};
  if (offline) return [say(offline)];
  const advice = view?.advice.map((sentence) => say(sentence)) ?? [];
  return [...advice, ...(follower?.notices ?? [])];
}

export const isComputers = ({ players }: PublicView, game: Game): boolean =>
  players[game.turn].kind === 'computer';

/** "Goose from c1 to d2" */
export function describeChosenMove({ computerMove }: PublicView, game: Game): string | undefined {
  const detail = computerMove ? moveDetail(game, computerMove) : undefined;
  return detail && describeMove(variantOf(game), detail);
}

/** The squares to fill, by the piece that goes on them. */
export function groupFills({ fill }: Mismatch, variant: Variant): { piece: Sentence; squares: string[] }[] {
  return pieceLetters.flatMap((letter) => {
    const squares = fill.filter(({ piece }) => piece === letter).map(({ square }) => square);
    return squares.length > 0 ? [{ piece: pieceNoun(variant, letter, squares.length), squares }] : [];
  });
}

function describeMend(mismatch: Mismatch, variant: Variant): string[] {
  const clear = mismatch.clear.length > 0 ? [t('sayClear', { squares: mismatch.clear })] : [];
  return [...clear, ...groupFills(mismatch, variant).map((group) => t('sayFill', group))];
}

/** What is worth saying aloud when one view follows another. */
export function announcements(before: PublicView, now: PublicView): string[] {
  const game = copyGame(now.game);
  const variant = variantOf(game);
  const [was, is] = [before.id === now.id ? before.game.moves : now.game.moves, now.game.moves];
  const firstNew = is.findIndex((move, ply) => move !== was[ply]);
  const lines = was.some((move, ply) => move !== is[ply]) ? [t('sayTakenBack')] : [];
  for (let ply = firstNew; ply >= 0 && ply < is.length; ply++) {
    const detail = lastMoveDetail(copyGame(now.game, ply + 1));
    // An absent player's move was spoken when it was chosen.
    if (detail && !(ply === was.length && detail.text === before.computerMove))
      lines.push(t('sentence', { text: moveSentence(variant, detail) }));
  }
  if (now.computerMove && now.computerMove !== before.computerMove)
    lines.push(
      t(isComputers(now, game) ? 'sayComputer' : 'sayOpponent', { move: describeChosenMove(now, game) }),
    );
  if (now.outcome && !before.outcome) lines.push(t('sayOutcome', outcomeSentences(game, now.outcome)));
  if (now.phase === 'playing' && before.phase !== 'playing')
    lines.push(t('sayReady', { turn: turnSentence(game) }));
  if (now.question && now.question.id !== before.question?.id) lines.push(say(now.question));
  else if (now.mismatch && !before.mismatch)
    lines.push(say(now.mismatch), ...(now.phase === 'setup' ? [] : describeMend(now.mismatch, variant)));
  if (before.board && !now.board) lines.push(t('sayDisconnected'));
  return lines;
}
