import { catalogue } from '@fox-geese/text';
import { installsApart, isInstalled } from '../platform/installation.ts';
import { toast } from './dialog.ts';

const t = catalogue('keepAwake', {
  tap: 'Tap anywhere to keep the screen on.',
  cannot:
    "The screen cannot be kept on here. While you play, switch off Auto-Lock or the screen timeout in the device's settings.",
});

const READING_MS = 20_000;

/** Shows one notice at a time, and none once `signal` aborts. One that was dismissed is not shown again. */
function notices(signal: AbortSignal): (notice?: 'tap' | 'cannot') => void {
  let shown: string | undefined;
  let dismiss: (() => void) | undefined;
  signal.addEventListener('abort', () => dismiss?.());
  return (notice) => {
    if (notice === shown || signal.aborted) return;
    dismiss?.();
    shown = notice;
    dismiss = notice && toast(t(notice), { sticky: true });
    // Nobody touches a phone that is propped up, so it must not stand over the game for good.
    if (dismiss && notice === 'cannot') setTimeout(dismiss, READING_MS);
  };
}

/** Before iOS 18.4, an app on the home screen may be given a lock, and the screen goes dark all the same. */
function lockIsIgnored(): boolean {
  // An iPad calls itself a Mac, and then only Safari's version tells.
  const [, major, minor] = /(?:OS |Version\/)(\d+)[_.](\d+)/.exec(navigator.userAgent) ?? [];
  const isOld = Number(major) * 100 + Number(minor) < 1804;
  const isMac = navigator.userAgent.includes('Macintosh') && navigator.maxTouchPoints === 0;
  return isOld && isInstalled() && installsApart() && !isMac;
}

function holdWakeLock(signal: AbortSignal, tell: ReturnType<typeof notices>): void {
  let lock: WakeLockSentinel | undefined;
  let asking = false;
  const request = async (event?: Event): Promise<void> => {
    if (signal.aborted || document.hidden || asking || (lock && !lock.released)) return;
    // The end of a scroll is no tap.
    const tapped = event instanceof UIEvent && navigator.userActivation?.isActive !== false;
    asking = true;
    lock = await navigator.wakeLock.request().catch(() => undefined);
    asking = false;
    if (signal.aborted) lock?.release();
    else if (lock) tell(undefined);
    else tell(tapped ? 'cannot' : 'tap');
  };
  // The browser lets go of the lock whenever the page is hidden, and Safari gives one only after a tap.
  for (const type of ['visibilitychange', 'click', 'touchend', 'keydown'])
    document.addEventListener(type, request, { signal, capture: true });
  signal.addEventListener('abort', () => lock?.release());
  request();
}

/** Chromium takes a tiny live video as the same request. */
function playVideo(signal: AbortSignal): void {
  const canvas = Object.assign(document.createElement('canvas'), { width: 2, height: 2 });
  const video = Object.assign(document.createElement('video'), { muted: true, playsInline: true });
  // It counts only while it is on the screen.
  video.style.cssText = 'position: fixed; inset: auto 0 0 auto; opacity: 0.01; pointer-events: none';
  const context = canvas.getContext('2d');
  video.setAttribute('aria-hidden', 'true');
  video.srcObject = canvas.captureStream();
  document.body.append(video);
  const nudge = (): void => {
    context?.fillRect(0, 0, 2, 2);
    video.play().catch(() => {});
  };
  const timer = setInterval(nudge, 5000);
  nudge();
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    video.remove();
  });
}

/** Keeps the display on until `signal` aborts, or says that it cannot. A plain-HTTP page has no wake lock. */
export function keepAwake(signal: AbortSignal): void {
  const tell = notices(signal);
  if (navigator.wakeLock && !lockIsIgnored()) holdWakeLock(signal, tell);
  else if (navigator.userAgent.includes('Chrome/')) playVideo(signal);
  else tell('cannot');
}
