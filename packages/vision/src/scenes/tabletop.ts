import { type Homography, range, type Xy } from '../geometry.ts';
import { centreOf, marksOf } from '../grid.ts';
import type { Picture } from '../picture.ts';
import type { CellContent } from '../piece-set.ts';
import { armAt, expose, type Limb, passingShadow } from './exposure.ts';
import type { Radiance } from './render.ts';
import { pushOf, type Scenery } from './scenery.ts';
import type { Dice, Rgb } from './styles.ts';

/** People at a board, as a camera's frames. */
export class Tabletop {
  /** The light in the room, by colour. */
  gain: Rgb = [1, 1, 1];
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
    return marksOf(this.scenery.grid, this.scene.toPicture);
  }

  frame(arm: readonly Limb[] = []): Picture {
    return expose(this.scene, { gain: this.gain, noise: 2, limbs: [...this.shadows, ...arm] }, this.dice);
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
