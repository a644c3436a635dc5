import { catalogue } from '@fox-geese/text';
import { html, svg, type TemplateResult } from 'lit';

const t = catalogue('propped', {
  picture: 'A phone leans on a mug on a pile of books, and looks down at the board.',
});

/** Where a square's corner falls in the drawing, which shows the board from the side and a little above. */
const corner = (file: number, rank: number): string => `${132 + 18 * file + 6 * rank},${128 - 5 * rank}`;

const darkSquares = Array.from({ length: 64 }, (_, at) => [at % 8, at >> 3])
  .filter(([file, rank]) => (file + rank) % 2 === 0)
  .map(([x, y]) => `M${corner(x, y)}L${corner(x + 1, y)}L${corner(x + 1, y + 1)}L${corner(x, y + 1)}z`)
  .join('');

const piece = (file: number, rank: number, fill: string): TemplateResult =>
  svg`<g transform="translate(${corner(file + 0.5, rank + 0.5)})" fill=${fill} stroke="#3b2a1a" stroke-width=".7">
    <path d="M-6-4v3a6 2.2 0 0 0 12 0v-3" /><ellipse cy="-4" rx="6" ry="2.2" />
  </g>`;

/** A phone leaning on a pile of books, looking down at the whole board. */
export const proppedPhone = (): TemplateResult =>
  html`<svg class="propped-phone centred" viewBox="0 0 340 144" role="img" aria-label=${t('picture')}>
    <path d="M0 144V128l34-46h306v62z" fill="var(--sunken)" />
    <path d="M124 131l54-46h156l-54 46v5H124z" fill="#8a5a33" />
    <path d="M${corner(0, 0)}L${corner(8, 0)}L${corner(8, 8)}L${corner(0, 8)}z" fill="#ecd9b0" />
    <path d=${darkSquares} fill="#6f8f5a" />
    ${piece(7, 3, 'var(--fox)')}${[6, 4, 2, 0].map((rank) => piece(0, rank, '#fffdf8'))}
    <path d="M83 19l251 66H178l-54 46z" fill="var(--accent)" opacity=".13" />
    <path d="M334 85L83 19l41 112" fill="none" stroke="var(--accent)" stroke-dasharray="3 4" />
    <g stroke="#3b2a1a" stroke-width=".7">
      <rect x="20" y="113" width="78" height="16" rx="2" fill="#5b87a3" />
      <rect x="25" y="98" width="70" height="15" rx="2" fill="#b5532a" />
      <rect x="22" y="85" width="72" height="13" rx="2" fill="#d9b44a" />
      <path d="M68 54h20v27a4 4 0 0 1-4 4H72a4 4 0 0 1-4-4zm20 7a7 7 0 0 1 0 15" fill="#fffdf8" />
    </g>
    <g transform="rotate(22 52 85)">
      <rect x="38" y="10" width="24" height="74" rx="5" fill="#2d3136" stroke="var(--line-strong)" />
      <circle cx="55" cy="18" r="3.5" fill="#9fd0f0" />
    </g>
  </svg>`;
