// Writes each game's start to docs/images, and the app's icons. Run it after changing the art or adding a game.
import { writeFileSync } from 'node:fs';
import { variants } from '@fox-geese/rules';
import { launchOptions } from '@fox-geese/testkit/chromium';
import { repoPath } from '@fox-geese/testkit/paths';
import { chromium } from '@playwright/test';
import { boardPicture } from '../src/art/index.ts';
import { markupOf, PIECE_BOX, svgDocument } from '../src/art/markup.ts';
import { fox, goose } from '../src/art/pieces.ts';

for (const { id, name } of variants) {
  const picture = boardPicture(id, { coordinates: true, width: 420, title: `The start of ${name}` });
  writeFileSync(repoPath(`docs/images/${id}.svg`), `${picture}\n`);
}

const folder = repoPath('apps/pwa/public');

/** `scale` shrinks the animals towards the centre, away from whatever a launcher cuts off. */
function icon(size: number, cornerRadius: number, scale: number): string {
  const content = [
    `<rect x="-50" y="-50" width="100" height="100" rx="${cornerRadius}" fill="#4c8055"/>`,
    `<g transform="scale(${scale})">`,
    // The goose looks out from between the fox's ears. The inner viewport cuts off its body.
    `<svg aria-hidden="true" x="-19" y="-48" width="44" height="50" viewBox="-10 -45 49 56">${markupOf(goose)}</svg>`,
    `<g transform="translate(0 9) scale(.9)">${markupOf(fox)}</g>`,
    '</g>',
  ];
  return svgDocument(PIECE_BOX, content.join(''), { width: size, title: 'Fox and Geese' });
}

const bitmaps: [file: string, size: number, cornerRadius: number, scale: number][] = [
  ['icon-192.png', 192, 22, 1],
  ['icon-512.png', 512, 22, 1],
  ['icon-maskable-512.png', 512, 0, 0.76],
  ['apple-touch-icon.png', 180, 0, 0.95],
];

writeFileSync(`${folder}/icon.svg`, `${icon(512, 22, 1)}\n`);

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
for (const [file, size, cornerRadius, scale] of bitmaps) {
  await page.setContent(icon(size, cornerRadius, scale));
  await page.locator('body > svg').screenshot({ path: `${folder}/${file}`, omitBackground: true });
}
await browser.close();
