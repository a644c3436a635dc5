// The two ends of carrying a library from Safari into the installed app.

import { html, nothing } from 'lit';
import { here } from '../platform/home.ts';
import { installsApart, isInstalled } from '../platform/installation.ts';
import { hasGames, onLibraryChange } from '../storage/games.ts';
import { storageTrouble } from '../storage/trouble.ts';
import { addWaitingGames } from '../table/finished-games.ts';
import { button, icon, setting } from '../ui/controls.ts';
import { openDialog, openMenu, toast } from '../ui/dialog.ts';
import { copyText } from '../ui/send.ts';
import { gatherBelongings, writeBelongings } from './belongings.ts';
import { paste } from './import.ts';
import { t } from './messages.ts';
import { seatsChoice } from './transfer.ts';

async function explainCopying(): Promise<void> {
  await addWaitingGames();
  // Safari allows copying only within the tap itself, so all is gathered first.
  const belongings = await gatherBelongings();
  const seats = belongings.seats.filter(({ idle }) => !idle).length;
  const trouble = storageTrouble();
  async function copy(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const text = writeBelongings(new FormData(form).has('seats') ? belongings : { ...belongings, seats: [] });
    try {
      await navigator.clipboard.writeText(text);
      form.status.value = t('carryCopied', { count: belongings.games.length });
    } catch {
      copyText(text, t('title'));
    }
  }
  const steps = html`<form class="stack" @submit=${copy}>
    <p>${t('carryWhat')}</p>
    ${trouble ? html`<p class="notice bad">${trouble}</p>` : nothing} ${seats > 0 ? seatsChoice(seats) : nothing}
    <ol class="stack">
      <li><button class="button primary">${icon('share')}${t('carryCopy')}</button><p><b><output name="status"></output></b></p></li>
      <li>${t('carryInstall')}</li>
      <li>${t('carryThenPaste')}</li>
    </ol>
  </form>`;
  await openDialog(t('carryTitle'), () => steps);
}

function explainPasting(): Promise<void> {
  const steps = html`<p>${t('carryWhat')}</p>
    <ol class="stack"><li>${t('carryOpenBrowser', { site: here() })}</li><li>${t('carryComeBack')}</li></ol>`;
  return openMenu(t('carryTitle'), [['download', t('carryPaste'), paste]], 'stack', steps);
}

/** To someone who has played in Safari, an empty app looks as if every game were lost. */
export async function offerCarryingIfEmpty(): Promise<void> {
  if (await hasGames()) return;
  const action = { label: t('carryBring'), run: explainPasting };
  const withdraw = toast(t('carryAsk'), { action, sticky: true });
  // It stands over no game that has begun, and no other screen.
  onLibraryChange(withdraw);
  addEventListener('hashchange', withdraw);
}

/** Nothing where the browser and the installed app share their storage. */
export const carryButton = (): unknown =>
  installsApart() ? button(t('carryBring'), isInstalled() ? explainPasting : explainCopying) : nothing;

/** The button with its reason, for wherever installing is advised. */
export const carryOffer = (): unknown =>
  installsApart() ? setting(t(isInstalled() ? 'carryAsk' : 'carryWhy'), carryButton(), 'notice') : nothing;
