import { expect, test } from 'vitest';
import { parseContents, SeriesReader } from '../tools/manifest.ts';
import { checkerboardGrid, placeBoard } from './grid.ts';
import { readPhoto, thresholdOf } from './photograph.ts';
import { likeliest } from './piece-set.ts';
import { Dice, ordinaryStaging, renderedScenery, Tabletop } from './scenes/index.ts';
import { crossGrid } from './scenes/styles.ts';

test('with nothing learnt, vivid green discs are the light ones beside magenta, on a yellow board too', () => {
  const grid = checkerboardGrid(8);
  const staging = ordinaryStaging(grid);
  Object.assign(staging.board, { light: [0.6, 0.55, 0.01], dark: [0.01, 0.01, 0.1] });
  staging.pieces.light.colour = [0.003, 0.2, 0.003];
  staging.pieces.dark.colour = [0.3, 0.03, 0.25];
  const contents = parseContents('1b1b1b2/8/8/8/8/8/8/w1w1w1w1', 8);
  const picture = new Tabletop(renderedScenery(grid, staging, new Dice(1)), contents, new Dice(2)).frame();
  expect(new SeriesReader().read({ column: () => '' }, picture).contents).toEqual(contents);
});

test.each([[undefined], [1]])(
  'one white marble among 32 black ones is a side by itself (at most %s)',
  (fewer) => {
    const staging = ordinaryStaging(crossGrid);
    staging.pieces.dark.colour = [0.02, 0.02, 0.02];
    staging.lighting.glare = { ...staging.lighting.glare, strength: 0.15 };
    const contents = Array.from({ length: 49 }, (_, cell) =>
      cell === 24 ? 'light' : crossGrid.points.includes(cell) ? 'dark' : 'empty',
    );
    const tabletop = new Tabletop(renderedScenery(crossGrid, staging, new Dice(1)), contents, new Dice(2));
    const photo = {
      picture: tabletop.frame(),
      grid: crossGrid,
      toPicture: placeBoard(crossGrid, tabletop.marks),
    };
    expect(readPhoto(photo, { fewer }).map((odds) => (odds ? likeliest(odds) : 'empty'))).toEqual(contents);
  },
);

test.each([
  ['hollows that all look a little like marbles', [-2, -1, -1, 0, 0, 0, 0, 1, 1, 2], [7, 8, 8, 9, 9, 10]],
  ['pegs that are all hard to see', [-9, -9, -8, -8, -7], [-1, 0, 1, 1, 2, 3, 4]],
  ['a full board', [], [1, 2, 2, 3, 3, 3, 4, 4, 8, 9]],
  ['an empty board', [-9, -8, -8, -5, -4, -4, -2], []],
])('draws the line between empty points and pieces for %s', (_, empties, pieces) => {
  const line = thresholdOf([...empties, ...pieces]);
  expect(line).toBeGreaterThan(Math.max(...empties));
  expect(line).toBeLessThan(Math.min(...pieces));
});

test.each(['8/8', '9/8/8/8/8/8/8/8', 'x7/8/8/8/8/8/8/8'])('refuses the contents %s', (contents) => {
  expect(() => parseContents(contents, 8)).toThrow('8 rows of 8 squares');
});
