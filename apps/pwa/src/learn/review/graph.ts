import type { Assessment, Review } from '@fox-geese/engine/client';
import { type Game, sideName, variantOf } from '@fox-geese/rules';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import { describePosition, isError } from './commentary.ts';
import { t } from './messages.ts';

/** The most that an estimate's bar rises, so that it can never be taken for a proof. */
const ESTIMATE_HEIGHT = 0.85;

/** Where a position's bar ends: up for the fox side, down for the geese side. Small estimates are magnified. */
function heightOf({ winner, score }: Assessment): string {
  return (-Math.sign(score) * Math.sqrt(Math.abs(score)) * (winner ? 1 : ESTIMATE_HEIGHT)).toFixed(3);
}

/** A bar one unit wide for each position that passes `test`. */
function bars(positions: Assessment[], test: (position: Assessment) => boolean): string {
  const bar = (position: Assessment, ply: number): string => `M${ply} 0v${heightOf(position)}h1V0z`;
  return positions.map((position, ply) => (test(position) ? bar(position, ply) : '')).join('');
}

/** The top edge of the estimates' bars. */
function estimateLine(positions: Assessment[]): string {
  const point = (position: Assessment, ply: number): string => {
    const joined = ply > 0 && !positions[ply - 1].winner;
    return position.winner ? '' : `${joined ? 'L' : 'M'}${ply} ${heightOf(position)}h1`;
  };
  return positions.map(point).join('');
}

/** Who was winning after each move. It is also a slider that steps through the game. */
export function reviewGraph(
  game: Game,
  review: Review,
  ply: number,
  seek: (ply: number) => void,
): TemplateResult {
  const variant = variantOf(game);
  const { positions, moves, turningPoint } = review;
  const at = (ply: number): unknown => styleMap({ left: `${(100 * (ply + 0.5)) / positions.length}%` });
  const areas = (['fox', 'geese'] as const).map((side) => {
    const leads = ({ score }: Assessment): boolean => (side === 'fox' ? score > 0 : score < 0);
    return svg`<path class=${side} d=${bars(positions, (position) => position.winner === side)} />
      <path class="${side} guess" d=${bars(positions, (position) => !position.winner && leads(position))} />`;
  });
  const flags = moves.map((move, index) =>
    isError(move)
      ? html`<i class="flag ${move.exact ? '' : 'guess'} ${index === turningPoint ? 'turning' : ''}" style=${at(index + 1)}></i>`
      : nothing,
  );
  return html`<div class="graph">
    <div class="sides" aria-hidden="true">
      <span>${sideName(variant, 'fox')}</span><span>${sideName(variant, 'geese')}</span>
    </div>
    <div class="plot">
      <svg viewBox="0 -1 ${positions.length} 2" preserveAspectRatio="none" aria-hidden="true">
        ${areas}
        <path class="axis" d="M0 0H${positions.length}" />
        <path class="guess-line" d=${estimateLine(positions)} />
      </svg>
      <i class="cursor" style=${at(ply)}></i>${flags}
      <input
        type="range"
        aria-label=${t('graph')}
        aria-valuetext=${t('graphAt', { ply, moves: moves.length, assessment: describePosition(game, review, ply) })}
        max=${moves.length}
        .value=${live(String(ply))}
        @input=${({ target }: Event) => seek((target as HTMLInputElement).valueAsNumber)}
      />
    </div>
  </div>`;
}

export function graphKey({ positions }: Review): TemplateResult {
  const estimated = positions.some(({ winner }) => !winner);
  return html`<p class="key muted">${t(estimated ? 'keyEstimated' : 'keyProven')}</p>`;
}
