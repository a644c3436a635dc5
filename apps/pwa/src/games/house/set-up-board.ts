import '@fox-geese/board';
import type { BoardEventMap } from '@fox-geese/board';
import { boardPicture, geometryOf, pictureUrl } from '@fox-geese/board/art';
import {
  makeSetup,
  makeSquare,
  type Options,
  parseSetup,
  parseVariant,
  pieceOfLetter,
  type Setup,
  type Square,
  STRIDE,
  type Variant,
} from '@fox-geese/rules';
import { countIn, layoutOf, MOST_FOXES, USUAL_SETUP } from '@fox-geese/rules/house-form';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { choices, tool } from '../../ui/controls.ts';
import { AppElement } from '../../ui/element.ts';
import { shownTheme } from '../../ui/theme.ts';
import { toast } from '../../ui/toast.ts';
import { t } from './messages.ts';

const uses = ['G', 'f', 'try'] as const;

const arrowKeys: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: STRIDE,
  ArrowDown: -STRIDE,
};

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
  @state() private use: (typeof uses)[number] = 'G';
  @state() private moves: string[] = [];
  /** The one point that Tab stops at. Arrow keys lead to the rest. */
  @state() private cursor?: Square;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('variant')) this.moves = [];
    if (!this.variant && this.use === 'try') this.use = 'G';
  }

  #tell(setup: string): void {
    this.dispatchEvent(new CustomEvent('set-up', { detail: setup }));
  }

  #show(variant: Variant, pieces: Setup['pieces']): void {
    const [layout] = makeSetup(variant, { pieces, turn: 'fox', fields: new Map() }).split(' ');
    this.#tell(layout.replaceAll('/', '.'));
  }

  #tap(variant: Variant, pieces: Setup['pieces'], square: Square): void {
    const letter = this.use === 'f' ? 'f' : 'G';
    const changed = new Map(pieces);
    this.cursor = square;
    if (pieces.get(square) === letter) changed.delete(square);
    else if (letter === 'f' && countIn(this.answers, 'f') === MOST_FOXES) toast(t('mostFoxes'));
    else changed.set(square, letter);
    this.#show(variant, changed);
  }

  #walk(event: KeyboardEvent, { board }: Variant, from: Square): void {
    const step = arrowKeys[event.key];
    if (!step) return;
    event.preventDefault();
    // On a checkerboard the next dark square is two along, or one up and one across.
    const near = Math.abs(step) === 1 ? [step, 2 * step] : [step, step + 1, step - 1];
    this.cursor = near.map((offset) => from + offset).find(board.has) ?? from;
    this.querySelector<HTMLElement>(`[data-square=${makeSquare(this.cursor)}]`)?.focus();
  }

  #placing(variant: Variant): TemplateResult {
    const position = `${layoutOf(this.answers)} f`;
    const { pieces } = parseSetup(variant, position);
    const { width, height, side, centre } = geometryOf(variant, 'geese');
    const { squares, has } = variant.board;
    const cursor = this.cursor !== undefined && has(this.cursor) ? this.cursor : squares[0];
    const picture = boardPicture(variant.id, { position, coordinates: true, theme: shownTheme() });
    const point = (square: Square): TemplateResult => {
      const [x, y] = centre(square);
      const name = makeSquare(square);
      return html`<button
        data-square=${name}
        data-repeats
        tabindex=${square === cursor ? 0 : -1}
        aria-label=${t('point', { square: name, piece: pieces.get(square) ?? 'none' })}
        style="left: ${(100 * x) / width}%; top: ${(100 * y) / height}%; width: ${(100 * side) / width}%"
        @click=${() => this.#tap(variant, pieces, square)}
        @keydown=${(event: KeyboardEvent) => this.#walk(event, variant, square)}
      ></button>`;
    };
    return html`<div class="points" role="group" aria-label=${t('points')}>
        <img alt="" width=${width} height=${height} src=${pictureUrl(picture)} />${squares.map(point)}
      </div>
      <div class="row">
        <span role="status">${t('count', { geese: countIn(this.answers, 'G'), foxes: countIn(this.answers, 'f') })}</span>
        ${tool('trash', t('clear'), () => this.#show(variant, new Map()), { bare: true })}
        ${tool('again', t('usual'), () => this.#tell(USUAL_SETUP), { bare: true })}
      </div>`;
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
    // While the set-up cannot be played, any rules on the same board serve to draw it.
    const variant = this.variant ?? parseVariant(`house:board=${this.answers.board},jumps=none`);
    const offered = uses.filter((use) => use !== 'try' || this.variant).map((id) => ({ id, label: t(id) }));
    const choose = (use: (typeof uses)[number]): void => {
      this.use = use;
    };
    return html`${choices(t('tool'), offered, this.use, choose, t(this.use === 'try' ? 'tryHelp' : 'placeHelp'))}
      ${this.use === 'try' ? this.#trying(variant) : this.#placing(variant)}`;
  }
}
