// What a table asks of the hands, in words and on the diagram.

import type { Arrow, Mark } from '@fox-geese/board';
import { gameOf, isComputersTurn, stampOf } from '@fox-geese/match';
import type { Mismatch, TableQuestion, TableView } from '@fox-geese/match/table-messages';
import { describeVariant, pieceLetters, pieceNoun, type Variant, variantOf } from '@fox-geese/rules';
import { type Sentence, say } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { describeNextMove } from '../round/words.ts';
import { button } from '../ui/controls.ts';
import { choosePosition } from './dialogs.ts';
import { t } from './messages.ts';
import type { TableClient } from './table-client.ts';
import './table.css';

/** More squares than this are easier to read from the picture. */
const MOST_SQUARES_NAMED = 8;
const LOW_BATTERY_PERCENT = 15;

export const aside = (text: string | false | undefined): TemplateResult | undefined =>
  text ? html`<p class="table-aside">${text}</p>` : undefined;

/** The squares to fill, by the piece that goes on them. */
export function groupFills({ fill }: Mismatch, variant: Variant): { piece: Sentence; squares: string[] }[] {
  return pieceLetters.flatMap((letter) => {
    const squares = fill.filter(({ piece }) => piece === letter).map(({ square }) => square);
    return squares.length > 0 ? [{ piece: pieceNoun(variant, letter, squares.length), squares }] : [];
  });
}

function openingHelp({ board }: TableView, { board: { files, ranks } }: Variant): string | undefined {
  if (!board || board.driver === 'camera') return undefined;
  const where = board.columns * board.rows > files * ranks ? 'anyPiecesInCorner' : 'anyPieces';
  return [t(where, { files, ranks }), ...(board.identity === 'kind' ? [t('unlikePieces')] : [])].join(' ');
}

function fault(table: TableClient, view: TableView, mismatch: Mismatch): TemplateResult {
  const { match, phase, distant, question } = view;
  const variant = variantOf(gameOf(match));
  const row = (look: string, label: string, squares: string[]): TemplateResult =>
    html`<li>${label}
      ${squares.length > MOST_SQUARES_NAMED ? html`<b class=${look}>${t('markedSquares', { count: squares.length })}</b>` : html`<b class=${look} translate="no">${squares.join(' ')}</b>`}
    </li>`;
  const isOpening = phase === 'setup' && match.moves.length === 0 && !distant;
  const mostMisread = phase === 'setup' && (isOpening || distant) ? 2 : MOST_SQUARES_NAMED;
  const couldBeMisread = !question && mismatch.fill.length + mismatch.clear.length <= mostMisread;
  const mayBeMeant = isOpening && mismatch.clear.length > 0 && table.news.positions?.length;
  return html`<div class="notice table-fault ${phase === 'setup' ? '' : 'bad'}">
      <p>${say(mismatch)}</p>
      <ul>
        ${mismatch.clear.length > 0 ? row('bad', t('clear'), mismatch.clear) : nothing}
        ${groupFills(mismatch, variant).map(({ piece, squares }) => row('good', t('fill', { piece }), squares))}
      </ul>
      ${couldBeMisread ? button(t('vouch'), () => table.send({ type: 'vouch', at: stampOf(match) })) : nothing}
      ${mayBeMeant ? button(t('asTheyStand'), () => choosePosition(table)) : aside(isOpening && openingHelp(view, variant))}
    </div>`;
}

function ask(table: TableClient, question: TableQuestion): TemplateResult {
  const { id, choices } = question;
  const buttons = choices.map((label, choice) => {
    const isGame = choice < choices.length - 1;
    const text = isGame && choices.length > 2 ? t('numbered', { number: choice + 1, label }) : say(label);
    return button(text, () => table.send({ type: 'answer', question: id, choice }), isGame ? 'primary' : '');
  });
  return html`<div class="notice table-question" role="group" aria-label=${t('question')}><p>${say(question)}</p>${buttons}</div>`;
}

function task(table: TableClient, view: TableView): TemplateResult | undefined {
  const { match, mismatch, lifted } = view;
  if (mismatch) return fault(table, view, mismatch);
  if (!match.chosen)
    return aside(!!lifted && t(lifted.targets.length > 0 ? 'inHandWithTargets' : 'inHand', lifted));
  return html`<div class="notice good table-computer">
    <p>${t(isComputersTurn(match) ? 'makeComputersMove' : 'makeOpponentsMove')}</p>
    <b translate="no">${match.chosen}</b>
    ${aside(describeNextMove(gameOf(match), match.chosen))}
  </div>`;
}

export const warnings = (lines: string[]): TemplateResult[] =>
  lines.map((line) => html`<p class="notice bad">${line}</p>`);

/** The most urgent first. */
export const prompts = (table: TableClient, view: TableView): TemplateResult =>
  html`${warnings(table.advice)} ${view.question ? ask(table, view.question) : nothing} ${task(table, view)}`;

export function describeGame({ match, computer }: TableView): string {
  const game = describeVariant(variantOf(gameOf(match)));
  return computer ? t('againstLevel', { game, level: computer.level }) : game;
}

/** It is green only while every move would be read. */
export function connectionLine({ offline }: TableClient, view: TableView): TemplateResult {
  const { board, battery, advice, simulated } = view;
  const ours = board?.driver === 'camera' ? 'camera' : simulated && board?.driver === 'open' && 'simulator';
  const name = ours ? t(ours) : html`<span translate="no">${board?.name}</span>`;
  const isReading = board && !offline && !advice.some(({ code }) => code.startsWith('camera-problem.'));
  const isLow = battery && !battery.charging && battery.percent <= LOW_BATTERY_PERCENT;
  return html`<div class="beside">
    <p class="table-connection truncate ${isReading ? 'good' : 'bad'}" role="status">
      <b>${offline ? t('noConnection') : board ? name : t('noBoard')}</b>
      ${battery && !offline ? html`<span class="table-battery ${isLow ? 'bad' : 'muted'}">${t('battery', battery)}</span>` : nothing}
      <span class="muted">${describeGame(view)}</span>
    </p>
    ${board?.driver === 'camera' ? html`<camera-panel compact></camera-panel>` : nothing}
  </div>`;
}

/** The moves in question, and the one that a hand must make for an absent player. */
export function arrowsOf({ match, question }: TableView): Arrow[] {
  const choices = question?.choices.slice(0, -1) ?? [];
  const isOwn = (move: string, ply: number): boolean =>
    move !== match.moves[ply] && (choices.length === 1 || choices.some((other) => other.moves[ply] !== move));
  const arrows = choices.slice(0, 3).flatMap(({ moves }, index): Arrow[] => {
    const [move = 'pass', label] = [moves.find(isOwn), choices.length > 1 ? String(index + 1) : undefined];
    return move === 'pass' ? [] : [{ move, kind: 'note', label }];
  });
  return match.chosen ? [...arrows, { move: match.chosen, kind: 'hint' }] : arrows;
}

/** The squares to mend, and a lifted piece's targets. */
export function marksOf({ mismatch, lifted }: TableView): Mark[] {
  const marks = (kind: Mark['kind'], squares: string[] = []): Mark[] =>
    squares.map((square) => ({ square, kind }));
  const toFill = mismatch?.fill.map(({ square }) => square);
  return [...marks('clear', mismatch?.clear), ...marks('fill', toFill), ...marks('hint', lifted?.targets)];
}
