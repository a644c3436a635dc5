import { watchLimits } from '@fox-geese/match/live-messages';
import { html, type TemplateResult } from 'lit';
import { qrCode } from '../../ui/send.ts';
import { t } from './messages.ts';
import { shows } from './showing.ts';

/** None can be taken for another from across a room. */
const CODE_LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';

/** The same all afternoon, so that a projector which has left its page finds the players' boards again. */
export function ownClubCode(): string {
  const { started } = shows.read();
  if (started && Date.now() - started.at < watchLimits.clubHours * 3_600_000) return started.club;
  const club = Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => CODE_LETTERS[byte % 32]).join(
    '',
  );
  shows.change({ started: { club, at: Date.now() } });
  return club;
}

/** As it is typed, in any case and with any spaces. */
export const parseClubCode = (text: string): string | undefined =>
  /^[A-HJ-NP-Z2-9]{8}$/.exec(text.toUpperCase().replace(/\W/g, ''))?.[0];

export const codeLink = (link: string): TemplateResult =>
  html`<a class="watch-code" href=${link} target="_blank"><img alt=${t('code')} src=${qrCode(link)} /></a>`;
