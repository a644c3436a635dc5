// "Use on a phone": the app over HTTPS on the home network, for as long as it is switched on.

import { EventEmitter } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer, type Server } from 'node:https';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { domainToASCII } from 'node:url';
import type { HomeStatus, PhoneAccess, PhoneProblem } from '@fox-geese/match/home-messages';
import { isPrivate } from '@fox-geese/match/home-network';
import * as v from 'valibot';
import { causeOf, Failure } from '../failure.ts';
import { isVirtual, localName, networks, usualPorts } from '../server/addresses.ts';
import type { Policy } from '../server/guard.ts';
import { listen, offer, type Services } from '../server/server.ts';
import { readText, writeDurably } from '../storage/files.ts';
import { covers, type KeptCertificate, keptAuthority, keptServerCertificate } from './certificates.ts';
import { redirectPlainHttp } from './redirect.ts';

/** How often it looks for a change of network, a port that has come free, or a certificate that is due. */
const WATCH_MS = 2000;
const PORTS_TRIED = 20;
const ORIGINS_KEPT = 100;

/** What keeps the phone's address the same from run to run. */
const settingsSchema = v.object({
  version: v.literal(1),
  /** The address that the owner picked from several. */
  chosen: v.optional(v.string()),
  /** Wherever the app has been offered, the latest first. An installed app may belong to any of them. */
  origins: v.array(v.pipe(v.string(), v.url())),
});
type PhoneSettings = v.InferOutput<typeof settingsSchema>;

function readSettings(file: string): PhoneSettings {
  const text = readText(file) ?? '{"version":1,"origins":[]}';
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), settingsSchema), text);
  if (read.success) return read.output;
  throw new Failure(`${file} is damaged, or from a later version. Restore it or delete it.`);
}

interface PhoneOptions {
  folder: string;
  port?: number;
  watchers?: readonly string[];
  token(): string;
  services: Services;
}

type PhoneChoices = { address?: string; newPort?: boolean };

interface Listening {
  server: Server;
  port: number;
  policy: Policy & { token: string };
  authority: KeptCertificate;
  certificate: KeptCertificate;
  close(): void;
}

/** Emits `change` when its address or its problem does, and `reached` when the first device gets through. */
export class Phone extends EventEmitter<{ change: []; reached: [] }> {
  status: HomeStatus['phone'] = null;
  #watch?: NodeJS.Timeout;
  #listening?: Listening;
  #settings?: PhoneSettings;
  /** Where phones last knew the app to be, when this run began. */
  #firstOrigin?: string;
  #reached = false;
  #work: Promise<void> = Promise.resolve();

  constructor(private readonly options: PhoneOptions) {
    super();
  }

  get authorityCertificate(): string | undefined {
    return this.#listening?.authority.certificate.toString();
  }

  switchOn(choices?: PhoneChoices): Promise<void> {
    this.#watch ??= setInterval(() => this.#refresh(), WATCH_MS);
    return this.#refresh(choices);
  }

  switchOff(): Promise<void> {
    clearInterval(this.#watch);
    this.#watch = undefined;
    return this.#refresh();
  }

  #refresh(choices: PhoneChoices = {}): Promise<void> {
    const gist = (): string => JSON.stringify(this.status, ['url', 'problem', 'port', 'reason']);
    this.#work = this.#work.then(async () => {
      const before = gist();
      this.status = this.#watch ? await this.#serve(choices).catch(this.#explain) : null;
      if (!this.status || 'problem' in this.status) {
        this.#listening?.close();
        this.#listening = undefined;
        this.#reached = false;
      }
      if (gist() !== before) this.emit('change');
    });
    return this.#work;
  }

  readonly #explain = (error: NodeJS.ErrnoException & { port?: number }): PhoneProblem => {
    if (error.syscall === 'listen' && error.port) return { problem: 'portTaken', port: error.port };
    const reason = `Cannot use ${this.options.folder}: ${causeOf(error)}.`;
    return { problem: 'failed', reason: error instanceof Failure ? error.message : reason };
  };

  async #serve({ address, newPort }: PhoneChoices): Promise<PhoneAccess | PhoneProblem> {
    const { folder } = this.options;
    const file = join(folder, 'phone.json');
    const settings = this.#settings ?? readSettings(file);
    const used = settings.origins.map((origin) => new URL(origin).hostname);
    const found = networks(used).filter((network) => isPrivate(network.address));
    const addresses = found.map((network) => network.address);
    const chosen = address && addresses.includes(address) ? address : settings.chosen;
    const host = addresses.find((one) => one === chosen) ?? found.find((one) => !isVirtual(one))?.address;
    if (!host) return { problem: 'noNetwork' };
    const name = domainToASCII(localName());
    const hosts = [...addresses, ...(name ? [name] : [])];

    this.#listening ??= await this.#listen(hosts, this.#portsToTry(settings, newPort));
    const listening = this.#listening;
    if (!covers(listening.certificate, hosts)) {
      listening.certificate = await keptServerCertificate(folder, listening.authority, hosts);
      listening.server.setSecureContext({ cert: listening.certificate.pem, key: listening.certificate.pem });
    }

    const { origin } = new URL(`https://${host}:${listening.port}`);
    const origins = [...new Set([origin, ...settings.origins])].slice(0, ORIGINS_KEPT);
    const [last] = settings.origins;
    const kept = { ...settings, chosen, origins };
    if (origin !== last || chosen !== settings.chosen) writeDurably(file, `${JSON.stringify(kept)}\n`);
    if (origin !== last) this.#reached = false;
    this.#firstOrigin ??= last ?? origin;
    this.#settings = kept;
    const { port, policy, authority } = listening;
    policy.aliases = origins;
    return {
      url: `${origin}/`,
      namedUrl: `https://${name || host}:${port}/`,
      authority: authority.certificate.subject.replace(/^CN=/, ''),
      fingerprint: authority.certificate.fingerprint256,
      setup: {
        token: policy.token,
        networks: found,
        movedFrom: this.#firstOrigin === origin ? undefined : `${this.#firstOrigin}/`,
        reached: this.#reached,
        platform: process.platform,
      },
    };
  }

  /** A phone's games belong to its port too, so one that has been used is left only when the owner says so. */
  #portsToTry({ origins: [last] }: PhoneSettings, newPort?: boolean): number[] {
    const fixed = this.options.port ?? (last && Number(new URL(last).port || 443));
    if (fixed && !newPort) return [fixed];
    this.options.port = undefined;
    return Array.from({ length: PORTS_TRIED }, (_, index) => usualPorts.phone + index);
  }

  async #listen(hosts: string[], ports: number[]): Promise<Listening> {
    const { folder, watchers, services } = this.options;
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const authority = await keptAuthority(folder);
    const certificate = await keptServerCertificate(folder, authority, hosts);
    const policy = { host: '0.0.0.0', token: this.options.token(), watchers };
    const server = createServer({ cert: certificate.pem, key: certificate.pem });
    redirectPlainHttp(server);
    const close = offer(server, policy, services);
    server.on('connection', (socket: Socket) => this.#greet(socket));
    return { server, port: await listen(server, policy.host, ports), policy, authority, certificate, close };
  }

  /** Listening on every address outlasts a change of network, but only the home network is let in. */
  #greet(socket: Socket): void {
    const { localAddress, remoteAddress } = socket;
    if (!isPrivate(localAddress) || !isPrivate(remoteAddress)) socket.destroy();
    else if (localAddress !== remoteAddress && !this.#reached) {
      this.#reached = true;
      this.emit('reached');
    }
  }
}
