import { type PieceLetter, type Side, sideOf, type Variant } from '@fox-geese/rules';
import { circle, type Drawing, eye, GOLD, INK, line, mirrored, outlined, WHITE } from './drawing.ts';

const foxHead = mirrored('M0-20Q7-20 12-18Q20-34 34-41Q40-23 32-6Q36 5 47 10Q20 22 9 32Q5 37 0 37');

export const fox: Drawing = [
  [foxHead, '#f47f2a'],
  [mirrored('M0 26Q6 25 11 15Q20 3 47 10Q20 22 9 32Q5 37 0 37M18-16Q22-27 31-34Q34-21 28-10'), WHITE],
  line(foxHead, INK, 2),
  [mirrored('M0 25Q8 25 6 29Q3 34 0 34M10 6Q10-6 23-5Q22 7 10 6M22-16Q24-22 29-27Q30-19 27-13'), INK],
  line('M-15-1h0M17-1h0', WHITE, 3),
];

export const goose: Drawing = [
  outlined('M22-29C18-39 2-39 1-27S12-6 9 0-16-5-26 3L-38-1C-35 20-20 33 2 33S33 18 28 5 8-19 21-19z', WHITE),
  outlined('M21-30q6 4 14 10-6 3-16 1-1-6 2-11z', '#f79a2a'),
  ['M-25 8q14 2 25-1c19-2 19 18 0 18q-11 0-17-6h6q-11-2-14-11z', '#cfd9df'],
  ...eye(13, -28, 2.6),
];

export const hexagon = 'M0-44 39-22 39 22 0 44-39 22-39-22z';

/** What a figure stands on. The sides differ in outline and lightness as well as in hue. */
export const tokens: Record<Side, Drawing> = {
  geese: [[circle(0, 3, 45), '#0004'], outlined(circle(0, 0, 44), WHITE), [circle(0, 0, 40), 'geese-token']],
  fox: [line(hexagon, INK, 8), [hexagon, 'fox-token', GOLD, 3]],
};

/** By the rules' name for the piece. `family.ts` adds the rest. */
export const figures = new Map<unknown, Drawing>(Object.entries({ fox, goose }));

/** A piece, centred on 0, 0 within one `CELL`. */
export function pieceOf({ pieces }: Variant, letter: PieceLetter): Drawing {
  // A piece with no figure has a ring, or a spot if it is its side's second kind.
  const plain = [line(circle(0, 0, 'fG'.includes(letter) ? 22 : 4), WHITE, 8)];
  return [...tokens[sideOf(letter)], ...(figures.get(pieces[letter]?.name) ?? plain)];
}
