import type { Game, PieceLetter } from '@fox-geese/rules';
import { countInSet, livePosition, pieceLetters, pieceOfLetter, variantOf } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Wording } from './stage.ts';
import { pieceFill } from './view/shapes.ts';

const { sentence } = catalogue('board.trays', {
  waiting: 'Pieces to place: {count}',
  gone: 'Pieces off the board: {count}',
});

/** The pieces of the set that are not on the board. */
export function piecesBeside(game: Game): Record<'waiting' | 'gone', PieceLetter[]> {
  const position = livePosition(game);
  const { rules, inReserve } = position.variant;
  const waiting: PieceLetter[] = [
    ...Array(rules.placing ? position.phase : 0).fill(rules.placing?.piece),
    ...Array(inReserve?.(position) ?? 0).fill('G'),
  ];
  const gone = pieceLetters.flatMap((letter) => {
    const inPlay = position.counts[pieceOfLetter[letter]] + waiting.filter((one) => one === letter).length;
    return Array(Math.max(0, countInSet(rules, letter) - inPlay)).fill(letter);
  });
  return { waiting, gone };
}

/** Those that wait lie at the left, to be dragged from there, and those that are gone at the right. */
export function renderTrays(game: Game, words: Wording): TemplateResult {
  const beside = piecesBeside(game);
  const trays = (['waiting', 'gone'] as const).map((name) => {
    const letters = beside[name];
    const [edge, way] = name === 'waiting' ? [0, 1] : [100, -1];
    const step = way * Math.min(7, 46 / letters.length);
    const pieces = letters.map(
      (letter, index) =>
        svg`<rect x="${edge + step * index}%" y="4" width="32" height="32" fill=${pieceFill(variantOf(game), letter)} data-spare=${edge ? nothing : letter}></rect>`,
    );
    return svg`<g role="img" aria-label=${words(sentence(name, { count: letters.length }))} transform="translate(${edge && -32})">${pieces}</g>`;
  });
  return html`<svg part="trays" width="100%" height="36">${trays}</svg>`;
}
