import { html, type TemplateResult } from 'lit';
import { t } from './messages.ts';

export const systems = ['ios', 'android'] as const;
export type PhoneSystem = (typeof systems)[number];

/** A drawing of the browser's warning, with the two things to tap. */
export function warningPicture(system: PhoneSystem, host: string): TemplateResult {
  const [warning, first, second] = (['Warning', 'First', 'Second'] as const).map((part) =>
    t(`${system}${part}`, { host }),
  );
  return html`<figure>
    <div class="phone-warning" role="img" aria-label=${t('warningSteps', { system: t(system), warning, first, second })}>
      <span class="phone-bar" translate="no">${host}</span>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M12 2l11 20H1z" /><path d="M12 9v6m0 3v.5" /></svg>
      <b>${warning}</b>
      <i></i>
      <span class="phone-tap">${first}</span>
      <i></i>
      <span class="phone-tap">${second}</span>
    </div>
    <figcaption aria-hidden="true">${t(system)}</figcaption>
  </figure>`;
}
