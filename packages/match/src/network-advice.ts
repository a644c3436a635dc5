import { catalogue } from '@fox-geese/text';

/** Why a phone may not get through, and the remedies, for the app and the terminal. */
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
