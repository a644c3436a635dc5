import { geometryOf, loadArt, pictureUrl, piecePicture } from '@fox-geese/board/art-on-demand';
import { parseVariant, type Side } from '@fox-geese/rules';
import { html, type TemplateResult } from 'lit';

/** A side's main piece, to stand beside its name. */
export function sidePicture(variant: string, side: Side): TemplateResult {
  const draw = (): string => pictureUrl(piecePicture(variant, side));
  const source = draw();
  // It is drawn plainly until the game's art is here.
  async function redraw({ target }: Event): Promise<void> {
    const image = target as HTMLImageElement;
    await loadArt(parseVariant(variant));
    if (image.src === source && draw() !== source) image.src = draw();
  }
  return html`<img class="piece" data-side=${side} alt="" width="100" height="100" src=${source} @load=${redraw} />`;
}

/** The board's width over its height, for `--board-ratio`. */
export function boardRatio(variant: string): number {
  const { width, height } = geometryOf(parseVariant(variant), 'geese');
  return width / height;
}
