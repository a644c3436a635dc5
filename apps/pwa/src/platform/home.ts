// Where this app was served from and, if that is a computer at home, where it is now and what it offers.

import type { HomeStatus, PhoneAccess } from '@fox-geese/match/home-messages';
import { isPrivate } from '@fox-geese/match/home-network';
import { optional } from '@fox-geese/match/schema';
import * as v from 'valibot';
import { localRecord } from '../storage/local-record.ts';
import { appChanges } from './changes.ts';
/** The bridge marks the page that it serves, so that on a static host the app need not ask. */
export const servedByBridge = document.querySelector('meta[name="fox-geese-bridge"]') !== null;

export const onThisMachine = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

/** The folder that the app was opened from. Its games belong to this address. */
export const here = (): string => new URL('.', location.href).href;

const PATIENCE_MS = 5000;

const address = optional(v.pipe(v.string(), v.url()));

const schema = v.object({
  /** From the QR code. It lets this device command the table. */
  token: optional(v.string()),
  /** Where the computer is, once it has left the address that the app came from. */
  movedTo: address,
  namedUrl: address,
  /** Tells this computer from another. */
  fingerprint: optional(v.string()),
});
const record = localRecord('fox-geese:home', 1, schema);

async function ask(url: URL, method = 'GET'): Promise<HomeStatus | undefined> {
  try {
    // With no referrer, some browsers would hide the origin too.
    const options = { method, referrerPolicy: 'origin', signal: AbortSignal.timeout(PATIENCE_MS) } as const;
    const status = await (await fetch(url, options)).json();
    return 'admitted' in status ? status : undefined;
  } catch {
    return undefined;
  }
}

const accessIn = (status?: HomeStatus): PhoneAccess | undefined =>
  status?.phone && 'url' in status.phone ? status.phone : undefined;

class Home {
  /** Undefined until the computer has been asked, and null while it does not answer. */
  status?: HomeStatus | null;
  #questions = 0;
  #refreshing?: Promise<void>;

  get url(): string {
    return record.read().movedTo ?? here();
  }

  get phone(): PhoneAccess | undefined {
    return accessIn(this.status ?? undefined);
  }

  /** Whether this is a phone that came by "Use on a phone". */
  get isOnPhone(): boolean {
    return servedByBridge && location.protocol === 'https:';
  }

  /** Whether links made here open nowhere else. */
  get isLocalOnly(): boolean {
    return onThisMachine && !this.phone;
  }

  /** An address of the app as another device can open it. It never holds the token. */
  share(address: string): string {
    const { href } = new URL(address, here());
    const base = (onThisMachine && this.phone?.url) || this.url;
    return href.startsWith(here()) ? base + href.slice(here().length) : href;
  }

  /** A path on the computer, with the token. */
  urlOf(path: string): URL {
    const url = new URL(path, this.url);
    const { token } = record.read();
    if (token) url.searchParams.set('token', token);
    return url;
  }

  start(): void {
    if (!servedByBridge) return;
    const token = new URLSearchParams(location.search).get('token');
    if (token) {
      record.change({ token });
      // Whatever is in the address bar may be passed on.
      history.replaceState(history.state, '', location.pathname + location.hash);
    }
    // The terminal can switch phones on and off too.
    for (const event of ['focus', 'visibilitychange', 'online', 'hashchange'])
      addEventListener(event, () => this.refresh());
    this.refresh();
  }

  refresh(): Promise<void> {
    this.#refreshing ??= this.#find().finally(() => (this.#refreshing = undefined));
    return this.#refreshing;
  }

  /** Switches "Use on a phone" on or off. */
  async setPhone(choices: { phone: 'on' | 'off'; address?: string; port?: 'new' }): Promise<void> {
    if (servedByBridge) await this.#ask(this.urlOf(`home?${new URLSearchParams(choices)}`), 'POST');
  }

  /**
   * Follows the computer to a new address, with the token of a link if it has one. Says whether it is there.
   * Only an address that the user has `typed` for it may have another authority.
   */
  async pointAt(link: string | URL, { typed = false } = {}): Promise<boolean> {
    const { origin, protocol, hostname, searchParams } = new URL(link);
    if (protocol !== 'https:' || !(isPrivate(hostname) || hostname.endsWith('.local'))) return false;
    const known = record.read();
    // The token is sent nowhere until the computer has been recognised.
    const found = accessIn(await ask(new URL('/home', origin)));
    const isKnown = found?.fingerprint === (known.fingerprint ?? found?.fingerprint);
    if (!found || !(isKnown || typed)) return false;
    const url = `${origin}/` === found.namedUrl ? found.url : `${origin}/`;
    record.change({
      movedTo: url === here() ? undefined : url,
      token: searchParams.get('token') ?? (isKnown ? known.token : undefined),
    });
    return this.#ask(this.urlOf('home'));
  }

  async #find(): Promise<void> {
    if (!servedByBridge || document.hidden || (await this.#ask(this.urlOf('home'))) || !this.isOnPhone)
      return;
    const { namedUrl, movedTo } = record.read();
    for (const other of [movedTo && here(), namedUrl]) if (other && (await this.pointAt(other))) return;
  }

  /** False if there is no answer. One that a later question has overtaken is dropped. */
  async #ask(url: URL, method?: string): Promise<boolean> {
    const question = ++this.#questions;
    const status = (await ask(url, method)) ?? null;
    if (question !== this.#questions && !method) return true;
    const isNews = JSON.stringify(status) !== JSON.stringify(this.status);
    this.status = status;
    if (!isNews) return status !== null;
    const { phone } = this;
    if (status?.token) record.change({ token: status.token });
    if (phone && this.isOnPhone) record.change({ namedUrl: phone.namedUrl, fingerprint: phone.fingerprint });
    appChanges.announce();
    return status !== null;
  }
}

export const home = new Home();
