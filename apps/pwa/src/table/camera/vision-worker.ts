import type { BoardWatcher, Picture } from '@fox-geese/vision';
import { type Remote, wrap } from 'comlink';
import type { VisionApi } from './worker.ts';

export type RemoteVision = Omit<Remote<VisionApi>, 'watcher'> & { watcher: Remote<BoardWatcher> };

/** A worker that does all the looking, until `signal` aborts. Calls never return if it could not be loaded. */
export function startVision(signal: AbortSignal, failed: () => void): RemoteVision {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', failed, { signal });
  signal.addEventListener('abort', () => worker.terminate());
  return wrap(worker) as unknown as RemoteVision;
}

/** Draws a picture on a canvas, no larger than is worth looking at, and gives its pixels. */
export function pixelsOf(
  source: CanvasImageSource,
  { width, height }: { width: number; height: number },
  canvas: HTMLCanvasElement,
  longestSide: number,
): Picture {
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.drawImage(source, 0, 0, size.width, size.height);
  return { ...size, data: context.getImageData(0, 0, size.width, size.height).data };
}
