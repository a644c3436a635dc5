import '@fox-geese/board';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { servedLive } from '../live/server.ts';
import { here, servedByBridge } from '../platform/host.ts';
import { AppElement } from '../ui/element.ts';
import './examples-page.css';
import { listing } from './listing.ts';
import { t } from './messages.ts';
import './snippet-builder.ts';
import { board, scriptTag } from '../ui/snippet.ts';
import { mirrorUse, type Use, uses } from './uses.ts';
import './winter.css';

const script = scriptTag(new URL('fox-geese-board.js', location.href).href);
const bridge = `${servedByBridge ? location.origin.replace('http', 'ws') : 'ws://localhost:8713'}/ws`;
/** A live server has no bridge, and its games are watched by their links. */
const watches = servedLive() && !servedByBridge;
const sampleAddress = watches ? `${here()}#/live/…` : bridge;

const code = (text: string): TemplateResult => html`<code>${text}</code>`;

function example({ id, markup, styles }: Use, running = markup, form?: TemplateResult): TemplateResult {
  return html`<section class="card example" id=${id} aria-labelledby="${id}-title">
    <div class="stack">
      <h2 id="${id}-title">${t(id)}</h2>
      <p>${t(`${id}.text`)}</p>
      ${form}
    </div>
    <div class="live">${unsafeHTML(running)}</div>
    <div class="stack">${listing('HTML', t.sentence(id), markup)} ${styles ? listing('CSS', t.sentence(id), styles) : nothing}</div>
  </section>`;
}

@customElement('examples-page')
export class ExamplesPage extends AppElement {
  /** The page opens no connection until it is asked to. */
  @state() private address: string | undefined;

  protected override render(): TemplateResult {
    const mirror = mirrorUse(this.address ?? sampleAddress);
    const contents = [...uses().map(({ id }) => id), mirror.id, 'builder' as const];
    return html`<main class="page">
      <header class="stack">
        <a class="home" href="./"><img src="icon.svg" alt="" width="36" height="36" />${t('home')}</a>
        <h1>${t('title')}</h1>
        <p>${t('intro')}</p>
        ${listing('HTML', t.sentence('twoLines'), `${script}\n${board({ computer: 'geese' })}`)}
        <p class="muted small">
          ${t.parts('ownCopy', { script: code('fox-geese-board.js'), tables: code('tables'), dist: code('dist') })}
        </p>
        <nav class="row" aria-label=${t('contents')}>
          ${contents.map((id) => html`<a class="button" href="#${id}">${t(id)}</a>`)}
        </nav>
      </header>
      ${uses().map((use) => example(use))}
      ${example(mirror, this.address ? mirror.markup : board({ readonly: true }), this.#addressForm())}
      <section class="card stack" id="builder" aria-labelledby="builder-title">
        <h2 id="builder-title">${t('builder')}</h2>
        <snippet-builder .script=${script}></snippet-builder>
      </section>
    </main>`;
  }

  #addressForm(): TemplateResult {
    const connect = (event: SubmitEvent): void => {
      event.preventDefault();
      this.address = String(new FormData(event.target as HTMLFormElement).get('address'));
    };
    return html`<form @submit=${connect}>
      <label class="field">
        ${t(watches ? 'watchingLink' : 'bridgeAddress')}
        <input class="input" name="address" type="url" required placeholder=${sampleAddress} value=${watches ? '' : bridge} />
      </label>
      <button class="button primary">${t('connect')}</button>
    </form>`;
  }
}
