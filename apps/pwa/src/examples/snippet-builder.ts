import { DEFAULT_LEVEL, levelName, levelNumbers } from '@fox-geese/engine/levels';
import { Game, parseVariant, sideName, sides } from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { choices, field, labelled, select, typed } from '../ui/controls.ts';
import { AppElement } from '../ui/element.ts';
import { gameSelect, optionChoices } from '../ui/game-choices.ts';
import { type Attributes, board, tag } from '../ui/snippet.ts';
import { listing } from './listing.ts';
import { t } from './messages.ts';

/** By purpose, the attributes that it asks for. The other answers are kept, but stay out of the form and the markup. */
const purposes = {
  computer: ['computer', 'level', 'controls'],
  'two-players': ['controls'],
  diagram: ['arrows', 'marks'],
  replay: ['moves'],
  puzzle: ['solution'],
  editor: [],
};
type Purpose = keyof typeof purposes;

/** The answers that make sense only in the game that they were written for. */
const blankTexts = { position: '', moves: '', solution: '', arrows: '', marks: '' };
type TextName = keyof typeof blankTexts;

/** A form, the board that it describes, and the markup for that board. */
@customElement('snippet-builder')
export class SnippetBuilder extends AppElement {
  /** The script tag that goes before the board. */
  @property() script = '';
  @state() private purpose: Purpose = 'computer';
  @state() private variant = parseVariant('classic');
  /** By the attribute that each one sets. */
  @state() private answers: Attributes = { computer: 'geese', level: `${DEFAULT_LEVEL}`, controls: true };

  protected override render(): TemplateResult {
    const { purpose, variant, answers } = this;
    const asked: string[] = ['position', ...purposes[purpose]];
    const { solution, controls, ...given } = Object.fromEntries(asked.map((name) => [name, answers[name]]));
    const usual = given.computer === 'geese' ? 'fox' : 'geese';
    const { orientation = usual, coordinates } = answers;
    const look = {
      orientation: orientation !== usual && orientation,
      readonly: purpose === 'diagram',
      controls,
    };
    const hasPart = ['replay', 'puzzle', 'editor'].includes(purpose);
    const part = hasPart ? tag(`fox-geese-${purpose}`, { solution }) : '';
    const markup = board(
      { variant: variant.id, ...given, ...look, 'no-coordinates': coordinates === false },
      part,
    );

    const named = labelled(sides, (side) => sideName(variant, side));
    const levels = labelled(levelNumbers.map(String), (level) =>
      t('levelChoice', { level, name: levelName(Number(level)) }),
    );
    const opponent = html`${choices(t('computerPlays'), named, answers.computer, (computer) => this.#answer({ computer }))}
      ${select(t('level'), levels, answers.level, (level) => this.#answer({ level }))}`;
    return html`<div class="stack">
        ${select(t('purpose'), labelled(Object.keys(purposes) as Purpose[], t), purpose, (purpose) => (this.purpose = purpose))}
        ${gameSelect(variant.id, (id) => this.#changeGame(id))}
        ${optionChoices(variant, (id) => (this.variant = parseVariant(id)))}
        ${purpose === 'computer' ? opponent : nothing}
        ${choices(t('atBottom'), named, orientation, (orientation) => this.#answer({ orientation }))}
        <div>${this.#tick('coordinates')} ${asked.includes('controls') ? this.#tick('controls') : nothing}</div>
        ${(asked.filter((name) => name in blankTexts) as TextName[]).map((name) => this.#text(name))}
      </div>
      <div class="stack">
        <div>${unsafeHTML(markup)}</div>
        ${listing('HTML', t('yourBoard'), `${this.script}\n${markup}`)}
      </div>`;
  }

  #answer(changes: Attributes): void {
    this.answers = { ...this.answers, ...changes };
  }

  #changeGame(id: string): void {
    this.variant = parseVariant(id);
    this.#answer(blankTexts);
  }

  #tick(name: 'controls' | 'coordinates'): TemplateResult {
    const isOn = this.answers[name] ?? true;
    return html`<label class="check">
      <input type="checkbox" .checked=${live(isOn)} @change=${() => this.#answer({ [name]: !isOn })} />${t(`field.${name}`)}
    </label>`;
  }

  #text(name: TextName): TemplateResult {
    const { id, start } = this.variant;
    const [move] = new Game(id).moves();
    const samples = {
      position: start,
      moves: move,
      solution: move,
      arrows: `${move}:hint`,
      marks: 'c3 d4:win',
    };
    const input = html`<input class="input" translate="no" autocapitalize="off" spellcheck="false" placeholder=${samples[name]} .value=${live(this.answers[name] ?? '')} @input=${typed((text) => this.#answer({ [name]: text }))} />`;
    return field(t(`field.${name}`), input);
  }
}
