// The two ends of carrying a library from Safari into the installed app.
import { html, nothing, type TemplateResult } from 'lit';
import { installsApart, isInstalled } from '../platform/installation.ts';
import { onLibraryChange } from '../storage/games.ts';
import { gameIds } from '../storage/library.ts';
import { storageTrouble } from '../storage/trouble.ts';
import { addWaitingGames } from '../table/finished-games.ts';
import { openDialog } from '../ui/dialog.ts';
import { icon } from '../ui/icons.ts';
import { copyText } from '../ui/send.ts';
import { toast } from '../ui/toast.ts';
import { gatherBelongings, writeBelongings } from './belongings.ts';
import { t } from './messages.ts';
import { paste } from './paste.ts';
import { seatsChoice } from './transfer.ts';
import './carry.css';

async function explainCopying(): Promise<void> {
  await addWaitingGames();
  // Safari allows copying only within the tap itself, so the text is made first.
  const belongings = await gatherBelongings();
  const seats = belongings.seats.filter(({ idle }) => !idle).length;
  let text = writeBelongings({ ...belongings, seats: [] });
  const withSeats = (wanted: boolean): void => {
    text = writeBelongings({ ...belongings, seats: wanted ? belongings.seats : [] });
  };
  const trouble = storageTrouble();
  async function copy({ currentTarget }: Event): Promise<void> {
    const status = (currentTarget as Element).nextElementSibling as Element;
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = t('carryCopied', { count: belongings.games.length });
    } catch {
      copyText(text, t('title'));
    }
  }
  await openDialog(
    t('carryTitle'),
    () => html`<p>${t('carryWhat')}</p>
      ${trouble ? html`<p class="notice bad">${trouble}</p>` : nothing}
      ${seats > 0 ? seatsChoice(seats, withSeats) : nothing}
      <ol class="carry-steps">
        <li>
          <button class="button primary" @click=${copy}>${icon('share')}${t('carryCopy')}</button>
          <p class="small" role="status"></p>
        </li>
        <li>${t('carryInstall')}</li>
        <li>${t('carryThenPaste')}</li>
      </ol>`,
  );
}

function explainPasting(): Promise<unknown> {
  const site = new URL('.', location.href).href;
  return openDialog(t('carryTitle'), (close) => {
    const go = (): void => {
      close();
      paste();
    };
    return html`<p>${t('carryWhat')}</p>
      <ol class="carry-steps">
        <li>${t('carryOpenBrowser', { site })}</li>
        <li>${t('carryComeBack')}</li>
      </ol>
      <button class="button primary" autofocus @click=${go}>${icon('download')}${t('carryPaste')}</button>`;
  });
}

/** To someone who has played in Safari, an empty app looks as if every game were lost. */
export async function offerCarryingIfEmpty(): Promise<void> {
  if ((await gameIds()).length > 0) return;
  const action = { label: t('carryBring'), run: explainPasting };
  const withdraw = toast(t('carryAsk'), { action, sticky: true });
  // It stands over no game that has begun, and no other screen.
  onLibraryChange(withdraw);
  addEventListener('hashchange', withdraw);
}

/** Nothing where the browser and the installed app share their storage. */
export const carryButton = (): TemplateResult | typeof nothing =>
  installsApart()
    ? html`<button class="button" @click=${isInstalled() ? explainPasting : explainCopying}>${t('carryBring')}</button>`
    : nothing;

/** The button with its reason, for wherever installing is advised. */
export const carryOffer = (): TemplateResult | typeof nothing =>
  installsApart()
    ? html`<div class="notice setting"><p>${t(isInstalled() ? 'carryAsk' : 'carryWhy')}</p>${carryButton()}</div>`
    : nothing;
