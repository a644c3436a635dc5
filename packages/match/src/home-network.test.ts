import { expect, test } from 'vitest';
import { isPrivate } from './home-network.ts';

test('the private ranges end where RFC 1918 has them', () => {
  const inside = [
    '10.0.0.0',
    '10.255.255.255',
    '172.16.0.0',
    '172.31.255.255',
    '192.168.0.0',
    '192.168.255.255',
  ];
  const outside = [
    '9.255.255.255',
    '11.0.0.0',
    '172.15.255.255',
    '172.32.0.0',
    '192.167.255.255',
    '192.169.0.0',
  ];
  const others = ['127.0.0.1', '10.0.0.8.example', '10.1', 'fd00::1', '', undefined];
  expect([...inside, ...outside, ...others].filter((address) => isPrivate(address))).toEqual(inside);
});
