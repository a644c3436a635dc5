import { copyGame, type GameData, opponent, type Side, sideNoun, sides, variantOf } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html } from 'lit';
import { button } from '../ui/controls.ts';
import { openDialog } from '../ui/dialog.ts';
import { sidePicture } from '../ui/pictures.ts';
import { startGame } from './start.ts';

const t = catalogue('carryOn', {
  playFromHere: 'Play from here',
  playFromHereHelp: 'This starts a new game. The present one stays as it is.',
  asSide: 'As {side, form, the}, against the computer',
  withFriend: 'With a friend',
});

/** Asks who should play, and starts a new game from this one. */
export async function playOn(data: GameData): Promise<void> {
  const variant = variantOf(copyGame(data, 0));
  const label = (side: Side): unknown =>
    html`${sidePicture(variant.id, side)}${t('asSide', { side: sideNoun(variant, side) })}`;
  const answer = await openDialog<{ computer?: Side }>(
    t('playFromHere'),
    (close) => html`<p class="muted">${t('playFromHereHelp')}</p>
      ${sides.map((side) => button(label(side), () => close({ computer: opponent(side) })))}
      ${button(t('withFriend'), () => close({}))}`,
  );
  if (answer) startGame(data, answer);
}
