import type { Picture } from '@fox-geese/vision';
import { cameraSettings } from './camera-settings.ts';
import { pixelsOf } from './vision-worker.ts';

export type CameraFailure = 'refused' | 'missing' | 'busy' | 'taken' | 'broken';

const LONGEST_SIDE = 640;
/** A stream may stall with no event, and its last picture would pass for a still board. */
export const FROZEN_MS = 3000;
/** Asking for more would only leave the page to shrink each frame. */
const picture = { width: LONGEST_SIDE, height: 480, frameRate: 20 };

const failures: Record<string, CameraFailure> = {
  NotAllowedError: 'refused',
  SecurityError: 'refused',
  NotFoundError: 'missing',
  OverconstrainedError: 'missing',
};

async function requestStream(): Promise<MediaStream> {
  const request = (which: MediaTrackConstraints): Promise<MediaStream> =>
    navigator.mediaDevices.getUserMedia({ video: { ...picture, ...which } });
  const atTheBack = (): Promise<MediaStream> => request({ facingMode: 'environment' });
  const { deviceId } = cameraSettings.read();
  if (!deviceId) return atTheBack();
  return request({ deviceId: { exact: deviceId } }).catch((error: DOMException) => {
    if (failures[error.name] === 'refused') throw error;
    // The chosen camera has gone or is busy, and asking for it again would leave no way to another.
    cameraSettings.change({ deviceId: '' });
    return atTheBack();
  });
}

export interface OpenCamera {
  track: MediaStreamTrack;
  /** The latest frame taken. */
  canvas: HTMLCanvasElement;
  /** The id of the camera to change to, if this device has another. */
  next?: string;
  /** Undefined while there is no live picture, as when the phone is locked. */
  takeFrame(): Picture | undefined;
}

/** It stays open until `signal` aborts. */
export async function openCamera(signal: AbortSignal): Promise<OpenCamera | CameraFailure> {
  if (!navigator.mediaDevices) return 'missing';
  const stream = await requestStream().catch((error: DOMException) => failures[error.name] ?? 'busy');
  if (typeof stream === 'string') return stream;
  const [track] = stream.getVideoTracks();
  const canvas = document.createElement('canvas');
  const video = Object.assign(document.createElement('video'), { muted: true, playsInline: true });
  // On iOS a video that is not in the page freezes.
  Object.assign(video, { className: 'visually-hidden', ariaHidden: 'true', srcObject: stream });
  video.style.inset = '0';
  document.body.append(video);
  const close = (): void => {
    track.stop();
    video.remove();
  };
  if (signal.aborted) close();
  else signal.addEventListener('abort', close);

  const devices = await navigator.mediaDevices.enumerateDevices().catch(() => []);
  const ids = devices.filter(({ kind }) => kind === 'videoinput').map(({ deviceId }) => deviceId);
  const next = ids[(ids.indexOf(track.getSettings().deviceId ?? '') + 1) % ids.length];
  let shown = { time: 0, since: performance.now() };
  function takeFrame(): Picture | undefined {
    if (document.hidden || track.muted) return undefined;
    if (video.paused) video.play().catch(() => {});
    if (video.currentTime !== shown.time) shown = { time: video.currentTime, since: performance.now() };
    const isFrozen = performance.now() - shown.since > FROZEN_MS;
    if (video.paused || isFrozen || video.readyState < video.HAVE_CURRENT_DATA) return undefined;
    return pixelsOf(video, { width: video.videoWidth, height: video.videoHeight }, canvas, LONGEST_SIDE);
  }
  return { track, canvas, next: ids.length > 1 ? next : undefined, takeFrame };
}
