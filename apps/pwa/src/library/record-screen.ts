import { type ListedLine, listMoves } from '@fox-geese/board/listed-moves';
import { copyGame, describeOutcome, describeTurn, sideNoun, sides, variantOf } from '@fox-geese/rules';
import { readableGlyphs } from '@fox-geese/rules/notes';
import { numberMoves } from '@fox-geese/rules/numbering';
import { treeOf } from '@fox-geese/rules/tree';
import { html, nothing, type TemplateResult } from 'lit';
import { locale } from '../platform/language.ts';
import { parseLink } from '../storage/link.ts';
import { messagePage } from '../ui/controls.ts';
import { counterBadge, nameOf } from '../ui/game-names.ts';
import { diagram, PrintScreen, t } from '../ui/print.ts';
import './record.css';

const listed = (line: ListedLine): TemplateResult[] =>
  line.map((item) => {
    if (typeof item === 'string') return html`<p>${item}</p>`;
    if (Array.isArray(item)) return html`<div>( ${listed(item)})</div>`;
    const moves = item.moves.map(({ node }) => node.move + readableGlyphs(node.glyphs));
    return html`<span class=${item.leads ? 'leads' : nothing}>${item.label} ${moves.join(' ')} </span>`;
  });

/** A game's record, at `#/print-game/<the game as in a link>?ply=…&orientation=…&occasion=…&date=…`. */
export class RecordScreen extends PrintScreen {
  protected override render(): TemplateResult {
    const { params, query } = this;
    const data = parseLink(params.join('/'));
    if (typeof data === 'string') return messagePage(t('badLink'), data);
    const { moves, outcome, match, annotations = [] } = data;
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
    const numbers = numberMoves(data);
    const positionAfter = (ply: number): TemplateResult => {
      const [then, last] = [copyGame(game, ply), numbers[ply - 1]];
      const move = last && `${last.number}${last.opens ? '.' : '…'} ${moves[ply - 1]}`;
      return html`<figure>
        ${diagram(then, { orientation })}
        <figcaption>${move ? t('after', { move }) : t('start')} ${counterBadge(then)}</figcaption>
      </figure>`;
    };
    const sheets = html`<div class="sheet record-sheet">
      <header translate="no">
        <h2>${nameOf(variant)}</h2>
        <p><b>${players.join(' · ')}</b></p>
        <p>${[query.get('occasion'), day].filter(Boolean).join(' · ')}</p>
      </header>
      <div class="positions">${[...plies].map(positionAfter)}</div>
      <p><b>${outcome ? t('ending', describeOutcome(game, outcome)) : describeTurn(game)}</b></p>
      <div class="moves" translate="no">${listed(listMoves(treeOf({ moves, annotations }), copyGame(game, 0)))}</div>
    </div>`;
    return this.page({ status: t('gamePaper'), sheets });
  }
}
