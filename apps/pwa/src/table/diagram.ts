import type { PublicView } from '@fox-geese/match/table-public';
import '@fox-geese/board';
import type { Arrow, BoardEventMap, Mark } from '@fox-geese/board';
import { html, type TemplateResult } from 'lit';
import { type Follower, stampOfView } from './follower.ts';
import type { FollowingScreen } from './following-screen.ts';
import { t } from './messages.ts';
import { tableSettings } from './table-settings.ts';

/** The moves in question, and the one that a hand must make for an absent player. */
function arrowsOf({ game, computerMove, question }: PublicView): Arrow[] {
  const choices = question?.choices.slice(0, -1) ?? [];
  const firstDifference = (moves: string[]): string | undefined =>
    moves.find(
      (move, ply) =>
        move !== game.moves[ply] &&
        (choices.length === 1 || choices.some((other) => other.moves[ply] !== move)),
    );
  const arrows = choices.slice(0, 3).flatMap(({ moves }, index): Arrow[] => {
    const move = firstDifference(moves);
    return move && move !== 'pass'
      ? [{ move, kind: 'note', label: choices.length > 1 ? String(index + 1) : undefined }]
      : [];
  });
  return computerMove ? [...arrows, { move: computerMove, kind: 'hint' }] : arrows;
}

/** The squares to mend, and a lifted piece's targets. */
function marksOf({ mismatch, lifted }: PublicView): Mark[] {
  const marks = (kind: Mark['kind'], squares: string[] = []): Mark[] =>
    squares.map((square) => ({ square, kind }));
  const toFill = mismatch?.fill.map(({ square }) => square);
  return [...marks('clear', mismatch?.clear), ...marks('fill', toFill), ...marks('hint', lifted?.targets)];
}

/** The game as the referee has it. A move made on it is entered, or replaces the one that is being corrected. */
export function tableBoard(screen: FollowingScreen, follower: Follower, view: PublicView): TemplateResult {
  const { correcting } = screen;
  const { game } = view;
  const provisional = correcting === undefined ? follower.provisional : undefined;
  const moves = provisional ? [...game.moves, provisional] : game.moves.slice(0, correcting);
  const isPlain = correcting === undefined && !provisional;
  const enter = ({ detail: { move, ply } }: BoardEventMap['proposemove']): void => {
    screen.correct(undefined);
    follower.send({ type: 'move', move, plies: ply, at: stampOfView(view) });
  };
  return html`<fox-geese-board
    bare
    label=${t('boardLabel')}
    ?readonly=${correcting === undefined && Boolean(provisional || view.outcome)}
    ?data-provisional=${Boolean(provisional)}
    .game=${{ ...game, moves }}
    .orientation=${tableSettings().orientation}
    .arrows=${isPlain ? arrowsOf(view) : correcting === undefined ? [] : [{ move: game.moves[correcting], kind: 'note' }]}
    .marks=${isPlain ? marksOf(view) : []}
    @proposemove=${enter}
  ></fox-geese-board>`;
}
