import { ledSettings, parseDeveloperKey } from '@fox-geese/sensors';
import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { action, type IconName, labelled, select, typed } from '../../ui/controls.ts';
import { AppElement } from '../../ui/element.ts';
import { restartBoard } from '../local-table.ts';
import { changeTableSettings, tableSettings } from '../table-settings.ts';
import { type AccessName, accesses, chooseBoard } from './index.ts';

const t = catalogue('connect', {
  bluetooth: 'Connect by Bluetooth',
  usb: 'Connect by USB',
  secondList: 'Show the second list',
  twoLists: 'By USB, cancel the first list if your board is not in it, and a second list opens.',
  needsTap: 'Not in that list? Chessnut boards are in a second one.',
  noneByBluetooth:
    'Not in the list? Switch on the board and this device’s Bluetooth. Unplug the board’s USB cable from any computer, and close any other app that is connected to it.',
  noneByUsb: 'Not in the list? Switch the board on, and use a cable that carries data, not only power.',
  insecure: 'A browser connects to a sensor board only from an https address.',
  lacksBoth:
    'This browser cannot connect to a sensor board, and none on an iPhone or iPad can. Connect the board to a computer that runs Fox & Geese, and follow the game from here.',
  lacksBluetooth:
    'This browser has no Bluetooth for web pages. For that, use Chrome or Edge on Windows, macOS or Android, or run {command}.',
  lacksUsb: 'This browser cannot connect by USB. For that, use Chrome or Edge on a computer.',
  lacksHid: 'This browser cannot reach a Chessnut by USB. For that, use Chrome or Edge on a computer.',
  settings: 'Board settings',
  lights: 'The board’s lights',
  lightsChoice:
    '{leds, select, revelation {DGT Revelation II} spectrum {Certabo Spectrum} off {Off} other {Usual}}',
  lightsHelp: 'Change this only for a Revelation II or a Spectrum, or to keep the lights off.',
  key: 'Developer key for a DGT Pegasus',
  keyHelp:
    'A Pegasus works only with a key that DGT issues, and this app has none. Yours stays on this device.',
  badKey: 'A key is six bytes, written as twelve hex digits. This one was not saved.',
});

const bluetoothIcon = html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M7 7.5l10 9-5 4.5V3l5 4.5-10 9" /></svg>`;

/** Chrome on Android has Web Serial, but only for Bluetooth ports. */
const hasUsbPorts = !navigator.userAgent.includes('Android');

function changeBoardSettings(changes: Parameters<typeof changeTableSettings>[0]): void {
  changeTableSettings(changes);
  restartBoard();
}

/** Connects a sensor board to this browser, or says why it cannot. Fires `device-chosen`. */
@customElement('connect-buttons')
export class ConnectButtons extends AppElement {
  @state() private hint?: 'needsTap' | 'noneByBluetooth' | 'noneByUsb';
  @state() private keyIsBad = false;
  private choosing = false;

  /** A page cannot see what is plugged in, so the user is shown one chooser after the other. */
  private async choose(...names: AccessName[]): Promise<void> {
    if (this.choosing) return;
    this.choosing = true;
    this.hint = undefined;
    let outcome: Awaited<ReturnType<typeof chooseBoard>> = 'none';
    for (const name of names) if (outcome !== 'chosen' && accesses[name]) outcome = await chooseBoard(name);
    this.choosing = false;
    if (outcome === 'chosen') restartBoard();
    if (outcome === 'chosen') this.dispatchEvent(new Event('device-chosen', { bubbles: true }));
    else if (names[0] === 'bluetooth') this.hint = 'noneByBluetooth';
    else this.hint = outcome === 'needs-tap' && names.length > 1 ? 'needsTap' : 'noneByUsb';
  }

  private changeKey(text: string): void {
    const pegasusKey = text && parseDeveloperKey(text);
    this.keyIsBad = pegasusKey === undefined;
    if (pegasusKey !== undefined) changeBoardSettings({ pegasusKey });
  }

  protected override render(): TemplateResult {
    const { bluetooth, hid } = accesses;
    const serial = hasUsbPorts && accesses.serial;
    if (!bluetooth && !serial && !hid)
      return html`<p class="muted small">${t(isSecureContext ? 'lacksBoth' : 'insecure')}</p>`;
    const way = (label: string, picture: IconName | TemplateResult, ...names: AccessName[]): TemplateResult =>
      action(picture, label, () => this.choose(...names));
    const usbNote = serial ? t(hid ? 'twoLists' : 'lacksHid') : !hid && t('lacksUsb');
    return html`<div class="row">
        ${bluetooth ? way(t('bluetooth'), bluetoothIcon, 'bluetooth') : nothing}
        ${serial || hid ? way(t('usb'), 'plug', 'serial', 'hid') : nothing}
        ${this.hint === 'needsTap' ? way(t('secondList'), 'plug', 'hid') : nothing}
      </div>
      ${this.hint ? html`<p class="notice" role="alert">${t(this.hint)}</p>` : nothing}
      ${usbNote ? html`<p class="muted small">${usbNote}</p>` : nothing}
      ${bluetooth || matchMedia('(pointer: coarse)').matches ? nothing : html`<p class="muted small">${t.parts('lacksBluetooth', { command: html`<code translate="no">fox-geese --bluetooth</code>` })}</p>`}
      ${this.renderSettings()}`;
  }

  /** A Revelation II or a Spectrum cannot be told from its plainer relative, so its owner must say. */
  private renderSettings(): TemplateResult {
    const { leds, pegasusKey } = tableSettings();
    const lights = labelled(ledSettings, (leds) => t('lightsChoice', { leds }));
    const keyField = html`<label class="field">${t('key')}
      <input class="input" autocomplete="off" autocapitalize="characters" spellcheck="false" translate="no"
        value=${pegasusKey} aria-invalid=${this.keyIsBad} @change=${typed((text) => this.changeKey(text.trim()))} />
    </label>
    <p class="muted small" aria-live="polite">${t(this.keyIsBad ? 'badKey' : 'keyHelp')}</p>`;
    return html`<details>
      <summary>${t('settings')}</summary>
      <div class="stack">
        ${select(t('lights'), lights, leds, (leds) => changeBoardSettings({ leds }))}
        <p class="muted small">${t('lightsHelp')}</p>
        ${accesses.bluetooth ? keyField : nothing}
      </div>
    </details>`;
  }
}
