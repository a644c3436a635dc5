import { Game, gameTitle, type Variant } from '@fox-geese/rules';
import { say } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { home } from '../../platform/home.ts';
import { summaryOf } from '../../ui/game-card.ts';
import { isHouse } from '../../ui/game-names.ts';
import { diagram, t } from '../../ui/print.ts';
import { qrCode } from '../../ui/send.ts';
import { type Diagram, firstArrows, type Section, sectionsOf } from '../rules/guide.ts';

/** Printed codes outlive any release, so this address must keep working. */
function refereeAddress(variant: Variant, name: string): string {
  const naming =
    isHouse(variant) && name !== say(gameTitle(variant.game)) ? `&${new URLSearchParams({ name })}` : '';
  return home.share(`#/table?game=${variant.id}${naming}`);
}

/** A rule's diagram, with the arrows that the rules page first shows. */
const example = (shown: Diagram): TemplateResult =>
  diagram(new Game(shown.variant, { position: shown.position }), {
    moves: firstArrows(shown),
    coordinates: false,
  });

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
