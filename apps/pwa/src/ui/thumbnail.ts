import { boardPicture, pictureUrl } from '@fox-geese/board/art';
import { html, type TemplateResult } from 'lit';
import { shownTheme } from './theme.ts';

/** A small picture of a position, to stand beside words that say what it is. */
export function thumbnail(variant: string, position?: string): TemplateResult {
  const source = pictureUrl(boardPicture(variant, { position, theme: shownTheme() }));
  return html`<img class="thumbnail" alt="" width="400" height="400" src=${source} />`;
}
