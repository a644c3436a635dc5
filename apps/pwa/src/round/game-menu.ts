import { computerOf, type MatchAction, mayOffer, stampOf } from '@fox-geese/match';
import { copyGame, describeVariant, type Side, sideNoun, sides, variantOf } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html, nothing } from 'lit';
import { watchItem } from '../live/watch/show-control.ts';
import { navigate, unlessLeft } from '../platform/address.ts';
import { studyAddress } from '../platform/study-address.ts';
import { linkTo } from '../storage/link.ts';
import { ownSide } from '../storage/saved-game.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { playAtTableItem } from '../table/real-board.ts';
import { confirmDialog, openDialog, openMenu } from '../ui/dialog.ts';
import { addressOf, titleOf } from '../ui/game-names.ts';
import { sidePicture } from '../ui/pictures.ts';
import { sendUrl } from '../ui/send.ts';
import { toggleSound } from '../ui/sounds.ts';
import { toast } from '../ui/toast.ts';
import { playOn } from './carry-on.ts';
import { passOn } from './link-games.ts';
import { t as common } from './messages.ts';
import { nameFields, ownNameField } from './parts/setup-fields.ts';
import { givenName } from './players.ts';
import type { RoundView } from './round-view.ts';
import { drafts, person } from './start.ts';
import '../ui/move-list.ts';

const t = catalogue('gameMenu', {
  invitation: 'Your move in {game}. You play {side, form, the}.',
  moves: 'Moves',
  playFromHere: 'Play from here',
  names: 'Names',
  save: 'Save',
  takeBack: 'Take back',
  agreeDraw: 'Agree to a draw',
  resignText: '{computer, select, true {The computer} other {Your opponent}} will win this game.',
  endTitle: 'End the game?',
  sideResigns: '{side, capital} {side, agree, plural {resign} other {resigns}}',
});

export async function share({ round, ply, near }: RoundView): Promise<void> {
  const sharing = await unlessLeft(import('./share-dialog.ts')).catch(() => undefined);
  if (sharing) sharing.openShare(round.match, { ply, orientation: near });
  else toast(common('notLoaded'));
}

export function sendLink({ round, game }: RoundView): void {
  const shared = passOn(round);
  const variant = variantOf(game);
  const side = !shared.outcome && shared.match?.side;
  sendUrl(
    linkTo(shared),
    side ? t('invitation', { game: titleOf(variant), side: sideNoun(variant, side) }) : undefined,
  );
}

/** Sends what is chosen in a dialog. A move under it does not change a player's mind, so the ply is not named. */
function sender({ round }: RoundView): (action: MatchAction) => void {
  const at = { ...stampOf(round.match), ply: undefined };
  return (action) => round.send({ ...action, at });
}

const offerDraw = (side: Side): MatchAction => ({ type: 'offer', kind: 'draw', side });

/** `side` is who asks, where that is known. Two people can also agree to a draw. */
export async function askToResign(view: RoundView, side = ownSide(view.match)): Promise<void> {
  const { match, game } = view;
  const send = sender(view);
  if (side && ownSide(match) && match.mode !== 'link') {
    const text = t('resignText', { computer: Boolean(computerOf(match)) });
    if (await confirmDialog(common('resignTitle'), text, common('resign'))) send({ type: 'resign', side });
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
    return html`${resignation(side)}${mayOffer(match, 'draw', side) ? choice(common('offerDraw'), offerDraw(side)) : nothing}`;
  });
  if (action) send(action);
}

/** Names the people here, in this game and the next. */
async function askForNames({ round, game }: RoundView): Promise<void> {
  const own = ownSide(round.match);
  const names = { fox: givenName(round.match, 'fox') ?? '', geese: givenName(round.match, 'geese') ?? '' };
  const rename = (side: Side, name: string): void => {
    names[side] = name;
  };
  const confirmed = await openDialog<boolean>(t('names'), (close) => {
    const submit = (event: Event): void => {
      event.preventDefault();
      close(true);
    };
    return html`<form class="stack" @submit=${submit}>
      ${own ? ownNameField(names[own], (name) => rename(own, name)) : nameFields(variantOf(game), names, rename)}
      <button class="button primary">${t('save')}</button>
    </form>`;
  });
  if (!confirmed) return;
  changeSettings(own ? { name: names[own] } : { names });
  const named = { ...round.match.players };
  for (const side of own ? [own] : sides) named[side] = person(names[side]);
  round.send({ type: 'players', players: named });
}

/** Everything that can be done with a game. */
export async function openGameMenu(view: RoundView): Promise<void> {
  const { round, match, near, isPlaying } = view;
  const shown = copyGame(view.game, view.ply);
  const game = encodeURIComponent(addressOf(variantOf(shown)));
  const send = sender(view);
  const more = view.moreItems();
  const offerer = ownSide(match) ?? view.game.turn;
  // Neither the players of a live game nor its spectators get the computer's help before it is over.
  const mayStudy = !match.room || match.outcome !== null;
  const showMoves = (): unknown =>
    openDialog(t('moves'), () => html`<move-list .game=${view.shown.data}></move-list>`);
  // Notes on a game that is over are kept with it.
  const isKept = !isPlaying && !drafts.has(match.id) && (!match.room || ownSide(match));
  const analysis = isKept
    ? `#/analysis/${encodeURIComponent(match.id)}?ply=${shown.history.length}&orientation=${near}`
    : studyAddress('analysis', { game: shown.toJSON(), orientation: near });
  await openMenu(describeVariant(variantOf(shown)), [
    // A table begins its own games.
    !more.some((item) => item && item[0] === 'plus') && [
      'plus',
      common('newGame'),
      () => navigate(`#/new/${game}`),
    ],
    mayStudy && ['share', common('share'), () => share(view)],
    ...more,
    round.you.length > 0 && watchItem(match.id),
    ['flip', common('flipBoard'), () => view.flip()],
    settings().muted ? ['sound', common('unmute'), toggleSound] : ['mute', common('mute'), toggleSound],
    ['menu', t('moves'), showMoves],
    ['book', common('rules'), () => navigate(`#/rules/${game}`)],
    mayStudy && ['search', common('analyse'), () => navigate(analysis)],
    mayStudy && !shown.result && ['play', t('playFromHere'), () => playOn(shown.toJSON())],
    !match.room && playAtTableItem(view.ply === undefined ? match : shown.toJSON()),
    round.allows('players') && ['person', t('names'), () => askForNames(view)],
    !isPlaying && round.allows('takeback') && ['undo', t('takeBack'), () => send({ type: 'takeback' })],
    isPlaying &&
      mayOffer(match, 'draw', offerer) && ['check', common('offerDraw'), () => send(offerDraw(offerer))],
    isPlaying && ['flag', common('resign'), () => askToResign(view)],
  ]);
}
