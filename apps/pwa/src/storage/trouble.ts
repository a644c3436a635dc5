import { once } from 'es-toolkit/function';
import { t } from './messages.ts';
import { notify } from './notices.ts';

type Trouble = 'full' | 'blocked' | 'silent' | 'damaged' | 'outdated';

let current: { trouble: Trouble; dismiss(): void } | undefined;
let dismissRefusal: (() => void) | undefined;

/** What is wrong with storage now, in a player's words. */
export const storageTrouble = (): string | undefined => current && t(current.trouble);

function troubleOf(error: unknown): Trouble {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return 'full';
  if (name === 'VersionError') return 'outdated';
  if (['UnknownError', 'AbortError'].includes(name)) return 'silent';
  return ['NotFoundError', 'NotReadableError', 'DataError'].includes(name) ? 'damaged' : 'blocked';
}

/** Tells the player, once for each spell of trouble. */
export function reportTrouble(error: unknown): void {
  const trouble = troubleOf(error);
  if (current?.trouble === trouble) return;
  current?.dismiss();
  dismissRefusal?.();
  current = { trouble, dismiss: notify(t(trouble), { sticky: true }) };
}

/** Settings and the like have a store of their own, which can fail alone. It is said once. */
export function reportRefusedSetting(): void {
  if (!current) dismissRefusal ??= notify(t('settingsRefused'), { sticky: true });
}

export function reportWorking(): void {
  if (!current) return;
  current.dismiss();
  current = undefined;
  notify(t('working'));
}

/** Whether the browser has promised not to clear the games when space runs low. `persist` asks it to. */
export async function keepsGames(question: 'persist' | 'persisted'): Promise<boolean> {
  return (await globalThis.navigator?.storage?.[question]?.().catch(() => false)) ?? false;
}

/** For every write of a game. Firefox puts the question to the player, so a visit asks once. */
export const askOnceToPersist = once(() => keepsGames('persist'));
