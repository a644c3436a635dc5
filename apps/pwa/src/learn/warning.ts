import '@fox-geese/board';
import { copyGame, type Game, type GameData, variantOf } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html } from 'lit';
import { engine } from '../engine/engine.ts';
import { confirmDialog } from '../ui/dialog.ts';
import { describeFlaw, findLoss, flawMarks } from './show-why.ts';

const t = catalogue('warning', {
  loses: 'That move loses',
  mayLose: 'That move may lose',
  guess: 'This is an estimate, and the computer may be wrong.',
  another: 'Choose another move',
  anyway: 'Play it anyway',
});

/** Only the last move that was tried is asked about. */
let latest: Game | undefined;

/** Whether to go ahead with a move. The player is asked if it loses a game that was not lost already. */
export async function confirmMove(before: GameData, move: string, signal: AbortSignal): Promise<boolean> {
  const game = copyGame(before);
  game.play(move);
  latest = game;
  // An engine that fails must not hold up the game.
  const loss = await findLoss(engine, game, signal).catch(() => undefined);
  if (signal.aborted || latest !== game) return false;
  if (!loss) return true;
  const { refutation, proven } = loss;
  const why = html`<fox-geese-board
      bare
      readonly
      style="height: min(22rem, 38dvh); width: 100%"
      .game=${game}
      .orientation=${refutation.side}
      .marks=${flawMarks(refutation)}
      .arrows=${refutation.line.slice(0, 1)}
    ></fox-geese-board>
    <p>${describeFlaw(variantOf(game), refutation)} ${proven ? '' : t('guess')}</p>`;
  const isSure = await confirmDialog(t(proven ? 'loses' : 'mayLose'), why, t('anyway'), t('another'));
  return isSure && !signal.aborted;
}
