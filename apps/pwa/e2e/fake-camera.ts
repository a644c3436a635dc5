import { closeSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseVariant } from '@fox-geese/rules';
import type { Picture } from '@fox-geese/vision';
import { Dice, ordinaryStaging, renderedScenery, type Staging, Tabletop } from '@fox-geese/vision/scenes';
import { contentsOf, gridOf } from '../src/table/camera/board-grid.ts';

export const FRAME = { width: 400, height: 320 };
const file = join(tmpdir(), `fox-geese-camera-${process.pid}.y4m`);

export const fakeCameraArguments = [
  '--use-fake-device-for-media-stream',
  `--use-file-for-fake-video-capture=${file}`,
];

/** One frame of video: brightness, and then blue and red at half the size. */
function videoOf({ width, height, data }: Picture): Buffer {
  const area = width * height;
  const planes = Buffer.alloc(area * 1.5);
  for (let at = 0; at < area; at++) {
    const [red, green, blue] = [data[4 * at], data[4 * at + 1], data[4 * at + 2]];
    const half = (Math.floor(at / width) >> 1) * (width / 2) + ((at % width) >> 1);
    planes[at] = 16 + 0.257 * red + 0.504 * green + 0.098 * blue;
    planes[area + half] = 128 - 0.148 * red - 0.291 * green + 0.439 * blue;
    planes[area * 1.25 + half] = 128 + 0.439 * red - 0.368 * green - 0.071 * blue;
  }
  return Buffer.concat([
    Buffer.from(`YUV4MPEG2 W${width} H${height} F10:1 Ip A1:1 C420jpeg\nFRAME\n`),
    planes,
  ]);
}

/**
 * For `addInitScript`. Chromium's camera cannot change its shape, so this passes its frames through a canvas, which
 * is on its side while `sessionStorage.phone` says so.
 */
export function turnablePhone(): void {
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    const video = Object.assign(document.createElement('video'), {
      muted: true,
      srcObject: await open(wanted),
    });
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    await video.play();
    setInterval(() => {
      const { videoWidth: width, videoHeight: height } = video;
      const isTurned = sessionStorage.phone === 'turned';
      Object.assign(canvas, isTurned ? { width: height, height: width } : { width, height });
      if (isTurned) context.setTransform(0, 1, -1, 0, height, 0);
      context.drawImage(video, 0, 0);
    }, 100);
    return canvas.captureStream();
  };
}

/** A board before Chromium's fake camera, which loops a video of one frame and reads it from the disk each time. */
export class FakeCamera {
  tabletop!: Tabletop;
  private variant = parseVariant('classic');
  private readonly video = openSync(file, 'w');

  /** Discs on a checkerboard, or pegs on any other board. */
  setUp(variant: string, restage = (staging: Staging): unknown => staging): void {
    this.variant = parseVariant(variant);
    const grid = gridOf(this.variant);
    const staging = { ...ordinaryStaging(grid, 'peg'), ...FRAME };
    restage(staging);
    const scenery = renderedScenery(grid, staging, new Dice(1));
    this.tabletop = new Tabletop(scenery, contentsOf(this.variant, this.variant.start), new Dice(2));
    this.show();
  }

  show(picture = this.tabletop.frame()): void {
    const bytes = videoOf(picture);
    writeSync(this.video, bytes, 0, bytes.length, 0);
  }

  /** A hand comes, makes the board show this position, and goes. */
  async move(position: string): Promise<void> {
    for (const frame of this.tabletop.move(contentsOf(this.variant, position))) {
      this.show(frame);
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    this.show();
  }

  close(): void {
    closeSync(this.video);
    rmSync(file);
  }
}
