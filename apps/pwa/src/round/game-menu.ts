import { computerOf, type MatchAction, type Stamp, stampOf } from '@fox-geese/match';
import { copyGame, describeVariant, type Side, sideNoun, sides, variantOf } from '@fox-geese/rules';
import { html, nothing } from 'lit';
import { navigate, unlessLeft } from '../platform/address.ts';
import { studyAddress } from '../platform/study-address.ts';
import { linkTo } from '../storage/link.ts';
import { isOpen } from '../storage/saved-game.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { confirmDialog, openDialog } from '../ui/dialog.ts';
import { addressOf, titleOf } from '../ui/game-names.ts';
import { openMenu } from '../ui/menu.ts';
import { sendUrl } from '../ui/send.ts';
import { playOn } from './carry-on.ts';
import { playersOnSending, sharedGame } from './link-games.ts';
import type { MatchSession } from './match-session.ts';
import { mayOfferDraw } from './parts/offer.ts';
import { nameFields, ownNameField } from './parts/setup-fields.ts';
import { ownSide } from './sides.ts';
import { isGentle, person } from './start.ts';
import '../ui/move-list.ts';
import { catalogue } from '@fox-geese/text';
import { sidePicture } from '../ui/pictures.ts';
import { toggleSound } from '../ui/sounds.ts';
import { toast } from '../ui/toast.ts';
import { t as common } from './messages.ts';

const t = catalogue('gameMenu', {
  stale: 'The game changed in the meantime, so nothing was done.',
  invitation: 'Your move in {game}. You play {side, form, the}.',
  moves: 'Moves',
  playFromHere: 'Play from here',
  names: 'Names',
  save: 'Save',
  takeBack: 'Take back',
  agreeDraw: 'Agree to a draw',
  resignText: 'The computer will win this game.',
  endTitle: 'End the game?',
  sideResigns: '{side, capital} {side, agree, plural {resign} other {resigns}}',
});

export async function share({ saved, near }: MatchSession, ply?: number): Promise<void> {
  const sharing = await unlessLeft(import('./share-dialog.ts')).catch(() => undefined);
  if (sharing) sharing.openShare(saved, { ply, orientation: near });
  else toast(common('notLoaded'));
}

export function sendLink(session: MatchSession): void {
  session.keep({ players: playersOnSending(session.saved) });
  const shared = sharedGame(session.saved);
  const variant = variantOf(session.game);
  const side = isOpen(session.saved) && shared.match?.side;
  sendUrl(
    linkTo(shared),
    side ? t('invitation', { game: titleOf(variant), side: sideNoun(variant, side) }) : undefined,
  );
}

/** Sends what was chosen in a dialog, under which the game may have changed. */
function sendChosen(session: MatchSession, at: Stamp, action: MatchAction): void {
  if (session.send({ ...action, at })?.code === 'stale') toast(t('stale'));
}

/** A move by the computer does not change a player's mind about ending the game, so the ply is not named. */
const wholeGame = ({ saved }: MatchSession): Stamp => ({ ...stampOf(saved), ply: undefined });

const offerDraw = (side: Side): MatchAction => ({ type: 'offer', kind: 'draw', side });

/** `side` is who asks, where that is known. Two people can also agree to a draw. */
export async function askToResign(session: MatchSession, side = ownSide(session.saved)): Promise<void> {
  const { saved, game } = session;
  const at = wholeGame(session);
  if (side && computerOf(saved)) {
    if (await confirmDialog(common('resignTitle'), t('resignText'), common('resign')))
      sendChosen(session, at, { type: 'resign', side });
    return;
  }
  const variant = variantOf(game);
  const action = await openDialog<MatchAction>(t('endTitle'), (close) => {
    const choice = (label: unknown, chosen: MatchAction): unknown =>
      html`<button class="button" @click=${() => close(chosen)}>${label}</button>`;
    const resignation = (loser: Side): unknown => {
      const label = [sidePicture(variant.id, loser), t('sideResigns', { side: sideNoun(variant, loser) })];
      return choice(label, { type: 'resign', side: loser });
    };
    if (!side) return html`${sides.map(resignation)}${choice(t('agreeDraw'), { type: 'agree-draw' })}`;
    return html`${resignation(side)}${mayOfferDraw(saved, side) ? choice(common('offerDraw'), offerDraw(side)) : nothing}`;
  });
  if (action) sendChosen(session, at, action);
}

/** Names the people here, in this game and the next. */
async function askForNames(session: MatchSession): Promise<void> {
  const { players } = session.saved;
  const own = ownSide(session.saved);
  const nameOf = (side: Side): string => ('name' in players[side] && players[side].name) || '';
  const names = { fox: nameOf('fox'), geese: nameOf('geese') };
  const rename = (side: Side, name: string): void => {
    names[side] = name;
  };
  const confirmed = await openDialog<boolean>(t('names'), (close) => {
    const submit = (event: Event): void => {
      event.preventDefault();
      close(true);
    };
    return html`<form class="stack" @submit=${submit}>
      ${own ? ownNameField(names[own], (name) => rename(own, name)) : nameFields(variantOf(session.game), names, rename)}
      <button class="button primary">${t('save')}</button>
    </form>`;
  });
  if (!confirmed) return;
  changeSettings(own ? { name: names[own] } : { names });
  const named = { ...session.saved.players };
  for (const side of own ? [own] : sides) named[side] = person(names[side]);
  session.send({ type: 'players', players: named });
}

/** Everything that can be done with a game. `ply` is how much of it the board shows. */
export async function openGameMenu(session: MatchSession, ply?: number): Promise<void> {
  const { saved } = session;
  const shown = copyGame(saved, ply);
  const game = encodeURIComponent(addressOf(variantOf(shown)));
  const open = isOpen(saved);
  const at = wholeGame(session);
  const offerer = ownSide(saved) ?? session.game.turn;
  const showMoves = (): unknown =>
    openDialog(t('moves'), () => html`<move-list .game=${session.game.toJSON()}></move-list>`);
  // Notes on a game that is over are kept with it.
  const analysis =
    !open && session.isSafe
      ? `#/analysis/${encodeURIComponent(saved.id)}?ply=${shown.history.length}&orientation=${session.near}`
      : studyAddress('analysis', { game: shown.toJSON(), orientation: session.near });
  await openMenu(describeVariant(variantOf(shown)), [
    ['plus', common('newGame'), () => navigate(`#/new/${game}`)],
    ['share', common('share'), () => share(session, ply)],
    ['flip', common('flipBoard'), () => session.flip()],
    settings().muted ? ['sound', common('unmute'), toggleSound] : ['mute', common('mute'), toggleSound],
    (saved.mode === 'wooden' || isGentle(saved)) && ['menu', t('moves'), showMoves],
    ['book', common('rules'), () => navigate(`#/rules/${game}`)],
    ['search', common('analyse'), () => navigate(analysis)],
    !shown.result && ['play', t('playFromHere'), () => playOn(shown.toJSON())],
    open && ['person', t('names'), () => askForNames(session)],
    !open && session.canUndo && ['undo', t('takeBack'), () => sendChosen(session, at, { type: 'takeback' })],
    open &&
      mayOfferDraw(saved, offerer) && [
        'check',
        common('offerDraw'),
        () => sendChosen(session, at, offerDraw(offerer)),
      ],
    open && ['flag', common('resign'), () => askToResign(session)],
  ]);
}
