// What the app and the command both know of a home network.
import { catalogue } from '@fox-geese/text';

/** No public authority vouches for these, so a site on the internet cannot pass for a computer that has one. */
export const privateRanges = ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16'];

const numberOf = (address: string): number =>
  address.split('.').reduce((number, part) => 256 * number + Number(part), 0);

export const isPrivate = (address = ''): boolean =>
  /^\d{1,3}(?:\.\d{1,3}){3}$/.test(address) &&
  privateRanges
    .map((range) => range.split('/'))
    .some(([first, bits]) => (numberOf(address) ^ numberOf(first)) >>> (32 - Number(bits)) === 0);

/** Why a phone may not get through, and the remedies. */
export const networkAdvice = catalogue('network', {
  noNetwork:
    'This computer is on no home network. Join the phone’s Wi-Fi, or a hotspot that the phone makes. The code will appear by itself.',
  sameWifi: 'Check that the phone is on the same Wi-Fi, and not on a guest network, mobile data or a VPN.',
  firewall:
    '{platform, select, win32 {The firewall may be in the way. In Windows Security, allow Node.js through it, and make this network a private one.} darwin {The firewall may be in the way. In System Settings, under Network, Firewall and Options, allow node.} other {The firewall may be in the way. Allow TCP port {port}, with one of these:}}',
});

/** They follow the advice `firewall`. */
export const firewallCommands = (platform: string, port: string): string[] =>
  ['win32', 'darwin'].includes(platform)
    ? []
    : [`sudo ufw allow ${port}/tcp`, `sudo firewall-cmd --add-port=${port}/tcp`];
