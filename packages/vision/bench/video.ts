// A real game of chess, with hands and shadows. Decoding it needs ffmpeg.
import { execFileSync } from 'node:child_process';
import { percentile, report } from '@fox-geese/testkit/bench';
import { checkerboardGrid } from '../src/grid.ts';
import { range, sum } from '../src/numbers.ts';
import { type CellContent, likeliest } from '../src/piece-set.ts';
import { BoardWatcher } from '../src/watcher.ts';
import { formatContents, parseContents } from '../tools/manifest.ts';
import { labelledPhotos } from './labelled-photos.ts';

const [width, height] = [640, 480];
/** The video runs faster than life, so a board is taken as settled after 0.15 s of it. */
const SETTLED_FRAMES = 3;
const SLOWDOWN = 4;

export function benchVideo(folder: string): void {
  const input = ['-v', 'error', '-i', `${folder}/webcam-chess/mate.webm`, '-vsync', '0'];
  const video = execFileSync('ffmpeg', [...input, '-f', 'rawvideo', '-pix_fmt', 'rgba', '-'], {
    maxBuffer: 2 ** 30,
  });
  const size = width * height * 4;
  const positions = labelledPhotos()
    .filter(({ column }) => column('sequence') === 'mate' && ['first', 'one-move'].includes(column('step')))
    .map(({ column }) => column('contents'));

  const watcher = new BoardWatcher(checkerboardGrid(8));
  watcher.expect(parseContents(positions[0], 8));
  const settled = [positions[0]];
  // Moves follow one another with no pause here, so some positions are in full view for only a frame or two.
  let movesRead = 0;
  const costsMs: number[] = [];
  let run = { position: '', frames: 0 };
  for (const frame of range(video.length / size)) {
    const before = process.cpuUsage();
    const { reading } = watcher.see({
      width,
      height,
      data: video.subarray(frame * size, (frame + 1) * size),
    });
    const { user, system } = process.cpuUsage(before);
    if (reading) costsMs.push((user + system) / 1000);
    const contents = reading?.cells.map((odds): CellContent => (odds ? likeliest(odds) : 'empty'));
    const read = contents ? formatContents(contents, 8) : '';
    if (read === positions[movesRead + 1]) movesRead++;
    const position = reading?.hidden.includes(true) ? '' : read;
    run = { position, frames: position === run.position ? run.frames + 1 : 1 };
    if (position && run.frames === SETTLED_FRAMES && position !== settled.at(-1)) {
      settled.push(position);
      // As the referee does with a position that follows from the rules.
      if (positions.includes(position)) watcher.confirm(parseContents(position, 8));
    }
  }

  const plies = settled.map((position) => positions.indexOf(position));
  const strays = plies.filter((ply, at) => ply < 0 || ply < plies[at - 1]).length;
  report('Real video: moves after which all 64 squares were read right', String(movesRead), {
    text: 'all 7',
    met: movesRead === 7,
  });
  report('Real video: moves after which the board was still and clear', plies.slice(1).join(' '));
  report('Real video: still readings that were no position of the game', String(strays), {
    text: 'none',
    met: strays === 0,
  });
  const mean = sum(costsMs) / costsMs.length;
  // The app's `bench camera` measures what the page adds to each frame.
  const rate = 1000 / (SLOWDOWN * mean);
  report("Real video: frames a second at 4 times the worker's CPU time", rate.toFixed(0), {
    text: '15',
    met: rate >= 15,
  });
  report('Real video: mean CPU time of a frame', `${mean.toFixed(1)} ms`);
  report(
    'Real video: CPU time of a frame, median and 95%',
    `${[0.5, 0.95].map((share) => percentile(costsMs, share).toFixed(1)).join(', ')} ms`,
  );
}
