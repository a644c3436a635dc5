import type { BoardEventMap } from '@fox-geese/board';
import { choiceLabel, isKnownGame, orRefusal, parseVariant, type Variant } from '@fox-geese/rules';
import { houseRulesLike } from '@fox-geese/rules/house-form';
import { type Sentence, say } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { studyAddress } from '../../platform/study-address.ts';
import {
  isRulesLink,
  keepRules,
  keptName,
  makeRulesLink,
  parseRulesLink,
  rememberName,
} from '../../storage/house-rules.ts';
import { t as stored } from '../../storage/messages.ts';
import { action, t as app, icon, messagePage } from '../../ui/controls.ts';
import { toast } from '../../ui/dialog.ts';
import { AppElement, Screen } from '../../ui/element.ts';
import { gameCard, gameCover, printLink, shelf, summaryOf } from '../../ui/game-card.ts';
import { addressOf, isHouse, titleOf } from '../../ui/game-names.ts';
import { sendUrl } from '../../ui/send.ts';
import { describeShift } from '../fairness.ts';
import { t as own } from '../house/messages.ts';
import { type Diagram, firstArrows, optionOf, type Section, sectionsOf } from './guide.ts';
import { t } from './messages.ts';
import { notesOn, relatedTo } from './notes.ts';
import './rules.css';
import '@fox-geese/board';

/** One rule on a real board. The reader may play any legal move, or be shown the diagram's own. */
@customElement('rule-diagram')
export class RuleDiagram extends AppElement {
  @property({ attribute: false }) diagram!: Diagram;
  @state() private moves: string[] = [];

  protected override render(): TemplateResult {
    const { moves, diagram } = this;
    const caption = say(diagram.caption);
    const line = diagram.line.split(' ');
    const next = moves.every((move, ply) => move === line[ply]) ? line[moves.length] : undefined;
    // One button, so that it keeps the focus and is never dead.
    const label = t(!next ? 'startAgain' : moves.length > 0 ? 'nextMove' : 'showMe');
    return html`<figure>
      <fox-geese-board
        .variant=${diagram.variant}
        .position=${diagram.position ?? null}
        .moves=${live(moves)}
        .label=${caption}
        .marks=${diagram.marks ?? ''}
        .arrows=${moves.length === 0 ? firstArrows(diagram) : (next ?? '')}
        @move=${({ detail }: BoardEventMap['move']) => (this.moves = [...moves, detail.move])}
      ></fox-geese-board>
      <figcaption class="row ruled">
        <p class="muted small">${caption}</p>
        ${action(next ? 'play' : 'again', label, () => (this.moves = next ? [...moves, next] : []))}
      </figcaption>
    </figure>`;
  }
}

const inWords = (text: Sentence[]): string => text.map((part) => say(part)).join(' ');

const paragraph = (text: Sentence[]): unknown => (text.length > 0 ? html`<p>${inWords(text)}</p>` : nothing);

function passage(heading: TemplateResult, { text, tips, diagram }: Section, more?: unknown): TemplateResult {
  return html`<section class="passage stack ruled">
    <div class="stack">
      ${heading}${paragraph(text.slice(0, 1))}${paragraph(text.slice(1))}${more}
      ${tips.map((tip) => html`<p class="beside muted">${icon('hint')}${say(tip)}</p>`)}
    </div>
    ${diagram ? html`<rule-diagram class="card" .diagram=${diagram}></rule-diagram>` : nothing}
  </section>`;
}

function optionPassages(variant: Variant): TemplateResult[] {
  return variant.game.options.map((option) => {
    const section = optionOf(variant, option);
    const choices = option.choices.map(
      ({ id }, index) => html`<li>
        <b>${say(choiceLabel(variant.game, option.id, id))}</b>
        ${index === 0 ? html`<span class="badge">${t('usual')}</span>` : paragraph(section.changes[index])}
        <p class="muted">${describeShift(variant, parseVariant(`${variant.id}:${option.id}=${id}`))}</p>
      </li>`,
    );
    return passage(html`<h3>${say(section.title)}</h3>`, section, html`<ul class="stack">${choices}</ul>`);
  });
}

function background(variant: Variant): TemplateResult {
  const history = notesOn(variant, 'history.1', 'history.2').map((part) => paragraph([part]));
  const related = relatedTo(variant.game.id).map((id) => gameCard(parseVariant(id), `#/rules/${id}`));
  return html`${history.length > 0 ? html`<section class="stack"><h2>${t('history')}</h2>${history}</section>` : nothing}
    ${notesOn(variant, 'sources').map((sources) => html`<p class="muted small">${t('sources', { sources })}</p>`)}
    ${shelf(t('related'), related)}`;
}

const failure = (title: string, help: string): TemplateResult =>
  messagePage(title, help, html`<a class="button primary" href="#/learn">${t('allGames')}</a>`);

/** The rules that an address names, or what to show in its place. */
function rulesAt(params: string[]): Variant | TemplateResult {
  const link = isRulesLink(params) ? parseRulesLink(params) : { variant: params[0] ?? 'classic', name: '' };
  if (typeof link === 'string')
    return failure(app('badLink'), stored(link === 'newer' ? 'linkNewer' : 'linkDamaged'));
  if (!isKnownGame(link.variant)) return failure(t('noSuchGame'), t('noSuchGameHelp'));
  // A game's page tells all its options, whichever were chosen.
  const variant = orRefusal(() => parseVariant(addressOf(parseVariant(link.variant))));
  if (variant instanceof Error) return failure(t('unplayable'), app('sentence', { text: variant.sentence }));
  rememberName({ variant: variant.id, name: link.name });
  return variant;
}

/** One game's rules, with a board for each that can be played. */
export class RulesScreen extends Screen {
  #rules!: Variant | TemplateResult;
  #sections: Section[] = [];

  protected override enter(): void {
    this.#rules = rulesAt(this.params);
    if ('game' in this.#rules) this.#sections = Object.values(sectionsOf(this.#rules));
  }

  #houseActions({ id: variant }: Variant, name: string): TemplateResult {
    const keep = (): void => {
      toast(t(keepRules({ name, variant }) ? 'kept' : 'notKept'));
      this.requestUpdate();
    };
    return html`${keptName(variant) === undefined ? action('plus', own('keep'), keep) : nothing}
      ${action('edit', app('change'), `#/house/${variant}`)}
      ${action('link', own('send'), () => sendUrl(makeRulesLink({ name, variant })))}`;
  }

  protected override render(): TemplateResult {
    const variant = this.#rules;
    if (!('game' in variant)) return variant;
    const house = isHouse(variant);
    const title = titleOf(variant);
    const { aliases, options } = house ? { aliases: [], options: [] } : variant.game;
    const play = action('play', app('play'), `#/new/${addressOf(variant)}`, 'primary');
    const analysis = studyAddress('analysis', { game: { variant: variant.id, moves: [] } });
    const like = house ? undefined : houseRulesLike(variant);
    return html`<article class="page">
      <header class="stack">
        <div class="stack">
          <h1 translate=${house ? 'no' : nothing}>${title}</h1>
          <p class="summary">${summaryOf(variant)}</p>
          ${aliases.length > 0 ? html`<p class="muted small">${t.parts('aliases', { names: html`<span translate="no">${aliases.join(', ')}</span>` })}</p>` : nothing}
          <div class="actions">
            ${play}
            ${action('learn', t('lesson'), `#/lesson/${addressOf(variant)}`)}
            ${house ? this.#houseActions(variant, title) : action('book', t('allRules'), '#/learn')}
            ${printLink(variant, house ? title : undefined)}
          </div>
        </div>
        ${gameCover(variant)}
      </header>
      ${notesOn(variant, 'reconstructed').map((how) => html`<p class="notice"><b>${t('reconstruction')}</b> ${say(how)}</p>`)}
      <p class="muted small">${t('live')}</p>
      ${this.#sections.map((section) => passage(html`<h2>${say(section.title)}</h2>`, section))}
      <fairness-note .variant=${variant} remark=${inWords(notesOn(variant, 'fair'))}></fairness-note>
      ${options.length > 0 ? html`<h2>${t('options')}</h2>${optionPassages(variant)}` : nothing}
      <footer class="stack ruled">
        ${background(variant)}
        <div class="row">
          ${play}${action('search', app('analyse'), analysis)}
          ${like?.exact ? action('edit', t('adapt'), `#/house/${like.variant}?from=`) : nothing}
        </div>
      </footer>
    </article>`;
  }
}
