import type { Assessment, Review } from '@fox-geese/engine/client';
import { type Game, type Side, sideName, variantOf } from '@fox-geese/rules';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import { leadOf } from '../assessment.ts';
import { describePlay, describePosition, isError } from './commentary.ts';
import { t } from './messages.ts';

/** Who was winning after each move, between a summary of each player. It is also a slider through the game. */
export function reviewGraph(
  game: Game,
  review: Review,
  names: Partial<Record<Side, string>>,
  ply: number,
  seek: (ply: number) => void,
): TemplateResult {
  const { positions, moves, turningPoint } = review;
  const x = (ply: number): number => (100 * ply) / Math.max(1, moves.length);
  const y = (position: Assessment): number => 50 - 42 * leadOf(position);
  const area = (shows: (position: Assessment) => unknown): unknown => {
    const edge = positions.map((position, ply) => `${x(ply)}% ${shows(position) ? y(position) : 50}%`);
    return styleMap({ clipPath: `polygon(0 50%, ${edge}, 100% 50%)` });
  };
  const dots = moves.map((move, index) =>
    isError(move)
      ? svg`<circle class=${move.verdict} cx="${x(index + 1)}%" cy="${y(positions[index + 1])}%" r=${index === turningPoint ? 7 : 4} />`
      : nothing,
  );
  const summary = (side: Side): TemplateResult => html`<p class="summary">
    <b>${sideName(variantOf(game), side)}</b><span class="muted truncate" translate="no" dir="auto">${names[side]}</span>
    <span>${describePlay(review, side)}</span>
  </p>`;
  return html`<div class="graph">
    ${summary('fox')}
    <div class="plot">
      <div class="area estimated" style=${area(() => true)}></div>
      <div class="area" style=${area(({ winner }) => winner)}></div>
      <svg aria-hidden="true"><rect x="${x(ply)}%" width="2" height="100%" />${dots}</svg>
      <input
        type="range"
        aria-label=${t('graph')}
        aria-valuetext=${t('graphAt', { ply, moves: moves.length, assessment: describePosition(game, review, ply) })}
        max=${moves.length}
        .value=${live(String(ply))}
        @input=${({ target }: Event) => seek((target as HTMLInputElement).valueAsNumber)}
      />
    </div>
    ${summary('geese')}
    <p class="extra muted">${t(positions.every(({ winner }) => winner) ? 'keyProven' : 'keyEstimated')}</p>
  </div>`;
}
