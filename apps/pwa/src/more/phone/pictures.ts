import { html, type TemplateResult } from 'lit';
import { qrCode } from '../../ui/send.ts';
import { t } from './messages.ts';

export const systems = ['ios', 'android'] as const;
export type PhoneSystem = (typeof systems)[number];

export const codePicture = (link: string): TemplateResult =>
  html`<a class="phone-code" href=${link}><img class="qr" alt=${t('code')} width="260" src=${qrCode(link)} /></a>`;

/** In the same four rows on every screen, so that two can be compared at a glance. */
export const fingerprint = (digest: string): TemplateResult => html`<div class="phone-fingerprint">
  <span class="muted small">${t('fingerprint')}</span>
  <code translate="no">${digest.replaceAll(':', ' ').replace(/(.{23}) /g, '$1\n')}</code>
</div>`;

/** A drawing of the browser's warning, with the two things to tap. */
export function warningPicture(system: PhoneSystem, host: string): TemplateResult {
  const [warning, first, second] = (['Warning', 'First', 'Second'] as const).map((part) =>
    t(`${system}${part}`, { host }),
  );
  return html`<figure>
    <div class="phone-warning stack" role="img" aria-label=${t('warningSteps', { system: t(system), warning, first, second })}>
      <span class="badge" translate="no">${host}</span>
      <svg viewBox="0 0 24 24" width="30" aria-hidden="true"><path stroke-width="2" d="M12 2l11 20H1zM12 9v6m0 3v.5" /></svg>
      <b>${warning}</b>
      ${[first, second].map((label, index) => html`<i></i><b class="phone-tap">${index + 1}. ${label}</b>`)}
    </div>
    <figcaption aria-hidden="true">${t(system)}</figcaption>
  </figure>`;
}
