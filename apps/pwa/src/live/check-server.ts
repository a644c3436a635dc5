import type { LiveHealth } from '@fox-geese/match/live-messages';

const PATIENCE_MS = 8000;

export type ServerCheck = 'chosen' | 'invalid' | 'insecure' | 'silent' | 'refused';

/** Asks a live server whether this page may play there. */
export async function checkServer(server: string | undefined): Promise<ServerCheck> {
  if (!server) return 'invalid';
  const health: Partial<LiveHealth> | undefined = await fetch(`${server}health`, {
    signal: AbortSignal.timeout(PATIENCE_MS),
  })
    .then((response) => response.json())
    .catch(() => undefined);
  if (health?.service === 'fox-geese-live') return health.admitted ? 'chosen' : 'refused';
  return location.protocol === 'https:' && server.startsWith('http:') ? 'insecure' : 'silent';
}
