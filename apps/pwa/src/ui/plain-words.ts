import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { changeSettings, settings } from '../storage/settings.ts';
import { AppElement } from './element.ts';
import { icon } from './icons.ts';
import { plain } from './plain-wording.ts';
import { canSpeak, expectSpeech, hush, speak } from './speech.ts';
import './plain-words.css';

/** A picture, a heading and a sentence or two. While reading aloud is on, it speaks whenever `text` changes. */
@customElement('plain-words')
export class PlainWords extends AppElement {
  @property({ attribute: false }) picture?: TemplateResult;
  @property() heading = '';
  @property() text = '';

  override connectedCallback(): void {
    super.connectedCallback();
    expectSpeech(this.signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (settings().readAloud) hush();
  }

  #read(): void {
    hush();
    if (settings().readAloud) speak(`${this.heading}\n${this.text}`.trim());
  }

  #toggle(): void {
    changeSettings({ readAloud: !settings().readAloud });
    this.#read();
    this.requestUpdate();
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('text') && settings().readAloud) this.#read();
  }

  protected override render(): TemplateResult {
    const voice = html`<button class="tool" aria-pressed=${settings().readAloud} @click=${this.#toggle}>
      ${icon('sound')}${plain('readAloud')}
    </button>`;
    return html`${this.picture}
      <div role="status" tabindex="0">
        ${this.heading ? html`<h2>${this.heading}</h2>` : nothing}
        <p>${this.text}</p>
      </div>
      ${canSpeak ? voice : nothing}`;
  }
}
