// How the app names a game, pictures its sides, says how it is won and links to it.

import { geometryOf, loadArt, pictureUrl, piecePicture } from '@fox-geese/board/art-on-demand';
import {
  counterOf,
  describeVariant,
  type Game,
  gameTitle,
  parseVariant,
  type Side,
  sideNoun,
  type Variant,
} from '@fox-geese/rules';
import { winsOf } from '@fox-geese/rules/house-wins';
import { canSay, catalogue, say } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { rulesName } from '../storage/house-rules.ts';

export const aims = catalogue('aim', {
  schapendief:
    'The shepherd scores for each sheep that leaves by the far row, and the thief for each one taken.',
  buffalo: 'The buffaloes win if one crosses the far river, and the chief if he stops them all.',
  wins: '{side, capital, the} {side, agree, plural {win} other {wins}} by {ways, list, or}.',
  never: '{side, capital, the} can never win by these rules.',
  fill: 'filling the fortress',
  gather: 'all reaching the far row',
  pen: 'penning {fox, form, the}',
  reach: 'getting past {geese, form, the} to their home',
  reduce: 'jumping {geese, form, the} until {left, plural, =0 {none is} one {one is} other {# are}} left',
  block: 'leaving {geese, form, the} no move',
});

/** House rules are told apart only by their options. Any other game goes by its id, and has its options chosen. */
export const isHouse = ({ game }: Variant): boolean => game.id === 'house';

/** What stands for the game in an address, after `#/new/` or `#/rules/`. */
export const addressOf = (variant: Variant): string => (isHouse(variant) ? variant.id : variant.game.id);

/** The name that house rules go by here, or else the game's title. */
export const titleOf = (variant: Variant): string =>
  (isHouse(variant) && rulesName(variant.id)) || say(gameTitle(variant.game));

/** A game's name with its options, or the name of house rules. */
export const nameOf = (variant: Variant): string =>
  isHouse(variant) ? titleOf(variant) : describeVariant(variant);

const CROSS_POINTS = 33;

/** The board as people know it, or own it. */
export const boardKindOf = ({ board }: Variant): 'checkered' | 'cross' | 'points' | 'grid' =>
  board.kind === 'points' && board.squares.length === CROSS_POINTS ? 'cross' : board.kind;

/** The sentence that a catalogue has for this game, if it has one. */
export function written(area: string, { game }: Variant): string | undefined {
  const sentence = { code: `${area}.${game.id}` };
  return canSay(sentence) ? say(sentence) : undefined;
}

function aimOfSide(variant: Variant, side: Side): string {
  const nouns = { fox: sideNoun(variant, 'fox'), geese: sideNoun(variant, 'geese') };
  const ways = winsOf(variant, side).flatMap((win, index) => {
    if (win.kind !== 'trap') return aims.sentence(win.kind, { ...nouns, left: win.to });
    if (side === 'geese') return aims.sentence('pen', nouns);
    // In the named games it is too rare to tell a beginner, unless the fox has no other way.
    return isHouse(variant) || index === 0 ? aims.sentence('block', nouns) : [];
  });
  return aims(ways.length > 0 ? 'wins' : 'never', { side: nouns[side], ways });
}

/** How a game is won, for someone who has not read its rules. */
export const aimOf = (variant: Variant): string =>
  written('aim', variant) ?? `${aimOfSide(variant, 'geese')} ${aimOfSide(variant, 'fox')}`;

const badges = catalogue('counterBadge', { counter: '{label}: {value}' });

/** Hens owed, sideways moves left or the score, in the games that count something. */
export function counterBadge(game: Game): TemplateResult | typeof nothing {
  const counter = counterOf(game);
  return counter ? html`<span class="badge">${badges('counter', { ...counter })}</span>` : nothing;
}

/** A side's main piece, to stand beside its name. */
export function sidePicture(variant: string, side: Side): TemplateResult {
  const draw = (): string => pictureUrl(piecePicture(variant, side));
  const source = draw();
  // It is drawn plainly until the game's art is here.
  async function redraw({ target }: Event): Promise<void> {
    const image = target as HTMLImageElement;
    await loadArt(parseVariant(variant));
    if (image.src === source && draw() !== source) image.src = draw();
  }
  return html`<img class="piece" data-side=${side} alt="" width="100" height="100" src=${source} @load=${redraw} />`;
}

/** The board's width over its height, for `--board-ratio`. */
export function boardRatio(variant: string): number {
  const { width, height } = geometryOf(parseVariant(variant), 'geese');
  return width / height;
}
