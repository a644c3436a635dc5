import { levelName } from '@fox-geese/engine/levels';
import { computerOf, standingOf } from '@fox-geese/match';
import { parseVariant, type Side, sideName, sides } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { givenName } from '../round/players.ts';
import { attempt } from '../storage/attempt.ts';
import { allGames, scoredFrom } from '../storage/library.ts';
import { ownSide, type SavedGame, salvage } from '../storage/saved-game.ts';
import { messagePage, select } from '../ui/controls.ts';
import { Screen } from '../ui/element.ts';
import { sidePicture, titleOf } from '../ui/game-names.ts';
import { fold } from './fold.ts';
import './library.css';

const t = catalogue('results', {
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

/** How a game, and the match of two that it ended, went for one of its players. */
interface PlayersResult {
  /** Empty for this device's player, in the games in which they gave no name. */
  name: string;
  variant: string;
  side: Side;
  /** The computer's, where it was the opponent. */
  level?: number;
  game?: (typeof kinds)[number];
  match?: (typeof kinds)[number];
}

function resultsOf(saved: SavedGame): PlayersResult[] {
  const { variant, outcome, pair } = saved;
  const matchWinner = pair?.first && salvage(saved) && standingOf(saved)?.winner;
  return sides.flatMap((side) => {
    const name = givenName(saved, side) ?? (ownSide(saved) === side ? '' : undefined);
    const [game, match] = [outcome?.winner, matchWinner].map((winner) =>
      winner ? kinds[winner === 'draw' ? 1 : winner === side ? 0 : 2] : undefined,
    );
    return name === undefined ? [] : { name, variant, side, level: computerOf(saved)?.level, game, match };
  });
}

/** In the order of their keys. */
function groups(results: PlayersResult[], keyOf: (result: PlayersResult) => string): PlayersResult[][] {
  const keys = results.map(keyOf).sort();
  const byKey = new Map(keys.map((key) => [key, [] as PlayersResult[]]));
  for (const result of results) byKey.get(keyOf(result))?.push(result);
  return [...byKey.values()];
}

/** By player, whoever has played most first. A study is nobody's result. */
async function readResults(): Promise<PlayersResult[][]> {
  const games = await allGames();
  const counts = ({ outcome, mode, variant }: SavedGame): unknown =>
    outcome && mode !== 'study' && attempt(() => parseVariant(variant));
  const results = games.filter(counts).map(scoredFrom(games)).flatMap(resultsOf);
  return groups(results, ({ name }) => fold(name)).sort((a, b) => b.length - a.length);
}

const cells = (results: PlayersResult[], of: 'game' | 'match'): TemplateResult[] =>
  kinds.map((kind) => {
    const { length } = results.filter((result) => result[of] === kind);
    return html`<td class=${length === 0 ? 'muted' : kind === 'won' ? 'good' : ''}>${length}</td>`;
  });

const table = (title: string, rows: unknown): TemplateResult =>
  html`<section class="card"><h2>${title}</h2><table>
    <thead class="muted small"><tr><th>${t('against')}</th>${kinds.map((kind) => html`<th>${t(kind)}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table></section>`;

function row(results: PlayersResult[]): TemplateResult {
  const [{ variant, side, level }] = results;
  const opponent = level === undefined ? t('people') : t('level', { level, name: levelName(level) });
  return html`<tr>
    <th scope="row" class="beside">${sidePicture(variant, side)}<span>${opponent}<br /><small class="muted">${sideName(parseVariant(variant), side)}</small></span></th>
    ${cells(results, 'game')}
  </tr>`;
}

function gameTable(results: PlayersResult[]): TemplateResult {
  const rows = groups(results, ({ side, level }) => `${side} ${level}`).map(row);
  return table(titleOf(parseVariant(results[0].variant)), rows);
}

/** Each player's results, by game, side and level. */
export class ResultsScreen extends Screen {
  @state() private players?: PlayersResult[][];
  @state() private chosen = 0;

  protected override enter(): void {
    readResults().then((players) => (this.players = players));
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.players?.length) return this.players ? messagePage(this.heading(), t('none')) : nothing;
    const results = this.players[this.chosen];
    const names = this.players.map(({ 0: { name }, length }, id) => {
      return { id, label: t('option', { name: name || t('you'), count: length }), verbatim: true };
    });
    return html`<div class="page">
      <h1>${this.heading()}</h1>
      <div class="cards">${select(t('player'), names, this.chosen, (id) => (this.chosen = id))}</div>
      <div class="cards">
        ${groups(results, ({ variant }) => variant).map(gameTable)}
        ${results.some(({ match }) => match) ? table(t('matches'), html`<tr><td></td>${cells(results, 'match')}</tr>`) : nothing}
      </div>
    </div>`;
  }
}
