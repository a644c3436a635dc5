import { html, type TemplateResult } from 'lit';
import type { SavedGame } from '../storage/saved-game.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { icon } from '../ui/icons.ts';
import { t } from './messages.ts';

/** Someone who has played this far on their own knows how. */
const KNOWING_PLIES = 6;

export function noteExperience({ moves }: SavedGame): void {
  if (moves.length >= KNOWING_PLIES && settings().newcomer) changeSettings({ newcomer: false });
}

/** The one thing that a first visit suggests. The board beside it stays playable, for those who need no lesson. */
export function welcome({ mode, variant, outcome }: SavedGame): TemplateResult | undefined {
  if (!settings().newcomer || mode !== 'computer' || variant !== 'classic' || outcome) return undefined;
  return html`<div class="welcome">
    <p>${t('welcome')}</p>
    <a class="button primary" href="#/lesson/classic">${icon('play')}${t('learnToPlay')}</a>
  </div>`;
}
