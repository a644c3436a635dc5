import { attempt } from '../storage/attempt.ts';

export function parseAddress(hash: string): { name: string; params: string[]; query: URLSearchParams } {
  const [path, ...query] = hash.replace(/^#\/?/, '').split('?');
  const [name, ...params] = path.split('/');
  return {
    name,
    params: params.filter(Boolean).map((part) => attempt(() => decodeURIComponent(part)) ?? part),
    query: new URLSearchParams(query.join('?')),
  };
}

/**
 * Opens a screen afresh, as following a link to `hash` would. With `replace`, Back skips the present screen.
 * `state` stays with the history entry, as `history.state`.
 */
export function navigate(hash: string, { replace = false, state = null as unknown } = {}): void {
  if (replace || hash === (location.hash || '#/')) history.replaceState(state, '', hash);
  else history.pushState(state, '', hash);
  dispatchEvent(new HashChangeEvent('hashchange'));
}

/** For a dialog's code, which must not open over the next screen. Never settles if the player leaves before it is here. */
export async function unlessLeft<T>(loading: Promise<T>): Promise<T> {
  let left = false;
  addEventListener('hashchange', () => (left = true), { once: true });
  await Promise.allSettled([loading]);
  return left ? new Promise(() => {}) : loading;
}
