import type { Observation } from '@fox-geese/vision';
import type { Xy } from '@fox-geese/vision/geometry';
import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t as app, button } from '../../ui/controls.ts';
import { AppElement } from '../../ui/element.ts';
import { tableCamera } from './camera-session.ts';
import { landmarkDiagram } from './grid-drawing.ts';
import './grid-marker.ts';
import { sayProblem, t } from './messages.ts';
import { type PhotoCell, photoCellOf } from './photo-position.ts';

function cellsOf({ reading, misplaced }: Observation): PhotoCell[] {
  const cells = (reading?.cells ?? []).map((odds, cell) => ({
    ...photoCellOf(reading?.hidden[cell] ? null : odds),
    doubtful: false,
  }));
  for (const cell of misplaced) cells[cell] = { content: 'empty', doubtful: true };
  return cells;
}

function progressOf({ stage, misplaced }: Observation): string {
  if (stage === 'watching') return t('adjusting');
  return misplaced.length > 0 ? t('misplaced', { count: misplaced.length }) : t('setUp');
}

/** The table's camera: its picture with the grid, the steps of setting up, and the remedy for whatever is wrong. */
@customElement('camera-panel')
export class CameraPanel extends AppElement {
  /** Just a small picture, to stand beside the game. */
  @property({ type: Boolean, reflect: true }) compact = false;

  protected override enter(): void {
    tableCamera.subscribe(() => this.requestUpdate(), this.signal);
  }

  protected override render(): unknown {
    const { session } = tableCamera;
    if (session?.failure)
      return html`<p class="notice bad" role="alert">${sayProblem(session.failure)}</p>
        <div class="row">${button(app('tryAgain'), () => session.open(), 'primary')}</div>`;
    if (!session?.feed || !session.grid || !session.observation)
      return html`<p class="muted" role="status">${t('opening')}</p>`;

    const { feed, grid, observation, problem, adjusting } = session;
    const picture = html`<grid-marker
      label=${t('picture')}
      .picture=${feed.canvas}
      .grid=${grid}
      .marks=${observation.marks}
      hint=${t(grid.figure ? 'printed' : 'looking')}
      .cells=${cellsOf(observation)}
      ?fixed=${this.compact}
      ?data-troubled=${problem !== undefined}
      @mark=${({ detail }: CustomEvent<Xy[]>) => session.place(detail)}
    ></grid-marker>`;
    if (this.compact)
      return html`<button type="button" class="tool" title=${t('adjust')} aria-label=${t('adjust')} @click=${() => session.adjust(true)}>${picture}</button>`;
    const progress = html`<div class=${grid.checkered ? nothing : 'pictured'}>
      ${grid.checkered ? nothing : landmarkDiagram(grid)}<p role="status">${progressOf(observation)}</p>
    </div>`;
    return html`${picture}
      ${problem && problem !== 'no-board' ? html`<p class="notice bad" role="alert">${sayProblem(problem)}</p>` : nothing}
      ${observation.marks ? progress : nothing}
      <div class="row">
        ${adjusting ? button(app('done'), () => session.adjust(false), 'primary') : nothing}
        ${observation.misplaced.length > 0 ? button(t('insist'), () => session.insist(), 'primary') : nothing}
        ${observation.marks ? button(t('again'), () => session.startAgain()) : nothing}
        ${feed.next ? button(t('change'), () => session.startAgain(feed.next)) : nothing}
      </div>
      <p class="muted small">${t('private')}</p>`;
  }
}
