// Boards of points and lines, as clearings in the grass. What stands on them follows from the rules.
import { fileOf, gridPlace, rankOf, type Square, type Variant } from '@fox-geese/rules';
import { type Backdrop, block } from './backdrops.ts';
import { type Drawing, dots, GOLD, line, polygon } from './drawing.ts';
import { type Geometry, type Point, sizeOf } from './geometry.ts';
import { daisies, firs, places, tents, trees, tufts, upTo } from './scenery.ts';

const WALL = '#5d5a5c';

const strokesOf = ({ board }: Variant, { point }: Geometry): Point[][] =>
  (board.figure?.strokes ?? board.lines.map((squares) => squares.map(gridPlace))).map((stroke) =>
    stroke.map((place) => point(...place)),
  );

const linesOf = (variant: Variant, geometry: Geometry): string =>
  strokesOf(variant, geometry)
    .map((stroke) => `M${stroke.join(' ')}`)
    .join('');

const zonesOf = ({ goals }: Variant, ...kinds: string[]): Square[] =>
  goals.flatMap(({ kind, squares }) => (kinds.includes(kind) ? squares : []));

/** The board shows exactly the lines that the rules have. The points that win the game are gold. */
function network(variant: Variant, geometry: Geometry, goals: Square[]): Drawing {
  const named = variant.board.figure && geometry.labels.length > 0;
  return [
    line(linesOf(variant, geometry), 'line', 4),
    [dots(variant.board.squares.map(geometry.centre), named ? 23 : 10), 'ground', 'line', named ? 2 : 4],
    [dots(goals.map(geometry.centre), named ? 23 : 14), GOLD, 'line', 4],
  ];
}

const inArm = (line: number): boolean => line >= 2 && line <= 4;

function isCross({ board: { squares, files, ranks, figure } }: Variant): boolean {
  const inArms = squares.every((square) => inArm(fileOf(square)) || inArm(rankOf(square)));
  return inArms && !figure && squares.length === 33 && files === 7 && ranks === 7;
}

const isTopArm = (zone: Square[]): boolean =>
  zone.length === 9 && zone.every((square) => inArm(fileOf(square)) && rankOf(square) >= 4);

const glade = (geometry: Geometry): Drawing => [
  ...trees(places(geometry, [0.15, 5.85], [5.85, 0.15])),
  ...firs(places(geometry, [0.95, 5.2], [5.15, 5.9], [5.9, 5.25])),
  ...tufts(places(geometry, [0, 4.9], [1, 6.1], [5, 5], [0, 1], [1, -0.1], [5, 0.9], [0.5, 0.3])),
  ...daisies(places(geometry, [0, 0], [1, 0.9], [0.75, 1.15], [5, 0], [6.1, 1.1], [6.1, 6.1])),
];

/** Walls round the top arm of the cross, and for soldiers a camp below. */
function siege(geometry: Geometry, { pieces }: Variant): Drawing {
  const towers = places(geometry, [1.5, 6.24], [4.5, 6.24], [1.5, 4.62], [4.5, 4.62]);
  const camp = pieces.G?.name === 'soldier' ? tents : trees;
  const merlons = [
    ...upTo(5).flatMap((step) => places(geometry, [1.44, 4.97 + step * 0.23], [4.56, 4.97 + step * 0.23])),
    ...upTo(11).flatMap((step) => places(geometry, [1.85 + step * 0.23, 6.41])),
  ];
  return [
    [block(geometry, 2, 4, 4, 5.85), 'stone', WALL, 10],
    [merlons.map((at) => `M${at}m-7-7h14v14h-14z`).join(''), WALL],
    [dots(towers, 23), 'stone', WALL, 9],
    [dots(towers, 10), '#d0403a'],
    ...firs(places(geometry, [0.1, 5.85], [0.65, 5.2], [5.9, 5.85], [5.35, 5.2])),
    ...camp(places(geometry, [0.1, 0.85], [0.85, 0.1], [5.9, 0.85], [5.15, 0.1])),
    ...tufts(places(geometry, [0, 0], [1, 1], [5, 1], [6, 0], [-0.1, 4.9], [6.1, 4.9])),
  ];
}

/** Whether a place is further than `gap` from the leg between two points. */
function isClear(place: Point, from: Point, to: Point, gap: number): boolean {
  const [x, y] = [place[0] - from[0], place[1] - from[1]];
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const share = Math.min(1, Math.max(0, (x * across + y * down) / (across ** 2 + down ** 2)));
  return Math.hypot(x - share * across, y - share * down) > gap;
}

/** Between a figure's points that are nearly neighbours, where there would otherwise be slivers of grass. */
function shortcutsOf({ board }: Variant, { centre, side }: Geometry): string {
  const points = board.figure ? board.squares.map(centre) : [];
  const isNear = ([x, y]: Point, [toX, toY]: Point): boolean => Math.hypot(toX - x, toY - y) < side * 2.3;
  const pairs = points.flatMap((from, index) => points.slice(index + 1).map((to) => [from, to]));
  return pairs.map(([from, to]) => (isNear(from, to) ? `M${from} ${to}` : '')).join('');
}

/** Ground along the lines of any board, and woods wherever they leave room. */
function woods(variant: Variant, geometry: Geometry): Drawing {
  const [files, ranks] = sizeOf(variant.board);
  const { verge, side, point } = geometry;
  const legs = strokesOf(variant, geometry).flatMap((stroke) =>
    stroke.slice(1).map((to, index) => [stroke[index], to]),
  );
  const free = upTo(ranks)
    .flatMap((rank) => upTo(files + verge * 2).map((file) => point(file - verge, rank)))
    .filter((place) => legs.every((leg) => isClear(place, leg[0], leg[1], side * 0.9)));
  const every = (nth: number): Point[] => free.filter((_, index) => index % 5 === nth);
  return [
    line(linesOf(variant, geometry) + shortcutsOf(variant, geometry), 'ground', side + 1),
    ...trees(every(0)),
    ...firs(every(3)),
    ...tufts([...every(1), ...every(2).map(([x, y]): Point => [x - 18, y + 24]), ...every(4)]),
    ...daisies([...every(2), ...every(4).map(([x, y]): Point => [x + 22, y - 24])]),
  ];
}

export const clearing: Backdrop = (variant, geometry, plain) => {
  const { files, ranks, squares, figure } = variant.board;
  const goals = zonesOf(variant, 'reach', 'fill', 'gather');
  if (plain || (squares.length === files * ranks && !geometry.verge && !figure))
    return network(variant, geometry, goals);
  const cross = isCross(variant);
  const walled = cross && isTopArm(zonesOf(variant, 'fill'));
  const arms: Drawing = [[block(geometry, 2, 0, 4, 6) + block(geometry, 0, 2, 6, 4), 'ground']];
  return [
    [polygon(geometry.area), 'grass'],
    ...(cross ? arms.concat((walled ? siege : glade)(geometry, variant)) : woods(variant, geometry)),
    ...network(variant, geometry, walled ? zonesOf(variant, 'reach') : goals),
  ];
};
