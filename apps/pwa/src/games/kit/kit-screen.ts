import { CELL } from '@fox-geese/board/paper';
import { orRefusal, parseVariant } from '@fox-geese/rules';
import { html, type TemplateResult } from 'lit';
import { home } from '../../platform/home.ts';
import { LONGEST_NAME } from '../../storage/house-rules.ts';
import { choices, labelled, messagePage } from '../../ui/controls.ts';
import { gameSelect, optionChoices } from '../../ui/game-choices.ts';
import { isHouse, nameOf } from '../../ui/game-names.ts';
import { PrintScreen, t } from '../../ui/print.ts';
import { reachNotice } from '../../ui/use-on-phone.ts';
import { boardSheets, pieceSheets, rulesSheet, sheetCounts, tilingOf } from './sheets.ts';
import './kit.css';

/** How much of its box a piece fills. */
const PIECE_WIDTH = 0.9 * CELL;

/** A game's board, pieces and rules, at `#/print/<variant>?sheets=2&name=<of house rules>`. */
export class KitScreen extends PrintScreen {
  #show(variant: string, sheets: number): void {
    if (variant !== this.params[0]) this.query.delete('name');
    this.params = [variant];
    this.query.set('sheets', String(sheets));
    this.setAddress(`#/print/${variant}?${this.query}`);
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const variant = orRefusal(() => parseVariant(this.params[0] ?? 'classic'));
    if (variant instanceof Error)
      return messagePage(t('unplayable'), t('unplayableHelp', { reason: variant.sentence }));
    const count = sheetCounts.find((one) => String(one) === this.query.get('sheets')) ?? 1;
    const name = (isHouse(variant) && this.query.get('name')?.slice(0, LONGEST_NAME)) || nameOf(variant);
    const tiling = tilingOf(variant, count);
    const sheets = [
      ...boardSheets(name, tiling),
      ...pieceSheets(name, variant, tiling.scale),
      rulesSheet(name, variant),
    ];
    const choose = (id: string): void => this.#show(id, count);
    const sizes = labelled(sheetCounts, (count) => t('sheets', { count }));
    const width = Math.round(PIECE_WIDTH * tiling.scale);
    return this.page({
      about: t('kitAbout'),
      fields: html`${gameSelect(variant.id, choose)} ${optionChoices(variant, choose)}
        ${choices(t('size'), sizes, count, (chosen) => this.#show(variant.id, chosen), t('sizeHelp', { width }))}
        ${reachNotice(home.share(''))}`,
      status: t('paper', { count: sheets.length }),
      sheets,
    });
  }
}
