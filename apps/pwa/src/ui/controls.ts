import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { type IconName, icon } from './icons.ts';

export const t = catalogue('app', {
  close: 'Close',
  game: 'Game',
  cancel: 'Cancel',
  dismiss: 'Dismiss',
  messages: 'Messages',
  backToBoard: 'Back to the board',
});

/** With nothing to `run`, it is disabled. `look` is `primary`, `quiet` or neither. */
export const button = (label: unknown, run?: (() => unknown) | false, look = ''): TemplateResult =>
  html`<button type="button" class="button ${look}" ?disabled=${!run} @click=${run || nothing}>${label}</button>`;

/** A button with an icon, or with a picture of its own. Where `to` is an address, it is a link. */
export function action(
  picture: IconName | TemplateResult,
  label: unknown,
  to?: string | (() => unknown) | false,
  look = '',
): TemplateResult {
  const face = [typeof picture === 'string' ? icon(picture) : picture, label];
  return typeof to === 'string'
    ? html`<a class="button ${look}" href=${to}>${face}</a>`
    : button(face, to, look);
}

/** A control's label, with a line under it that explains it. */
export const explained = (label: string, help: unknown): TemplateResult =>
  html`<span>${label} <small class="muted">${help}</small></span>`;

interface ToolState {
  disabled?: boolean;
  pressed?: boolean;
  /** Show the icon alone. The label is still read aloud, and shown on hover. */
  bare?: boolean;
  /** People press it several times quickly on purpose, as they do an arrow, so a double tap counts twice. */
  repeats?: boolean;
}

/** An icon button, for a `.toolbar` or alone. */
export function tool(name: IconName, label: string, run: () => void, state: ToolState = {}): TemplateResult {
  const { repeats = name === 'previous' || name === 'next' } = state;
  // A held Enter would take back move after move.
  const pressOnce = (event: KeyboardEvent): unknown =>
    event.repeat && event.key === 'Enter' && event.preventDefault();
  return html`<button
    type="button"
    class="tool"
    title=${state.bare ? label : nothing}
    aria-pressed=${state.pressed ?? nothing}
    ?data-repeats=${repeats}
    ?disabled=${state.disabled}
    @click=${run}
    @keydown=${repeats ? nothing : pressOnce}
  >
    ${icon(name)}<span class=${state.bare ? 'visually-hidden' : nothing}>${label}</span>
  </button>`;
}

export interface Choice<T> {
  id: T;
  label: string | TemplateResult;
  /** In a `select`: it cannot be chosen, or it is a name that a browser must not translate. */
  disabled?: boolean;
  verbatim?: boolean;
  lang?: string;
}

/** Choices that are named by a function, such as a catalogue. */
export const labelled = <const T>(ids: readonly T[], nameOf: (id: T) => string): Choice<T>[] =>
  ids.map((id) => ({ id, label: nameOf(id) }));

export const field = (label: string, control: TemplateResult): TemplateResult =>
  html`<label class="field">${label}${control}</label>`;

/** A drop-down list, where a row of `choices` would be too long. */
export function select<T>(
  label: string,
  all: readonly Choice<T>[],
  chosen: T,
  choose: (id: T) => unknown,
): TemplateResult {
  const options = all.map(
    ({ id, label, disabled, verbatim, lang }) =>
      html`<option value=${String(id)} lang=${lang ?? nothing} translate=${verbatim ? 'no' : nothing} ?disabled=${disabled} .selected=${live(id === chosen)}>${label}</option>`,
  );
  const change = ({ target }: Event): unknown => choose(all[(target as HTMLSelectElement).selectedIndex].id);
  return field(label, html`<select class="input" @change=${change}>${options}</select>`);
}

/** Listens to a text field. */
export const typed = (use: (text: string) => unknown) => (event: Event) =>
  use((event.target as HTMLInputElement).value);

/** Listens to a form that has one field. */
export const submitted = (use: (text: string) => unknown) => (event: SubmitEvent) => {
  event.preventDefault();
  use(((event.target as HTMLFormElement).elements[0] as HTMLInputElement).value.trim());
};

/** A row of radio buttons. `help` is a line under it. */
export function choices<T>(
  legend: string,
  all: readonly Choice<T>[],
  chosen: T,
  choose: (id: T) => void,
  help?: string,
): TemplateResult {
  const radio = ({ id, label }: Choice<T>): TemplateResult =>
    html`<label><input type="radio" name=${legend} .checked=${live(id === chosen)} @change=${() => choose(id)} />${label}</label>`;
  return html`<fieldset class="choices">
    <legend>${legend}</legend>
    <div>${all.map(radio)}</div>
    ${help ? html`<p class="muted small">${help}</p>` : nothing}
  </fieldset>`;
}

export const card = (title: string, ...content: unknown[]): TemplateResult =>
  html`<section class="card stack"><h2>${title}</h2>${content}</section>`;

/** A few words, with their button beside them. `look` may be `notice`. */
export const setting = (words: string, control: unknown, look = ''): TemplateResult =>
  html`<div class="setting ${look}"><p>${words}</p>${control}</div>`;

/** A whole screen that says why there is nothing to show, and offers a way on. */
export function messagePage(title: string, text: string, action?: TemplateResult): TemplateResult {
  return html`<div class="empty">
    <img src="icon.svg" alt="" width="88" height="88" />
    <h1>${title}</h1>
    <p class="muted">${text}</p>
    <div class="row">${action ?? html`<a class="button primary" href="#/">${t('backToBoard')}</a>`}</div>
  </div>`;
}
