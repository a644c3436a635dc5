import '@fox-geese/board';
import { DEFAULT_LEVEL, levelName, levelNumbers } from '@fox-geese/engine/levels';
import { Game, parseVariant, sideName, sides } from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { servedLive } from '../live/server.ts';
import { here, servedByBridge } from '../platform/home.ts';
import { languageReady } from '../platform/language.ts';
import { settings } from '../storage/settings.ts';
import { choices, field, labelled, select, submitted, typed } from '../ui/controls.ts';
import { AppElement } from '../ui/element.ts';
import { gameSelect, optionChoices } from '../ui/game-choices.ts';
import { copyText } from '../ui/send.ts';
import { type Attributes, board, scriptTag, tag } from '../ui/snippet.ts';
import { t } from './messages.ts';
import { uses } from './uses.ts';
import winterStyles from './winter.css?raw';
import './winter.css';
import '../ui/styles/tokens.css';
import '../ui/styles/base.css';
import '../ui/styles/controls.css';
import '../ui/styles/layout.css';
import '../ui/styles/overlays.css';
import './examples-page.css';

const script = scriptTag(new URL('fox-geese-board.js', location.href).href);

/** Source text under its language's name, with a button that copies it. `subject` tells the buttons apart. */
function listing(language: 'HTML' | 'CSS', subject: string, source: string): TemplateResult {
  // Splitting on a group puts the quoted values at the odd places.
  const parts = source.split(/("[^"]*")/);
  const coloured = parts.map((part, index) => (index % 2 ? html`<span class="good">${part}</span>` : part));
  return html`<div class="listing">
    <div class="setting">
      <span class="muted small" translate="no">${language}</span>
      <button class="button quiet" aria-label=${t('copyNamed', { language, subject })} @click=${() => copyText(source, language)}>${t('copy')}</button>
    </div>
    <pre><code>${coloured}</code></pre>
  </div>`;
}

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
    const turned = orientation !== usual && orientation;
    const look = { orientation: turned, readonly: purpose === 'diagram', controls };
    const hasPart = ['replay', 'puzzle', 'editor'].includes(purpose);
    const part = hasPart ? tag(`fox-geese-${purpose}`, { solution }) : '';
    const attributes = { variant: variant.id, ...given, ...look, 'no-coordinates': coordinates === false };
    const markup = board(attributes, part);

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
        ${listing('HTML', t('yourBoard'), `${script}\n${markup}`)}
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

const bridge = `${servedByBridge ? location.origin.replace('http', 'ws') : 'ws://localhost:8713'}/ws`;
/** A live server has no bridge, and its games are watched by their links. */
const watches = servedLive() && !servedByBridge;
const sampleAddress = watches ? `${here()}#/live/…` : bridge;

const code = (text: string): TemplateResult => html`<code>${text}</code>`;

type Use = keyof ReturnType<typeof uses> | 'mirror';

function example(id: Use, markup: string, running = markup, form?: TemplateResult): TemplateResult {
  return html`<section class="card stack example" id=${id} aria-labelledby="${id}-title">
    <div class="stack"><h2 id="${id}-title">${t(id)}</h2><p>${t(`${id}.text`)}</p>${form}</div>
    <div>${unsafeHTML(running)}</div>
    <div class="stack">${listing('HTML', t(id), markup)} ${id === 'theme' ? listing('CSS', t(id), winterStyles.trim()) : nothing}</div>
  </section>`;
}

@customElement('examples-page')
export class ExamplesPage extends AppElement {
  /** The page opens no connection until it is asked to. */
  @state() private address: string | undefined;

  protected override render(): TemplateResult {
    const mirror = board({}, tag('fox-geese-mirror', { url: this.address ?? sampleAddress }));
    const examples = Object.entries(uses()) as [Use, string][];
    const contents = [...examples.map(([id]) => id), 'mirror', 'builder'] as const;
    const input = html`<input class="input" type="url" translate="no" required placeholder=${sampleAddress} value=${watches ? '' : bridge} />`;
    const form = html`<form class="setting" @submit=${submitted((address) => (this.address = address))}>
      ${field(t(watches ? 'watchingLink' : 'bridgeAddress'), input)}<button class="button primary">${t('connect')}</button>
    </form>`;
    return html`<main class="page">
      <header class="stack">
        <a class="button quiet home" href="./"><img src="icon.svg" alt="" width="36" height="36" />${t('home')}</a>
        <h1>${t('title')}</h1>
        <p>${t('intro')}</p>
        ${listing('HTML', t('twoLines'), `${script}\n${board({ computer: 'geese' })}`)}
        <p class="muted small">${t.parts('ownCopy', { script: code('fox-geese-board.js'), tables: code('tables'), languages: code('languages'), dist: code('dist') })}</p>
        <nav class="row" aria-label=${t('contents')}>
          ${contents.map((id) => html`<a class="button" href="#${id}">${t(id)}</a>`)}
        </nav>
      </header>
      ${examples.map(([id, markup]) => example(id, markup))}
      ${example('mirror', mirror, this.address ? mirror : board({ readonly: true }), form)}
      <section class="card stack" id="builder" aria-labelledby="builder-title">
        <h2 id="builder-title">${t('builder')}</h2>
        <snippet-builder class="stack example"></snippet-builder>
      </section>
    </main>`;
  }
}

languageReady.then(() => (document.title = t('pageTitle')));
document.documentElement.dataset.theme = settings().theme;
