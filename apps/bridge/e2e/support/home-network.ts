// A home network of the test's own: a computer and some phones, in two namespaces that lead nowhere else.
import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { launchOptions } from '@fox-geese/testkit/chromium';
import { installDebianPackages, isRootOnDebian } from '@fox-geese/testkit/debian';
import { type BrowserContext, chromium, expect, type Page } from '@playwright/test';
import { fakeCameraArguments } from '../../../pwa/e2e/fake-camera.ts';

export const COMPUTER = '192.168.77.2';
/** Where the computer's `.local` name leads. */
export const NAMED = '192.168.77.4';

export const canMakeNetworks = spawnSync('unshare', ['--net', 'true']).status === 0;

class Host {
  private constructor(readonly holder: ChildProcess) {}

  /** It lasts until its input is closed, so a test that is killed leaves none behind. */
  static async make(): Promise<Host> {
    const holder = spawn('unshare', ['--net', 'sh', '-c', 'ip link set lo up; echo; exec cat']);
    await once(holder.stdout, 'data');
    return new Host(holder);
  }

  get prefix(): string[] {
    return ['nsenter', `--net=/proc/${this.holder.pid}/ns/net`];
  }

  run(...words: string[]): string {
    return execFileSync('nsenter', [this.prefix[1], ...words], { encoding: 'utf8' });
  }

  ip(command: string): void {
    this.run('ip', ...command.split(' '));
  }
}

export class Device {
  page!: Page;
  context!: BrowserContext;

  constructor(
    private readonly host: Host,
    private readonly home: string,
    private readonly options: Parameters<typeof chromium.launchPersistentContext>[1],
  ) {
    mkdirSync(join(home, '.pki/nssdb'), { recursive: true });
    this.certutil('-N', '--empty-password');
  }

  /** As its owner would in the system's settings. The browser learns of it when it is next started. */
  trust(file: string, name = 'Fox & Geese'): void {
    this.certutil('-A', '-t', 'C,,', '-n', name, '-i', file);
  }

  async start(): Promise<this> {
    await this.context?.close();
    const executablePath = join(this.home, 'browser');
    const script = `#!/bin/sh\nexec ${this.host.prefix.join(' ')} '${launchOptions.executablePath}' "$@"\n`;
    writeFileSync(executablePath, script, { mode: 0o755 });
    const names = `--host-resolver-rules=MAP ${hostname().split('.')[0].toLowerCase()}.local ${NAMED}`;
    this.context = await chromium.launchPersistentContext(join(this.home, 'profile'), {
      executablePath,
      args: [...launchOptions.args, ...fakeCameraArguments, '--no-proxy-server', names],
      env: { PATH: process.env.PATH ?? '', HOME: this.home },
      permissions: ['camera', 'clipboard-read', 'clipboard-write'],
      ...this.options,
    });
    this.context.setDefaultTimeout(30_000);
    [this.page] = this.context.pages();
    return this;
  }

  /** Fails if there is no warning. */
  async goPastWarning(url: string): Promise<void> {
    const refusal = await this.page.goto(url).then(String, String);
    if (!refusal.includes('ERR_CERT_AUTHORITY_INVALID')) throw new Error(`No warning came: ${refusal}`);
    await this.page.getByRole('button', { name: 'Advanced' }).click();
    await this.page.getByRole('link', { name: /^Proceed to/ }).click();
    await this.page.locator('main h1').waitFor();
  }

  private certutil(...words: string[]): void {
    execFileSync('certutil', ['-d', `sql:${this.home}/.pki/nssdb`, ...words]);
  }
}

export class HomeNetwork {
  private readonly devices: Device[] = [];

  private constructor(
    readonly computer: Host,
    readonly phones: Host,
    private readonly folder: string,
  ) {}

  static async make(folder: string): Promise<HomeNetwork> {
    const [computer, phones] = [await Host.make(), await Host.make()];
    computer.ip(`link add wlan0 type veth peer name wlan0 netns ${phones.holder.pid}`);
    for (const [host, address] of [
      [computer, COMPUTER],
      [phones, '192.168.77.50'],
    ] as const) {
      host.ip(`address add ${address}/24 dev wlan0`);
      // An IPv6 address would arrive a second or two later, and Chromium drops its requests when the network changes.
      host.ip('link set wlan0 addrgenmode none');
      host.ip('link set wlan0 up');
    }
    for (const host of [computer, phones])
      await expect.poll(() => host.run('ip', 'link', 'show', 'wlan0')).toContain('state UP');
    return new HomeNetwork(computer, phones, folder);
  }

  static installTools(): void {
    if (isRootOnDebian()) installDebianPackages('iproute2', 'libnss3-tools');
  }

  /** The router gives the computer another address, or none. */
  moveComputer(address?: string): void {
    this.computer.ip('address flush dev wlan0');
    if (address) this.computer.ip(`address add ${address}/24 dev wlan0`);
  }

  /** The computer's listening TCP sockets, by address. */
  listening(): string[] {
    return this.computer.run('ss', '-Hltn').match(/[\d.]+(?=:\d+\s)/g) ?? [];
  }

  phone(options = {}): Device {
    return this.device(this.phones, { viewport: { width: 390, height: 664 }, hasTouch: true, ...options });
  }

  desktop(options = {}): Device {
    return this.device(this.computer, { viewport: { width: 1280, height: 800 }, ...options });
  }

  async close(): Promise<void> {
    for (const device of this.devices) await device.context?.close();
    for (const host of [this.computer, this.phones]) host.holder.kill();
  }

  private device(host: Host, options: object): Device {
    const device = new Device(host, mkdtempSync(join(this.folder, 'device-')), options);
    this.devices.push(device);
    return device;
  }
}
