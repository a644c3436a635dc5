import { hostname, networkInterfaces } from 'node:os';
import { expect, test, vi } from 'vitest';
import { appUrls, networks } from './addresses.ts';
import { admitScreen, cookieName } from './guard.ts';

vi.mock('node:os', async (original) => ({ ...(await original()), networkInterfaces: vi.fn() }));

const alone = { host: '127.0.0.1', watchers: ['https://club.example'] };
const shared = { ...alone, host: '0.0.0.0', token: 'secret' };
const moved = { ...shared, aliases: ['https://192.0.2.6:1'] };
const commands = { readonly: false };

test.each([
  [alone, '/ws', { host: '127.0.0.1:1' }, commands],
  [alone, '/ws', { host: '[::1]:1', origin: 'http://[::1]:1' }, commands],
  [alone, '/ws', { host: 'localhost:1', origin: 'https://club.example' }, { readonly: true }],
  [alone, '/ws', { host: 'localhost:1', origin: 'http://localhost:2' }, { status: 403 }],
  [alone, '/ws', { host: 'localhost:1', origin: 'null' }, { status: 403 }],
  [alone, '/ws', { host: 'localhost:1', origin: 'https://club.example.evil.example' }, { status: 403 }],
  [alone, '/ws', { host: 'evil.example:1', origin: 'http://evil.example:1' }, { status: 403 }],
  [alone, '/ws', { host: 'localhost.evil.example' }, { status: 403 }],
  [alone, '/ws', {}, { status: 403 }],
  [shared, '/ws?token=secret', { host: '192.0.2.7:1' }, commands],
  [shared, '/ws?token=secret', { host: `${hostname().split('.')[0]}.local:1` }, commands],
  [shared, '/ws', { host: '192.0.2.7:1', cookie: `a=b; ${cookieName('secret')}=secret` }, commands],
  [shared, '/ws', { host: '127.0.0.1:1' }, { status: 401 }],
  [shared, '/ws?token=', { host: '192.0.2.7:1' }, { status: 401 }],
  [shared, '/ws?token=secre', { host: '192.0.2.7:1', cookie: `${cookieName('secret')}=x` }, { status: 401 }],
  [shared, '/ws', { host: '192.0.2.7:1', origin: 'https://club.example' }, { status: 401 }],
  [moved, '/ws?token=secret', { host: '192.0.2.7:1', origin: 'https://192.0.2.6:1' }, commands],
  [moved, '/ws', { host: '192.0.2.7:1', origin: 'https://192.0.2.6:1' }, { status: 401 }],
  [shared, '/ws?token=secret', { host: 'evil.example:1' }, { status: 403 }],
  [shared, '/ws?token=secret', { host: '192.0.2.7:1', origin: 'http://192.0.2.8:1' }, { status: 403 }],
])('case %#', (policy, url, headers, verdict) => {
  expect(admitScreen({ url, headers }, policy)).toMatchObject(verdict);
});

test('offers the home network before a container bridge, and brackets IPv6', () => {
  const card = (address, internal = false) => [{ address, family: 'IPv4' as const, internal }];
  const cards = { lo: card('127.0.0.1', true), docker: card('172.17.0.1'), wifi: card('192.168.1.9') };
  networkInterfaces.mockReturnValue(cards);
  expect(appUrls(shared, 80)).toEqual(
    ['192.168.1.9', '172.17.0.1', '127.0.0.1'].map((host) => `http://${host}:80/?token=secret`),
  );
  const many = {
    'vEthernet (WSL)': card('192.168.80.1'),
    Ethernet: card('10.0.0.4'),
    WiFi: card('10.0.0.5'),
  };
  networkInterfaces.mockReturnValue(many);
  expect(networks(['192.168.80.1', '10.0.0.5']).map(({ name }) => name)).toEqual([
    'WiFi',
    'Ethernet',
    'vEthernet (WSL)',
  ]);
  expect(appUrls({ ...alone, host: '::1' }, 80)).toEqual(['http://[::1]:80/']);
});
