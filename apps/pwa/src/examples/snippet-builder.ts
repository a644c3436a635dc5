import { DEFAULT_LEVEL, levelName, levelNumbers } from '@fox-geese/engine/levels';
import {
  choiceLabel,
  Game,
  gameTitle,
  makeVariant,
  optionLabel,
  parseVariant,
  sideName,
  sides,
  type Variant,
  variants,
} from '@fox-geese/rules';
import { say } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { choices } from '../ui/controls.ts';
import { AppElement } from '../ui/element.ts';
import { asks, type Design, markupOf, purposes, usualOrientation } from './design.ts';
import { listing } from './listing.ts';
import { t } from './messages.ts';

/** The answers that make sense only in the game that they were written for. */
const blankTexts = { position: '', moves: '', solution: '', arrows: '', marks: '' };

function menu(
  label: string,
  items: readonly { id: string; label: string }[],
  chosen: string,
  choose: (index: number) => void,
): TemplateResult {
  return html`<label class="field">
    ${label}
    <select class="input" @change=${({ target }: Event) => choose((target as HTMLSelectElement).selectedIndex)}>
      ${items.map(({ id, label }) => html`<option .selected=${live(id === chosen)}>${label}</option>`)}
    </select>
  </label>`;
}

/** A form, the board that it describes, and the markup for that board. */
@customElement('snippet-builder')
export class SnippetBuilder extends AppElement {
  /** The script tag that goes before the board. */
  @property() script = '';

  @state() private design: Design = {
    purpose: 'computer',
    game: variants[0],
    options: {},
    computer: 'geese',
    level: DEFAULT_LEVEL,
    controls: true,
    coordinates: true,
    ...blankTexts,
  };

  protected override render(): TemplateResult {
    const markup = markupOf(this.design);
    const variant = parseVariant(makeVariant(this.design.game, this.design.options));
    return html`<div class="stack">${this.#gameFields()} ${this.#sideFields(variant)} ${this.#textFields(variant)}</div>
      <div class="stack">
        <div class="live">${unsafeHTML(markup)}</div>
        ${listing('HTML', t.sentence('yourBoard'), `${this.script}\n${markup}`)}
      </div>`;
  }

  #change(changes: Partial<Design>): void {
    this.design = { ...this.design, ...changes };
  }

  #gameFields(): TemplateResult[] {
    const { purpose, game, options } = this.design;
    const games = variants.map((one) => ({ id: one.id, label: say(gameTitle(one)) }));
    const uses = purposes.map((id) => ({ id, label: t(id) }));
    return [
      menu(t('purpose'), uses, purpose, (index) => this.#change({ purpose: purposes[index] })),
      menu(t('game'), games, game.id, (index) =>
        this.#change({ game: variants[index], options: {}, ...blankTexts }),
      ),
      ...game.options.map(({ id, choices }) =>
        menu(
          say(optionLabel(game, id)),
          choices.map((choice) => ({ id: choice.id, label: say(choiceLabel(game, id, choice.id)) })),
          options[id] ?? choices[0].id,
          (index) => this.#change({ options: { ...options, [id]: choices[index].id } }),
        ),
      ),
    ];
  }

  #sideFields(variant: Variant): TemplateResult {
    const { design } = this;
    const named = sides.map((id) => ({ id, label: sideName(variant, id) }));
    const strengths = levelNumbers.map((level) => ({
      id: `${level}`,
      label: t('levelChoice', { level, name: levelName(level) }),
    }));
    const opponent = [
      choices(t('computerPlays'), named, design.computer, (computer) => this.#change({ computer })),
      menu(t('level'), strengths, `${design.level}`, (index) => this.#change({ level: levelNumbers[index] })),
    ];
    return html`${asks(design, 'computer') ? opponent : nothing}
      ${choices(t('atBottom'), named, design.orientation ?? usualOrientation(design), (orientation) => this.#change({ orientation }))}
      <div class="row">
        ${this.#tick('coordinates')}
        ${asks(design, 'controls') ? this.#tick('controls') : nothing}
      </div>`;
  }

  #textFields(variant: Variant): TemplateResult {
    const [move] = new Game(variant.id).moves();
    const optional = [
      ['moves', move],
      ['solution', move],
      ['arrows', `${move}:hint`],
      ['marks', 'c3 d4:win'],
    ] as const;
    return html`${this.#text('position', variant.start)}
      ${optional.map(([answer, sample]) => (asks(this.design, answer) ? this.#text(answer, sample) : nothing))}`;
  }

  #tick(answer: 'controls' | 'coordinates'): TemplateResult {
    const toggle = (): void => this.#change({ [answer]: !this.design[answer] });
    return html`<label class="tick">
      <input type="checkbox" .checked=${live(this.design[answer])} @change=${toggle} />${t(`field.${answer}`)}
    </label>`;
  }

  #text(answer: keyof typeof blankTexts, sample: string): TemplateResult {
    return html`<label class="field">
      ${t(`field.${answer}`)}
      <input
        class="input"
        translate="no"
        autocapitalize="off"
        spellcheck="false"
        placeholder=${sample}
        .value=${live(this.design[answer])}
        @input=${({ target }: Event) => this.#change({ [answer]: (target as HTMLInputElement).value })}
      />
    </label>`;
  }
}
