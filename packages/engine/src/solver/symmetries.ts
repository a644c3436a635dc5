import { gridPlace, memoised, overOf, type Place, type Square, toOf, type Variant } from '@fox-geese/rules';

/** By square, its image. */
export type Symmetry = Square[];

/** All that the rules say of particular squares, as it would be on the image of the board. */
function rulesOn({ board, patterns, goals, rules, depths, zones }: Variant, image: Symmetry): string {
  const facts: string[] = [];
  const note = (name: string, ...squares: Square[]): number =>
    facts.push(`${name} ${squares.map((square) => image[square])}`);
  for (const from of board.squares)
    patterns.forEach(({ rays, neighbours, jumps, exits }, piece) => {
      for (const ray of rays?.[from] ?? []) note(`slide ${piece}`, from, ...ray);
      for (const to of neighbours[from])
        note(`step ${piece} ${rules.sidewaysLimit !== undefined && depths[from] === depths[to]}`, from, to);
      for (const jump of jumps?.[from] ?? []) note('jump', from, overOf(jump), toOf(jump));
      if (exits?.[from]) note(`exit ${piece}`, from);
    });
  for (const [index, { squares }] of goals.entries()) for (const at of squares) note(`goal ${index}`, at);
  const placedIn = [...(rules.placing?.zones ?? [])];
  if (rules.penalty?.kind === 'owe') placedIn.push(rules.penalty.zone);
  for (const zone of placedIn) for (const at of zones[zone]) note(`place ${zone}`, at);
  return facts.sort().join();
}

/** The turns and reflections of the board under which play is the same, the identity first. */
export const symmetriesOf = memoised((variant: Variant): Symmetry[] => {
  const { board, rules, pieces } = variant;
  const placeOf = (square: Square): Place => board.figure?.places[square] ?? gridPlace(square);
  const [middleX, middleY] = [0, 1].map((axis) => {
    const along = board.squares.map((square) => placeOf(square)[axis]);
    return (Math.min(...along) + Math.max(...along)) / 2;
  });
  const offsetOf = (square: Square): number[] =>
    [placeOf(square)[0] - middleX, placeOf(square)[1] - middleY].map((offset) => Math.round(offset * 64));
  const squareAt = new Map(board.squares.map((square) => [String(offsetOf(square)), square]));

  const candidates = Array.from({ length: 8 }, (_, way) => {
    const image: Symmetry = [];
    for (const square of board.squares) {
      const [x, y] = way & 4 ? offsetOf(square).reverse() : offsetOf(square);
      image[square] = squareAt.get(String([way & 1 ? -x : x, way & 2 ? -y : y])) as Square;
    }
    return image;
  });
  const [identity] = candidates;
  // Which of several foxes is huffed goes by rank and file, and geese may be placed only where they can stay.
  if ((rules.penalty?.kind === 'huff' && pieces.f?.count[1] !== 1) || pieces.G?.within) return [identity];
  const own = rulesOn(variant, identity);
  return candidates.filter((image) => rulesOn(variant, image) === own);
});
