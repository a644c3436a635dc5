// Games as a shop shows them: a cover, a name and a sentence, on shelves.

import { boardPicture, pictureUrl, piecePicture } from '@fox-geese/board/art';
import { parseVariant, pieceNoun, type Variant, variants } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { attempt } from '../storage/attempt.ts';
import { keptRules } from '../storage/house-rules.ts';
import { action } from './controls.ts';
import { boardKindOf, isHouse, titleOf, written } from './game-names.ts';
import { shownTheme } from './theme.ts';
import './game-card.css';

const summaries = catalogue('summary', {
  classic: 'Four geese try to pen one fox on a chessboard.',
  polish: 'Five geese against the fox, on the 10×10 draughts board.',
  'koti-keliya': 'The Sri Lankan game: six against one on a 12×12 board.',
  diamond: 'Four hounds guard one corner of a board turned on its tip.',
  renard: 'Seventeen hens face a fox that pays for every capture it passes up.',
  cross: 'The older game on the cross, where the fox leaps and captures.',
  asalto: 'Two officers hold a fortress against twenty-four soldiers.',
  schapendief: 'Lead sixteen sheep past a thief and his dogs to the grasslands.',
  buffalo: 'A chief and four dogs must stop every one of eleven buffaloes.',
  'two-foxes': 'Twenty hens push past two foxes to fill the top of the cross.',
  'jeu-de-renard': 'Twelve hens on a chessboard, and a fox that jumps them.',
  'hare-and-hounds': 'Three hounds and a hare, on just eleven points.',
  'catch-the-hare': 'From medieval Castile: twelve hunters corner a leaping hare.',
  adugo: 'From Brazil: fourteen dogs hunt a jaguar that has a den.',
  'bagh-chal': 'From Nepal: twenty goats, placed one by one, hem in four tigers.',
  'aadu-puli-attam': 'From south India: fifteen goats hem in three tigers on a triangle.',
  forces: '{foxes, plural, one {{fox, capital, a}} other {# {fox}}} against {flock} {geese}.',
});

/** A game in one sentence. One that has none written is told by its forces. */
export function summaryOf(variant: Variant): string {
  const [foxes, flock] = [variant.pieces.f?.count[1], variant.pieces.G?.count[1]];
  const [fox, geese] = [pieceNoun(variant, 'f', foxes), pieceNoun(variant, 'G', flock)];
  return written('summary', variant) ?? summaries('forces', { foxes, flock, fox, geese });
}

/** A small picture of a position, to stand beside words that say what it is. */
export function thumbnail(variant: string, position?: string): TemplateResult {
  const source = pictureUrl(boardPicture(variant, { position, theme: shownTheme() }));
  return html`<img class="thumbnail" alt="" width="400" height="400" src=${source} />`;
}

const t = catalogue('shelf', {
  kept: 'Rules that you keep',
  checkered: 'On a checkerboard',
  cross: 'On the cross',
  points: 'On other lines',
  grid: 'On open ground',
  print: 'Print a board',
});

/** So many degrees round the colour wheel from one game to the next keeps neighbours unlike. */
const GOLDEN_ANGLE = 137.5;

/** The board beside its two main pieces and how many there are of each, on the game's own colour. */
export function gameCover({ id, game, rules }: Variant): TemplateResult {
  const hue = 30 + GOLDEN_ANGLE * variants.findIndex((other) => other.id === game.id);
  const force = (letter: 'f' | 'G', waiting = 0): TemplateResult =>
    html`<b class="beside"><img alt="" src=${pictureUrl(piecePicture(id, letter))} />${rules.setup.split(letter).length - 1 + waiting}</b>`;
  return html`<div class="cover" aria-hidden="true" style=${styleMap({ '--hue': hue })}>
    ${force('f')}${force('G', rules.reserve)}${thumbnail(id)}
  </div>`;
}

/** `next` is the address that it leads to, or else some buttons. */
export function gameCard(variant: Variant, next: string | TemplateResult, name?: string): TemplateResult {
  const face = html`${gameCover(variant)}
    <h3 translate=${isHouse(variant) && !name ? 'no' : nothing}>${name ?? titleOf(variant)}</h3>
    <p class="muted small">${summaryOf(variant)}</p>`;
  return typeof next === 'string'
    ? html`<li><a class="card" href=${next}>${face}</a></li>`
    : html`<li><div class="card">${face}${next}</div></li>`;
}

export const shelf = (title: string, cards: TemplateResult[]): unknown =>
  cards.length > 0
    ? html`<section class="shelf"><h2>${title}</h2><ul class="cards">${cards}</ul></section>`
    : nothing;

/** The house rules that the player keeps. Any that this version cannot play stay in storage, unlisted. */
export function keptShelf(card: (variant: Variant) => TemplateResult): unknown {
  const playable = keptRules().flatMap(({ variant }) => attempt(() => parseVariant(variant)) ?? []);
  return shelf(t('kept'), playable.map(card));
}

/** The player's own rules and then every game, by its board: people look for the one that they know, or own. */
export function gameShelves(card: (variant: Variant) => TemplateResult): unknown[] {
  const games = variants.map(({ id }) => parseVariant(id));
  const byBoard = (['checkered', 'cross', 'points', 'grid'] as const).map((kind) =>
    shelf(t(kind), games.filter((game) => boardKindOf(game) === kind).map(card)),
  );
  return [keptShelf(card), ...byBoard];
}

/** Leads to a game's kit. `name` is for house rules, which may not have been kept. */
export function printLink(variant?: Variant, name?: string): TemplateResult {
  const address = `#/print/${variant?.id ?? ''}${name ? `?${new URLSearchParams({ name })}` : ''}`;
  return action('print', t('print'), address);
}
