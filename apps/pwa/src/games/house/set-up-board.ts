// The form's diagram, on which the pieces are placed or the rules are tried.
import '@fox-geese/board';
import type { BoardEventMap } from '@fox-geese/board';
import { makeSquare, type Options, parseSetup, pieceOfLetter, type Variant } from '@fox-geese/rules';
import { countIn, layoutOf, MOST_FOXES, USUAL_SETUP } from '@fox-geese/rules/house-form';
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { toast } from '../../ui/dialog.ts';
import { t } from './messages.ts';

/** The steps of the freest piece of each kind, which change as the questions are answered. */
function sampleSteps(variant: Variant): string[] {
  const { pieces } = parseSetup(variant, variant.start);
  return (['f', 'G'] as const).flatMap((kind) =>
    [...pieces]
      .filter(([, letter]) => letter === kind)
      .map(([from]) =>
        variant.patterns[pieceOfLetter[kind]].neighbours[from]
          .filter((to) => !pieces.has(to))
          .map((to) => `${makeSquare(from)}-${makeSquare(to)}`),
      )
      .reduce((most, steps) => (steps.length > most.length ? steps : most), []),
  );
}

/** The board keeps its own game, which begins again when the rules change. */
export function tryingBoard(variant: Variant): unknown {
  const clearArrows = ({ target }: Event): unknown => Object.assign(target ?? {}, { arrows: [] });
  const board = html`<fox-geese-board class="centred" controls .variant=${variant.id} .arrows=${guard([], () => sampleSteps(variant))} @move=${clearArrows}></fox-geese-board>`;
  return keyed(variant.id, board);
}

/** `setUp` is given each new set-up. */
export function placingBoard(answers: Options, setUp: (setup: string) => void): TemplateResult {
  function edited({ detail }: BoardEventMap['positionedit']): void {
    const [ranks] = detail.position.split(' ');
    const isUsual = ranks === layoutOf({ ...answers, setup: USUAL_SETUP });
    const setup = isUsual ? USUAL_SETUP : ranks.replaceAll('/', '.');
    if (countIn({ ...answers, setup }, 'f') > MOST_FOXES) toast(t('mostFoxes'));
    else setUp(setup);
  }
  // The set-up may not be playable yet, and any rules on the same board serve to draw it.
  return html`<fox-geese-board class="centred" variant="house:board=${answers.board},jumps=none" label=${t('points')} @positionedit=${edited}>
    <fox-geese-editor .ranks=${layoutOf(answers)}></fox-geese-editor>
    <p role="status">${t('count', { geese: countIn(answers, 'G'), foxes: countIn(answers, 'f') })}</p>
  </fox-geese-board>`;
}
