import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { type IconName, icon } from './icons.ts';
import { t } from './messages.ts';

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
}

/** A row of radio buttons. `help` is a line under it. */
export function choices<T>(
  legend: string,
  all: readonly Choice<T>[],
  chosen: T,
  choose: (id: T) => void,
  help?: string,
): TemplateResult {
  return html`<fieldset class="choices">
    <legend>${legend}</legend>
    <div>
      ${all.map(
        ({ id, label }) => html`<label>
          <input type="radio" name=${legend} .checked=${live(id === chosen)} @change=${() => choose(id)} />${label}
        </label>`,
      )}
    </div>
    ${help ? html`<p class="muted small">${help}</p>` : nothing}
  </fieldset>`;
}

/** A whole screen that says why there is nothing to show, and offers a way on. */
export function messagePage(title: string, text: string, action?: TemplateResult): TemplateResult {
  return html`<div class="empty">
    <img src="icon.svg" alt="" width="88" height="88" />
    <h1>${title}</h1>
    <p class="muted">${text}</p>
    <div class="row">${action ?? html`<a class="button primary" href="#/">${t('backToBoard')}</a>`}</div>
  </div>`;
}
