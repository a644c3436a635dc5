import { isIPv6 } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';

export const usualHost = '127.0.0.1';
export const usualPorts = { home: 8713, live: 8714, phone: 8715 };

export const isThisComputerOnly = (host: string): boolean =>
  [usualHost, 'localhost', '::1'].includes(host.toLowerCase());

interface Network {
  name: string;
  address: string;
}

/** The name that macOS, Windows and most of Linux answer to on their own network. */
export const localName = (): string => `${hostname().split('.')[0].toLowerCase()}.local`;

const virtualNames =
  /^(?:docker|br-[\da-f]{12}|virbr|lx[cd]br|podman|cni|vmnet|vmware|vbox|virtualbox|vethernet \((?:wsl|default)|u?tun\d|wg\d|zt)/i;

/** An interface of a container, a virtual machine or a VPN. No phone is likely to be on one. */
export const isVirtual = ({ name }: Network): boolean => virtualNames.test(name);

/** This computer's addresses, the likeliest to work from a phone first. `used` wins over its like. */
export function networks(used: readonly string[] = []): Network[] {
  // Home routers favour 192.168, while VPNs and containers favour the other private ranges.
  const merit = (network: Network): number =>
    4 * Number(!isVirtual(network)) +
    2 * Number(used.includes(network.address)) +
    Number(network.address.startsWith('192.168.'));
  return Object.entries(networkInterfaces())
    .flatMap(([name, addresses = []]) => addresses.map((details) => ({ name, ...details })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ name, address }) => ({ name, address }))
    .sort((a, b) => merit(b) - merit(a));
}

export function addressOf({ url = '/' }: { url?: string }): { path: string; query: URLSearchParams } {
  const [path, ...query] = url.split('?');
  return { path, query: new URLSearchParams(query.join('?')) };
}

export const withToken = (url: string, token?: string): string => (token ? `${url}?token=${token}` : url);

/** Where the app can be opened over plain HTTP. */
export function appUrls({ host, token }: { host: string; token?: string }, port: number): string[] {
  const isEvery = host === '0.0.0.0' || host === '::';
  const hosts = isEvery ? [...networks().map(({ address }) => address), usualHost] : [host];
  return hosts.map((name) => withToken(`http://${isIPv6(name) ? `[${name}]` : name}:${port}/`, token));
}
