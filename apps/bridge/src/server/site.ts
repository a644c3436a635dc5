import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import send from 'send';
import { appFolder, libraryFolder } from '../installed-files.ts';
import { addressOf } from './addresses.ts';
import type { Policy } from './guard.ts';

export type Route = (request: IncomingMessage, response: ServerResponse, policy: Policy) => void;

/** These ask whatever served them for its table or its live games. */
const markedPages = ['/', '/index.html', '/examples.html'];
/** It exists to be framed, and has no way to the table. */
const embeddablePage = '/embed.html';
const missing = 'There is no such file.';

export function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(`${reason}\n`);
}

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(body));
}

/** Serves the built app. It says nothing of the table, so a guest who follows an invitation needs no token. */
export async function serveApp(
  request: IncomingMessage,
  response: ServerResponse,
  mark: string,
): Promise<void> {
  const { path } = addressOf(request);
  if (path !== embeddablePage) response.setHeader('content-security-policy', "frame-ancestors 'self'");
  if (request.method !== 'GET' && request.method !== 'HEAD')
    return refuse(response, 405, 'Only GET is served.');
  if (!markedPages.includes(path)) {
    const root = path.startsWith('/tables/') ? libraryFolder : appFolder;
    return void send(request, path, { root, index: false, acceptRanges: false })
      // A download that waits behind another is never told that the line has closed.
      .on('stream', (file) => request.once('close', () => file.destroy()))
      .on('error', () => (response.hasHeader('etag') ? response.destroy() : refuse(response, 404, missing)))
      .pipe(response);
  }
  const page = await readFile(join(appFolder, path.slice(1) || 'index.html'), 'utf8').catch(() => '');
  if (!page) return refuse(response, 503, 'The app is not built. Run "npm run build", and reload.');
  response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-cache' });
  response.end(page.replace('</head>', `<meta name="${mark}" content="1"></head>`));
}
