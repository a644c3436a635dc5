import { mayOffer } from '@fox-geese/match';
import type { PublicView } from '@fox-geese/match/table-public';
import { opponent, sides } from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { tool } from '../ui/controls.ts';
import { openDialog } from '../ui/dialog.ts';
import { type IconName, icon } from '../ui/icons.ts';
import { canSpeak, speak } from '../ui/speech.ts';
import { chooseComputer, chooseDrawOffer, chooseNewGame, chooseResignation } from './dialogs.ts';
import { type Follower, stampOfView } from './follower.ts';
import type { FollowingScreen } from './following-screen.ts';
import { LiveSeat } from './live-seat.ts';
import { t } from './messages.ts';
import { changeTableSettings, tableSettings } from './table-settings.ts';

function openTableMenu(
  screen: FollowingScreen,
  follower: Follower,
  view: PublicView,
  reconnect?: () => void,
): void {
  const flip = (): void => {
    changeTableSettings({ orientation: opponent(tableSettings().orientation) });
    screen.requestUpdate();
  };
  const fillScreen = (): unknown =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  const mayDraw = sides.some(
    (side) => view.players[side].kind === 'here' && mayOffer(view.match, 'draw', side),
  );
  openDialog(t('table'), (close) => {
    const item = (picture: IconName, label: string, run: () => void): TemplateResult =>
      html`<button type="button" class="button" @click=${() => {
        close();
        run();
      }}>${icon(picture)}${label}</button>`;
    return html`${mayDraw ? item('person', t('offerDraw'), () => chooseDrawOffer(follower, view)) : nothing}
      ${view.outcome ? nothing : item('flag', t('resign'), () => chooseResignation(follower, view))}
      ${item('flip', t('flip'), flip)}
      ${document.fullscreenEnabled ? item('picture', t('fullScreen'), fillScreen) : nothing}
      ${view.board?.driver === 'camera' ? nothing : html`<a class="button" href="#/self-test">${icon('target')}${t('selfTest')}</a>`}
      ${reconnect ? item('plug', t('connection'), reconnect) : nothing}`;
  });
}

/** @param reconnect leads to the other ways of connecting, where there are any. */
export function tableTools(
  screen: FollowingScreen,
  follower: Follower,
  view: PublicView,
  reconnect?: () => void,
): TemplateResult {
  const speaks = tableSettings().speak;
  const { moves } = view.game;
  const isLive = follower instanceof LiveSeat;
  const takeBack = (): void =>
    follower.send({ type: 'takeback', plies: moves.length, at: stampOfView(view) });
  const toggleSpeech = (): void => {
    changeTableSettings({ speak: !speaks });
    if (speaks) speechSynthesis.cancel();
    else speak(t('saySpeaking'));
    screen.requestUpdate();
  };
  return html`<div class="toolbar">
    ${isLive ? nothing : tool('plus', t('newGame'), () => chooseNewGame(follower, view))}
    ${tool('undo', t('takeBack'), takeBack, { disabled: moves.length === 0 && !view.outcome })}
    ${view.distant ? nothing : tool('computer', t('computer'), () => chooseComputer(follower, view))}
    ${canSpeak ? tool(speaks ? 'sound' : 'mute', t('speak'), toggleSpeech, { pressed: speaks }) : nothing}
    ${tool('menu', t('menu'), () => openTableMenu(screen, follower, view, reconnect))}
  </div>`;
}
