import type { Drawing } from './drawing.ts';
import { isThemed, type Paint, palette } from './palette.ts';

export type Theme = 'light' | 'dark' | 'paper';

/** Where `paper` differs from `light`, to spare ink. A camera must still tell the dark squares from the light. */
const onPaper: Partial<Record<Paint, string>> = {
  frame: '#fff',
  coordinates: '#5a5046',
  'light-square': '#fff',
  'dark-square': '#c4d6b4',
  ground: '#fff',
  grass: '#f0f6e9',
  stone: '#f3f1ed',
  water: '#c4e2f3',
};

export interface DocumentOptions {
  /** In pixels. The view box's own width by default. */
  width?: number;
  /** The picture's name, for those who cannot see it. */
  title?: string;
}

export function colourOf(paint: Paint, theme: Theme): string {
  if (!isThemed(paint)) return paint;
  const [light, dark = light] = palette[paint];
  return { light, dark, paper: onPaper[paint] ?? light }[theme];
}

export function markupOf(drawing: Drawing, theme: Theme = 'light'): string {
  const paths = drawing.map(([path, fill, stroke, width]) => {
    const line = stroke ? ` stroke="${colourOf(stroke, theme)}" stroke-width="${width}"` : '';
    return `<path d="${path}" fill="${colourOf(fill, theme)}"${line}/>`;
  });
  return paths.join('');
}

export const PIECE_BOX = [-50, -50, 100, 100];

/** `box` is the view box: x, y, width and height. */
export function svgDocument(box: number[], content: string, options: DocumentOptions = {}): string {
  const { width = box[2], title } = options;
  const size = `width="${width}" height="${Math.round((width * box[3]) / box[2])}"`;
  const name = title ? `<title>${title.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</title>` : '';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box.join(' ')}" ${size} stroke-linecap="round" stroke-linejoin="round">${name}${content}</svg>`;
}
