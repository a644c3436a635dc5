import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { t } from './messages.ts';
import type { RatedLine, Rating } from './move-marks.ts';

const signs: Record<Rating['kind'], string> = { win: '✓', loss: '✕', draw: '=', estimate: '≈' };

/** Every legal move, best first, as buttons. `point` is told which of them the mouse or the keyboard is on. */
export function ratedMoves(
  ratings: Rating[],
  play: (move: string) => void,
  point: (move?: string) => void,
): TemplateResult {
  const item = ({ move, kind, label, words }: Rating): TemplateResult => html`<li>
    <button
      class=${kind}
      title=${words}
      @click=${() => play(move)}
      @pointermove=${({ pointerType }: PointerEvent) => pointerType === 'mouse' && point(move)}
      @pointerleave=${() => point()}
      @focus=${() => point(move)}
      @blur=${() => point()}
    >
      ${move}<b aria-hidden="true">${signs[kind]} ${label}</b><span class="visually-hidden">${words}</span>
    </button>
  </li>`;
  return html`<ol class="ratings" aria-label=${t('ratings')}>
    ${repeat(ratings, ({ move }) => move, item)}
  </ol>`;
}

/** A line is shown this far, and from further on as it is stepped through. */
const SHOWN_MOVES = 6;

/** The best lines as buttons. `played` is what the board shows of the one that is being followed. */
export function bestLines(
  lines: RatedLine[],
  played: readonly string[],
  follow: (line: RatedLine) => void,
): TemplateResult {
  const item = (line: RatedLine): TemplateResult => {
    const { moves, kind, label, words } = line;
    const current = moves[0] === played[0] ? played.length - 1 : -1;
    const first = Math.max(0, current - 1);
    return html`<li>
      <button
        aria-pressed=${current >= 0}
        aria-label=${t('line', { moves: moves.slice(0, SHOWN_MOVES).join(' '), rating: words })}
        @click=${() => follow(line)}
      >
        <b class=${kind}>${signs[kind]} ${label}</b>
        <span translate="no">${first > 0 ? '… ' : nothing}${moves.slice(first, first + SHOWN_MOVES).map((move, index) => (first + index === current ? html`<mark>${move}</mark> ` : `${move} `))}</span>
      </button>
    </li>`;
  };
  return html`<ol class="lines" aria-label=${t('lines')}>${lines.map(item)}</ol>`;
}

/** Explains the kinds of mark that are on show. */
export function legend(ratings: Rating[]): TemplateResult {
  const proofs = ratings.filter(({ kind }) => kind !== 'estimate');
  return html`<p class="legend muted">
    ${proofs.length < ratings.length ? t('keyEstimates') : proofs.length > 0 ? t('keyProofs') : nothing}
    ${proofs.length === ratings.length && proofs.some(({ label }) => label) ? t('keyDistances') : nothing}
  </p>`;
}
