import {
  copyGame,
  describeOutcome,
  describeTurn,
  type GameData,
  type Side,
  sideNoun,
  sides,
  variantOf,
} from '@fox-geese/rules';
import { notesInOrder, readableComments, readableGlyphs } from '@fox-geese/rules/notes';
import { numberMoves } from '@fox-geese/rules/numbering';
import type { AnnotatedLine, Annotation } from '@fox-geese/rules/records';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { locale } from '../platform/language.ts';
import { parseLink, type SharedGame } from '../storage/link.ts';
import { messagePage } from '../ui/controls.ts';
import { counterBadge } from '../ui/game-names.ts';
import { diagram, nameOf, PrintScreen, t } from '../ui/print.ts';
import './record.css';

const noteAt = (notes: readonly Annotation[] | undefined, ply: number): Annotation | undefined =>
  notes?.find((note) => note.ply === ply);

/** A move with its signs, such as "c3-d4!?". */
const signed = (move: string, note?: Annotation): string => move + readableGlyphs(note?.glyphs ?? []);

const wordsOf = ({ moves, annotations }: AnnotatedLine): string =>
  [
    ...remarksOn(noteAt(annotations, 0)),
    ...moves.flatMap((move, index) => {
      const inner = noteAt(annotations, index + 1);
      return [signed(move, inner), ...remarksOn(inner, move).map((remark) => `(${remark})`)];
    }),
  ].join(' ');

/** What was written after a move: its comments, and each line that might have been played instead. */
const remarksOn = (note?: Annotation, played?: string): string[] =>
  notesInOrder(note?.comments ?? [], note?.variations ?? [])
    .map((part) =>
      Array.isArray(part) ? readableComments(part) : t('instead', { move: played, moves: wordsOf(part) }),
    )
    .filter(Boolean);

const remarks = (texts: string[]): TemplateResult[] =>
  texts.map((text) => html`<p class="remark" translate="no">${text}</p>`);

/** One row for each numbered move, with a column for each side. */
function moveRows(game: SharedGame): TemplateResult[] {
  const { moves, annotations } = game;
  const plies = numberMoves(game).map((ply, at) => ({
    ...ply,
    move: moves[at],
    note: noteAt(annotations, at + 1),
  }));
  return plies
    .filter(({ opens }) => opens)
    .map(({ number, side: leader }) => {
      const row = plies.filter((ply) => ply.number === number);
      const turn = (leads: boolean): string =>
        row
          .flatMap(({ side, move, note }) => ((side === leader) === leads ? signed(move, note) : []))
          .join(' ');
      return html`<li>
      <p class="move-row" translate="no"><span>${number}.</span><b>${turn(true)}</b><b>${turn(false)}</b></p>
      ${remarks(row.flatMap(({ note, move }) => remarksOn(note, move)))}
    </li>`;
    });
}

function positionAfter(data: GameData, ply: number, orientation: Side): TemplateResult {
  const game = copyGame(data, ply);
  const last = numberMoves(data)[ply - 1];
  const move = last && `${last.number}${last.opens ? '.' : '…'} ${data.moves[ply - 1]}`;
  return html`<figure>
    ${diagram(game, { orientation })}
    <figcaption>${move ? t('after', { move }) : t('start')} ${counterBadge(game)}</figcaption>
  </figure>`;
}

/** A game's record, at `#/print-game/<the game as in a link>?ply=…&orientation=…&occasion=…&date=…`. */
@customElement('record-screen')
export class RecordScreen extends PrintScreen {
  #record(data: SharedGame): TemplateResult {
    const { query } = this;
    const { moves, outcome, match, annotations } = data;
    const game = copyGame(data);
    const variant = variantOf(game);
    const orientation = query.get('orientation') === 'fox' ? 'fox' : 'geese';
    const shown = Number.parseInt(query.get('ply') ?? '', 10);
    const plies = new Set([0, ...(shown > 0 && shown < moves.length ? [shown] : []), moves.length]);
    const date = new Date(Number(query.get('date') ?? Number.NaN));
    const day = date.getTime() > 0 && date.toLocaleDateString(locale(), { dateStyle: 'long' });
    const players = sides.flatMap((side) => {
      const name = match?.names[side];
      return name ? t('player', { side: sideNoun(variant, side), name }) : [];
    });
    return html`<div class="sheet record-sheet">
      <header translate="no">
        <h2>${nameOf(variant)}</h2>
        <p><b>${players.join(' · ')}</b></p>
        <p>${[query.get('occasion'), day].filter(Boolean).join(' · ')}</p>
      </header>
      <div class="positions">${[...plies].map((ply) => positionAfter(data, ply, orientation))}</div>
      <p><b>${outcome ? t('ending', describeOutcome(game, outcome)) : describeTurn(game)}</b></p>
      ${remarks(remarksOn(noteAt(annotations, 0)))}
      ${moves.length > 0 ? html`<ol>${moveRows(data)}</ol>` : nothing}
    </div>`;
  }

  protected override render(): TemplateResult {
    const game = parseLink(this.params.join('/'));
    if (typeof game === 'string') return messagePage(t('badLink'), game);
    return this.page({ title: t('gameTitle'), status: t('gamePaper'), sheets: this.#record(game) });
  }
}
