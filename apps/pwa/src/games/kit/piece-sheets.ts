// Every piece that a game can need, at the size of its printed board.
import { pictureUrl } from '@fox-geese/board/art';
import { CELL, paperPiece } from '@fox-geese/board/paper';
import { type PieceLetter, pieceNoun, type Variant } from '@fox-geese/rules';
import { say } from '@fox-geese/text';
import { html, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { heading, ROOM, t } from '../../ui/print.ts';

/** In millimetres, room for the scissors. */
const GAP = 3;

/** As many of each kind as a position can hold. */
const piecesOf = ({ pieces }: Variant): PieceLetter[] =>
  (['f', 'd', 'S', 'G'] as const).flatMap((letter) =>
    Array<PieceLetter>(pieces[letter]?.count[1] ?? 0).fill(letter),
  );

/** Enough for the highest count that the players must keep: the score, or the sideways moves. */
const countersFor = ({ rules, counter }: Variant): number =>
  counter && (rules.score || rules.sidewaysLimit) ? Math.max(...counter.range.map(Math.abs)) : 0;

/** @param scale millimetres to one unit of the art. */
export function pieceSheets(game: string, variant: Variant, scale: number): TemplateResult[] {
  const pieces = piecesOf(variant);
  const counters = countersFor(variant);
  const { setup, reserve = 0 } = variant.rules;
  const spares = pieces.length - setup.replace(/[\d/]/g, '').length - reserve;
  const help = [
    t('cutOut'),
    spares > 0 && t('spares', { count: spares }),
    counters > 0 && t('counters', { count: counters }),
  ];
  const cutOut = (letter: PieceLetter): TemplateResult =>
    html`<img alt=${say(pieceNoun(variant, letter))} style="width: 100%; height: 100%" src=${pictureUrl(paperPiece(variant, letter))} />`;
  const cutOuts = [...pieces.map(cutOut), ...Array(counters).fill(html`<span class="paper-counter"></span>`)];
  const size = CELL * scale;
  const fitting = (length: number): number => Math.floor((length + GAP) / (size + GAP));
  const perSheet = fitting(ROOM.width) * fitting(ROOM.height);
  const grid = styleMap({ gap: `${GAP}mm`, '--columns': fitting(ROOM.width), '--size': `${size}mm` });
  return Array.from({ length: Math.ceil(cutOuts.length / perSheet) }, (_, sheet) => {
    const own = cutOuts.slice(sheet * perSheet, (sheet + 1) * perSheet);
    return html`<div class="sheet">${heading(game, t('pieces'), help)}<div class="cut-outs" style=${grid}>${own}</div></div>`;
  });
}
