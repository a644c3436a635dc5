import type { BoardGrid, Xy } from '@fox-geese/vision/grid';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { AppElement } from '../../ui/element.ts';
import type { CameraSession } from './camera-session.ts';
import { tableCamera } from './camera-source.ts';
import { type CellNote, landmarkDiagram } from './grid-drawing.ts';
import { roughMarks } from './grid-marker.ts';
import { t } from './messages.ts';
import { photoCellOf } from './photo-position.ts';
import { t as sayProblem } from './session-messages.ts';

const button = (label: string, run: () => void, look = ''): TemplateResult =>
  html`<button type="button" class="button ${look}" @click=${run}>${label}</button>`;

function notesOf({ observation }: CameraSession): (CellNote | undefined)[] {
  const { reading, misplaced = [] } = observation ?? {};
  const notes = (reading?.cells ?? []).map((odds, cell): CellNote | undefined =>
    reading?.hidden[cell] ? undefined : { content: photoCellOf(odds).content, ringed: false },
  );
  for (const cell of misplaced) notes[cell] = { content: 'empty', ringed: true };
  return notes;
}

/** The table's camera: its picture with the grid, the steps of setting up, and the remedy for whatever is wrong. */
@customElement('camera-panel')
export class CameraPanel extends AppElement {
  /** Just a small picture, to stand beside the game. */
  @property({ type: Boolean, reflect: true }) compact = false;
  /** The landmarks tapped so far, until there are four. */
  @state() private taps: Xy[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    tableCamera.addEventListener('change', () => this.requestUpdate(), { signal: this.signal });
  }

  protected override willUpdate(): void {
    if (this.taps.length > 0 && tableCamera.session?.observation?.stage !== 'placing') this.taps = [];
  }

  #mark(session: CameraSession, marks: Xy[]): void {
    this.taps = marks.length < 4 ? marks : [];
    if (marks.length === 4) session.place(marks);
  }

  #instruction({ observation, adjusting }: CameraSession, grid: BoardGrid): string {
    const number = this.taps.length + 1;
    if (!observation?.marks && grid.checkered) return `${t('looking')} ${t('tapCorner', { number })}`;
    if (!observation?.marks)
      return number > 1 ? t('tapPoint', { number }) : `${t('tapPoint', { number })} ${t('printed')}`;
    if (observation.stage === 'watching') return t(adjusting ? 'adjusting' : 'watching');
    const count = observation.misplaced.length;
    return count > 0 ? t('misplaced', { count }) : t('setUp');
  }

  protected override render(): unknown {
    const { session } = tableCamera;
    if (session?.failure)
      return html`<div class="stack">
        <p class="notice bad" role="alert">${sayProblem(session.failure)}</p>
        <div class="row">${button(t('retry'), () => session.open(), 'primary')}</div>
      </div>`;
    if (!session?.feed || !session.grid || !session.observation)
      return html`<p class="muted" role="status">${t('opening')}</p>`;

    const { feed, grid, observation, problem } = session;
    const picture = html`<grid-marker
      label=${t('picture')}
      .picture=${feed.canvas}
      .grid=${grid}
      .marks=${observation.marks ?? this.taps}
      .notes=${notesOf(session)}
      ?fixed=${this.compact}
      @mark=${({ detail }: CustomEvent<Xy[]>) => this.#mark(session, detail)}
    ></grid-marker>`;
    if (this.compact) return html`${picture}${button(t('adjust'), () => session.adjust(true), 'quiet')}`;
    return html`${picture}
      <div class="stack">
        <div class="instruction">
          ${observation.marks && !session.adjusting && grid.checkered ? nothing : landmarkDiagram(grid, observation.marks ? -1 : this.taps.length)}
          <p role="status">${this.#instruction(session, grid)}</p>
        </div>
        ${problem && problem !== 'no-board' ? html`<p class="notice bad" role="alert">${sayProblem(problem)}</p>` : nothing}
        <div class="row">
          ${session.adjusting ? button(t('done'), () => session.adjust(false), 'primary') : nothing}
          ${observation.misplaced.length > 0 ? button(t('insist'), () => session.insist(), 'primary') : nothing}
          ${
            observation.marks
              ? button(t('again'), () => session.startAgain())
              : button(t('byHand'), () => this.#mark(session, roughMarks(grid, feed.canvas)))
          }
          ${feed.cameras.length > 1 ? button(t('change'), () => session.changeCamera()) : nothing}
        </div>
        <p class="muted small">${t('private')}</p>
      </div>`;
  }
}
