// A kit's sheets: the board, whole or in two or four parts, every piece that the game can need, and the rules.

import { pictureUrl } from '@fox-geese/board/art';
import { CELL, type PaperBoard, paperBoard, paperPiece } from '@fox-geese/board/paper';
import { Game, gameTitle, type PieceLetter, pieceNoun, type Variant } from '@fox-geese/rules';
import { say } from '@fox-geese/text';
import { TARGET_RADIUS, targetsOf } from '@fox-geese/vision/printed';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import { home } from '../../platform/home.ts';
import { gridOf } from '../../table/camera/board-grid.ts';
import { summaryOf } from '../../ui/game-card.ts';
import { isHouse } from '../../ui/game-names.ts';
import { diagram, heading, ROOM, t } from '../../ui/print.ts';
import { qrCode } from '../../ui/send.ts';
import { type Diagram, firstArrows, type Section, sectionsOf } from '../rules/guide.ts';

export const sheetCounts = [1, 2, 4] as const;

/** In millimetres: the strip that the next sheet is glued on to, and the paper left beside a cut. */
const STRIP = 10;
const SPARE = 1;

/** How a board lies on its sheets. Lengths are in millimetres. */
export interface Tiling {
  board: PaperBoard;
  /** A checkerboard needs none, as the camera finds its squares. */
  hasTargets: boolean;
  across: number;
  down: number;
  /** Whether it lies on its side, to come out larger. */
  turned: boolean;
  /** Millimetres to one unit of the art. */
  scale: number;
  /** One sheet's part of it. */
  width: number;
  height: number;
}

export function tilingOf(variant: Variant, count: number): Tiling {
  const grid = gridOf(variant);
  const targets = grid.checkered ? [] : targetsOf(grid).map((at) => ({ ...at, radius: TARGET_RADIUS }));
  const board = paperBoard(variant, targets);
  const across = Math.min(count, 2);
  const down = count / across;
  const room = (length: number, sheets: number): number =>
    sheets * (length - (sheets > 1 ? STRIP + SPARE : 0));
  const [upright, onItsSide] = [false, true].map((turned) => {
    const [width, height] = turned ? [board.height, board.width] : [board.width, board.height];
    const scale = Math.min(room(ROOM.width, across) / width, room(ROOM.height, down) / height);
    return { turned, scale, width: (width * scale) / across, height: (height * scale) / down };
  });
  const way = onItsSide.scale > upright.scale ? onItsSide : upright;
  return { board, hasTargets: targets.length > 0, across, down, ...way };
}

/** A strip `length` long, from the origin along the x axis. */
const strip = (length: number, next: number): TemplateResult =>
  svg`<rect fill="#eee" width=${length} height=${STRIP} />
    <text font-size="3.5" text-anchor="middle" x=${length / 2} y=${STRIP * 0.62}>${t('glue', { number: next })}</text>`;

function part(tiling: Tiling, index: number): TemplateResult {
  const { board, across, down, turned, scale, width, height } = tiling;
  const [column, row] = [index % across, Math.floor(index / across)];
  const [joinsRight, joinsBelow] = [column < across - 1, row < down - 1];
  const left = (ROOM.width - width - (joinsRight ? STRIP : 0)) / 2;
  const top = (ROOM.height - height - (joinsBelow ? STRIP : 0)) / 2;
  const turn = turned ? `translate(0 ${board.width}) rotate(-90)` : '';
  // A cut runs just outside the picture, so that none of its line is left on the board.
  const cuts = `${column > 0 ? `M-.2 ${-top}v${ROOM.height}` : ''}${row > 0 ? `M${-left} -.2h${ROOM.width}` : ''}`;
  return html`<svg class="board-part" style="display: block" width="${ROOM.width}mm" height="${ROOM.height}mm" viewBox="0 0 ${ROOM.width} ${ROOM.height}" aria-hidden="true">
    <g transform="translate(${left} ${top})">
      <svg width=${width} height=${height} viewBox="${column * width} ${row * height} ${width} ${height}">
        <g transform="scale(${scale}) ${turn}">${unsafeSVG(board.content)}</g>
      </svg>
      ${joinsRight ? svg`<g transform="translate(${width} ${height}) rotate(-90)">${strip(height, index + 2)}</g>` : nothing}
      ${joinsBelow ? svg`<g transform="translate(0 ${height})">${strip(width, index + across + 1)}</g>` : nothing}
      ${cuts ? svg`<path class="cut" fill="none" stroke="#000" stroke-width=".3" stroke-dasharray="2 1.5" d=${cuts} />` : nothing}
    </g>
  </svg>`;
}

export function boardSheets(game: string, tiling: Tiling): TemplateResult[] {
  const count = tiling.across * tiling.down;
  const help = [count > 1 && t('cutAndJoin'), tiling.hasTargets && t('keepMarks')];
  return Array.from({ length: count }, (_, index) => {
    const title = count > 1 ? t('boardPart', { number: index + 1, count }) : t('board');
    return html`<div class="sheet">${heading(game, title, help)}${part(tiling, index)}</div>`;
  });
}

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

/** Printed codes outlive any release, so this address must keep working. */
function refereeAddress(variant: Variant, name: string): string {
  const naming =
    isHouse(variant) && name !== say(gameTitle(variant.game)) ? `&${new URLSearchParams({ name })}` : '';
  return home.share(`#/table?game=${variant.id}${naming}`);
}

/** A rule's diagram, with the arrows that the rules page first shows. */
function example(shown: Diagram): TemplateResult {
  const game = new Game(shown.variant, { position: shown.position });
  return diagram(game, { moves: firstArrows(shown), coordinates: false });
}

const words = ({ title, text, tips }: Section, picture: unknown = nothing): TemplateResult =>
  html`<h3>${say(title)}</h3>${picture}<p>${[...text, ...tips].map((part) => say(part)).join(' ')}</p>`;

/** The rules on one page, with a code that opens the referee for them. */
export function rulesSheet(game: string, variant: Variant): TemplateResult {
  const [setUp, ...rest] = Object.values(sectionsOf(variant));
  const code = qrCode(refereeAddress(variant, game), 'M');
  return html`<div class="sheet fitted rules-sheet">
    <header>
      <div>
        <h2 translate=${isHouse(variant) ? 'no' : nothing}>${game}</h2>
        ${variant.id === variant.game.id || isHouse(variant) ? html`<p>${summaryOf(variant)}</p>` : nothing}
        ${words(setUp)}
      </div>
      ${diagram(new Game(variant.id), { label: t('start') })}
    </header>
    <div class="rules">
      ${rest.map((section) => html`<section>${words(section, section.diagram && example(section.diagram))}</section>`)}
      <footer class="beside"><p>${t('scan')}</p><img alt=${t('code')} src=${code} /></footer>
    </div>
  </div>`;
}
