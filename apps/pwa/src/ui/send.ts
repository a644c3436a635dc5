// The ways in which something leaves the app.
import { catalogue } from '@fox-geese/text';
import { html } from 'lit';
import { renderSVG } from 'uqr';
import { home, onThisMachine } from '../platform/home.ts';
import { openDialog, toast } from './dialog.ts';
import { t as phoneText, useOnPhone } from './use-on-phone.ts';

const t = catalogue('send', {
  link: 'Link',
  copied: '{what} copied.',
  copiedLocal: '{what} copied. It points to this computer, so it works only here.',
  copyThis: 'Copy this',
});

/** Copies text or, where the browser will not, shows it ready to be copied by hand. `what` is such as "Link". */
export async function copyText(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    const isLocal = onThisMachine && text.includes(location.host);
    const mayReachPhones = isLocal && text.startsWith(location.origin);
    const action = mayReachPhones ? { label: phoneText('label'), run: () => useOnPhone() } : undefined;
    toast(t(isLocal ? 'copiedLocal' : 'copied', { what }), { action });
  } catch {
    const selectAll = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
    const box = html`<textarea class="input" rows="6" readonly autofocus translate="no" aria-label=${what} .value=${text} @focus=${selectAll}></textarea>`;
    openDialog(t('copyThis'), () => box);
  }
}

/** Offers an address to the phone's share sheet, with `text` to go before it, or else copies it. */
export async function sendUrl(address: string, text?: string): Promise<void> {
  const url = home.share(address);
  if (navigator.share && matchMedia('(pointer: coarse)').matches)
    try {
      return await navigator.share({ title: 'Fox & Geese', text, url });
    } catch (error) {
      if ((error as Error).name === 'AbortError') return;
    }
  await copyText(url, t('link'));
}

/** The address of a picture of the code. */
export const qrCode = (link: string, ecc: 'L' | 'M' = 'L'): string =>
  `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 4, ecc }))}`;

const DOWNLOAD_MS = 60_000;

export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
