import { DEFAULT_LEVEL, levelName, levelNumbers } from '@fox-geese/engine/levels';
import {
  choiceLabel,
  Game,
  gameTitle,
  makeVariant,
  type Options,
  optionLabel,
  parseVariant,
  sideName,
  sides,
  variants,
} from '@fox-geese/rules';
import { say } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { choices } from '../ui/controls.ts';
import { AppElement } from '../ui/element.ts';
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
export type Purpose = keyof typeof purposes;

/** The answers that make sense only in the game that they were written for. */
const blankTexts = { position: '', moves: '', solution: '', arrows: '', marks: '' };

const trimmed = (answer: Attributes[string]): Attributes[string] =>
  typeof answer === 'string' ? answer.trim() : answer;

function menu<Item>(
  label: string,
  items: readonly Item[],
  nameOf: (item: Item) => string,
  chosen: unknown,
  choose: (item: Item) => void,
): TemplateResult {
  return html`<label class="field">
    ${label}
    <select class="input" @change=${({ target }: Event) => choose(items[(target as HTMLSelectElement).selectedIndex])}>
      ${items.map((item) => html`<option .selected=${live(item === chosen)}>${nameOf(item)}</option>`)}
    </select>
  </label>`;
}

/** A form, the board that it describes, and the markup for that board. */
@customElement('snippet-builder')
export class SnippetBuilder extends AppElement {
  /** The script tag that goes before the board. */
  @property() script = '';
  @state() private purpose: Purpose = 'computer';
  @state() private game = variants[0];
  @state() private options: Options = {};
  /** By the attribute that each one sets. */
  @state() private answers: Attributes = { computer: 'geese', level: `${DEFAULT_LEVEL}`, controls: true };

  protected override render(): TemplateResult {
    const { purpose, game, options, answers } = this;
    const variant = parseVariant(makeVariant(game, options));
    const asked: string[] = ['position', ...purposes[purpose]];
    const { solution, controls, ...given } = Object.fromEntries(
      asked.map((name) => [name, trimmed(answers[name])]),
    );
    const usual = given.computer === 'geese' ? 'fox' : 'geese';
    const { orientation = usual } = answers;
    const markup = board(
      {
        variant: variant.id,
        ...given,
        orientation: orientation !== usual && orientation,
        readonly: purpose === 'diagram',
        controls,
        'no-coordinates': answers.coordinates === false,
      },
      ['replay', 'puzzle', 'editor'].includes(purpose) ? tag(`fox-geese-${purpose}`, { solution }) : '',
    );

    const named = sides.map((id) => ({ id, label: sideName(variant, id) }));
    const strength = (level: string): string => t('levelChoice', { level, name: levelName(Number(level)) });
    const opponent = [
      choices(t('computerPlays'), named, answers.computer, (computer) => this.#answer({ computer })),
      menu(t('level'), levelNumbers.map(String), strength, answers.level, (level) => this.#answer({ level })),
    ];
    const [move] = new Game(variant.id).moves();
    const samples = {
      position: variant.start,
      moves: move,
      solution: move,
      arrows: `${move}:hint`,
      marks: 'c3 d4:win',
    };
    return html`<div class="stack">
        ${this.#gameFields()} ${purpose === 'computer' ? opponent : nothing}
        ${choices(t('atBottom'), named, orientation, (orientation) => this.#answer({ orientation }))}
        <div class="row">${this.#tick('coordinates')} ${asked.includes('controls') ? this.#tick('controls') : nothing}</div>
        ${(asked.filter((name) => name in samples) as (keyof typeof samples)[]).map((name) => this.#text(name, samples[name]))}
      </div>
      <div class="stack">
        <div class="live">${unsafeHTML(markup)}</div>
        ${listing('HTML', t.sentence('yourBoard'), `${this.script}\n${markup}`)}
      </div>`;
  }

  #answer(changes: Attributes): void {
    this.answers = { ...this.answers, ...changes };
  }

  #gameFields(): TemplateResult[] {
    const { game, options } = this;
    const uses = Object.keys(purposes) as Purpose[];
    const answers = { ...this.answers, ...blankTexts };
    return [
      menu(t('purpose'), uses, t, this.purpose, (purpose) => Object.assign(this, { purpose })),
      menu(
        t('game'),
        variants,
        (one) => say(gameTitle(one)),
        game,
        (game) => Object.assign(this, { game, options: {}, answers }),
      ),
      ...game.options.map(({ id, choices }) => {
        const ids = choices.map((choice) => choice.id);
        const nameOf = (choice: string): string => say(choiceLabel(game, id, choice));
        return menu(say(optionLabel(game, id)), ids, nameOf, options[id] ?? ids[0], (choice) => {
          this.options = { ...options, [id]: choice };
        });
      }),
    ];
  }

  #tick(name: 'controls' | 'coordinates'): TemplateResult {
    const isOn = this.answers[name] ?? true;
    return html`<label class="tick">
      <input type="checkbox" .checked=${live(isOn)} @change=${() => this.#answer({ [name]: !isOn })} />${t(`field.${name}`)}
    </label>`;
  }

  #text(name: keyof typeof blankTexts, sample: string): TemplateResult {
    const type = ({ target }: Event): void => this.#answer({ [name]: (target as HTMLInputElement).value });
    return html`<label class="field">
      ${t(`field.${name}`)}
      <input class="input" translate="no" autocapitalize="off" spellcheck="false" placeholder=${sample} .value=${live(this.answers[name] ?? '')} @input=${type} />
    </label>`;
  }
}
