import '@fox-geese/board';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { t as round } from '../round/messages.ts';
import { icon, messagePage } from '../ui/controls.ts';
import { Screen } from '../ui/element.ts';
import { boardRatio } from '../ui/game-names.ts';
import { t } from './messages.ts';
import './frame.css';

/** A board screen whose buttons come and go. When the one in use goes, the keyboard moves to the board. */
export class StudyScreen extends Screen {
  /** It stays set until the focus lands, since a board that is only holding a place cannot take it. */
  #hadFocus = false;

  protected override update(changed: PropertyValues): void {
    const { activeElement, body } = document;
    if (activeElement !== body) this.#hadFocus = this.contains(activeElement);
    super.update(changed);
    if (!this.#hadFocus || document.activeElement !== body) return;
    const board = this.querySelector('fox-geese-board');
    board?.updateComplete.then(() => board.focus({ preventScroll: true }));
  }
}

export interface FrameParts {
  variant: string;
  title: string | TemplateResult;
  subtitle: string;
  /** Icon buttons for the header. */
  tools?: unknown;
  board: unknown;
  panel?: unknown;
}

/** The screen that all the boards under Learn share. It never scrolls. */
export function boardFrame({ variant, title, subtitle, tools, board, panel }: FrameParts): TemplateResult {
  return html`<div class="board-layout study" style=${styleMap({ '--board-ratio': boardRatio(variant) })}>
    <header>
      <div>
        <h1>${title}</h1>
        <p class="muted">${subtitle}</p>
      </div>
      ${tools}
    </header>
    <div class="board-area">${board}</div>
    <div class="panel">${panel}</div>
  </div>`;
}

/** Says whether what stands beside it is certain. */
export const certaintyBadge = (proven: boolean): TemplateResult =>
  html`<span class="badge ${proven ? 'proven' : 'estimate'}">${t(proven ? 'proven' : 'estimate')}</span>`;

/** Text in which no line breaks at a move's hyphen. */
function unbroken(text: string): unknown[] {
  return text
    .split(/([a-l]\d+-\w+)/)
    .map((part, index) => (index % 2 ? html`<span class="move" translate="no">${part}</span>` : part));
}

/** What a screen says in its panel, and the buttons under that. */
export interface PanelPage {
  heading: string;
  text?: string;
  tone?: 'good' | 'bad';
  emblem?: TemplateResult;
  /** For a verdict. */
  proven?: boolean;
  actions?: unknown;
}

/** `more` stands between the words and the buttons. */
export function panelPage(
  { heading, text = '', tone, emblem, proven, actions }: PanelPage,
  more?: unknown,
): TemplateResult {
  const sign = tone && proven === undefined ? icon(tone === 'good' ? 'check' : 'close') : nothing;
  return html`<div class="words grow" role="status" tabindex="0">
      <div class="lead beside ${tone ?? ''}">${emblem ?? sign}<h2>${heading}</h2>${proven === undefined ? nothing : certaintyBadge(proven)}</div>
      <p>${unbroken(text)}</p>
    </div>
    ${more}
    <div class="actions">${actions}</div>`;
}

export const missingGamePage = (): TemplateResult => messagePage(round('missingTitle'), round('missingText'));
