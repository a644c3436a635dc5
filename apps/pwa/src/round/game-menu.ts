import { bySide, computerOf, type MatchAction, mayOffer, stampOf } from '@fox-geese/match';
import { copyGame, type Game, opponent, type Side, sideNoun, sides, variantOf } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html } from 'lit';
import { watchItem } from '../live/watch/show-control.ts';
import { navigate } from '../platform/address.ts';
import { studyAddress } from '../platform/study-address.ts';
import { linkTo } from '../storage/link.ts';
import { ownSide } from '../storage/saved-game.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { playAtTableItem } from '../table/real-board.ts';
import { t as app } from '../ui/controls.ts';
import { confirmDialog, type MenuItem, openChoices, openDialog, openMenu } from '../ui/dialog.ts';
import { addressOf, nameOf, sidePicture, titleOf } from '../ui/game-names.ts';
import { moveList } from '../ui/move-list.ts';
import { sendUrl } from '../ui/send.ts';
import { toggleSound } from '../ui/sounds.ts';
import { person } from './choices.ts';
import { passOn } from './link-games.ts';
import { t as common } from './messages.ts';
import { namesOf } from './players.ts';
import type { RoundView } from './round-view.ts';
import { nameFields, ownNameField } from './setup-fields.ts';
import { openShare } from './share-dialog.ts';
import { drafts, startGame } from './start.ts';

const t = catalogue('gameMenu', {
  invitation: 'Your move in {game}. You play {side, form, the}.',
  moves: 'Moves',
  playFromHere: 'Play from here',
  playFromHereHelp: 'This starts a new game. The present one stays as it is.',
  asSide: 'As {side, form, the}, against the computer',
  withFriend: 'With a friend',
  names: 'Names',
  takeBack: 'Take back',
  agreeDraw: 'Agree to a draw',
  resignText: '{computer, select, true {The computer} other {Your opponent}} will win this game.',
  endTitle: 'End the game?',
  sideResigns: '{side, capital} {side, agree, plural {resign} other {resigns}}',
});

export const share = ({ match, ply, near }: RoundView): Promise<void> =>
  openShare(match, { ply, orientation: near });

export function sendLink({ round, game }: RoundView): void {
  const shared = passOn(round);
  const variant = variantOf(game);
  const side = !shared.outcome && shared.match?.side;
  const text = side ? t('invitation', { game: titleOf(variant), side: sideNoun(variant, side) }) : undefined;
  sendUrl(linkTo(shared), text);
}

/** Sends what is chosen in a dialog. A move under it does not change a player's mind, so the ply is not named. */
function sender({ round }: RoundView): (action: MatchAction) => void {
  const at = { ...stampOf(round.match), ply: undefined };
  return (action) => round.send({ ...action, at });
}

function drawItem(view: RoundView, side: Side): MenuItem | false {
  const send = sender(view);
  const offer = (): void => send({ type: 'offer', kind: 'draw', side });
  return mayOffer(view.match, 'draw', side) && ['check', common('offerDraw'), offer];
}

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
  const resignation = (loser: Side): MenuItem => [
    sidePicture(variant.id, loser),
    t('sideResigns', { side: sideNoun(variant, loser) }),
    () => send({ type: 'resign', side: loser }),
  ];
  const draw: MenuItem | false = side
    ? drawItem(view, side)
    : ['check', t('agreeDraw'), () => send({ type: 'agree-draw' })];
  await openMenu(t('endTitle'), [...(side ? [side] : sides).map(resignation), draw], 'stack');
}

/** Asks who should play, and starts a new game from this one. */
export function playOnItem(game: Game): MenuItem | false {
  const against = (side: Side): MenuItem => [
    sidePicture(game.variant, side),
    t('asSide', { side: sideNoun(variantOf(game), side) }),
    () => startGame(game, { computer: opponent(side) }),
  ];
  const ways: MenuItem[] = [...sides.map(against), ['person', t('withFriend'), () => startGame(game)]];
  const help = html`<p class="muted">${t('playFromHereHelp')}</p>`;
  return !game.result && ['play', t('playFromHere'), () => openMenu(t('playFromHere'), ways, 'stack', help)];
}

/** Names the people here, in this game and the next. */
async function askForNames({ round, game }: RoundView): Promise<void> {
  const own = ownSide(round.match);
  const names = namesOf(round.match);
  const rename = (side: Side, name: string): string => (names[side] = name);
  const fields = (): unknown =>
    own ? ownNameField(names[own], (name) => rename(own, name)) : nameFields(variantOf(game), names, rename);
  if (!(await openChoices(t('names'), fields, app('save')))) return;
  changeSettings(own ? { name: names[own] } : { names });
  const players = bySide((side) => (own && side !== own ? round.match.players[side] : person(names[side])));
  round.send({ type: 'players', players });
}

async function chooseMove(view: RoundView): Promise<void> {
  const listed = { game: view.shown.data, ply: view.ply };
  const path = await openDialog<string[]>(t('moves'), (close) => moveList(listed, close));
  if (path) view.seek(path.length);
}

/** Everything that can be done with a game. */
export async function openGameMenu(view: RoundView): Promise<void> {
  const { round, match, near, isPlaying } = view;
  const shown = copyGame(view.game, view.ply);
  const game = encodeURIComponent(addressOf(variantOf(shown)));
  const send = sender(view);
  const more = view.moreItems();
  // A table begins its own games.
  const hasNewGame = more.some((item) => item && item[0] === 'plus');
  // Neither the players of a live game nor its spectators get the computer's help before it is over.
  const mayStudy = !match.room || match.outcome !== null;
  // Notes on a game that is over are kept with it.
  const isKept = !isPlaying && !drafts.has(match.id) && (!match.room || ownSide(match));
  const analysis = isKept
    ? `#/analysis/${encodeURIComponent(match.id)}?ply=${shown.history.length}&orientation=${near}`
    : studyAddress('analysis', { game: shown.toJSON(), orientation: near });
  await openMenu(nameOf(variantOf(shown)), [
    !hasNewGame && ['plus', common('newGame'), () => navigate(`#/new/${game}`)],
    mayStudy && ['share', common('share'), () => share(view)],
    ...more,
    round.you.length > 0 && watchItem(match.id),
    ['flip', common('flipBoard'), () => view.flip()],
    settings().muted ? ['sound', common('unmute'), toggleSound] : ['mute', common('mute'), toggleSound],
    ['menu', t('moves'), () => chooseMove(view)],
    ['book', app('rules'), () => navigate(`#/rules/${game}`)],
    mayStudy && ['search', app('analyse'), () => navigate(analysis)],
    mayStudy && playOnItem(shown),
    !match.room && playAtTableItem(view.ply === undefined ? match : shown.toJSON()),
    round.allows('players') && ['person', t('names'), () => askForNames(view)],
    !isPlaying && round.allows('takeback') && ['undo', t('takeBack'), () => send({ type: 'takeback' })],
    isPlaying && drawItem(view, ownSide(match) ?? view.game.turn),
    isPlaying && ['flag', common('resign'), () => askToResign(view)],
  ]);
}
