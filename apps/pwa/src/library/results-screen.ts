import { levelName } from '@fox-geese/engine/levels';
import { parseVariant, sideName } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { messagePage } from '../ui/controls.ts';
import { Screen } from '../ui/element.ts';
import { titleOf } from '../ui/game-names.ts';
import { sidePicture } from '../ui/pictures.ts';
import { type PlayerResults, type ResultCount, type ResultRow, readResults } from './results.ts';
import './library.css';

const t = catalogue('results', {
  title: 'Results',
  none: 'Finish a game, and its result is counted here. Two people at one device need names.',
  player: 'Player',
  you: 'You',
  option: '{name} ({count, plural, one {# game} other {# games}})',
  against: 'Against',
  people: 'People',
  level: 'Level {level}: {name}',
  won: 'Won',
  drawn: 'Drawn',
  lost: 'Lost',
  matches: 'Matches of two games',
});

const kinds = ['won', 'drawn', 'lost'] as const;

const cells = (tally: ResultCount): TemplateResult[] =>
  kinds.map((kind) => html`<td class=${tally[kind] ? kind : 'muted'}>${tally[kind]}</td>`);

const table = (title: string, rows: unknown): TemplateResult =>
  html`<section class="card">
    <h2>${title}</h2>
    <table>
      <thead><tr><th>${t('against')}</th>${kinds.map((kind) => html`<th>${t(kind)}</th>`)}</tr></thead>
      <tbody>${rows}</tbody>
    </table>
  </section>`;

function gameTable(id: string, rows: ResultRow[]): TemplateResult {
  const variant = parseVariant(id);
  const line = ({ side, level, ...tally }: ResultRow): TemplateResult =>
    html`<tr>
      <th scope="row">
        ${sidePicture(id, side)}
        <span>${level === undefined ? t('people') : t('level', { level, name: levelName(level) })} <small class="muted">${sideName(variant, side)}</small></span>
      </th>
      ${cells(tally)}
    </tr>`;
  return table(titleOf(variant), rows.map(line));
}

function tables({ rows, matches }: PlayerResults): TemplateResult {
  const sorted = [...rows.keys()].sort().flatMap((key) => rows.get(key) ?? []);
  const variants = [...new Set(sorted.map(({ variant }) => variant))];
  const hasMatches = kinds.some((kind) => matches[kind] > 0);
  return html`<div class="cards">
    ${variants.map((id) =>
      gameTable(
        id,
        sorted.filter(({ variant }) => variant === id),
      ),
    )}
    ${hasMatches ? table(t('matches'), html`<tr><td></td>${cells(matches)}</tr>`) : nothing}
  </div>`;
}

@customElement('results-screen')
export class ResultsScreen extends Screen {
  @state() private players?: PlayerResults[];
  @state() private chosen = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    readResults().then((players) => (this.players = players));
  }

  protected override render(): TemplateResult | typeof nothing {
    const { players } = this;
    if (!players) return nothing;
    if (players.length === 0) return messagePage(t('title'), t('none'));
    return html`<div class="page">
      <h1>${t('title')}</h1>
      <label class="field">
        ${t('player')}
        <select class="input" @change=${({ target }: Event) => (this.chosen = (target as HTMLSelectElement).selectedIndex)}>
          ${players.map(({ name, games }) => html`<option translate="no">${t('option', { name: name || t('you'), count: games })}</option>`)}
        </select>
      </label>
      ${tables(players[this.chosen])}
    </div>`;
  }
}
