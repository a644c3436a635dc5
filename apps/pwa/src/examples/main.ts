import '@fox-geese/board';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { servedLive } from '../live/server.ts';
import { here, servedByBridge } from '../platform/host.ts';
import { languageReady } from '../platform/language.ts';
import { settings } from '../storage/settings.ts';
import { field, submitted } from '../ui/controls.ts';
import { AppElement } from '../ui/element.ts';
import { board, scriptTag, tag } from '../ui/snippet.ts';
import { listing } from './listing.ts';
import { t } from './messages.ts';
import { uses } from './uses.ts';
import winterStyles from './winter.css?raw';
import './snippet-builder.ts';
import './winter.css';
import '../ui/styles/tokens.css';
import '../ui/styles/base.css';
import '../ui/styles/controls.css';
import '../ui/styles/layout.css';
import '../ui/styles/overlays.css';
import './examples-page.css';

const script = scriptTag(new URL('fox-geese-board.js', location.href).href);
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
        <p class="muted small">${t.parts('ownCopy', { script: code('fox-geese-board.js'), tables: code('tables'), dist: code('dist') })}</p>
        <nav class="row" aria-label=${t('contents')}>
          ${contents.map((id) => html`<a class="button" href="#${id}">${t(id)}</a>`)}
        </nav>
      </header>
      ${examples.map(([id, markup]) => example(id, markup))}
      ${example('mirror', mirror, this.address ? mirror : board({ readonly: true }), form)}
      <section class="card stack" id="builder" aria-labelledby="builder-title">
        <h2 id="builder-title">${t('builder')}</h2>
        <snippet-builder class="stack example" .script=${script}></snippet-builder>
      </section>
    </main>`;
  }
}

languageReady.then(() => {
  document.title = t('pageTitle');
});
document.documentElement.dataset.theme = settings().theme;
