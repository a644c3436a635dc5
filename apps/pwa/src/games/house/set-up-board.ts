import '@fox-geese/board';
import type { BoardEventMap } from '@fox-geese/board';
import { makeSquare, type Options, parseSetup, pieceOfLetter, type Variant } from '@fox-geese/rules';
import { countIn, layoutOf, MOST_FOXES, USUAL_SETUP } from '@fox-geese/rules/house-form';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { choices } from '../../ui/controls.ts';
import { AppElement } from '../../ui/element.ts';
import { toast } from '../../ui/toast.ts';
import { t } from './messages.ts';

type DiagramUse = 'points' | 'try';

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

/** The form's diagram, on which pieces are placed or the rules are tried. It fires `set-up` with each new one. */
@customElement('set-up-board')
export class SetUpBoard extends AppElement {
  @property({ attribute: false }) answers!: Options;
  /** The rules, if they can be played as they stand. */
  @property({ attribute: false }) variant?: Variant;
  @state() private use: DiagramUse = 'points';
  @state() private moves: string[] = [];

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('variant')) this.moves = [];
    if (!this.variant) this.use = 'points';
  }

  #edited({ detail }: BoardEventMap['positionedit']): void {
    const [ranks] = detail.position.split(' ');
    const isUsual = ranks === layoutOf({ ...this.answers, setup: USUAL_SETUP });
    const setup = isUsual ? USUAL_SETUP : ranks.replaceAll('/', '.');
    if (countIn({ ...this.answers, setup }, 'f') > MOST_FOXES) toast(t('mostFoxes'));
    else this.dispatchEvent(new CustomEvent('set-up', { detail: setup }));
  }

  #placing(): TemplateResult {
    const { answers } = this;
    // The set-up may not be playable yet, and any rules on the same board serve to draw it.
    return html`<fox-geese-board variant="house:board=${answers.board},jumps=none" label=${t('points')} @positionedit=${this.#edited}>
      <fox-geese-editor .ranks=${layoutOf(answers)}></fox-geese-editor>
      <p role="status">${t('count', { geese: countIn(answers, 'G'), foxes: countIn(answers, 'f') })}</p>
    </fox-geese-board>`;
  }

  #trying(variant: Variant): TemplateResult {
    const { moves } = this;
    const show = (played: string[]): void => {
      this.moves = played;
    };
    return html`<fox-geese-board
        .variant=${variant.id}
        .moves=${live(moves)}
        .arrows=${moves.length === 0 ? sampleSteps(variant) : []}
        @move=${({ detail }: BoardEventMap['move']) => show([...moves, detail.move])}
      ></fox-geese-board>
      ${moves.length > 0 ? html`<button class="button" @click=${() => show([])}>${t('restart')}</button>` : nothing}`;
  }

  protected override render(): TemplateResult {
    const { variant } = this;
    const uses: DiagramUse[] = variant ? ['points', 'try'] : ['points'];
    const choose = (use: DiagramUse): void => {
      this.use = use;
    };
    const offered = uses.map((id) => ({ id, label: t(id) }));
    return html`${choices(t('tool'), offered, this.use, choose, t(this.use === 'try' ? 'tryHelp' : 'placeHelp'))}
      ${variant && this.use === 'try' ? this.#trying(variant) : this.#placing()}`;
  }
}
