import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export const t = catalogue('app', {
  close: 'Close',
  game: 'Game',
  cancel: 'Cancel',
  dismiss: 'Dismiss',
  messages: 'Messages',
  backToBoard: 'Back to the board',
  undo: 'Undo',
  play: 'Play',
  save: 'Save',
  done: 'Done',
  sentence: '{text, capital}.',
  tryAgain: 'Try again',
  puzzles: 'Puzzles',
  analyse: 'Analyse',
  thinking: 'Thinking…',
  clockPaused: 'Clock paused',
  snippet: 'Snippet',
  badLink: 'This link cannot be opened',
  change: 'Change',
  delete: 'Delete',
  rules: 'Rules',
  showWhy: 'Show why',
});

const ring = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18';
const speaker = 'M4 9.5v5h3.5l4.5 4v-13l-4.5 4z';

/** Strokes on a 24 by 24 grid. */
const paths = {
  fox: 'M4 4l5 3.5h6L20 4l1 9-9 8-9-8zM8.5 12.5v.5m7-.5v.5M11 17h2',
  games: 'M4 4h6.5v6.5H4zm9.5 0H20v6.5h-6.5zM4 13.5h6.5V20H4zm9.5 0H20V20h-6.5z',
  learn: 'M2 9l10-5 10 5-10 5zm4 2.5V17c3 3 9 3 12 0v-5.5M22 9v6',
  library: 'M4 4h4v16H4zm4 2h4v14H8zm6 1l3.8-1L21 19l-3.8 1z',
  book: 'M12 6c-2-2-6-2-9-1.5V19c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V4.5C18 4 14 4 12 6v14',
  settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  board: 'M4 4h16v16H4zm0 5.3h16M4 14.7h16M9.3 4v16m5.4-16v16',
  plug: 'M9 3v5m6-5v5M6 8h12v3a6 6 0 0 1-12 0zm6 9v4',
  undo: 'M9 5L4 10l5 5m-5-5h10.5a5 5 0 0 1 0 10H11',
  redo: 'M15 5l5 5-5 5m5-5H9.5a5 5 0 0 0 0 10H13',
  hint: 'M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zm.5 4h4',
  flip: 'M8 20V4L4 8m4-4l4 4m4-4v16l-4-4m4 4l4-4',
  flag: 'M5 21V4c5-3 8 3 14 0v10c-6 3-9-3-14 0',
  again: 'M20 4v5h-5m5 0a8.3 8.3 0 1 0 .2 5',
  share: 'M12 15V3L8 7m4-4l4 4M8 11H5v10h14V11h-3',
  link: 'M9.5 14.5l5-5M11 6l1.5-1.5a4.9 4.9 0 0 1 7 7L18 13M6 11l-1.5 1.5a4.9 4.9 0 0 0 7 7L13 18',
  code: 'M8 7l-5 5 5 5m8-10l5 5-5 5M13.5 5l-3 14',
  picture: 'M3 5h18v14H3zm0 12l6-6 5 5 3-3 4 4M16 9h.2',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  download: 'M12 4v11l-4-4m4 4l4-4M4 16v4h16v-4',
  upload: 'M12 15V4L8 8m4-4l4 4M4 16v4h16v-4',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13m-8 4v5m4-5v5',
  edit: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13m5 11.5l5 5',
  chart: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  target: `${ring}m0 5a4 4 0 1 0 0 8 4 4 0 0 0 0-8m0 4h.1`,
  person: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 21c0-7.5 15-7.5 15 0',
  phone:
    'M8 3h8a1.5 1.5 0 0 1 1.5 1.5v15A1.5 1.5 0 0 1 16 21H8a1.5 1.5 0 0 1-1.5-1.5v-15A1.5 1.5 0 0 1 8 3m3 15h2',
  eye: 'M2 12c5-8.5 15-8.5 20 0-5 8.5-15 8.5-20 0zm10-3a3 3 0 1 0 0 6 3 3 0 0 0 0-6',
  expand: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  camera: 'M3 7.5h4L8.5 5h7L17 7.5h4V19H3zm9 2a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7',
  computer: 'M4 5h16v11H4zm5 15h6m-3-4v4',
  sound: `${speaker}M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12`,
  mute: `${speaker}M16 9.5l5 5m0-5l-5 5`,
  comment: 'M4 5h16v11h-9l-4.5 4v-4H4zm4 4h8m-8 3h5',
  promote: 'M5 4h14m-7 16V9l-5 5m5-5l5 5',
  save: 'M6 4h12v17l-6-4.5L6 21z',
  calendar: 'M4 6h16v14H4zm0 4.5h16M8.5 3.5v4m7-4v4M9 15l2 2 4-3.5',
  play: 'M7 4.5v15L19.5 12z',
  first: 'M6 5v14M18 5l-7 7 7 7',
  previous: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  last: 'M18 5v14M6 5l7 7-7 7',
  plus: 'M12 5v14M5 12h14',
  check: 'M4.5 12.5l5 5 10-11',
  close: 'M6 6l12 12M18 6L6 18',
  menu: 'M4 6.5h16M4 12h16M4 17.5h16',
};

export type IconName = keyof typeof paths;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${paths[name]} /></svg>`;
}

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
    <div class="stack">${action ?? html`<a class="button primary" href="#/">${t('backToBoard')}</a>`}</div>
  </div>`;
}
