import { appChanges } from './changes.ts';

const UPDATE_CHECK_MS = 60 * 60 * 1000;

export const isInstalled = (): boolean => matchMedia('(display-mode: standalone)').matches;

/** Safari, and every browser on iOS, gives an installed app storage of its own. */
export const installsApart = (): boolean =>
  'standalone' in navigator || /iPhone|iPad/.test(navigator.userAgent);

/** The app's copy on this device: whether it works offline, can be installed, or has an update. */
class Installation {
  offline: 'insecure' | 'unavailable' | 'preparing' | 'failed' | 'ready' =
    'serviceWorker' in navigator ? 'preparing' : window.isSecureContext ? 'unavailable' : 'insecure';
  updateReady = false;
  /** Takes up Chromium's offer to put the app on the home screen, while there is one. */
  install?: () => unknown;
  #registration?: ServiceWorkerRegistration;

  /** `offerUpdate` is called when a new version is ready. */
  start(offerUpdate: () => void): void {
    addEventListener('beforeinstallprompt', (offer: Event & { prompt?(): Promise<unknown> }) => {
      const install = (): unknown => offer.prompt?.().then(() => this.#change({ install: undefined }));
      this.#change({ install });
    });
    // The offline copy waits for the page, so as not to slow the first visit.
    if (document.readyState === 'complete') this.#register(offerUpdate);
    else addEventListener('load', () => this.#register(offerUpdate));
  }

  /** Reloads the page as the new version. */
  switchVersion(): void {
    const waiting = this.#registration?.waiting;
    // With none waiting, another tab has switched already.
    if (!waiting) location.reload();
    waiting?.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
    waiting?.postMessage({ type: 'SKIP_WAITING' });
  }

  async #register(offerUpdate: () => void): Promise<void> {
    const failed = (): void => this.#change({ offline: 'failed' });
    const registration = await navigator.serviceWorker?.register('sw.js').catch(failed);
    if (!registration) return;
    this.#registration = registration;
    if (registration.active) this.#change({ offline: 'ready' });
    const updated = (): void => {
      this.#change({ updateReady: true });
      offerUpdate();
    };
    if (registration.active && registration.waiting) updated();
    const followInstalling = (): void => {
      const { installing } = registration;
      installing?.addEventListener('statechange', () => {
        const { active } = registration;
        if (installing.state === 'activated') this.#change({ offline: 'ready' });
        if (installing.state === 'redundant' && !active) failed();
        if (installing.state === 'installed' && active && active !== installing) updated();
      });
    };
    followInstalling();
    registration.addEventListener('updatefound', followInstalling);

    // An installed app may stay open for weeks, and browsers look for an update only when a page loads.
    let checked = Date.now();
    document.addEventListener('visibilitychange', () => {
      if (document.hidden || Date.now() - checked < UPDATE_CHECK_MS) return;
      checked = Date.now();
      registration.update().catch(() => {});
    });
  }

  #change(changes: Partial<Installation>): void {
    Object.assign(this, changes);
    appChanges.announce();
  }
}

export const installation = new Installation();
