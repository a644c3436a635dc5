import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { installation, installsApart, isInstalled } from '../platform/installation.ts';
import { icon } from '../ui/icons.ts';

const t = catalogue('install', {
  keep: 'Keep the app on your home screen.',
  install: 'Install',
  byMenu: "To install the app, choose Install or Add to Home Screen in the browser's menu.",
  startsEmpty: 'On Apple devices the installed app starts empty. The Library can bring your games across.',
  toLibrary: 'Go to the Library',
});

/** How to put the app on the home screen, unless it is there. */
export function installOffer(): TemplateResult | undefined {
  if (isInstalled() || !('serviceWorker' in navigator)) return undefined;
  const button = html`<button class="button" @click=${() => installation.install()}>${icon('plus')}${t('install')}</button>`;
  return html`<div class="stack">
    ${installation.canInstall ? html`<div class="setting"><p>${t('keep')}</p>${button}</div>` : html`<p>${t('byMenu')}</p>`}
    ${installsApart() ? html`<div class="notice setting"><p>${t('startsEmpty')}</p><a class="button" href="#/library">${t('toLibrary')}</a></div>` : nothing}
  </div>`;
}
