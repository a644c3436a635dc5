// Whole games before a simulated camera. CAMERA_PHOTOS names the folder of labelled photographs.
import { parseVariant } from '@fox-geese/rules';
import { percentile, report } from '@fox-geese/testkit/bench';
import { type BoardGrid, placeBoard, symmetriesOf } from '@fox-geese/vision/grid';
import { labelledCorners, labelledPhotos } from '@fox-geese/vision/labelled-photos';
import { loadPicture, type ManifestRow, parseContents } from '@fox-geese/vision/manifest';
import {
  composedScenery,
  Dice,
  randomStaging,
  renderedScenery,
  type Scenery,
} from '@fox-geese/vision/scenes';
import { gridOf } from '../src/table/camera/board-grid.ts';
import { type GameTally, playWatchedGame } from './camera-game.ts';

const renderedGames = [
  ...Array(7).fill('classic'),
  ...Array(4).fill('cross'),
  'polish',
  'koti-keliya',
  'asalto',
  'catch-the-hare',
];
// A picture with a hand in the way has no label.
const discPhotos = labelledPhotos().filter(
  ({ column }) => column('pieces') === 'discs' && column('contents'),
);

function sceneryOf(row: ManifestRow, grid: BoardGrid): Scenery {
  const seen = parseContents(row.column('contents'), grid.columns);
  const corners = labelledCorners(row);
  // The game needs its pieces on the colour of the bottom left square, which a quarter turn may have to bring about.
  const first = seen.findIndex((content) => content !== 'empty');
  const isTurned = (Math.floor(first / grid.columns) + first) % 2 === 0;
  const toPicture = placeBoard(grid, isTurned ? [...corners.slice(1), corners[0]] : corners);
  if (!toPicture) throw new Error(`${row.file} has no usable corners.`);
  const contents = symmetriesOf(grid, seen, false)[isTurned ? 3 : 0];
  return composedScenery({ picture: loadPicture(row.path), grid, toPicture, contents });
}

function play(seed: number): { kind: string; tally: GameTally } {
  const dice = new Dice(seed);
  const photo = seed % 3 === 0 && discPhotos.length > 0 ? dice.pick(discPhotos) : undefined;
  const variant = photo
    ? photo.column('board_size') === '8x8'
      ? 'classic'
      : 'polish'
    : dice.pick(renderedGames);
  const grid = gridOf(parseVariant(variant));
  const staging = randomStaging(grid, dice);
  const tally = playWatchedGame(
    variant,
    photo ? sceneryOf(photo, grid) : renderedScenery(grid, staging, dice),
    dice,
  );
  const { delaysMs: _, ...counts } = tally;
  const scene =
    photo?.file ?? `${staging.pieces.light.shape}s at ${Math.round(staging.pose.elevation)} degrees`;
  if (tally.wrongRecord || tally.taps + tally.falseMoves > 0 || tally.questions > 2)
    console.log(`  seed ${seed}: ${variant}, ${scene}: ${JSON.stringify(counts)}`);
  return { kind: photo ? 'composed from photographs' : 'rendered', tally };
}

function reportGames(kind: string, tallies: GameTally[]): void {
  const total = (key: Exclude<keyof GameTally, 'delaysMs'>): number =>
    tallies.reduce((sum, tally) => sum + Number(tally[key]), 0);
  const asked = (100 * (total('questions') + total('taps'))) / total('moves');
  const delays = tallies.flatMap(({ delaysMs }) => delaysMs);
  const [usual, slow] = [0.5, 0.95].map((share) => percentile(delays, share));
  console.log(`${tallies.length} games ${kind}, ${total('moves')} moves`);
  report('  wrong records', String(total('wrongRecord')), { text: 'none', met: total('wrongRecord') === 0 });
  report('  false moves shown, even for a moment', String(total('falseMoves')));
  report(
    `  questions (${total('questions')}) and moves tapped in (${total('taps')}), in 100 moves`,
    asked.toFixed(2),
    { text: 'at most 3', met: asked <= 3 },
  );
  report('  set-ups that needed help', String(total('helped')));
  report('  hand gone to move recorded, median and 95%', `${usual}, ${slow} ms`, {
    text: '700 ms',
    met: slow <= 700,
  });
}

export function benchCameraGames(first = 0, end = first + 300): void {
  const games = Array.from({ length: end - first }, (_, index) => play(first + index));
  for (const kind of new Set(games.map(({ kind }) => kind)))
    reportGames(
      kind,
      games.filter((game) => game.kind === kind).map(({ tally }) => tally),
    );
}
