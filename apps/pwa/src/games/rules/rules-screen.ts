import {
  choiceLabel,
  type GameOption,
  isKnownGame,
  optionLabel,
  parseVariant,
  RulesError,
  sideNoun,
  type Variant,
} from '@fox-geese/rules';
import { houseRulesLike } from '@fox-geese/rules/house-form';
import { type Sentence, say } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { studyAddress } from '../../platform/study-address.ts';
import {
  isRulesLink,
  keepRules,
  keptName,
  makeRulesLink,
  parseRulesLink,
  rememberName,
} from '../../storage/house-rules.ts';
import { messagePage } from '../../ui/controls.ts';
import { Screen } from '../../ui/element.ts';
import { gameCard } from '../../ui/game-card.ts';
import { addressOf, isHouse, titleOf } from '../../ui/game-names.ts';
import { summaryOf } from '../../ui/game-summary.ts';
import { icon } from '../../ui/icons.ts';
import { printLink } from '../../ui/print/link.ts';
import { sendUrl } from '../../ui/send.ts';
import { thumbnail } from '../../ui/thumbnail.ts';
import { toast } from '../../ui/toast.ts';
import type { Guide, Passage } from './guide.ts';
import { guideFor } from './guides/index.ts';
import { relatedTo } from './guides/related.ts';
import { t } from './messages.ts';
import './rule-diagram.ts';
import './rules.css';

interface Page {
  variant: Variant;
  guide: Guide;
}

const paragraphs = (text: Sentence[]): TemplateResult[] =>
  text.map((paragraph) => html`<p>${say(paragraph)}</p>`);

function passage(
  variant: Variant,
  heading: TemplateResult,
  { text, diagram }: Passage,
  more?: unknown,
): TemplateResult {
  return html`<section class="passage">
    <div class="stack">${heading}${paragraphs(text)}${more}</div>
    ${diagram ? html`<rule-diagram class="card" .variant=${variant.id} .diagram=${diagram}></rule-diagram>` : nothing}
  </section>`;
}

function optionPassage({ variant, guide }: Page, { id, choices }: GameOption): TemplateResult {
  const usual = html`<span class="badge">${t('usual')}</span>`;
  const list = html`<ul>
    ${choices.map((choice, index) => html`<li>${say(choiceLabel(variant.game, id, choice.id))} ${index ? nothing : usual}</li>`)}
  </ul>`;
  return passage(
    variant,
    html`<h3>${say(optionLabel(variant.game, id))}</h3>`,
    guide.options[id] ?? { text: [] },
    list,
  );
}

function background({ variant, guide: { solved, proven, history, sources } }: Page): TemplateResult {
  const result = [
    solved && t.sentence('solved', { side: sideNoun(variant, solved.winner), moves: solved.moves }),
    solved?.text,
    proven,
  ].filter((sentence) => sentence !== undefined);
  const part = (title: string, text: Sentence[]): unknown =>
    text.length > 0 ? html`<section class="stack"><h2>${title}</h2>${paragraphs(text)}</section>` : nothing;
  return html`${part(t('whoWins'), result)} ${part(t('history'), history)}
    ${sources ? html`<p class="muted small">${t('sources', { sources })}</p>` : nothing}`;
}

function relatedGames({ game }: Variant): unknown {
  const cards = relatedTo(game.id).map((id) =>
    gameCard('rules', id, thumbnail(id), html`<h3>${titleOf(parseVariant(id))}</h3>`),
  );
  return cards.length > 0
    ? html`<section class="stack"><h2>${t('related')}</h2><ul class="cards related">${cards}</ul></section>`
    : nothing;
}

const failure = (title: string, help: string): TemplateResult =>
  messagePage(title, help, html`<a class="button primary" href="#/learn">${t('allGames')}</a>`);

/** The page that an address names, or what to show in its place. */
function pageAt(params: string[]): Page | TemplateResult {
  const link = isRulesLink(params) ? parseRulesLink(params) : { variant: params[0] ?? 'classic', name: '' };
  if (typeof link === 'string') return failure(t('badLink'), t(link));
  if (!isKnownGame(link.variant)) return failure(t('noSuchGame'), t('noSuchGameHelp'));
  try {
    // A game's page tells all its options, whichever were chosen.
    const variant = parseVariant(addressOf(parseVariant(link.variant)));
    rememberName({ variant: variant.id, name: link.name });
    return { variant, guide: guideFor(variant) };
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    return failure(t('unplayable'), t('unplayableHelp', { reason: error.sentence }));
  }
}

/** One game's rules, with a board for each that can be played. */
@customElement('rules-screen')
export class RulesScreen extends Screen {
  #page!: Page | TemplateResult;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#page = pageAt(this.params);
  }

  #houseActions({ id: variant }: Variant, name: string): TemplateResult {
    const keep = (): void => {
      toast(t(keepRules({ name, variant }) ? 'kept' : 'notKept'));
      this.requestUpdate();
    };
    const send = (): Promise<void> => sendUrl(new URL(makeRulesLink({ name, variant }), location.href).href);
    return html`${keptName(variant) === undefined ? html`<button class="button" @click=${keep}>${icon('plus')}${t('keep')}</button>` : nothing}
      <a class="button" href="#/house/${variant}">${icon('edit')}${t('change')}</a>
      <button class="button" @click=${send}>${icon('link')}${t('send')}</button>`;
  }

  protected override render(): TemplateResult {
    const page = this.#page;
    if (!('guide' in page)) return page;
    const { variant, guide } = page;
    const house = isHouse(variant);
    const title = titleOf(variant);
    const { aliases, options } = house ? { aliases: [], options: [] } : variant.game;
    const play = html`<a class="button primary" href="#/new/${addressOf(variant)}">${icon('play')}${t('play')}</a>`;
    const analysis = studyAddress('analysis', { game: { variant: variant.id, moves: [] } });
    const like = house ? undefined : houseRulesLike(variant);
    return html`<article class="page">
      <header class="stack">
        <h1 translate=${house ? 'no' : nothing}>${title}</h1>
        <p class="summary">${summaryOf(variant)}</p>
        ${aliases.length > 0 ? html`<p class="muted small">${t.parts('aliases', { names: html`<span translate="no">${aliases.join(', ')}</span>` })}</p>` : nothing}
        <div class="row">
          ${play}
          <a class="button" href="#/lesson/${addressOf(variant)}">${icon('learn')}${t('lesson')}</a>
          ${house ? this.#houseActions(variant, title) : html`<a class="button" href="#/learn">${icon('book')}${t('allRules')}</a>`}
          ${printLink(variant, house ? title : undefined)}
        </div>
      </header>
      ${guide.reconstructed ? html`<p class="notice"><b>${t('reconstruction')}</b> ${say(guide.reconstructed)}</p>` : nothing}
      <p class="muted small">${t('live')}</p>
      ${Object.values(guide.sections).map((section) => passage(variant, html`<h2>${say(section.title)}</h2>`, section))}
      ${options.length > 0 ? html`<h2 class="part">${t('options')}</h2>` : nothing}
      ${options.map((option) => optionPassage(page, option))}
      <footer class="stack">
        ${background(page)} ${relatedGames(variant)}
        <div class="row">
          ${play}<a class="button" href=${analysis}>${icon('search')}${t('analyse')}</a>
          ${like?.exact ? html`<a class="button" href="#/house/${like.variant}?from=">${icon('edit')}${t('adapt')}</a>` : nothing}
        </div>
      </footer>
    </article>`;
  }
}
