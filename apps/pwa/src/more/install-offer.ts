import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { installation, installsApart, isInstalled } from '../platform/installation.ts';
import { action, setting } from '../ui/controls.ts';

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
  const { install } = installation;
  return html`<div class="stack">
    ${install ? setting(t('keep'), action('plus', t('install'), install)) : html`<p>${t('byMenu')}</p>`}
    ${installsApart() ? setting(t('startsEmpty'), action('library', t('toLibrary'), '#/library'), 'notice') : nothing}
  </div>`;
}
