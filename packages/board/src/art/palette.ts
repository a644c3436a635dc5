/** The colours that a page may change, as `--fox-geese-<name>`: the light default, the dark one, the forced one. */
export const palette = {
  frame: ['#4b3a2c', '#3d3128', 'Canvas'],
  coordinates: ['#f3e7cb', '#ddd2b6', 'CanvasText'],
  // No system colour is sure to contrast with Highlight, so the forced squares stay close to Canvas.
  'light-square': ['#f3e7cb', '#aaa888', 'light-dark(Canvas,#777)'],
  'dark-square': ['#7f9f6a', '#4f6f52', 'light-dark(#bbb,Canvas)'],
  ground: ['#ecd9ae', '#a39670', 'Canvas'],
  line: ['#7a5c3a', '#3d2f20', 'CanvasText'],
  grass: ['#8fb070', '#547650', 'Canvas'],
  stone: ['#d3cfc7', '#9a9ca0', '#8885'],
  water: ['#58a6cf', '#3f86b0', 'LinkText'],
  'fox-token': ['#3a2636'],
  'geese-token': ['#84c4e4'],
} satisfies Record<string, [light: string, dark?: string, forced?: string]>;

/** A palette entry, or a colour that is the same in every theme. */
export type Paint = keyof typeof palette | `#${string}` | 'none';

export const isThemed = (paint: Paint): paint is keyof typeof palette => paint in palette;

/** A paint as a CSS colour, inside a shadow root that has `artStyles`. */
export const cssColour = (paint: Paint): string => (isThemed(paint) ? `var(--_${paint})` : paint);

function hostRule(pick: (colours: string[]) => string): string {
  const declarations = Object.entries(palette).map(
    ([name, colours]) => `--_${name}:var(--fox-geese-${name},${pick(colours)})`,
  );
  return `:host{${declarations.join(';')}}`;
}

/** CSS text that gives the palette its values. Light and dark follow the inherited `color-scheme`. */
export const artStyles =
  hostRule(([light]) => light) +
  `@supports(color:light-dark(red,red)){${hostRule(([light, dark = light]) => `light-dark(${light},${dark})`)}}` +
  `@media(forced-colors:active){${hostRule(([light, , forced = light]) => forced)}}`;
