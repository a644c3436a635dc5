import type { PieceLetter, RulesError, Side } from '@fox-geese/rules';
import {
  makeSetup,
  orRefusal,
  parsePosition,
  parseSetup,
  pieceNoun,
  sideNoun,
  sides,
  variantOf,
} from '@fox-geese/rules';
import { css, html, type TemplateResult } from 'lit';
import { emit } from '../dom.ts';
import { pieceShapes } from '../view/shapes.ts';
import { icon, iconButton, select } from './buttons.ts';
import { EditingHand } from './editing-hand.ts';
import { sentence } from './messages.ts';
import { BoardPart, type Mount } from './part.ts';

const eraser = 'M9 19l-5-5 9-9 7 7-7 7zh11M8 10l7 7';
const bin = 'M5 7h14M10 4h4M7 7l1 13h8l1-13';
const rewind = 'M5 5v5h5M5 10a7.5 7.5 0 1 1 1 6';

const typedIn = (event: Event): string => (event.target as HTMLInputElement).value;

/**
 * Lets the user set up any position on its board. Each valid one becomes the board's `position`.
 *
 * @tagname fox-geese-editor
 *
 * @fires {CustomEvent<{ position: string, problem: string | null } & Partial<MessageCode>>} positionedit - The user changed the position. `problem` says why it cannot be played from, if it cannot.
 *
 * @csspart button - Each button.
 * @csspart field - The side to move, the counter and the text.
 * @csspart text - The position as text.
 * @csspart problem - What is wrong with it.
 */
export class FoxGeeseEditor extends BoardPart {
  /** @internal */
  static override styles = [
    BoardPart.styles,
    css`
      :host {
        gap: 4px;
        container-type: inline-size;
      }
      .tools {
        gap: 1px;
      }
      button {
        padding: 0;
      }
      .icon {
        width: 38px;
        height: 38px;
      }
      label {
        display: flex;
        flex: 1;
        align-items: center;
        justify-content: end;
        gap: 4px;
        font-size: 13px;
        text-align: end;
      }
      input,
      select {
        min-width: 0;
        height: 44px;
        padding: 0 6px;
        border: 1px solid #888;
        border-radius: 10px;
        background: Canvas;
        color: CanvasText;
        font-size: 16px;
      }
      [type='number'] {
        flex: none;
        width: 56px;
      }
      .text {
        width: 0;
        font-family: ui-monospace, monospace;
      }
      [part='problem'] {
        min-height: 1.3em;
        font-size: 14px;
        line-height: 1.3;
      }
      @container (width >= 420px) {
        .row > .text {
          flex-basis: 100%;
        }
      }
      @container (width < 420px) {
        .row {
          flex-wrap: nowrap;
        }
        label + .text {
          display: none;
        }
      }
    `,
  ];

  static override properties = { ranks: {} };
  /** The pieces to edit, as a position's ranks, where the page itself keeps and checks them. */
  ranks?: string;

  #hand?: EditingHand;
  /** The board's variant and position as last seen, to tell when they are changed from outside. */
  #seen = '';
  /** Typed text that does not have the shape of the board. */
  #garbled?: string;

  /** @internal */
  protected override renderIn(mount: Mount): TemplateResult {
    const hand = this.#handFor(mount);
    const { variant, setup, tool } = hand;
    const { counter } = variant;
    const { words, pictures } = mount.stage;
    const erase = words(sentence('erase'));
    const { position, problem } = this.#state(hand);
    // A counter may be shown counting down, and then the same sum turns what is shown back into what is stored.
    const shown = (value: number): number => counter?.shown?.(value) ?? value;
    const setCounter = (event: Event): void => {
      const value = shown(Math.round(Number(typedIn(event))));
      const fields = new Map(setup.fields).set(counter?.name ?? '', value);
      if (!value) fields.delete(counter?.name ?? '');
      hand.change({ fields });
    };
    const pieceTools = (Object.keys(variant.pieces) as PieceLetter[]).map((letter) => {
      const name = words(sentence('tool', { piece: pieceNoun(variant, letter) }));
      return html`<button part="button" data-spare=${letter} aria-label=${name} title=${name} aria-pressed=${tool === letter}><svg class="icon" viewBox="-50 -50 100 100" aria-hidden="true">${pieceShapes(variant, letter, pictures)}</svg></button>`;
    });
    const tools = html`<div class="row tools" role="group" aria-label=${words(sentence('tools'))}>
        ${pieceTools}
        <button part="button" aria-label=${erase} title=${erase} aria-pressed=${tool === 'erase'} @click=${() => hand.toggleTool('erase')}>${icon(eraser)}</button>
        <span class="grow"></span>
        ${iconButton(words(sentence('clear')), bin, () => hand.change({ pieces: new Map(), fields: new Map() }))}
        ${iconButton(words(sentence('start')), rewind, () => hand.change(parseSetup(variant, variant.start)))}
      </div>`;
    if (this.ranks) return tools;
    const turns = sides.map((turn): [Side, string] => [
      turn,
      words(sentence('toMove', { side: sideNoun(variant, turn) })),
    ]);
    return html`${tools}
      <div class="row">
        ${select(words(sentence('turn')), setup.turn, turns, (turn) => hand.change({ turn }))}
        ${counter && html`<label><span .textContent=${words(counter.title)}></span><input part="field" type="number" .value=${`${shown(setup.fields.get(counter.name) ?? 0)}`} @change=${setCounter}></label>`}
        <input part="field text" class="grow text" dir="ltr" aria-label=${words(sentence('asText'))} spellcheck="false" autocapitalize="off" .value=${position} @change=${(event: Event) => this.#type(hand, typedIn(event))}>
      </div>
      <p part="problem" role="status" .textContent=${problem ? words(sentence('invalid', { reason: problem.sentence })) : ''}></p>`;
  }

  #handFor({ board, stage }: Mount): EditingHand {
    const { game } = board;
    const position = this.ranks ? `${this.ranks} f` : game.position;
    const seen = `${game.variant} ${position}`;
    if (this.#hand && this.#hand === stage.hand && seen === this.#seen) return this.#hand;
    const variant = variantOf(game);
    const hand = new EditingHand(variant, parseSetup(variant, position), stage, () => this.#edited(hand));
    if (this.ranks) Object.assign(hand, { countsFreely: true, tool: this.#hand ? this.#hand.tool : 'G' });
    this.#seen = seen;
    this.#garbled = undefined;
    this.#hand = hand;
    this.direct({ hand });
    return hand;
  }

  #state({ variant, setup }: EditingHand): { position: string; problem?: RulesError } {
    const position = this.#garbled ?? makeSetup(variant, setup);
    return { position, problem: orRefusal(() => void parsePosition(variant, position)) };
  }

  #type(hand: EditingHand, text: string): void {
    if (orRefusal(() => hand.change(parseSetup(hand.variant, text)))) this.#edited(hand, text);
  }

  #edited(hand: EditingHand, garbled?: string): void {
    this.#garbled = garbled;
    const { position, problem } = this.#state(hand);
    const board = this.mount?.board;
    if (this.ranks) this.#seen = '';
    else if (board && !problem) {
      Object.assign(board, { position, moves: [] });
      this.#seen = `${hand.variant.id} ${board.game.position}`;
    }
    this.requestUpdate();
    emit(this, 'positionedit', { position, problem: problem?.reason ?? null, ...problem?.sentence });
  }
}
