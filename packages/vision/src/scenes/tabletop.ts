import type { Homography, Xy } from '../geometry.ts';
import { centreOf, marksOf } from '../grid.ts';
import { range } from '../numbers.ts';
import type { Picture } from '../picture.ts';
import type { CellContent } from '../piece-set.ts';
import { armAt, expose, type Limb, passingShadow } from './exposure.ts';
import type { Radiance } from './render.ts';
import { pushOf, type Scenery } from './scenery.ts';
import type { Dice, Rgb } from './styles.ts';

function turned({ width, height, data }: Picture): Picture {
  const pixels = new Uint32Array(data.buffer);
  const after = pixels.map((_, at) => pixels[(height - 1 - (at % height)) * width + Math.floor(at / height)]);
  return { width: height, height: width, data: new Uint8ClampedArray(after.buffer) };
}

/** People at a board, as a camera's frames. */
export class Tabletop {
  /** The light in the room, by colour. */
  gain: Rgb = [1, 1, 1];
  /** How many quarter turns clockwise the picture has, as when a phone is turned on its side. */
  quarterTurns = 0;
  private motion: Homography;
  private scene: Radiance;
  private shadows: Limb[] = [];

  constructor(
    private readonly scenery: Scenery,
    private contents: readonly CellContent[],
    private readonly dice: Dice,
  ) {
    this.motion = pushOf(scenery.grid, { x: 0, y: 0 }, 0);
    this.scene = scenery.show(contents, this.motion);
  }

  /** Where the board's landmarks truly are. */
  get marks(): Xy[] {
    const { width, height, toPicture } = this.scene;
    return range(this.quarterTurns).reduce(
      (marks, turn) => marks.map(({ x, y }) => ({ x: (turn % 2 ? width : height) - y, y: x })),
      marksOf(this.scenery.grid, toPicture),
    );
  }

  frame(arm: readonly Limb[] = []): Picture {
    const exposure = { gain: this.gain, noise: 2, limbs: [...this.shadows, ...arm] };
    return range(this.quarterTurns).reduce(turned, expose(this.scene, exposure, this.dice));
  }

  /** A frame with a hand on one cell. */
  reachFor(cell: number, direction = this.dice.around(Math.PI)): Picture {
    return this.frame(armAt(this.scene, centreOf(this.scenery.grid, cell), direction, this.dice));
  }

  /** A hand makes the board show these contents. Gives the frames in which it is seen, the last with all done. */
  move(contents: readonly CellContent[]): Picture[] {
    const changed = range(contents.length).filter((cell) => contents[cell] !== this.contents[cell]);
    const [first, last] = [
      changed.find((cell) => contents[cell] === 'empty'),
      changed.find((cell) => contents[cell] !== 'empty'),
    ];
    const direction = this.dice.around(Math.PI);
    const taking = this.reachFor(first ?? last ?? 0, direction);
    this.arrange(contents);
    return [taking, this.reachFor(last ?? first ?? 0, direction)];
  }

  arrange(contents: readonly CellContent[]): void {
    this.contents = contents;
    this.scene = this.scenery.show(contents, this.motion);
  }

  /** Pushes the board to this far from where it began, in cells and radians. */
  nudge(shift: Xy, angle: number): void {
    this.motion = pushOf(this.scenery.grid, shift, angle);
    this.arrange(this.contents);
  }

  /** Someone comes between the board and the light, or goes away. */
  shade(shaded: boolean): void {
    this.shadows = shaded ? [passingShadow(this.scene, this.dice)] : [];
  }
}
