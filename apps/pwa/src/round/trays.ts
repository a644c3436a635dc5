import { copyGame, type GameData, lastMoveDetail, opponent, reserveOf, type Side } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { sidePicture } from '../ui/pictures.ts';

const t = catalogue('trays', {
  taken: 'Taken: {count}',
  reserve: 'To place: {count}',
});

/** More than this are told by their number. */
const MOST_DRAWN = 3;

function tray(kind: 'taken' | 'reserve', variant: string, side: Side, count: number): unknown {
  if (count === 0) return nothing;
  const label = t(kind, { count });
  return html`<span class="tray ${kind}" role="img" aria-label=${label} title=${label}>
    ${Array.from({ length: Math.min(count, MOST_DRAWN) }, () => sidePicture(variant, side))}<b>${count}</b>
  </span>`;
}

function traysOf(data: GameData, ply: number | undefined, side: Side): TemplateResult {
  const game = copyGame(data, 0);
  let taken = 0;
  for (const move of data.moves.slice(0, ply)) {
    const isOwn = game.turn === side;
    game.play(move);
    const { captures = [], huffed } = lastMoveDetail(game) ?? {};
    taken += isOwn ? captures.length : Number(huffed !== undefined);
  }
  const reserve = side === 'geese' ? reserveOf(game) : 0;
  return html`${tray('reserve', data.variant, side, reserve)}${tray('taken', data.variant, opponent(side), taken)}`;
}

/** The pieces that a side has still to place, and those that it has taken. */
export const trays = (data: GameData, ply: number | undefined, side: Side): unknown =>
  guard([data, ply], () => traysOf(data, ply, side));
