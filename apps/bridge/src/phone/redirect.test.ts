import { once } from 'node:events';
import { createServer, get } from 'node:https';
import { expect, test } from 'vitest';
import { issueCertificate, makeAuthority } from './issue.ts';
import { redirectPlainHttp } from './redirect.ts';

test('http:// typed to an encrypted port leads to the same address over https://', async () => {
  const authority = await makeAuthority('Test');
  const pem = await issueCertificate(authority, ['den.local']);
  const server = createServer({ cert: pem, key: pem }, (_, response) => response.end('the app'));
  redirectPlainHttp(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `127.0.0.1:${server.address().port}/?token=abc`;
  const { status, headers } = await fetch(`http://${address}`, { redirect: 'manual' });
  expect([status, headers.get('location')]).toEqual([307, `https://${address}`]);
  const [response] = await once(
    get(`https://${address}`, { ca: authority, servername: 'den.local', agent: false }),
    'response',
  );
  expect(String(await response.toArray())).toBe('the app');
  server.close();
});
