import { cameraSettings, changeCameraSettings } from './camera-settings.ts';
import { pixelsOf } from './vision-worker.ts';

export type CameraFailure = 'refused' | 'missing' | 'busy' | 'taken' | 'broken';

const LONGEST_SIDE = 640;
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
  const { deviceId } = cameraSettings();
  if (!deviceId) return atTheBack();
  return request({ deviceId: { exact: deviceId } }).catch((error: DOMException) => {
    if (failures[error.name] === 'refused') throw error;
    // The chosen camera has gone or is busy, and asking for it again would leave no way to another.
    changeCameraSettings({ deviceId: '' });
    return atTheBack();
  });
}

/** One open camera, until `signal` aborts. */
export class OpenCamera {
  /** The latest frame taken. */
  readonly canvas = document.createElement('canvas');
  readonly #video = Object.assign(document.createElement('video'), { muted: true, playsInline: true });

  static async open(signal: AbortSignal): Promise<OpenCamera | CameraFailure> {
    if (!navigator.mediaDevices) return 'missing';
    try {
      const [track] = (await requestStream()).getVideoTracks();
      const devices = await navigator.mediaDevices.enumerateDevices().catch(() => []);
      const cameras = devices.filter(({ kind }) => kind === 'videoinput').map(({ deviceId }) => deviceId);
      return new OpenCamera(track, cameras, signal);
    } catch (error) {
      return failures[(error as DOMException).name] ?? 'busy';
    }
  }

  private constructor(
    readonly track: MediaStreamTrack,
    /** The ids of all this device's cameras. */
    readonly cameras: readonly string[],
    signal: AbortSignal,
  ) {
    const video = this.#video;
    // On iOS a video that is not in the page freezes.
    video.className = 'visually-hidden';
    video.style.inset = '0';
    video.ariaHidden = 'true';
    video.srcObject = new MediaStream([track]);
    document.body.append(video);
    const close = (): void => {
      track.stop();
      video.remove();
    };
    if (signal.aborted) close();
    else signal.addEventListener('abort', close);
  }

  get nextCamera(): string {
    const { cameras, track } = this;
    return cameras[(cameras.indexOf(track.getSettings().deviceId ?? '') + 1) % cameras.length];
  }

  /** Undefined while there is no live picture, as when the phone is locked. */
  takeFrame(): ImageData | undefined {
    const video = this.#video;
    if (document.hidden || this.track.muted) return undefined;
    if (video.paused) video.play().catch(() => {});
    if (video.paused || video.readyState < video.HAVE_CURRENT_DATA) return undefined;
    return pixelsOf(video, { width: video.videoWidth, height: video.videoHeight }, this.canvas, LONGEST_SIDE);
  }
}
