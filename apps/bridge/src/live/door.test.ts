import { expect, test } from 'vitest';
import { callerOf } from './door.ts';

const call = (remoteAddress, forwarded) => ({
  socket: { remoteAddress },
  headers: { 'x-forwarded-for': forwarded },
});
const proxied = 'https://games.example';

test('a forwarded address counts only from a declared proxy nearby', () => {
  expect(callerOf(call('::ffff:10.0.0.2', '1.1.1.1, 198.51.100.7'), proxied)).toBe('198.51.100.7');
  expect(callerOf(call('127.0.0.1', '198.51.100.7'))).toBe('127.0.0.1');
  expect(callerOf(call('203.0.113.9', '198.51.100.7'), proxied)).toBe('203.0.113.9');
  expect(callerOf(call('127.0.0.1', 'nonsense'), proxied)).toBe('127.0.0.1');
});

test('an IPv6 network of 64 bits is one caller', () => {
  const addresses = ['2001:db8::1', '2001:DB8:0:0:5::2', '2001:db8:0:1::1'];
  const [one, same, other] = addresses.map((address) => callerOf(call('fd00::2', address), proxied));
  expect([same === one, other === one]).toEqual([true, false]);
});
