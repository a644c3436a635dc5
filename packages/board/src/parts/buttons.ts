// A button is dimmed rather than disabled when it has nothing to do, so that it keeps the focus.
import { html, type TemplateResult } from 'lit';

export const textButton = (label: string, action: () => void, enabled = true): TemplateResult =>
  html`<button part="button" aria-disabled=${!enabled} @click=${() => enabled && action()} .textContent=${label}></button>`;

export function select<Value extends string | number>(
  label: string,
  chosen: unknown,
  options: [value: Value, name: string][],
  choose: (value: Value) => void,
): TemplateResult {
  const change = ({ target }: Event): void => choose(options[(target as HTMLSelectElement).selectedIndex][0]);
  return html`<select part="field" aria-label=${label} @change=${change}>
    ${options.map(([value, name]) => html`<option value=${value} .selected=${`${value}` === `${chosen}`} .textContent=${name}></option>`)}
  </select>`;
}

export const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 24 24" width="22" height="22" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true"><path d=${path}></path></svg>`;

/** Its class and `data-repeats` are for the app, which draws these buttons in its own page. */
export const iconButton = (label: string, path: string, action: () => void, enabled = true): TemplateResult =>
  html`<button part="button" class="tool" data-repeats aria-label=${label} title=${label} aria-disabled=${!enabled} @click=${() => enabled && action()}>${icon(path)}</button>`;
