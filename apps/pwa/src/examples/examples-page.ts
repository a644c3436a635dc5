import '@fox-geese/board';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { servedLive } from '../live/server.ts';
import { here, servedByBridge } from '../platform/host.ts';
import { field, submitted } from '../ui/controls.ts';
import { AppElement } from '../ui/element.ts';
import { board, scriptTag, tag } from '../ui/snippet.ts';
import { listing } from './listing.ts';
import { t } from './messages.ts';
import winterStyles from './winter.css?raw';
import './examples-page.css';
import './snippet-builder.ts';
import './winter.css';

const record = (): string => `
[Variant "classic"]
1. d8-c7 c1-d2 2. c7-d6 a1-b2
3. d6-e5 b2-c3 4. e5-f4 g1-f2
5. f4-e3 f2-g3 {${t('replay.comment')}}
6. e3-f2 g3-h4 7. f2-g1`;

const HENS = { variant: 'renard:jumps=multi', position: '7/3f3/G2G2G/G3G1G/GGGGG1G/2GGG2/2GGG2 f' };
const PENNED = { position: '5G2/f7/1G1G4/8/1G6/8/8/8 g' };

/** Each one's markup is both shown and run, so that the two cannot differ. Its key also names its words. */
const uses = () => ({
  'two-players': board({ variant: 'schapendief', controls: true }),
  computer: board({ variant: 'classic', computer: 'geese', level: '3', controls: true }),
  kiosk: board({
    variant: 'bagh-chal',
    computer: 'fox',
    trays: true,
    choices: 'level side',
    'idle-reset': '90',
  }),
  diagram: board({
    ...HENS,
    arrows: 'd6xd4xf4:hint',
    marks: 'd5 e4',
    label: t('diagram.label'),
    readonly: true,
  }),
  replay: board({ variant: 'classic' }, tag('fox-geese-replay', { record: record() })),
  puzzle: board(PENNED, tag('fox-geese-puzzle', { solution: 'd6-c7 a7-b8 b6-a7' })),
  editor: board({ variant: 'asalto' }, tag('fox-geese-editor')),
  theme: board({ variant: 'diamond', class: 'winter', 'no-coordinates': true }),
});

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
    const input = html`<input class="input" type="url" required placeholder=${sampleAddress} value=${watches ? '' : bridge} />`;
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
