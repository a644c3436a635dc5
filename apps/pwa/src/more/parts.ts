import { html, type TemplateResult } from 'lit';

export const card = (title: string, ...content: unknown[]): TemplateResult =>
  html`<section class="card stack"><h2>${title}</h2>${content}</section>`;

export const button = (label: unknown, run: () => unknown, look = ''): TemplateResult =>
  html`<button type="button" class="button ${look}" @click=${run}>${label}</button>`;

/** A few words, with their button beside them. */
export const setting = (words: string, control: TemplateResult): TemplateResult =>
  html`<div class="setting"><p>${words}</p>${control}</div>`;
